import { InTheWay } from '../../src/play/undo';
import { ActionRunner } from '../../taskpane/kit/action-runner';
import { openSession } from '../support/session';
import { buy, hit, setMood, together, wearOut } from '../toy/game/play/actions';
import { heroes } from '../toy/game/sheets';

jest.mock('../../src/games', () => ({
  GAMES: [...jest.requireActual('../../src/games').GAMES, jest.requireActual('../toy/game/game').toy],
}));

let table, book, session, play, trouble;
const column = async (name, header) => (await book.records(name)).map((row) => row[header]);
const damage = () => column('ToyHeroes', 'Damage');
const isUndone = ({ id }) => session.state.recent.find((entry) => entry.id === id).isUndone;
const writing = { when: (batch) => batch.actions.includes('Formulas') };

/** Where in its batch the last entry wrote each range. */
const writes = () =>
  book.batches.findLast(writing.when).actions.flatMap((name, index) => (name === 'Formulas' ? [index] : []));

async function reopen() {
  const snapshot = await book.save();
  await table.close();
  ({ book, session, play, trouble } = table = await openSession({ snapshot, game: 'toy', sheets: false }));
}

beforeEach(async () => {
  ({ book, session, play, trouble } = table = await openSession({ game: 'toy', sample: true }));
});
afterEach(() => table.close());

test('on another device, an import names the play that followed it, and goes with it', async () => {
  const newHero = (campaign) => ({ changes: campaign.table(heroes).add({ name: 'Cy' }) });
  const imported = await play(together(newHero, buy('Rope', 'Cy')));
  const [hurt, , bought, wore] = [
    await play(hit('Cy', 2)),
    await play(hit('Bo', 1)),
    await play(buy('Lamp', 'Cy')),
    await play(wearOut('Lamp')),
  ];
  await reopen();
  const blocked = await session.undo(imported.id, [hurt.id]).catch((error) => error);
  expect(blocked).toBeInstanceOf(InTheWay);
  const later = blocked.later.map(({ id }) => id);
  expect([later, isUndone(imported), await damage()]).toEqual([[wore.id, bought.id, hurt.id], false, ['', 3, 2]]);
  await session.undo(imported.id, later);
  expect([await column('ToyHeroes', 'Name'), await damage()]).toEqual([
    ['Aki', 'Bo', ''],
    ['', 3, ''],
  ]);
  expect(await column('ToyKit', 'Name')).toEqual(['Vest', 'Knife', '', '']);
  expect((await column('RollLog', 'Effects')).slice(5)).toEqual([
    'Lamp (Cy): Wear 1 → blank',
    'Lamp (Cy) is removed from Kit',
    'Cy: Damage 2 → blank',
    'Cy is removed from Heroes; Rope (Cy) is removed from Kit',
  ]);
});

test('an entry that is still on its way can be in the way', async () => {
  const { id } = await play(setMood('Aki', 'glad'));
  const undoing = session.undo(id);
  const later = session.submit(setMood('Aki', 'grim')(session.state.campaign));
  await expect(undoing).rejects.toMatchObject({ later: [{ id: later.id }] });
});

test('what is played while a click is being undone comes after all of it', async () => {
  const click = [await play(setMood('Aki', 'glad')), await play(setMood('Aki', 'calm'))];
  const undoing = click.toReversed().map(({ id }) => session.undo(id));
  await Promise.all([...undoing, new ActionRunner(session).play(setMood('Aki', 'grim'))]);
  await session.settled();
  const actions = (await column('RollLog', 'Action')).slice(click.length);
  expect(actions).toEqual(['Undo: Change Aki', 'Undo: Change Aki', 'Change Aki']);
  expect([click.map(isUndone), (await column('ToyHeroes', 'Mood'))[0]]).toEqual([[true, true], 'grim']);
});

test('tables that are read afresh, as for an import, are those after the undo', async () => {
  const { id } = await play(hit('Bo', 1));
  const [, campaign] = await Promise.all([session.undo(id), session.campaignOf('toy')]);
  expect(campaign.table(heroes).named('Bo').damage).toBe(2);
});

test('an undo that is refused does not stop what is played after it', async () => {
  const { id } = await play(setMood('Aki', 'glad'));
  await play(setMood('Aki', 'grim'));
  const refusal = session.undo(id).catch((error) => error);
  expect(await new ActionRunner(session).play(hit('Bo', 1))).toBe(true);
  await session.settled();
  expect([await refusal, await damage()]).toEqual([expect.any(InTheWay), ['', 3]]);
});

test('to keep the cells is to undo nothing', async () => {
  const entry = await play(together(setMood('Aki', 'glad'), hit('Aki', 1)));
  await book.typeInTable('ToyHeroes', 0, { Mood: 'grim' });
  await session.undo(entry.id);
  expect(trouble()).toContain('The cell has changed');
  await session.retry('keep');
  expect([trouble(), isUndone(entry), await damage()]).toEqual([undefined, false, [1, 2]]);
  expect(await column('RollLog', 'ID')).toEqual([entry.id]);
});

test('wherever a write failed, giving up takes back what was written, and leaves nothing to undo', async () => {
  const act = together(hit('Bo', 3), wearOut('Knife'));
  await play(act);
  await play(act);
  const seen = new Set();
  for (const index of writes()) {
    book.failAction(index, writing);
    const { id } = await play(act);
    seen.add(String([(await column('RollLog', 'ID')).includes(id), (await damage())[1]]));
    await session.discard();
    expect([trouble(), await damage(), await column('ToyKit', 'Wear')]).toEqual([undefined, ['', 8], ['', 3]]);
    await table.sync();
    await expect(session.undo(id)).rejects.toThrow(/already been undone|missing from the Changes sheet/);
  }
  expect([...seen]).toEqual(['false,8', 'true,8', 'true,11']);
});

test('an undo that is logged and then given up leaves its entry to be undone later', async () => {
  await play(hit('Bo', 1));
  const entry = await play(hit('Bo', 3));
  await session.undo((await play(hit('Bo', 1))).id);
  book.failAction(writes().at(-1), writing);
  await session.undo(entry.id);
  expect(await column('Changes', 'Undoes')).toContain(entry.id);
  await session.discard();
  await reopen();
  expect([isUndone(entry), await damage()]).toEqual([false, ['', 6]]);
  await session.undo(entry.id);
  expect([trouble(), isUndone(entry), await damage()]).toEqual([undefined, true, ['', 3]]);
});
