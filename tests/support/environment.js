const { TestEnvironment } = require('jest-environment-node');

/** Exposes Node's own `require`, which can load the ES modules that jest's loader cannot. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.nodeRequire = require;
  }
};
