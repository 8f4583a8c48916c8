#!/usr/bin/env node
const { existsSync } = require('node:fs');
const path = require('node:path');

// An install from git with scripts turned off succeeds without building anything.
const root = path.join(__dirname, '..');
if (['dist', 'build/preview', 'build/cli'].every((folder) => existsSync(path.join(root, folder)))) {
  require('../build/cli');
} else {
  console.error('error: House Rules is not built. Install it from a tarball, or run "npm run build" in a checkout.');
  process.exitCode = 1;
}
