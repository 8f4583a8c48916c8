import fc from 'fast-check';
import { MOST_NEW_TABS } from '../../src/workbook/tabs/newcomers';
import { longCampaign } from '../support/long-campaign';
import { openTabs } from '../support/tabs';

const LISTS = ['weapons', 'armor', 'gear'];
const WEAR = 4;
const STEPS = 50;

const step = fc.record({
  kind: fc.constantFrom('wear', 'wear', 'add', 'paste', 'remove', 'rename', 'bad', 'sort', 'table'),
  pick: fc.nat(),
  figure: fc.integer({ min: 1, max: 9 }),
  /** Unheard steps pile up until the next one that is heard. */
  isHeard: fc.boolean(),
});

test.each([1, 2])(
  'random typing, heard or not, leaves the tables and the tab as a model has them (%i)',
  async (seed) => {
    const table = await openTabs({ game: 'shadowrun', sample: true });
    const { book, keeper } = table;
    const tab = table.tab('Tinsel', 400);
    const gear = async () => (await book.records('ShadowrunGear')).filter(({ Item }) => Item);
    const others = async () =>
      (await gear())
        .filter(({ Owner }) => Owner !== 'Tinsel')
        .map(({ ID, Item, Wear }) => [ID, Item, Wear])
        .sort();
    const hers = async () =>
      (await gear()).filter(({ Owner }) => Owner === 'Tinsel').map(({ Item, Wear }) => [Item, Wear || 0]);
    const [model, untouched] = [new Map(await hers()), await others()];
    let [count, mustSettle] = [0, false];
    const fresh = () => `Thing ${++count}`;

    async function act({ kind, pick, figure }) {
      const rows = await tab.rows();
      const lines = rows.filter(({ key, cells }) => LISTS.some((list) => key === `${list}.row`) && model.has(cells[0]));
      const { row, cells } = lines[pick % lines.length];
      const [name] = cells;
      const ofList = rows.filter(({ key }) => key === `${LISTS[pick % LISTS.length]}.row`);
      const end = ofList.findLast((line) => line.cells.some((cell) => cell !== ''))?.row + 1 || ofList[0].row;
      if (kind === 'sort') return book.sort('ShadowrunGear', pick % 2 ? 'Item' : 'Rating', figure > 4);
      if (kind === 'bad') return book.type(tab.at(row, WEAR + 1), 'dear');
      if (kind === 'wear') return book.type(tab.at(row, WEAR), figure).then(() => model.set(name, figure));
      if (kind === 'table') {
        const added = fresh();
        model.set(added, figure);
        return book.typeInTable('ShadowrunGear', (await book.records('ShadowrunGear')).length, {
          Owner: 'Tinsel',
          Item: added,
          Wear: figure,
        });
      }
      if (kind === 'add' || kind === 'paste') {
        const names = Array.from({ length: kind === 'add' ? 1 : figure }, fresh);
        for (const added of names) model.set(added, figure);
        mustSettle = end + names.length - 1 > ofList.at(-1).row;
        return book.type(
          tab.at(end, 0),
          names.map((added) => [added, '', '', 9, figure]),
        );
      }
      const renamed = kind === 'rename' ? fresh() : '';
      if (renamed) model.set(renamed, model.get(name));
      model.delete(name);
      // A name typed into a line that was cleared unheard would be a rename.
      mustSettle = !renamed;
      return book.type(tab.at(row, 0), renamed);
    }

    async function settle() {
      await table.rest();
      for (const { tab: held, typings } of keeper.state.unsettled) await keeper.settle(held, { apply: typings });
      await table.rest();
    }

    for (const each of fc.sample(step, { numRuns: STEPS, seed, unbiased: true })) {
      // It could go over what is still waiting.
      if (each.kind === 'paste') await settle();
      await (each.isHeard ? act(each) : book.asCoauthor(() => act(each)));
      if (!each.isHeard && !mustSettle) continue;
      mustSettle = false;
      await settle();
      const shown = (await tab.rows()).filter(
        ({ key, cells }) => LISTS.some((list) => key === `${list}.row`) && cells[0] !== '',
      );
      expect([each, table.trouble(), table.held()]).toEqual([each, undefined, []]);
      expect([each, (await hers()).sort()]).toEqual([each, [...model].sort()]);
      expect([each, shown.map(({ cells }) => [cells[0], cells[WEAR]]).sort()]).toEqual([each, [...model].sort()]);
    }
    expect(await others()).toEqual(untouched);
    await table.close();
  },
  900_000,
);

test('a party whose tabs come to more than one batch can hold gets them all, in order', async () => {
  const snapshot = await longCampaign(1, { characters: 18, gearRows: 2700 });
  const table = await openTabs({ snapshot, game: 'shadowrun', sheets: false });
  const runners = Array.from({ length: MOST_NEW_TABS }, (_, nth) => nth + 7);
  const start = table.book.batches.length;
  await table.keeper.make(
    'shadowrun',
    runners.map((row) => `runner${row}`),
  );
  const drawings = table.book.batches.slice(start).filter(({ actions }) => actions.includes('Merge'));
  expect(drawings.reduce((bytes, { requestBytes }) => bytes + requestBytes, 0)).toBeGreaterThan(5_000_000);
  const sheets = (await table.book.sheetNames()).filter((name) => name.startsWith('Runner'));
  expect(sheets).toEqual(runners.map((row) => `Runner ${row}`));
  await table.close();
});
