import { readFileSync } from 'node:fs';
import path from 'node:path';
import { rulebooks } from '../../src/i18n/rulebooks';

const inventory = readFileSync(path.join(__dirname, '../../../shared/rules.md'), 'utf8');

test.each([
  ['shadowrun', 'SR'],
  ['gurps', 'GU'],
  ['rulilura', 'RL'],
  ['nechronica', 'NE'],
])('%s has a ruling for each of its rules', (game, prefix) => {
  const rules = new Set(inventory.match(new RegExp(`^\\| ${prefix}-\\d+ \\|`, 'gm')));
  expect(rulebooks[game].sections.flatMap(({ rulings }) => rulings)).toHaveLength(rules.size);
});
