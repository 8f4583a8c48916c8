import { defenceLog } from '../../src/games/gurps/text/fight/log';
import { attackText } from '../../src/games/gurps/text/fight/pane';
import { fighterText } from '../../src/games/gurps/text/fight/sheets';
import { frightLog, turnLog } from '../../src/games/gurps/text/log';
import {
  agingText,
  contestText,
  frightText,
  hitText,
  paneText,
  sceneText,
  senseText,
  strikeText,
  turnText,
} from '../../src/games/gurps/text/pane';
import { screenNames, sheetNames } from '../../src/games/gurps/text/places';
import { sampleNames } from '../../src/games/gurps/text/sample';
import { characterText, commonText } from '../../src/games/gurps/text/sheets';
import { paneText as frameText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const SET_UP_TIME = 240_000;

/** A GM at the sample party's table, with real dice so that every roll is known. */
async function openTable(language, theme) {
  const preview = await openPreview({ language, theme, height: 960 });
  const t = (text) => text[language] ?? text;
  const button = (name) => preview.pane.getByRole('button', { name: t(name) }).first();
  const field = (name) => preview.pane.getByRole('textbox', { name: t(name), exact: true });
  const choose = (name, option) =>
    preview.pane.getByRole('combobox', { name: t(name), exact: true }).selectOption(t(option));
  const result = () => preview.pane.getByRole('region', { name: t(frameText.lastResult.title) });
  const dice = async (faces) => {
    const prompt = preview.pane.getByRole('dialog').getByRole('textbox');
    await prompt.fill(faces);
    await prompt.press('Enter');
  };

  await choose(frameText.game, 'gurps');
  await button(frameText.setUp.button).click();
  await preview.pane.getByRole('combobox', { name: t(paneText.character) }).waitFor({ timeout: SET_UP_TIME });
  await preview.pane.getByRole('checkbox', { name: t(frameText.realDice) }).check();

  return {
    preview,
    button,
    field,
    choose,
    dice,
    as: (who) => choose(paneText.character, sampleNames[who]),
    open: (screen) =>
      ['roll', 'strike', 'hit', 'senses'].includes(screen)
        ? preview.pane
            .getByRole('button', { name: t(screenNames[screen]), exact: true })
            .last()
            .click()
        : choose(frameText.more, screen),
    async roll(name, faces) {
      await button(name).click();
      await dice(faces);
    },
    async hit(points, kind) {
      await field(hitText.points).fill(String(points));
      await button(kind).click();
    },
    shows: (text) => result().getByText(text).first().waitFor(),
    says: (text) => preview.pane.getByText(text).first().waitFor(),
    async look(name, sheet) {
      if (sheet) await preview.showSheet(t(sheetNames[sheet]));
      await preview.screenshot(`gurps-${name}-${language}`);
      expect(await preview.violations()).toEqual([]);
    },
    /** Waits for the pane's writes to reach a character's row. */
    async written(row, header, value) {
      const read = async () => (await preview.records('GurpsCharacters'))[row][t(header)];
      await eventually(async () => expect(await read()).toBe(value));
    },
  };
}

const SCOUT = 1;
const BANDIT = 4;

describe('a night ambush by torchlight', () => {
  let gm;
  beforeAll(async () => {
    gm = await openTable('en', 'light');
  }, SET_UP_TIME * 2);
  afterAll(() => gm.preview.close());

  test('the scout on watch misses the bandit at the edge of her torchlight', async () => {
    await gm.as('scout');
    await gm.open('senses');
    await gm.says('light -4');
    await gm.roll(paneText.roll, '4 4 5');
    await gm.shows('It will be seen within 3 m');
    await gm.says('One try only');
    await gm.look('senses', 'scene');
  });

  test('he creeps up past the dog, and is seen at three metres', async () => {
    await gm.as('bandit');
    await gm.open('contest');
    await gm.choose(contestText.trait, 'Stealth 12');
    await gm.choose(contestText.opponent, 'Thistle');
    await gm.choose(contestText.theirTrait, 'Hearing 12');
    await gm.roll(paneText.roll, '2 3 3 4 4 3');
    await gm.shows('Bandit wins by 3');
    await gm.look('contest', 'skills');

    await gm.open('scene');
    await gm.field(commonText.column).fill('15');
    await gm.field(commonText.row).fill('9');
    await gm.button('Move Bandit there').click();
    await gm.written(BANDIT, commonText.column, 15);
    await gm.look('lights', 'lights');

    await gm.as('scout');
    await gm.open('senses');
    await gm.button(senseText.seeFreely).click();
    await gm.shows('Seen without a roll');
  });

  test('his axe takes her to -11, and she passes the one check', async () => {
    await gm.open('hit');
    await gm.hit(15, 'Cutting');
    await gm.shows('HP 10 → -11');
    await gm.says('Isaude must pass 1 death check.');
    await gm.look('death-check', 'deathChecks');
    await gm.roll('Death check at -10', '3 3 4');
    await gm.shows('Survives');
  });

  test('healed to -3, she falls to -14 with no check, and to -15 with one', async () => {
    await gm.hit(8, 'Heal');
    await gm.shows('HP -11 → -3');
    await gm.hit(12, 'Crushing');
    await gm.shows('No new check at -10');
    expect(await gm.button('Death check at').count()).toBe(0);

    await gm.written(SCOUT, characterText.currentHp, -14);
    await gm.button(frameText.log.undo).click();
    await gm.written(SCOUT, characterText.currentHp, -3);
    await gm.hit(13, 'Crushing');
    await gm.says('Isaude must pass 1 death check.');
    await gm.written(SCOUT, characterText.currentHp, -15);
    await gm.look('hit', 'characters');
  });

  test('the check is still owed after reopening the file', async () => {
    await gm.preview.reload();
    await gm.roll('Death check at -15', '1 4 4');
    await gm.shows('Survives');
  });

  test('a minute of game time later, the same fall calls for checks again', async () => {
    await gm.open('hit');
    await gm.hit(12, 'Heal');
    await gm.preview.pane.getByText(hitText.passTime.en).click();
    await gm.button('+10 s').click();
    await gm.button('+1 min').click();
    await gm.hit(8, 'Crushing');
    await gm.roll('Death check at -10', '2 2 3');
    await gm.shows('Survives');
  });

  test('the knight uses the flat of his sword, and the dog brings the bandit down', async () => {
    await gm.as('knight');
    await gm.open('strike');
    await gm.roll('flat', '3 4 4');
    await gm.shows('one quality grade worse');
    await gm.look('strike', 'weapons');
    await gm.button(defenceLog.forgo).click();
    await gm.roll(strikeText.rollDamage, '5 3');
    await gm.shows('7 − DR 3 = 4');

    await gm.as('dog');
    await gm.open('strength');
    await gm.says('ST 9 counts as 4');
    await gm.roll(paneText.roll, '1 1 2 5 5 4');
    await gm.shows('Thistle wins by 2');
    await gm.look('strength', 'armour');
  });

  test('the healer takes a worse fright before rolling how long it lasts', async () => {
    await gm.as('healer');
    await gm.open('fright');
    await gm.roll(paneText.roll, '5 5 4');
    await gm.preview.pane.getByRole('dialog').getByRole('textbox').press('Escape');
    await gm.says('The fright check failed by 1.');
    await gm.roll(frightLog.table, '3 3 4');
    await gm.shows('Row 11');
    await gm.look('fright', 'fright');
    await gm.choose(frightText.higherRow, '13');
    await gm.button(frightText.moveUp).click();
    await gm.button(frightText.accept).click();
    await gm.shows('Row 13');
    expect(await gm.button(frightText.moveUp).count()).toBe(0);
  });

  test('the dropped torch starts a fire, which acts last and kills the bandit outright', async () => {
    await gm.open('turns');
    await gm.preview.pane.getByText(turnText.addTitle.en).click();
    await gm.field(commonText.name).fill('Grass fire');
    await gm.field(commonText.name).press('Enter');
    for (const name of ['Thistle', 'Isaude', 'Pell', 'Bandit', 'Brannoc', 'Grass fire']) {
      await gm.button(turnLog.next).click();
      await gm.shows(`${name}’s turn`);
    }
    await gm.look('turns', 'turns');

    await gm.as('bandit');
    await gm.open('hit');
    await gm.hit(70, 'Crushing');
    await gm.shows('Death is automatic at -55.');
    await gm.written(BANDIT, characterText.dead, 'yes');
    await gm.open('strike');
    await gm.says('Bandit is dead');
    await gm.open('roll');
    await gm.look('sheet', 'characters');
  });
});

describe('in Japanese and the dark theme', () => {
  let gm;
  beforeAll(async () => {
    gm = await openTable('ja', 'dark');
    await gm.as('scout');
  }, SET_UP_TIME * 2);
  afterAll(() => gm.preview.close());

  test.each([
    ['roll', 'skills', sampleNames.stealth, '1 2 2', '成功'],
    ['senses', 'scene', paneText.roll, '4 4 5', '3m 以内で発見'],
    ['contest', 'catalogue', paneText.roll, '2 2 2 5 5 5', 'イゾードの勝ち'],
    ['strike', 'weapons', /^振り/, '5 5 5 1', '弦が外れました'],
    ['strength', 'armour', paneText.roll, '3 3 3 3 3 4', '引き分け'],
    ['aging', 'sightings', agingText.rollAll, '3 3 3 6 5 4 3 3 3 3 3 3', '敏捷力 14 → 13'],
  ])('%s', async (screen, sheet, action, faces, outcome) => {
    await gm.open(screen);
    if (screen === 'strike') await gm.button(attackText.melee).click();
    await gm.roll(action, faces);
    await gm.shows(outcome);
    await gm.look(screen, sheet);
  });

  test('Senses keeps its target and figures past Scene, and a new target starts afresh', async () => {
    const target = gm.preview.pane.getByRole('combobox', { name: senseText.target.ja, exact: true });
    await gm.open('senses');
    await gm.choose(senseText.target, sampleNames.knight);
    await gm.field(senseText.distance).pressSequentially('25');
    await gm.open('scene');
    await gm.open('senses');
    expect([await target.inputValue(), await gm.field(senseText.distance).inputValue()]).toEqual([
      sampleNames.knight.ja,
      '25',
    ]);
    await gm.choose(senseText.target, sampleNames.bandit);
    expect(await gm.field(senseText.distance).inputValue()).toBe('');
  });

  test('a sense power rolls as its sense', async () => {
    await gm.preview.typeInTable('GurpsCharacters', SCOUT, { [fighterText.powers.ja]: 'ソナー、直感' });
    await gm.choose(senseText.power, 'sonar');
    await gm.roll(paneText.roll, '3 3 3');
    await gm.shows('ソナー：聴覚 12');
  });

  test('a light whose bearer leaves the map says so', async () => {
    await gm.open('scene');
    await gm.preview.typeInTable('GurpsCharacters', SCOUT, { [commonText.column.ja]: '' });
    await gm.says(sceneText.nowhere.ja);
  });

  test('a hit typed in full-width digits', async () => {
    await gm.open('hit');
    await gm.hit('１４', hitText.types.impaling);
    await gm.says('イゾードは死亡判定が2回必要です。');
    await gm.written(SCOUT, characterText.currentHp, -16);
    await gm.look('hit', 'characters');
  });

  test.each([
    ['turns', 'turns'],
    ['scene', 'lights'],
    ['fright', 'fright'],
  ])('%s', async (screen, sheet) => {
    await gm.open(screen);
    await gm.look(screen, sheet);
  });
});
