import { schema } from '../../src/games/shadowrun/sheets';
import {
  hitText,
  openRollText,
  panelText,
  setUpText,
  testOptionsText,
  upkeepPaneText,
} from '../../src/games/shadowrun/text/pane';
import { repairText } from '../../src/games/shadowrun/text/repair';
import { sampleNames } from '../../src/games/shadowrun/text/sample';
import { timeSpan } from '../../src/text/log';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

/** A GM with real dice at the pane. A label is a string, or a text in both languages. */
async function sitDown(options = {}) {
  const preview = await openPreview(options);
  const say = (label) => label[options.language ?? 'en'] ?? label;
  const control = (role, label) => preview.pane.getByRole(role, { name: say(label), exact: true });
  const gm = {
    preview,
    field: (label) => control('textbox', label),
    list: (label) => control('combobox', label),
    click: (label) => preview.buttons(say(label)).first().click(),
    fill: (label, text) => gm.field(label).fill(String(text)),
    check: (label) => control('checkbox', label).check(),
    pick: (label, option) => gm.list(label).selectOption({ label: say(option) }),
    tab: (label) => control('tab', label).click(),
    unfold: (label) => preview.pane.locator('summary', { hasText: say(label) }).click(),
    sees: (text) => preview.pane.getByText(text).first().waitFor(),
    async dice(faces) {
      const field = preview.pane.getByRole('dialog').getByRole('textbox');
      await field.fill(faces);
      await field.press('Enter');
      await field.waitFor({ state: 'detached' });
    },
    async roll(label, faces) {
      await gm.click(label);
      await gm.dice(faces);
    },
    /** Clicks, and waits until the entry is in the workbook. */
    async commit(label) {
      const entries = async () => (await preview.records('RollLog')).filter(({ ID }) => ID).length;
      const before = await entries();
      await gm.click(label);
      await eventually(async () => expect(await entries()).not.toBe(before));
      await preview.written();
    },
    async setUp() {
      await gm.click(paneText.setUp.button);
      await gm.list(panelText.character).waitFor({ timeout: 90_000 });
    },
  };
  await gm.list(paneText.game).selectOption('shadowrun');
  await gm.check(paneText.realDice);
  await gm.check(paneText.setUp.withSample);
  return gm;
}

describe('an evening', () => {
  let gm;
  beforeAll(async () => {
    gm = await sitDown();
    await gm.setUp();
  });
  afterAll(() => gm.preview.close());

  const character = async (name) => (await gm.preview.records('ShadowrunCharacters')).find(({ Name }) => Name === name);
  const gear = async (name) => (await gm.preview.records('ShadowrunGear')).find(({ Item }) => Item === name);
  const lastEntry = async () => (await gm.preview.records('RollLog')).at(-1);

  test('strain is written on confirming, survives a reload until then, and is undone', async () => {
    await gm.roll('Shoot', '1 1 1 1 2 3 3 4 4 5 6 6');
    await gm.click('Strain');
    await gm.sees('Not after straining');
    await gm.preview.reload();
    await gm.click('Strain');
    expect((await character('Tinsel')).Strain).toBe('');
    await gm.commit('Confirm');
    expect(await character('Tinsel')).toMatchObject({ Strain: 2, Physical: '' });
    expect(await lastEntry()).toMatchObject({
      Character: 'Tinsel',
      Result: '5 hits, 2 by strain',
      Effects: 'Strain +2',
    });
    await gm.commit('Undo');
    expect(Number((await character('Tinsel')).Strain)).toBe(0);
  });

  test('undoing a strained defense drops the blow that counted its hit', async () => {
    await gm.click('Take a hit');
    await gm.fill('Attack hits', 5);
    await gm.fill('Damage', 10);
    await gm.roll('Defend', '1 1 1 1 2 2 3 3 4 5');
    await gm.click('Strain');
    await gm.commit('Confirm');
    await gm.sees('damage to resist');
    await gm.commit('Undo');
    await gm.preview.pane.getByText('damage to resist').waitFor({ state: 'detached' });
    expect(Number((await character('Tinsel')).Strain)).toBe(0);
  });

  test('a hit wears the armor on defense, and is resisted with what is left less AP', async () => {
    await gm.click('Take a hit');
    await gm.fill('Attack hits', 5);
    await gm.fill('Damage', '１０');
    await gm.fill('AP', '−2');
    await gm.roll('Defend', '1 1 1 1 2 2 3 3 4 5');
    await gm.click('Strain');
    await gm.click('Strain');
    await gm.pick('Pay with', 'Plated jacket 12/12');
    await gm.pick('Split', '1 to the item, 1 to you');
    expect(await gm.list('Pay with').locator('option:disabled').allTextContents()).toContain(
      'Knuckles – its Accuracy is the Physical limit',
    );
    await gm.commit('Confirm');
    await gm.sees('12 Physical damage to resist, with armor 11 after AP.');
    await gm.roll('Resist damage', '2 2 2 2 2 2 3 3 3 3 3 4 5 5 6 6');
    await gm.sees('Confirming leaves them knocked down.');
    await gm.commit('Confirm');
    expect(await character('Tinsel')).toMatchObject({ Physical: 8, Strain: 1, 'Wound modifier': -3, Armor: 13 });
    expect(await gear('Plated jacket')).toMatchObject({ Wear: 1, 'Rating now': 11, Status: 'worn' });
  });

  test('Edge pushes a wounded shot, and comes back with a lost rifle', async () => {
    await gm.roll('Shoot', '2 5 5 5 5 5 5 5 5');
    await gm.sees('7 hits');
    await gm.roll('Push the Limit', '6 2 2 5');
    await gm.commit('Confirm');
    expect([(await lastEntry()).Result, (await character('Tinsel'))['Edge spent']]).toEqual(['10 hits', 1]);
    await gm.roll('Shoot', '1 1 1 1 1 2 3 5 6');
    await gm.sees('Settle the cliffhanger first');
    await gm.pick('Item lost', 'Assault rifle 5/5');
    await gm.commit('Confirm');
    expect(await gear('Assault rifle')).toMatchObject({ 'Rating now': 0, Status: 'broken', 'Repair bill': 270 });
    expect((await character('Tinsel'))['Edge spent']).toBe(0);
    await gm.sees('Assault rifle is broken');
  });

  test('between fights the rifle is repaired for its bill, and first aid leaves the strain', async () => {
    await gm.unfold(upkeepPaneText.title);
    await gm.pick('Item to repair', 'Assault rifle 0/5');
    await gm.fill('Hits on the repair test', 3);
    await gm.commit('Repair for an hour');
    await gm.fill('Boxes healed', 9);
    await gm.commit('First aid or magic');
    expect(await character('Tinsel')).toMatchObject({ Physical: 0, Strain: 1, 'Repairs paid': 270 });
    expect(await gear('Assault rifle')).toMatchObject({ 'Rating now': 3, 'Repair bill': 0 });
  });

  test('a focus takes the strain of Drain, and recovers with the clock', async () => {
    await gm.pick('Character', 'Moth');
    await gm.roll('Resist Drain', '1 1 1 1 1 1 2 3 4 5');
    await gm.click('Strain out of it');
    await gm.pick('Pay with', 'Jade ring 3/3');
    await gm.commit('Confirm');
    expect((await gear('Jade ring'))['Rating now']).toBe(2);
    await gm.unfold(upkeepPaneText.title);
    await gm.commit(`+${timeSpan(3600).en}`);
    expect((await gear('Jade ring'))['Rating now']).toBe(3);
  });

  test('a pool comes from a cell of the GM’s own sheet, and an item scatters', async () => {
    await gm.preview.inPage(({ host }) => host.workbook.worksheets.add('Mine').activate());
    await gm.preview.type('Mine!B2', '=2*2');
    await gm.preview.select('Mine!B2');
    await gm.click('Any pool');
    await gm.click('Use the selected cell');
    await gm.fill('Modifier', -1);
    await gm.sees(/^3 dice/);
    await gm.field('Dice').press('Enter');
    await gm.dice('1 1 5');
    await gm.pick('Item lost', 'Katana 7/7');
    await gm.roll('Let it scatter', '4 3 4');
    await gm.commit('Confirm');
    expect(await gear('Katana')).toMatchObject({ Use: 'dropped', 'Rating now': 7 });
    expect((await lastEntry()).Effects).toMatch('4 m away in scatter direction 7');
  });

  test('a command in the dice box opens the same roll', async () => {
    const box = gm.field('Dice command');
    await box.fill('5B6@3 climb');
    await box.press('Enter');
    await gm.dice('2 2 2 3 5');
    await gm.roll('Second Chance', '5 6 6 1');
    await gm.commit('Confirm');
    expect(await lastEntry()).toMatchObject({
      Character: 'Moth',
      Action: 'climb 5 [3], Second Chance',
      Result: '3 hits, 1 lost to the limit',
    });
  });

  test('three commands in a row are each rolled, in order', async () => {
    const box = gm.field('Dice command');
    await box.fill('5B6');
    await box.press('Enter');
    await gm.dice('22235');
    for (const command of ['6B6', '7B6']) {
      await box.fill(command);
      await box.press('Enter');
    }
    for (const faces of ['222355', '2223555']) {
      await gm.commit('Confirm');
      await gm.dice(faces);
    }
    await gm.commit('Confirm');
    expect((await gm.preview.records('RollLog')).slice(-3).map(({ Result }) => Result)).toEqual([
      '1 hit',
      '2 hits',
      '3 hits',
    ]);
  });

  test('Edge is paid for dice even if they are discarded, and not for a cliffhanger that strain removed', async () => {
    await gm.fill('Dice', 7);
    await gm.roll('Roll this pool', '1 1 1 1 2 3 4');
    await gm.click('Spend Edge');
    await gm.click('Strain');
    await gm.commit('Confirm');
    expect(await lastEntry()).toMatchObject({ Action: 'Test 7', Effects: 'Strain +1' });
    await gm.commit('Undo');
    await gm.fill('Dice', 2);
    await gm.roll('Roll this pool', '2 5');
    await gm.roll('Second Chance', '3');
    await gm.commit('Discard');
    expect(await lastEntry()).toMatchObject({ Result: 'discarded', Effects: 'Edge -1' });
  });

  test('armor with no Use is pointed out, and the dead roll only if the GM overrules', async () => {
    await gm.preview.typeInTable('ShadowrunGear', 8, { Use: '' });
    await gm.sees(/adds no armor, because its Use is blank/);
    await gm.preview.typeInTable('ShadowrunCharacters', 1, { Physical: 20 });
    await gm.fill('Dice', 9);
    await gm.sees('The dead do not roll');
    await gm.preview.screenshot('shadowrun-refused', { paneOnly: true });
    await gm.commit('equipped');
    await gm.sees('Armor 7');
    await gm.check('GM overrules');
    await gm.roll('Roll this pool', '2 3 5');
    await gm.commit('Confirm');
    expect((await lastEntry()).Action).toBe('Test 3, the GM overrules');
  });

  test('the night ends with everyone’s state, and a damaged table names its cell', async () => {
    await gm.tab('Night');
    await gm.commit('End the night');
    await gm.preview.pane
      .getByText(
        'Tinsel: Physical 1/11, 1 of it strain, Stun 0/10, Edge 3/3, Plated jacket 11/12, Assault rifle 3/5, repairs paid so far 270¥',
        { exact: true },
      )
      .waitFor();
    await gm.tab('Play');
    await gm.preview.typeInTable('ShadowrunGear', 0, { Wear: 'lots' });
    await gm.sees(/F4.*“lots” is not a number/);
  });
});

describe.each([
  ['en', 'dark'],
  ['ja', 'light'],
])('in %s and the %s theme', (language, theme) => {
  test('every screen is accessible and fits the pane', async () => {
    const gm = await sitDown({ language, theme, height: 1150 });
    const { preview } = gm;
    const violations = [];
    async function look(screen) {
      await preview.screenshot(`shadowrun-${screen}-${language}-${theme}`, { paneOnly: true });
      violations.push(...(await preview.violations()));
      expect(await preview.pane.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
    }
    try {
      await look('no-sheets');
      await gm.setUp();
      await look('tests');
      await gm.roll(sampleNames.dodge, '1 1 1 1 1 1 1 1 3 5');
      await gm.click(openRollText.strain);
      await gm.list(openRollText.payWith).selectOption({ index: 1 });
      await gm.list(openRollText.itemLost).selectOption({ index: 3 });
      await look('cliffhanger');
      await gm.commit(openRollText.confirm);
      await gm.click(setUpText.views.hit);
      await gm.fill(hitText.hits, 3);
      await gm.fill(hitText.damage, 14);
      await look('hit');
      await gm.click(hitText.noDefense);
      await look('resist');
      await gm.roll(hitText.resist, '1 1 2 2 2 2 3 3 3 3 4 4 5 5 5 6 6 6');
      await look('danger');
      await gm.commit(openRollText.confirm);
      await gm.click(setUpText.views.pool);
      await gm.fill(setUpText.pool, 9);
      await gm.fill(setUpText.threshold, 2);
      await gm.unfold(testOptionsText.title);
      await look('pool');
      await gm.click(setUpText.views.saved);
      await gm.unfold(upkeepPaneText.title);
      await gm.field(repairText.hits).evaluate((field) => field.scrollIntoView({ block: 'center' }));
      await look('upkeep');
      for (const [index, { sheet }] of schema.tables.entries()) {
        await preview.showSheet(sheet[language]);
        await preview.screenshot(`shadowrun-sheet${index + 1}-${language}-${theme}`);
      }
      expect(violations).toEqual([]);
    } finally {
      await preview.close();
    }
  }, 240_000);
});
