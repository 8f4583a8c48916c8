import { attackLog, defenceLog, dueRollLog, maneuverLog } from '../../src/games/gurps/text/fight/log';
import { attackText, cardText } from '../../src/games/gurps/text/fight/pane';
import { fighterText } from '../../src/games/gurps/text/fight/sheets';
import { strikeLog, turnLog } from '../../src/games/gurps/text/log';
import { paneText, senseText, strikeText } from '../../src/games/gurps/text/pane';
import { screenNames } from '../../src/games/gurps/text/places';
import { sampleNames } from '../../src/games/gurps/text/sample';
import { fightText, templateText } from '../../src/text/fight';
import { paneText as frameText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const SET_UP_TIME = 240_000;

/** A GM at the sample party's table. Dice are scripted as real ones, and every other click and key is counted. */
async function openTable(language) {
  const preview = await openPreview({ language, height: 1100 });
  const t = (text) => text[language] ?? text;
  const effort = { clicks: 0, typed: 0 };
  const control = (role, name) => preview.pane.getByRole(role, { name: t(name) }).first();
  const picker = (name) => preview.pane.getByRole('combobox', { name: t(name), exact: true });

  await picker(frameText.game).selectOption('gurps');
  await control('button', frameText.setUp.button).click();
  await picker(paneText.character).waitFor({ timeout: SET_UP_TIME });
  await control('checkbox', frameText.realDice).check();

  const gm = {
    preview,
    /** Each handful answers one prompt: the click's own, and then those of the NPCs' rolls that follow it. */
    async press(name, ...handfuls) {
      effort.clicks++;
      await control('button', name).click();
      for (const faces of handfuls) {
        const prompt = preview.pane.getByRole('dialog').getByRole('textbox');
        await prompt.fill(faces);
        await prompt.press('Enter');
      }
      // Two clicks on one spot in quick succession count as one.
      await preview.page.waitForTimeout(260);
    },
    async tick(name) {
      effort.clicks++;
      await control('checkbox', name).click();
    },
    async open(summary) {
      effort.clicks++;
      await preview.pane
        .locator('summary', { hasText: t(summary) })
        .first()
        .click();
    },
    async choose(name, option) {
      effort.clicks += 2;
      await picker(name).selectOption(t(option));
    },
    async effortOf(play) {
      Object.assign(effort, { clicks: 0, typed: 0 });
      await play();
      const fields = await preview.pane
        .getByRole('region', { name: t(screenNames.strike) })
        .getByRole('textbox')
        .all();
      for (const field of fields) if (await field.inputValue()) effort.typed++;
      return { ...effort };
    },
    chosen: (name) => picker(name).inputValue(),
    offers: (name) => control('button', name).waitFor(),
    shows: (text) =>
      preview.pane
        .getByRole('region', { name: t(frameText.lastResult.title) })
        .getByText(text)
        .first()
        .waitFor(),
    says: (text) => preview.pane.getByText(t(text)).first().waitFor(),
    /** Waits for the pane's writes to reach a table. */
    async written(table, name, cells) {
      const read = async () => (await preview.records(table)).find((row) => Object.values(row)[0] === name);
      await eventually(async () => expect(await read()).toMatchObject(cells));
    },
    async look(name) {
      await preview.screenshot(`fight-gurps-${name}-${language}`);
      expect(await preview.violations()).toEqual([]);
    },
  };
  return gm;
}

describe('the bandit comes in from the dark', () => {
  let gm;
  beforeAll(async () => {
    gm = await openTable('en');
  }, SET_UP_TIME * 2);
  afterAll(() => gm.preview.close());
  const next = (...handfuls) => gm.press(turnLog.next, ...handfuls);

  test('Next chooses who acts, and the scout aims at the edge of her torchlight', async () => {
    await gm.press(screenNames.strike);
    await next();
    await next();
    expect([await gm.chosen(paneText.character), await gm.chosen(senseText.target)]).toEqual(['Isaude', 'Bandit']);
    // Bow 15, light -4, 10 m -4, and so under SS 15: -4.
    await gm.offers(/^shoot Bow 3 /);
    await gm.look('shot');
    await gm.press(/^Aim/);
    await gm.shows('aimed 1 turn');
    await next();
    await gm.press(maneuverLog.allOutDefence);
  });

  test('the healer, defending all out, fails twice against his axe and is felled', async () => {
    await next();
    await gm.choose(senseText.target, 'Pell');
    await gm.press(/^swing/, '3 3 3');
    await gm.preview.reload();
    // Move 5, Deflect 1, retreat 3. Then half of Spear 10, and the same 1 and 3.
    await gm.tick(cardText.retreat);
    await gm.offers(/^Dodge 9 /);
    await gm.look('defence');
    await gm.press(/^Dodge/, '3 3 4');
    await gm.press(/^Parry \(Walking spear\) 9 /, '4 4 4', '1');
    // 1d+4 is 5, less DR 1, times 1.5: over half of HT 11.
    await gm.shows('HP 11 → 5');
    await gm.look('wound');
    await gm.press(dueRollLog.knockdown.name, '4 4 4');
    await gm.written('GurpsCharacters', 'Pell', {
      'Current HP': 5,
      Posture: 'lying',
      Stun: 'stunned',
      Shock: 6,
      Dodge: -1,
    });
  });

  test('an exchange in the dark, through to the wound, takes at most five clicks and no typed figure', async () => {
    const effort = await gm.effortOf(async () => {
      await next();
      // Broadsword 14, light -4. The bandit's axe is unready, so he has Move 5 and PD 2.
      await gm.offers('light -4');
      await gm.press(/^swing Broadsword 10 /, '3 3 4');
      await gm.press(/^Dodge 7 /, '2 3 3');
      // 2d is 7, less DR 3, times 1.5. His knockdown roll needs no click.
      await gm.press(strikeText.rollDamage, '3 4', '3 3 3');
    });
    expect(effort).toEqual({ clicks: 4, typed: 0 });
    await gm.written('GurpsCharacters', 'Bandit', { 'Current HP': 5, Stun: 'stunned', Shock: 6 });
    await gm.preview.written();
    const log = await gm.preview.records('RollLog');
    expect(log.slice(-4).map(({ Character, Target }) => `${Character} → ${Target}`)).toEqual(
      Array(4).fill('Brannoc → Bandit'),
    );
  });

  test('the aimed arrow takes him below 0, and he passes out on his turn', async () => {
    await next();
    await next();
    // Bow 15, light -4, 10 m -4, Acc 3. He can only dodge, at 5 + 2 - 4, and does so unasked.
    await gm.press(/^shoot Bow 10 /, '2 3 4', '2 2 2');
    // 1d+1 is 6, less DR 3, times 2.
    await gm.press(strikeText.rollDamage, '5', '5 5 5');
    await gm.written('GurpsCharacters', 'Bandit', { 'Current HP': -1, Posture: 'lying' });
    await next();
    await gm.press(dueRollLog.recovery.name, '3 4 4');
    await gm.press(maneuverLog.getUp);
    await next('4 4 4');
    await gm.shows('Passes out');
    await gm.says('Only one side is left: party.');
  });

  test('two more come from the template, and one breaks the blade that struck with its flat', async () => {
    await gm.open(templateText.title);
    await gm.press(/^2$/);
    await gm.press('Bandit × 2');
    await next();
    expect(await gm.chosen(paneText.character)).toBe('Bandit 1');
    await gm.look('roster');
    await next();
    await next();
    expect(await gm.chosen(senseText.target)).toBe('Bandit 1');
    await gm.press(/^flat/, '5 5 5');
    for (let turns = 0; turns < 4; turns++) await next();
    await gm.choose(senseText.target, 'Brannoc');
    await gm.press(/^swing/, '3 3 3');
    await gm.press(/^Parry \(Broadsword\) 12 .*breaks on 1–4/, '4 4 4 3');
    await gm.shows('Broadsword breaks on a 3');
    await gm.press(frameText.log.undo);
    await gm.press(/^Block 11 /, '3 4 4');
    await gm.shows('11: defended');
    await gm.offers(strikeLog.restore.unready);
  });

  test('ending the fight offers to clear the copies', async () => {
    await gm.press(fightText.end);
    await gm.press(templateText.clear);
    await gm.written('GurpsCharacters', 'Pell', { 'Current HP': 5, Posture: 'standing', Dodge: 6 });
    await gm.shows('Bandit 1, Bandit 2');
  });
});

test(
  'in Japanese, with hit locations and no turn order running',
  async () => {
    const gm = await openTable('ja');
    try {
      await gm.choose(frameText.more, 'turns');
      await gm.tick(fighterText.hitLocations);
      await gm.look('turns');
      await gm.press(screenNames.strike);
      await gm.choose('命中部位', 'leg');
      await gm.choose(attackText.allOut, 'skill');
      await gm.open(attackText.options);
      await gm.look('strike');
      // Broadsword 14, light -4, all-out +4, leg -2.
      await gm.press(/^振り 剣 12 /, '4 4 4');
      await gm.offers(attackLog.callOff);
      await gm.look('defence');
      await gm.press(defenceLog.names.dodge, '4 4 4');
      // 7 less the DR 2 of leather leggings, times 1.5, of which a leg at HT 11 takes 6.
      await gm.press(strikeText.rollDamage, '3 4');
      await gm.shows('脚が使えなくなります');
      await gm.written('GurpsCharacters', sampleNames.bandit.ja, { 現在HP: 5, 使えない部位: '脚', 姿勢: '伏せ' });
      await gm.preview.showSheet(sampleNames.scout.ja);
      await gm.look('wound');
    } finally {
      await gm.preview.close();
    }
  },
  SET_UP_TIME * 2,
);
