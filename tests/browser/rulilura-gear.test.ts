import { purposeNames } from '../../src/games/rulilura/text/events';
import { gearText } from '../../src/games/rulilura/text/gear';
import { locationText } from '../../src/games/rulilura/text/locations';
import { actionNames, orderNames } from '../../src/games/rulilura/text/log';
import { paneWords as words } from '../../src/games/rulilura/text/pane';
import { sampleText as sample } from '../../src/games/rulilura/text/sample';
import { headers } from '../../src/games/rulilura/text/sheets';
import { startText } from '../../src/games/rulilura/text/start';
import { castText } from '../../src/text/cast';
import { tableFaults } from '../../src/text/dice/tables';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

describe.each([
  ['en', ['Exoskeleton', 'Left arm', 'Torso']],
  ['ja', ['外骨格', '左腕', '胴体']],
])('hit locations and gear (%s)', (language, [shell, arm, torso]) => {
  let preview;
  const say = (text) => text[language] ?? text;
  const control = (role, name) => preview.pane.getByRole(role, { name: say(name), exact: role === 'combobox' }).first();
  const click = (name) =>
    preview.pane
      .getByRole('button', { name: new RegExp(`^${say(name)}`) })
      .first()
      .click();
  const fill = (name, text) => preview.pane.getByRole('textbox', { name: say(name), exact: true }).fill(text);
  const unfold = (title) => preview.pane.locator('summary', { hasText: say(title) }).click();
  const sees = (text) => preview.pane.getByText(say(text)).first().waitFor();
  const typeIn = (table, row, header, value) => preview.typeInTable(table, row, { [say(header)]: value });
  const holds = (table, row, header, value) =>
    eventually(async () => expect((await preview.records(table)).at(row)[say(header)]).toBe(value));

  async function enterDice(dice) {
    await preview.pane.getByRole('dialog').getByRole('textbox').fill(dice);
    await click(paneText.typedDice.use);
  }

  async function inspect(screen) {
    await preview.screenshot(`rulilura-${screen}-${language}`, { paneOnly: true });
    expect(await preview.violations()).toEqual([]);
    const overflowing = await preview.pane.evaluate(() =>
      [...document.querySelectorAll('li, button')]
        .filter((each) => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.textContent),
    );
    expect(overflowing).toEqual([]);
  }

  beforeAll(async () => {
    preview = await openPreview({ language, height: 1100 });
    await control('combobox', paneText.game).selectOption('rulilura');
    await click(paneText.setUp.button);
    await control('button', paneText.setUp.button).waitFor({ state: 'detached', timeout: 90_000 });
    await preview.pane.getByLabel(say(paneText.realDice)).click();
  });
  afterAll(() => preview?.close());

  test('a gap in the table is named before the battle begins', async () => {
    const first = await preview.addressIn('RuliluraLocations', 0, say(headers.locations.roll));
    await preview.type(first, [
      ['1-2', shell, 20],
      ['3', arm, 10],
      ['5～6', torso, 30],
    ]);
    await typeIn('RuliluraCharacters', 0, headers.characters.evasion, 1);
    await typeIn('RuliluraMechs', 0, headers.mechs.twoHanded, 'yes');
    await control('checkbox', sample.raider).click();
    await click(actionNames.join);
    for (const name of [sample.haruto, sample.liese]) await control('checkbox', name).click();
    await click(actionNames.join);
    await sees(tableFaults.gap({ from: 4, to: 4 }));
    await inspect('gap');
    await typeIn('RuliluraLocations', 1, headers.locations.roll, '3-4');
    await preview.pane.getByText(say(locationText.faulty)).waitFor({ state: 'detached' });
  });

  test('an NPC’s hit is located unasked, waits through a reload to be shifted, and breaks a weapon', async () => {
    await click(words.muster.begin);
    await control('button', gearText.mounted(say(sample.axe), 'right hand')).click();
    await enterDice('10 99');
    await click(purposeNames.dodge);
    await enterDice('99');
    await enterDice('5');
    await holds('RuliluraHits', 0, headers.hits.spot, 5);
    await preview.reload();
    await sees(locationText.evasion);
    await inspect('located');
    await click(arm);
    await enterDice('4 4');
    await control('checkbox', sample.cannon).click();
    await inspect('equipment');
    await click(orderNames.damageGear);
    await preview.pane.getByRole('textbox', { name: /HP$/ }).fill('5');
    await click(words.saveAndGo);
    await sees(gearText.broken(say(sample.cannon)));
    await holds('RuliluraWounds', 0, headers.wounds.damage, 5);
  });

  test('the GM places a hit on the torso, which explodes', async () => {
    await unfold(words.gm.title);
    await control('checkbox', words.gm.overrule).click();
    await click(sample.axe);
    await enterDice('10 99');
    await unfold(locationText.placeIt);
    await control('combobox', locationText.location).selectOption(torso);
    await click(locationText.place);
    await click(orderNames.damage);
    await enterDice('2 2');
    await fill(words.question.otherDamage, '6');
    await inspect('explosion');
    await click(locationText.explodes);
    await holds('RuliluraMechs', 0, headers.mechs.damage, 12);
    await unfold(words.gm.title);
  });

  test('a weapon changes hands, and the exoskeleton is shed', async () => {
    await click(orderNames.endGo);
    await unfold(words.go.moreActions);
    await control('combobox', words.go.action).selectOption('swap');
    await control('combobox', gearText.takes).selectOption({ index: 1 });
    await inspect('swap');
    await click(orderNames.swap);
    await holds('RuliluraWeapons', 0, headers.weapons.mount, { en: 'left hand', ja: '左手' }[language]);
    await control('combobox', words.go.action).selectOption('shed');
    await click(orderNames.shed);
    await preview.pane
      .getByRole('region', { name: say(words.units) })
      .getByText(say(locationText.core))
      .waitFor();
    await click(orderNames.endGo);
    await inspect('healing');
  });

  test('a new hero has the Council’s FP, shops on Earth and is summoned', async () => {
    await click(words.views.purse);
    await click(castText.newCharacter);
    await fill(castText.name, 'Aki');
    await preview.page.keyboard.press('Enter');
    await holds('RuliluraPurse', 4, headers.purse.fp, 150);
    await unfold(startText.title);
    await fill(startText.golt, '５，０００');
    await click(startText.bondZero);
    await fill(startText.item, 'Pistol');
    await fill(headers.weapons.price, '1200');
    await fill(startText.techLevel, '4');
    await sees(startText.barred(4));
    await inspect('earth');
    await fill(startText.techLevel, '3');
    await click(startText.buy);
    await sees(startText.forfeits(3800));
    await click(startText.summon);
    await holds('RuliluraWeapons', 7, headers.weapons.name, 'Pistol');
    await holds('RuliluraCharacters', 6, headers.characters.earthGolt, '');
  });
});
