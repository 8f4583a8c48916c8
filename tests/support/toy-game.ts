import { count } from '../../src/cells/numbers';
import { both, verbatim } from '../../src/i18n/text';
import {
  counterColumn,
  flagColumn,
  formulaColumn,
  numberColumn,
  ownerColumn,
  textColumn,
  tolerant,
} from '../../src/schema/column';
import { isYes } from '../../src/schema/formula';
import { seed } from '../../src/schema/game';
import { defineSettings, setting, settingsTable } from '../../src/schema/settings';
import { defineTable } from '../../src/schema/table';

// The smallest game that uses all of the shared machinery. It borrows Shadowrun's id and its SR.WEAR.

export const heroes = defineTable({
  name: 'ShadowrunHeroes',
  sheet: both('Heroes', '英雄'),
  note: both('One row each.', '1人1行。'),
  naming: ['name'],
  hasUniqueNames: true,
  columns: {
    name: textColumn(both('Name', '名前')),
    damage: counterColumn(both('Damage', 'ダメージ')),
    mood: textColumn(both('Mood', '気分')),
    pool: tolerant(numberColumn(both('Pool', 'プール'), count)),
  },
});

export const options = defineSettings('shadowrun', { halve: setting(flagColumn(both('Halve', '半減')), false) });

export const kit = defineTable({
  name: 'ShadowrunKit',
  sheet: both('Kit', '装備'),
  note: both('One row each.', '1個1行。'),
  naming: ['name', 'owner'],
  columns: {
    name: textColumn(both('Name', '名前')),
    owner: ownerColumn(both('Owner', '所有者'), heroes.name),
    rating: numberColumn(both('Rating', 'レーティング')),
    wear: counterColumn(both('Wear', '消耗')),
    now: formulaColumn(
      both('Now', '現在値'),
      ({ cell, setting }) =>
        `SR.WEAR(${cell('rating')},${cell('wear')},IF(${isYes(setting(options, 'halve'))},"halve","step"))`,
    ),
  },
  highlights: [{ columns: ['now'], when: (cell) => `${cell('wear')}>0`, tone: 'warning' }],
});

export const schema = {
  game: 'shadowrun',
  tables: [heroes, kit],
  settings: options,
  characterSheet: {
    sheet: both('Hero sheet', '英雄シート'),
    characters: heroes,
    sections: [
      { title: both('State', '状態'), fields: ['damage', 'mood'] },
      { title: both('Kit', '装備'), table: kit, owner: 'owner', columns: ['name', 'now'], lines: 2 },
    ],
  },
  sample: () => [
    seed(heroes, [
      { name: 'Aki', mood: 'calm', pool: ({ column }) => `SUM(${column(kit.name, 'now')})` },
      { name: 'Bo', damage: 2 },
    ]),
    seed(kit, [
      { name: 'Vest', owner: 'Aki', rating: 9 },
      { name: 'Knife', owner: 'Aki', rating: 5, wear: 1 },
    ]),
  ],
};

/** For `jest.mock('../../src/schema/games', …)`. */
export const games = {
  gameOfTable: (table) => (/^shadowrun/i.test(table) ? 'shadowrun' : undefined),
  loadSchema: async () => schema,
  loadTables: async () => [settingsTable, heroes, kit],
};

export const roll = (action, more = {}) => ({ action: verbatim(action), ...more });

function update(spec, name, values) {
  return (campaign) => {
    const row = campaign.table(spec).named(name);
    return roll(`Change ${name}`, { game: 'shadowrun', changes: campaign.table(spec).update(row.id, values(row)) });
  };
}

export const hit = (name, boxes) => update(heroes, name, ({ damage }) => ({ damage: damage + boxes }));
export const setMood = (name, mood) => update(heroes, name, () => ({ mood }));
export const wearOut = (name) => update(kit, name, ({ wear }) => ({ wear: wear + 1 }));
export const buy = (name, owner) => (campaign) =>
  roll(`Buy ${name}`, { game: 'shadowrun', changes: campaign.table(kit).add({ name, owner, rating: 3 }) });
export const sell = (name) => (campaign) =>
  roll(`Sell ${name}`, { game: 'shadowrun', changes: campaign.table(kit).remove(campaign.table(kit).named(name).id) });

export function together(...actions) {
  return (campaign) =>
    roll('Several things', { game: 'shadowrun', changes: actions.flatMap((act) => act(campaign).changes) });
}
