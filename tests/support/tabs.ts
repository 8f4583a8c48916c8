import { loadSchema } from '../../src/games/lookup';
import { linksOf } from '../../src/play/links';
import { addressOf } from '../../src/schema/extent';
import { TabKeeper } from '../../src/workbook/tabs/keeper';
import { ActionRunner } from '../../taskpane/kit/action-runner';
import { openSession } from './session';

async function loadLinks(game) {
  const { links } = await import(`../../src/games/${game}/play/links`).catch(() => ({}));
  return links ?? linksOf(await loadSchema(game));
}

/** A keeper of tabs for a session, as the pane starts one. */
export async function startKeeper(session) {
  const runner = new ActionRunner(session);
  const keeper = new TabKeeper(session, { play: (action) => runner.play(() => action), loadLinks });
  await keeper.start();
  return keeper;
}

/** Finds cells of a tab by what they show. `read` gives the values of an address. */
export function tabReader(read, sheet, rowCount = 120) {
  const at = (row, column) => `'${sheet.replaceAll("'", "''")}'!${addressOf(row, column)}`;
  const rows = async () => {
    const values = await read(`${at(0, 0)}:P${rowCount}`);
    const width = values[0].indexOf('title.1');
    return values.map((cells, row) => ({ row, key: cells[width] ?? '', cells: cells.slice(0, width) }));
  };
  const lines = async (list) => (await rows()).filter(({ key }) => key === `${list}.row`);
  return {
    at,
    rows,
    /** What the lines of a list show in column A. */
    names: async (list) => (await lines(list)).map(({ cells }) => cells[0]),
    text: async () => (await rows()).map(({ cells }) => cells.filter((cell) => cell !== '').join(' | ')).join('\n'),
    /** The cell of a list's line, under a caption. An empty name finds the first empty line. */
    async inList(list, name, caption) {
      const heading = (await rows()).find(({ key }) => key === `${list}.1`);
      const { row } = (await lines(list)).find(({ cells }) => cells[0] === name);
      return at(row, caption === undefined ? 0 : heading.cells.indexOf(caption));
    },
    /** The cell to the right of a label, or with `down`, under a caption. */
    async by(label, { down = false } = {}) {
      const { row, cells } = (await rows()).find(
        (each) => each.cells.includes(label) && (down || !each.key.endsWith('.1')),
      );
      return at(row + Number(down), cells.indexOf(label) + Number(!down));
    },
  };
}

/** A session whose player characters have their tabs. The options are those of `openSession`. */
export async function openTabs(options) {
  const table = await openSession(options);
  const { book, session } = table;
  const keeper = await startKeeper(session);
  if (options.sample) await keeper.make(options.game);
  /** Waits for what follows from the edits so far. */
  const rest = async () => {
    await table.sync();
    await keeper.catchUp();
    await table.sync();
  };
  return {
    ...table,
    keeper,
    rest,
    tab: (sheet, rowCount) => tabReader(book.values, sheet, rowCount),
    async type(address, entry) {
      await book.type(await address, entry);
      await rest();
    },
    problems: () => keeper.state.problems.map(({ text }) => text.en),
    held: () => keeper.state.unsettled.flatMap(({ typings }) => typings.map(({ says }) => says.en)),
    async close() {
      keeper.stop();
      await keeper.catchUp();
      await table.close();
    },
  };
}
