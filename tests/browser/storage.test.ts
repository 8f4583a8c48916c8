import { storageProblems } from '../../src/text/storage';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const KEYS = ['game', 'outbox', 'secretRolls', 'diceHistory', 'poolCommand', 'realDice', 'player'];

test.each(['en', 'ja'])('damaged and full storage are told of, and dice still roll: %s', async (language) => {
  const preview = await openPreview({ language });
  const notice = (problem) => preview.pane.getByText(problem().text[language]);
  const enter = async (line) => {
    const box = preview.pane.getByRole('textbox', { name: /Dice command|ダイスコマンド/ });
    await box.fill(line);
    await box.press('Enter');
  };
  const logged = (count) => eventually(async () => expect(await preview.records('RollLog')).toHaveLength(count));
  try {
    await enter('x2 2D6');
    await logged(2);
    await preview.written();
    await preview.pane.evaluate((keys) => {
      const prefix = Object.keys(localStorage)
        .find((key) => key.endsWith('/version'))
        .replace(/version$/, '');
      for (const key of keys) localStorage.setItem(prefix + key, '[{"cut');
    }, KEYS);
    await preview.reload();
    await notice(storageProblems.damagedEntries).waitFor();
    await notice(storageProblems.damagedSecrets).waitFor();
    await preview.screenshot(`storage-damaged-${language}`, { paneOnly: true });
    await preview.pane.getByRole('alert').getByRole('button').first().click();
    await enter('S1D6 kept');
    await logged(3);

    await preview.pane.evaluate(() => {
      for (let size = 2 ** 23, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await enter(`S20D6 no room`);
    await notice(storageProblems.full).waitFor();
    await logged(4);
    await preview.pane.getByText('no room').waitFor();
    await preview.screenshot(`storage-full-${language}`, { paneOnly: true });
    await preview.reload();
    await preview.pane.getByText('kept').waitFor();
    expect(await notice(storageProblems.damagedSecrets).count()).toBe(0);
  } finally {
    await preview.close();
  }
});
