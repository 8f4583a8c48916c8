import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Compilation, Compiler, Module } from 'webpack';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|copyrightnotice)/i;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

interface Package {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
  readonly repository?: string | { readonly url: string };
}

/** The packages with code in the output, which leaves out those that were imported but shaken off. */
function bundledPackages({ chunks, chunkGraph }: Compilation): Set<string> {
  const modules = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module: Module & { modules?: Module[] }) => module.modules ?? module);
  return new Set(modules.flatMap((module) => module.nameForCondition()?.match(PACKAGE_FOLDER)?.[0] ?? []));
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author, repository } = JSON.parse(read('package.json')) as Package;
  const texts = readdirSync(folder)
    .filter((file) => LEGAL_FILE.test(file))
    .map(read);
  if (!license && texts.length === 0) throw new Error(`${name} has no licence, so it cannot be bundled`);
  const source = typeof repository === 'object' ? repository.url : repository;
  const credit = typeof author === 'object' ? author.name : author;
  return [`${name} ${version}`, license, credit, source, ...texts].filter(Boolean).join('\n\n');
}

/** Writes third-party-notices.txt beside a bundle: the licence of each package in it. */
export class NoticesPlugin {
  apply(compiler: Compiler): void {
    const { Compilation, sources } = compiler.webpack;
    const name = NoticesPlugin.name;
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      compilation.hooks.processAssets.tap({ name, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT }, () => {
        const notices = [...new Set([...bundledPackages(compilation)].map(notice))].sort();
        const text = ['The scripts in this folder include code from these packages.', ...notices].join(RULE);
        compilation.emitAsset('third-party-notices.txt', new sources.RawSource(`${text}\n`));
      });
    });
  }
}
