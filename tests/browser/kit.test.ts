import { setTimeout as sleep } from 'node:timers/promises';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

const buttons = (label) => preview.buttons(label);
const click = (label) => buttons(label).first().click();
const field = (name) => preview.pane.getByRole('textbox', { name, exact: true });
const pick = (name, option) => preview.pane.getByRole('combobox', { name, exact: true }).selectOption(option);
const tick = (name, isOn = true) => preview.pane.getByRole('checkbox', { name }).first().setChecked(isOn);
const unfold = (title) => preview.pane.locator('summary', { hasText: title }).click();
const says = (text) => preview.pane.getByText(text).first().waitFor();
const row = async (table, name) => (await preview.records(table)).find((each) => Object.values(each).includes(name));

async function enterDice(faces) {
  await preview.pane.getByRole('dialog').getByRole('textbox').fill(faces);
  await preview.page.keyboard.press('Enter');
}

async function setUp(game) {
  await pick('Game', game);
  await click('Set up sheets');
  await buttons('Set up sheets').waitFor({ state: 'detached', timeout: 110_000 });
}

/** The log's actions, once the pane has nothing left to write. */
async function logged() {
  await preview.written();
  const hasLog = (await preview.tableNames()).includes('RollLog');
  return hasLog ? (await preview.records('RollLog')).map(({ Action }) => Action).filter(Boolean) : [];
}

async function loggedBy(act) {
  const { length } = await logged();
  await act();
  return (await logged()).slice(length);
}

async function centreOf(label) {
  await buttons(label).first().hover();
  const { x, y, width, height } = await buttons(label).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two clicks 130 ms apart on one spot. The system counts the second as double unless it is a tap, or shaky. */
async function doubleClick(label, secondCount = 2) {
  const [x, y] = await centreOf(label);
  // Sent without waiting for the page, as a hand would.
  const browser = await preview.page.context().newCDPSession(preview.page);
  const press = (clickCount) =>
    ['mousePressed', 'mouseReleased'].map((type) =>
      browser.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount }),
    );
  const first = press(1);
  await sleep(130);
  await Promise.all([...first, ...press(secondCount)]);
}

describe('with no game', () => {
  test.each([2, 1])('a double click ends one night (second click counted as %i)', async (count) => {
    await preview.pane.getByRole('tab', { name: 'Night' }).click();
    expect(await loggedBy(() => doubleClick('End the night', count))).toHaveLength(1);
  });

  test('separate clicks and repeated keys all count', async () => {
    const actions = await loggedBy(async () => {
      for (let count = 0; count < 2; count++) await click('+1 s');
      await preview.page.keyboard.type('\n\n ');
    });
    expect(actions).toHaveLength(5);
  });

  test('a double click still selects a word', async () => {
    await field('Your name in the log').fill('Kai');
    await field('Your name in the log').dblclick({ position: { x: 15, y: 10 } });
    expect(await preview.pane.evaluate(() => getSelection().toString())).toBe('Kai');
  });

  test('a double click discards one secret roll', async () => {
    await preview.pane.getByRole('tab', { name: 'Play' }).click();
    await field('Dice command').pressSequentially('S1D6 first\nS1D6 second\n');
    await says('Earlier secret rolls (1)');
    await doubleClick('Discard');
    expect(await buttons('Discard').count()).toBe(1);
    await says('1D6 · first');
    await click('Discard');
  });
});

describe('Ru/Li/Lu/Ra', () => {
  beforeAll(() => setUp('rulilura'));

  test('a double click pays once', async () => {
    await click('Purse');
    await field('Amount (G or FP)').fill('1');
    await click('Receive G');
    expect(await loggedBy(() => doubleClick('Pay G'))).toEqual(['Pay G']);
    await click('Battle');
  });

  test('a blank Set initiative changes nothing', async () => {
    for (const name of ['Raider', 'Haruto', 'Nagi', 'Lookout']) await tick(name);
    await click('Add to the battle');
    await unfold('GM’s tools');
    await pick('Unit', 'Raider');
    await field('Initiative').fill('75');
    await click('Set initiative');
    await field('Initiative').clear();
    expect(await loggedBy(() => buttons('Set initiative').press('Enter'))).toEqual([]);
    expect((await row('RuliluraBattle', 'Raider')).Initiative).toBe(75);
  });

  test('a double click ends one go, and each Enter another', async () => {
    await click('Begin turn 1');
    await unfold('More actions');
    await pick('Action', 'restart');
    await click('Restart');
    expect(await loggedBy(() => doubleClick('End go'))).toEqual(['End go']);
    await buttons('End go').focus();
    expect(await loggedBy(() => preview.page.keyboard.type('\n\n\n', { delay: 50 }))).toHaveLength(3);
  });

  test('a blank mode bonus leaves the mech’s own', async () => {
    while ((await buttons('Set the mode').count()) === 0) {
      await tick('Overrule the next refusal');
      await click('Next turn');
    }
    expect(await field('Mode move bonus').inputValue()).toBe('1/0');
    await field('Mode move bonus').clear();
    await click('Set the mode');
    await logged();
    expect(await row('RuliluraMechs', 'Rusty Boar')).toMatchObject({ Mode: 'normal', 'Mode move bonus': '1/0' });
  });

  test('Undo stays under the pointer and steps back, past the entries that are listed', async () => {
    const steps = (await logged()).slice((await logged()).indexOf('Add to the battle')).reverse();
    const spot = await centreOf('Undo');
    const undone = await loggedBy(async () => {
      for (let count = 0; count < 2; count++) {
        await sleep(600);
        await preview.page.mouse.click(...spot);
        expect(await centreOf('Undo')).toEqual(spot);
      }
      await preview.page.keyboard.type('\n'.repeat(steps.length - 2));
      await eventually(async () => expect(await logged()).toContain('Undo: Add to the battle'));
    });
    expect(steps.length).toBeGreaterThan(9);
    expect(undone).toEqual(steps.map((step) => `Undo: ${step}`));
    expect(await centreOf('Undo')).toEqual(spot);
    await says('Takes back: Haruto · Pay G');
  });
});

describe('Nechronica', () => {
  beforeAll(() => setUp('nechronica'));

  test('the editor saves only what was changed in it, and nothing for a blank', async () => {
    await unfold('Add or edit a maneuver');
    await pick('Maneuver', { label: 'Garden shears' });
    await field('Range').clear();
    await preview.typeInTable('NechronicaManeuvers', 1, { Timing: 'rapid', Attack: 4 });
    await eventually(async () => expect(await field('Attack').inputValue()).toBe('4'));
    await field('Cost').fill('５');
    await field('Cost').press('Enter');
    await logged();
    expect(await row('NechronicaManeuvers', 'Garden shears')).toMatchObject({
      Timing: 'rapid',
      Attack: 4,
      Cost: 5,
      Range: '0',
    });
    await unfold('Add or edit a maneuver');
  });

  test('a double click takes one step', async () => {
    await click('Start battle');
    expect(await loggedBy(() => doubleClick('Wait'))).toHaveLength(1);
    await click('Garden shears');
    await click('The Matron');
    expect(await loggedBy(() => doubleClick('No answers'))).toEqual([
      'Wren’s Garden shears resolves',
      'Garden shears · Attack check',
    ]);
  });
});

describe('GURPS', () => {
  beforeAll(() => setUp('gurps'));

  test('a hit is worked out from the sheet as it is when the real dice come in', async () => {
    await tick('Real dice');
    await click('Take a hit');
    await field('Points or dice').fill('1d');
    await field('DR').fill('0');
    await click('Crushing');
    await preview.typeInTable('GurpsCharacters', 0, { 'Current HP': 9 });
    await preview.pane.locator('option', { hasText: 'Brannoc' }).getByText('9/').waitFor({ state: 'attached' });
    await enterDice('4');
    await says('HP 9 → 5');
    await logged();
    expect((await row('GurpsCharacters', 'Brannoc'))['Current HP']).toBe(5);
    await tick('Real dice', false);
  });
});

describe('Shadowrun', () => {
  beforeAll(() => setUp('shadowrun'));

  test.each([2, 1])('a double click on a test leaves its roll open and untouched (counted as %i)', async (count) => {
    await preview.pane.evaluate(() => {
      globalThis.pressed = [];
      document.onclick = ({ target }) => globalThis.pressed.push(target.closest('button')?.firstChild.textContent);
    });
    await doubleClick('Shoot', count);
    await buttons('Confirm').waitFor();
    expect(await preview.pane.evaluate('pressed')).toEqual(['Shoot']);
    const [confirm, lastResult] = [buttons('Confirm'), preview.pane.getByRole('region', { name: 'Last result' })];
    expect((await confirm.boundingBox()).y).toBeLessThan((await lastResult.boundingBox()).y);
    await click('Discard');
  });
});
