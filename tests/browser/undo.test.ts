import { hitText, paneText as gurpsText } from '../../src/games/gurps/text/pane';
import { screenNames } from '../../src/games/gurps/text/places';
import { characterText } from '../../src/games/gurps/text/sheets';
import { damageTypes } from '../../src/games/gurps/text/weapon-words';
import { paneText } from '../../src/text/pane';
import { undoText } from '../../src/text/undo';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';
import { gridOf } from '../support/grid';

test.each(['en', 'ja'])(
  'in %s, a hit is undone alone, or with the healing that builds on it',
  async (language) => {
    const preview = await openPreview({ language, height: 1100 });
    let { pane } = preview;
    const button = (name, within = pane) => within.getByRole('button', { name: name[language] }).first();
    const hitPoints = async () => (await preview.records('GurpsCharacters'))[3][characterText.currentHp[language]];
    const reaches = (left) => eventually(async () => expect(await hitPoints()).toBe(left));
    const play = async (points, kind, left) => {
      await pane.getByRole('textbox', { name: hitText.points[language], exact: true }).fill(String(points));
      await button(kind).click();
      await reaches(left);
    };
    const undoOldest = () =>
      pane.getByRole('listitem').getByRole('button', { name: paneText.log.undo[language], exact: true }).last().click();
    try {
      await pane.getByRole('combobox', { name: paneText.game[language], exact: true }).selectOption('gurps');
      await button(paneText.setUp.button).click();
      const who = pane.getByRole('combobox', { name: gurpsText.character[language], exact: true });
      await who.selectOption({ index: 3 }, { timeout: 240_000 });
      await pane.getByRole('button', { name: screenNames.hit[language], exact: true }).last().click();
      await play(5, damageTypes.label('crushing'), 3);
      await play(3, damageTypes.label('crushing'), 0);
      await undoOldest();
      await reaches(5);
      await play(2, hitText.heal, 7);

      await preview.reload();
      ({ pane } = preview);
      await undoOldest();
      await button(undoText.undoAll(2)).waitFor();
      await preview.screenshot(`undo-offer-${language}`, { paneOnly: true });
      expect([await hitPoints(), await preview.violations()]).toEqual([7, []]);
      await button(undoText.undoAll(2)).click();
      await reaches(8);
      await preview.screenshot(`undo-done-${language}`, { paneOnly: true });

      // An undo that Excel keeps waiting says so, and a hit that is played meanwhile lands after it.
      await pane.getByRole('button', { name: screenNames.hit[language], exact: true }).last().click();
      await play(4, damageTypes.label('crushing'), 4);
      await preview.written();
      await preview.startEditing('Z1', 'note');
      await button(paneText.log.undo, pane.getByRole('region', { name: paneText.lastResult.title[language] })).click();
      await pane.getByText(paneText.unwritten.waiting[language]).waitFor();
      await play(1, damageTypes.label('crushing'), 4);
      await preview.screenshot(`undo-waiting-${language}`);
      await gridOf(preview).click('Y3');
      await reaches(7);
      await pane.getByText('HP 8 → 7').first().waitFor();
    } finally {
      await preview.close();
    }
  },
  300_000,
);
