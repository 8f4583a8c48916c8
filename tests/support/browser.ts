import { existsSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { servePreview } from '../../cli/preview-server';

const { chromium } = globalThis.nodeRequire('playwright-core');
const SCREENSHOTS = path.join(__dirname, '../../screenshots');
const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const LAG = Number(process.env.PANE_LAG ?? 0);

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executable = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!executable) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return executable;
}

/** Brings a value into jest's realm, where strict equality works. */
const plain = (value) => JSON.parse(JSON.stringify(value ?? null));

/** Puts a workbook where the preview keeps its own, from a page of the same origin that does not start it. */
async function store(page, url, snapshot) {
  await page.goto(`${url}addin/functions.json`);
  await page.addScriptTag({ path: path.join(__dirname, '../../node_modules/idb-keyval/dist/umd.js') });
  // Compressed, because a long campaign is more than the browser takes in one message.
  await page.evaluate(
    async (gzipped) => {
      const { body } = new Response(Uint8Array.from(atob(gzipped), (byte) => byte.charCodeAt(0)));
      const workbook = await new Response(body.pipeThrough(new DecompressionStream('gzip'))).json();
      await globalThis.idbKeyval.set('house-rules-preview', workbook);
    },
    gzipSync(JSON.stringify(snapshot)).toString('base64'),
  );
}

/** Runs in each frame. Holds back the pane's deferred drawing and Excel's answers, as a busy machine may. */
function lagBehind(lag) {
  if (window.name !== 'pane') return;
  const delay = (owner, method) => {
    const original = owner[method];
    owner[method] = function (...args) {
      setTimeout(() => original.apply(this, args), lag);
    };
  };
  // React schedules its work through a message channel.
  delay(MessagePort.prototype, 'postMessage');
  addEventListener('load', () => delay(window.external, 'Execute'));
}

/** Runs in the page. Resolves once the pane has asked nothing of Excel for so long. */
function quietFor({ host: { external } }, milliseconds) {
  const { Execute } = external;
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, milliseconds);
    external.Execute = (...call) => {
      clearTimeout(timer);
      timer = setTimeout(resolve, milliseconds);
      Execute.apply(external, call);
    };
  }).then(() => void (external.Execute = Execute));
}

/** The built preview in Chromium, with a new workbook or a saved `snapshot`: docs/preview.md. */
export async function openPreview({ language = 'en', theme = 'light', height = 800, snapshot } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const { server, url } = await servePreview(0);
  const context = await browser.newContext({ viewport: { width: 1280, height } });
  if (LAG > 0) await context.addInitScript(lagBehind, LAG);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(`Uncaught: ${error.stack?.slice(0, 1000) ?? error}`));
  await context.route(
    (address) => !address.href.startsWith(url),
    (route) => {
      faults.push(`Left loopback: ${route.request().url()}`);
      return route.abort();
    },
  );

  async function close() {
    await browser.close();
    server.close();
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }

  /** Runs `action(window.preview, ...args)` in the page, with the workbook calculated before and after. */
  async function inPage(action, ...args) {
    const settle = 'preview.host.grid.calculation.settle()';
    const call = `await (${action})(preview, ...${JSON.stringify(args)})`;
    return plain(
      await page.evaluate(`(async () => { ${settle}; const result = ${call}; ${settle}; return result; })()`),
    );
  }

  const crashed = new Promise((resolve) => page.once('pageerror', resolve));
  const ready = () =>
    Promise.race([
      page.waitForSelector('body[data-ready]', { timeout: 90_000 }),
      crashed.then((error) => Promise.reject(error)),
    ]);
  const pane = () => page.frame('pane');
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 250))));
  const select = (address) => inPage(({ range }, at) => range(at).select(), address);
  const type = (address, entry) =>
    inPage(
      ({ range }, at, rows) => {
        range(at)
          .getCell(0, 0)
          .getResizedRange(rows.length - 1, rows[0].length - 1).values = rows;
      },
      address,
      Array.isArray(entry) ? entry : [[entry]],
    );
  const addressIn = (table, row, header) =>
    inPage(
      ({ host }, name, index, column) =>
        host.workbook.tables.getItem(name).columns.getItem(column).getDataBodyRange().getCell(index, 0).address,
      table,
      row,
      header,
    );

  /** Opens the cell's editor with real keys, and leaves it open. */
  async function startEditing(address, text) {
    // The corner above the row numbers: clicking it gives the grid the keyboard, and opens nothing.
    await page.locator('#grid canvas[id^=univer-sheet-main-canvas]').click({ position: { x: 20, y: 10 } });
    await select(address);
    await page.keyboard.type(text, { delay: 20 });
  }

  async function stopEditing() {
    await page.keyboard.press('Enter');
    await page.waitForFunction('!preview.host.editing.value');
  }

  try {
    if (snapshot) await store(page, url, snapshot);
    await page.goto(`${url}?language=${language}&theme=${theme}`);
    await ready();
  } catch (error) {
    await close();
    throw error;
  }

  return {
    page,
    /** The task pane's frame. Take it again after a reload. */
    get pane() {
      return pane();
    },
    /** A button's name ends with its price, so these are found by their label. */
    buttons: (label, within = pane()) =>
      within.getByRole('button').filter({ has: pane().getByText(label, { exact: true }) }),
    ready,
    close,
    inPage,
    select,
    type,
    addressIn,
    startEditing,
    stopEditing,
    /** Waits until no button is still at work and the pane has nothing left to write. */
    written: () =>
      pane().waitForFunction(
        () =>
          !document.querySelector('button[aria-busy=true]') &&
          !Object.keys(localStorage).some((key) => key.endsWith('/outbox')),
      ),
    quiet: () => inPage(quietFor, 1500),
    async typeInTable(table, row, record) {
      for (const [header, entry] of Object.entries(record)) await type(await addressIn(table, row, header), entry);
    },
    async typeWithKeys(address, text) {
      await startEditing(address, text);
      await stopEditing();
    },
    value: (address) => inPage(({ range }, at) => range(at).values[0][0], address),
    values: (address) => inPage(({ range }, at) => range(at).values, address),
    text: (address) => inPage(({ range }, at) => range(at).text[0][0], address),
    formula: (address) => inPage(({ range }, at) => range(at).formulas[0][0], address),
    records: (table) => inPage(({ records }, name) => records(name), table),
    sheetNames: () => inPage(({ host }) => host.workbook.worksheets.items.map(({ name }) => name)),
    tableNames: () => inPage(({ host }) => host.workbook.tables.items.map(({ name }) => name)),
    showSheet: (sheet) =>
      inPage(
        ({ host }, name) => Object.assign(host.workbook.worksheets.getItem(name), { visibility: 'Visible' }).activate(),
        sheet,
      ),

    async reload() {
      await inPage(({ save }) => save());
      await page.reload();
      await ready();
    },

    async screenshot(name, { paneOnly = false } = {}) {
      await painted();
      const file = path.join(SCREENSHOTS, `${name}.png`);
      await (paneOnly ? page.locator('#pane') : page).screenshot({ path: file, animations: 'disabled' });
      return file;
    },

    /** What axe-core finds serious or critical in the pane, a line each. */
    async violations() {
      await painted();
      await pane().addScriptTag({ path: require.resolve('axe-core/axe.min.js') });
      const { violations } = plain(await pane().evaluate('axe.run()'));
      return violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    },
  };
}
