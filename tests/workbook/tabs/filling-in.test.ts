import { openTabs } from '../../support/tabs';

let table, tinsel;
const gear = async (owner = 'Tinsel') =>
  (await table.book.records('ShadowrunGear')).filter(({ Owner }) => Owner === owner);
const item = async (name, owner) => (await gear(owner)).find(({ Item }) => Item === name);
const runner = async (name = 'Tinsel') =>
  (await table.book.records('ShadowrunCharacters')).find(({ Name }) => Name === name);
const entries = () => table.session.state.recent.map(({ effects }) => effects);
const undo = async () => {
  await table.session.undo(table.session.state.recent.find(({ isUndone, undoes }) => !isUndone && !undoes).id);
  await table.session.settled();
  await table.rest();
};

beforeAll(async () => {
  table = await openTabs({ game: 'shadowrun', sample: true });
  tinsel = table.tab('Tinsel');
});
afterAll(() => table.close());
afterEach(() => {
  expect(table.trouble()).toBeUndefined();
  expect(table.held()).toEqual([]);
});

test('the sample’s player characters have tabs, before the tables, and there is no shared sheet', () => {
  const names = table.book.sheetNames();
  expect(names.slice(names.indexOf('Tinsel')).slice(0, 4)).toEqual(['Tinsel', 'Moth', 'Dial Tone', 'SR Characters']);
  expect(names).not.toContain('SR Character sheet');
});

test('a tab that is as it should be is not written to, which would end Excel’s undo', async () => {
  const before = table.book.batches.length;
  await table.keeper.make('shadowrun');
  const actions = table.book.batches.slice(before).flatMap((batch) => batch.actions);
  expect(actions.filter((action) => /^(Formulas|NumberFormat|Insert|RowHeight)$/.test(action))).toEqual([]);
});

test('damage fills boxes, with strain told apart and the modifier beside each row', async () => {
  await table.type(tinsel.by('Physical'), 4);
  await table.type(tinsel.by('Strain'), '１');
  expect(await runner()).toMatchObject({ Physical: 4, Strain: 1 });
  const rows = (await tinsel.rows()).filter(({ key }) => /^condition\.[2-7]$/.test(key));
  expect(rows.map(({ cells }) => [cells[2], cells[3]])).toEqual([
    ['■■■', -1],
    ['■▨□', -2],
    ['□□□', -3],
    ['□□', ''],
    ['', ''],
    ['', ''],
  ]);
  expect(await table.book.value(await tinsel.by('Wound modifier'))).toBe(-1);
});

test('a figure that is typed while an undo is under way is the one that stays', async () => {
  const cell = await tinsel.by('Stun');
  await table.type(cell, 5);
  await table.book.type(cell, 3);
  await table.book.settle();
  await Promise.all([table.keeper.catchUp(), table.session.undo(table.session.state.recent[0].id)]);
  await table.rest();
  expect([(await runner()).Stun, await table.book.value(cell)]).toEqual([3, 3]);
  await undo();
  expect((await runner()).Stun).toBe('');
});

test('a wear changes that item as one entry, the formula comes back, and Undo takes it back', async () => {
  const cell = await tinsel.inList('armor', 'Plated jacket', 'Wear');
  await table.type(cell, 3);
  expect(await item('Plated jacket')).toMatchObject({ Wear: 3, 'Rating now': 9 });
  expect(entries()[0]).toBe('Plated jacket: Wear → 3');
  expect(await table.book.formula(cell)).toMatch(/^=/);
  expect(await tinsel.text()).toContain('Armor: 11 = Plated jacket 9 + Helmet 2');
  expect(await tinsel.text()).toMatch(/Plated jacket .* 9 \| ██████░░ \| worn/);
  await undo();
  expect(await table.book.value(cell)).toBe(0);
});

test('an attribute changes this character alone', async () => {
  await table.type(tinsel.by('BOD', { down: true }), 4);
  expect([(await runner()).BOD, (await runner('Moth')).BOD]).toEqual([4, 3]);
  expect(await table.book.value(await table.tab('Moth').by('BOD', { down: true }))).toBe(3);
});

test.each([
  ['a word for a figure', () => tinsel.inList('armor', 'Helmet', 'Wear'), 'lots', 0, /Wear: .*lots/],
  ['an unknown keyword', () => tinsel.inList('armor', 'Helmet', 'Use'), 'eaten', 'equipped', /Use: /],
  ['an error', () => tinsel.by('Karma'), '=1/0', 6, /#DIV\/0!/],
  ['a figure that is worked out', () => tinsel.by('Armor'), 20, 14, /worked out/],
  ['no name', () => tinsel.at(0, 0), '', 'Tinsel', /needs a name/],
  ['another’s name', () => tinsel.at(0, 0), 'ｍｏｔｈ', 'Tinsel', /already has/],
])('%s gets a message that names the cell, and the old value comes back', async (_, find, typed, old, message) => {
  const [cell, logged, sent] = [await find(), entries().length, table.book.batches.length];
  await table.type(cell, typed);
  expect(table.problems()).toEqual([expect.stringMatching(message)]);
  expect(table.problems()[0]).toContain(cell.replaceAll("'", ''));
  expect(await table.book.value(cell)).toBe(old);
  expect(entries()).toHaveLength(logged);
  // The pane may be closed.
  expect(table.book.batches.slice(sent).flatMap(({ actions }) => actions)).toContain('SetAppRuntimeState');
});

test('a good value mends a bad one in the table', async () => {
  await table.book.typeInTable('ShadowrunGear', 2, { Wear: 'dented' });
  await table.rest();
  await table.type(tinsel.inList('armor', 'Helmet', 'Wear'), 1);
  expect((await item('Helmet')).Wear).toBe(1);
});

test('a line waits for its name, and is then added whole, with its list’s kind', async () => {
  const [name, accuracy] = [await tinsel.inList('weapons', ''), await tinsel.inList('weapons', '', 'Accuracy')];
  await table.type(accuracy, 6);
  expect(table.held()).toEqual(['Rating 6, on a line with no name']);
  await table.type(name, '=Knife');
  expect(await item('=Knife')).toMatchObject({ Kind: 'weapon', Rating: 6 });
  expect(await table.book.value(name)).toBe('=Knife');
});

test('clearing a name removes the item and moves no other line; Undo brings it back', async () => {
  const before = await tinsel.names('weapons');
  await table.type(tinsel.inList('weapons', 'Knuckles'), '');
  expect(await item('Knuckles')).toBeUndefined();
  expect(await tinsel.names('weapons')).toEqual(before.map((name) => (name === 'Knuckles' ? '' : name)));
  await undo();
  expect(await tinsel.names('weapons')).toEqual(before);
  expect(await item('Knuckles')).toMatchObject({ Rating: 'physical', Price: 100 });
});

test('an item that is given another kind stays under the player’s hands until they come back to the tab', async () => {
  await table.type(tinsel.inList('gear', ''), 'Club');
  await table.type(tinsel.inList('gear', 'Club', 'Kind'), 'weapon');
  expect(await tinsel.names('gear')).toContain('Club');
  await table.keeper.make('shadowrun');
  expect([await tinsel.names('gear'), await tinsel.names('weapons')].map((names) => names.includes('Club'))).toEqual([
    false,
    true,
  ]);
});

test('a paste that runs over the lists below adds every line as one entry, and harms none of them', async () => {
  const before = {
    tests: await table.book.records('ShadowrunTests'),
    gear: await gear(),
    armor: await tinsel.names('armor'),
  };
  const pasted = Array.from({ length: 20 }, (_, n) =>
    n === 4 ? ['', '', '', ''] : [`Dart ${n}`, 'weapon', 'stowed', n + 1],
  );
  await table.type(tinsel.inList('weapons', ''), pasted);
  const darts = pasted.filter(([name]) => name);
  const now = await gear();
  expect(now.filter(({ Item }) => Item.startsWith('Dart')).map(({ Item, Rating }) => [Item, Rating])).toEqual(
    darts.map((row) => [row[0], row[3]]),
  );
  expect(now.filter(({ Item }) => !Item.startsWith('Dart'))).toEqual(before.gear);
  expect(await tinsel.names('armor')).toEqual(before.armor);
  expect(await tinsel.names('weapons')).toEqual(expect.arrayContaining(darts.map(([name]) => name)));
  // Once among the weapons, and once with its figures.
  expect((await tinsel.text()).match(/Dart/g)).toHaveLength(2 * darts.length);
  await undo();
  expect(await gear()).toEqual(before.gear);
  expect(await tinsel.text()).not.toContain('Dart');
});

test('a line copied from another tab adds what it showed', async () => {
  const source = await table.tab('Moth').inList('weapons', 'Katana');
  const formulas = await Promise.all(
    [...'ABCDEFGHIJ'].map((column) => table.book.formula(source.replace('!A', `!${column}`))),
  );
  const cell = await tinsel.inList('weapons', '');
  table.book.host.workbook.worksheets.getItem('Tinsel').getRange(cell.split('!')[1]).clear('Formats');
  await table.type(cell, [formulas]);
  expect(await item('Katana')).toMatchObject({ Rating: 7, Price: 1000 });
  expect(await item('Katana', 'Moth')).toBeDefined();
});

test('lines that change places are not renames', async () => {
  const [before, logged] = [await gear(), entries().length];
  const cells = [await tinsel.inList('armor', 'Helmet'), await tinsel.inList('armor', 'Plated jacket')];
  const formulas = await Promise.all(cells.map((cell) => table.book.formula(cell)));
  for (const [index, cell] of cells.entries()) {
    table.book.host.workbook.worksheets.getItem('Tinsel').getRange(cell.split('!')[1]).clear('Formats');
    await table.book.type(cell, formulas[1 - index]);
  }
  await table.rest();
  expect([await gear(), entries().length]).toEqual([before, logged]);
  expect(await table.book.value(await tinsel.inList('armor', 'Helmet', 'Rating'))).toBe(2);
});

test('what is typed while the formulas are being put back is not lost', async () => {
  const [name, rating] = [await tinsel.inList('gear', ''), await tinsel.inList('gear', '', 'Rating')];
  const isMend = ({ actions, request }) => actions.includes('Formulas') && JSON.stringify(request).includes('XLOOKUP');
  const race = table.book.beforeBatch(() => table.book.type(rating, 5), { when: isMend });
  await table.type(name, 'Medkit');
  await table.rest();
  expect(race.happened).toBe(true);
  expect((await gear()).filter(({ Item }) => Item === 'Medkit')).toMatchObject([{ Rating: 5 }]);
});

test('renaming an item, or the character, takes along what names it, in one entry', async () => {
  await table.type(tinsel.inList('weapons', 'Assault rifle'), 'Ares');
  expect(await tinsel.text()).toContain('Ares, Smart sight');
  const [owned, logged] = [(await gear()).length, entries().length];
  await table.type(tinsel.at(0, 0), 'Tin: the “Can”');
  expect([(await gear('Tin: the “Can”')).length, entries().length]).toEqual([owned, logged + 1]);
  expect(table.book.sheetNames()).toContain('Tin the “Can”');
  await undo();
  expect(await gear()).toHaveLength(owned);
  expect(table.book.sheetNames()).toContain('Tinsel');
});
