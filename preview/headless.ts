import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import vm from 'node:vm';
import { LocaleType, LogLevel, Univer } from '@univerjs/core';
import { UniverFormulaEnginePlugin } from '@univerjs/engine-formula';
import { UniverSheetsPlugin } from '@univerjs/sheets';
import { UniverSheetsConditionalFormattingPlugin } from '@univerjs/sheets-conditional-formatting';
import { UniverSheetsDataValidationPlugin } from '@univerjs/sheets-data-validation';
import { CalculationMode, UniverSheetsFormulaPlugin } from '@univerjs/sheets-formula';
import { UniverSheetsTablePlugin } from '@univerjs/sheets-table';
import { remembered } from '../src/core/remembered';
import { readAddin } from './addin';
import type { External } from './external';
import { blankSnapshot, openGrid, type Snapshot } from './grid/snapshot';
import { Host, type HostOptions, type OfficeWindow } from './host';

export interface HeadlessOptions extends Partial<Omit<HostOptions, 'addin'>> {
  readonly snapshot?: Snapshot;
  /** Excel's AutoCorrect option that makes a table take in the row entered under it. */
  readonly autoExpand?: boolean;
}

export interface Headless {
  readonly host: Host;
  readonly window: OfficeWindow;
  readonly dispose: () => void;
}

const DIST = path.join(__dirname, '../dist');
const OFFICE = path.join(path.dirname(require.resolve('@microsoft/office-js/package.json')), 'dist');
const OFFICE_URL = 'http://127.0.0.1/office/';
const compiled = new Map<string, vm.Script>();

function runScript(filename: string, window: vm.Context): void {
  const script = remembered(compiled, filename, () => new vm.Script(readFileSync(filename, 'utf8'), { filename }));
  script.runInContext(window);
}

/** Just enough of a browser for office.js and the built functions, and no network. */
function openWindow(external: External): OfficeWindow {
  const head = {
    appendChild(script: { src: string; onload: () => void }) {
      setTimeout(() => {
        runScript(path.join(OFFICE, script.src.slice(OFFICE_URL.length)), window);
        script.onload();
      });
    },
  };
  const document = {
    readyState: 'complete',
    getElementById: () => null,
    createElement: () => ({ setAttribute: () => undefined }),
    getElementsByTagName: (tag: string) => (tag === 'head' ? [head] : [{ src: `${OFFICE_URL}office.js` }]),
  };
  const browser = { document, history: {}, navigator: { userAgent: '' }, location: new URL(OFFICE_URL) };
  const window = vm.createContext({ ...browser, external, console, crypto, performance, setTimeout, clearTimeout });
  vm.runInContext('var window = this, self = this, top = this, parent = this', window);
  runScript(path.join(OFFICE, 'office.js'), window);
  runScript(path.join(DIST, 'functions.js'), window);
  return window as OfficeWindow;
}

/** A workbook in Node, with office.js and the built functions running against it. */
export async function openHeadless(options: HeadlessOptions): Promise<Headless> {
  const { locale = 'en-US', theme = 'light', snapshot = blankSnapshot(), autoExpand = true, ...rest } = options;
  const addin = await readAddin((file) => readFile(path.join(DIST, file), 'utf8'), locale);
  const univer = new Univer({ locale: LocaleType.EN_US, locales: { [LocaleType.EN_US]: {} }, logLevel: LogLevel.WARN });
  univer.registerPlugins([
    [UniverFormulaEnginePlugin],
    [UniverSheetsPlugin],
    [UniverSheetsFormulaPlugin, { initialFormulaComputing: CalculationMode.NO_CALCULATION }],
    [UniverSheetsDataValidationPlugin],
    [UniverSheetsTablePlugin],
    [UniverSheetsConditionalFormattingPlugin],
  ]);
  const host = new Host(openGrid(univer, snapshot, autoExpand), { addin, locale, theme, ...rest });
  const window = openWindow(host.external);
  await host.connect(() => window);
  const dispose = () => {
    host.events.enabled = false;
    host.grid.calculation.stop();
    univer.dispose();
  };
  return { host, window, dispose };
}
