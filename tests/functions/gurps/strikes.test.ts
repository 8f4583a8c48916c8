import { call, message } from '../../support/functions';

const ways = (weapon, swing, thrust, ...rest) =>
  call('GURPS.STRIKE', weapon, null, null, swing, thrust, ...rest).map((row) => row.join('|'));
const HILTS = ['hilt|Brawling|0|punch+1|crushing|', 'two-handed hilt|Brawling|0|punch+2|crushing|'];

test('basic damage follows the third edition from ST 4 to 20', () => {
  const strengths = Array.from({ length: 17 }, (_, index) => index + 4);
  const column = (index) => strengths.map((st) => call('GURPS.DAMAGE', st)[0][index]).join(' ');
  expect(column(0)).toBe('0 1d-5 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d-1 1d 1d 1d+1 1d+1 1d+2 1d+2 2d-1 2d-1');
  expect(column(1)).toBe('0 1d-5 1d-4 1d-3 1d-2 1d-1 1d 1d+1 1d+2 2d-1 2d 2d+1 2d+2 3d-1 3d 3d+1 3d+2');
  expect(call('GURPS.DAMAGE', 21)).toBe('#N/A');
});

describe('blades', () => {
  test('the back and the flat of a fine magic katana keep the magic and lose the quality', () => {
    expect(ways('katana', 'sw+1 cut', null, null, 2, 1)).toEqual([
      'swing|Katana|0|sw+4|cutting|',
      'thrust|Katana|0|thr+1|crushing|',
      'back|Katana|0|sw+2|crushing|fragile',
      'flat|Katana|0|sw+1|crushing|fragile',
      ...HILTS,
    ]);
  });

  test('a double edge has no back, and an unlisted thrust does broadsword damage', () => {
    expect(ways('sword', 'sw+2 cut', null, 'double-edged')).toEqual([
      'swing|Broadsword|0|sw+2|cutting|',
      'thrust|Broadsword|0|thr+1|crushing|',
      'flat|Broadsword|0|sw+1|crushing|fragile',
      ...HILTS,
    ]);
  });

  test.each([
    ['a straight back', ['sword', 'back', 10, 'sw+1 cut'], ''],
    ['a curved back', ['sword', 'back', 10, 'sw+1 cut', null, '曲刀'], 'fragile'],
    ['the flat of a blunt blade', ['sword', 'flat', 10, 'sw+1 cr'], ''],
  ])('breakage after %s', (_, args, effect) => {
    expect(call('GURPS.STRIKE', ...args)[0][5]).toBe(effect);
  });

  test.each([
    ['knife', 'thrust|Knife|0|thr-1|impaling|'],
    ['fencing weapon', 'swing|Fencing|0|sw|crushing|'],
    ['shortsword', 'swing|Shortsword|0|sw|crushing|'],
    ['sword', 'swing|Broadsword|0|sw+1|crushing|'],
    ['two-handed sword', 'swing|Two-Handed Sword|0|sw+2|crushing|'],
  ])('the first way to strike with a thrusting %s', (weapon, first) => {
    expect(ways(weapon, null, 'thr-1 imp')[0]).toBe(first);
  });
});

test.each([
  [
    ['spear', null, 'thr+2 imp', null, 1],
    [
      'thrust|Spear|0|thr+3|impaling|',
      'butt|Spear|0|thr+2|crushing|',
      'shaft swing|Staff|0|sw+2|crushing|',
      'shaft thrust|Staff|0|thr+2|crushing|',
    ],
  ],
  [
    ['javelin', null, 'thr+1 imp', 'butt cap'],
    [
      'thrust|Spear|0|thr+1|impaling|',
      'shaft swing|Shortsword|0|sw|crushing|',
      'shaft thrust|Shortsword|0|thr|crushing|',
    ],
  ],
  [
    ['axe', 'sw+2 cut'],
    ['swing|Axe/Mace|0|sw+2|cutting|', 'thrust|Axe/Mace|-2|thr+1|crushing|'],
  ],
  [
    ['flail', 'sw+3 cr', null, 'small'],
    ['swing|Flail|0|sw+3|crushing|', 'thrust|Flail|-2|thr|crushing|'],
  ],
  [
    ['two-handed flail', 'sw+4 cr'],
    ['swing|Flail|0|sw+4|crushing|', 'thrust|Flail|-2|thr+2|crushing|'],
  ],
  [
    ['polearm', null, 'thr+3 imp'],
    ['swing|Polearm|0|sw+3|crushing|', 'thrust|Polearm|0|thr+3|impaling|', 'butt|Polearm|0|thr+3|crushing|'],
  ],
  [
    ['whip', 'sw-2 cr'],
    ['swing|Whip|0|sw-2|crushing|', 'grip|Brawling|0|punch+1|crushing|'],
  ],
  [['bow'], ['swing|Broadsword|-2|sw|crushing|may unstring']],
  [
    ['bow', null, null, 'large'],
    ['swing|Staff|-2|sw+1|crushing|may unstring', 'thrust|Staff|-2|thr+1|crushing|may unstring'],
  ],
  [
    ['pistol'],
    [
      'barrel swing|Shortsword|0|sw|crushing|',
      'barrel thrust|Shortsword|0|thr|crushing|',
      'stock|Brawling|0|punch+1|crushing|',
    ],
  ],
  [
    ['long gun', null, null, 'small'],
    ['barrel swing|Broadsword|0|sw+1|crushing|', 'stock|Broadsword|-2|sw+2|crushing|unready'],
  ],
  [
    ['猟銃', null, null, '大型'],
    [
      'barrel swing|Polearm|0|sw+3|crushing|',
      'barrel thrust|Polearm|0|thr+3|crushing|',
      'stock|Polearm|-2|sw+4|crushing|unready',
    ],
  ],
])('every way to strike with %j', (args, expected) => {
  expect(ways(...args)).toEqual(expected);
});

test.each([
  [['sword', 'swing', 13, '切り/振り＋１'], '2d'],
  [['sword', 'swing', 13, 'SW − 1 Cut'], '2d-2'],
  [['sword', 'swing', 13, 'cutting'], '2d-1'],
  [['sword', 'swing', '3D/5D+2', '振り+1 切り'], '5d+3'],
  [['sword', 'swing', 4, 'sw+1 cut'], '0'],
  [['pistol', 'butt', 10, null, null, null, null, null, '1d-4'], '1d-3'],
  [['spear', '柄', 10], '1d+2'],
])('the damage of %j is %s', (args, dice) => {
  expect(call('GURPS.STRIKE', ...args)[0][3]).toBe(dice);
});

test('answers in Japanese when asked', () => {
  expect(call('GURPS.STRIKE', '刀', '棟', null, 'sw+1 cut', null, null, null, null, null, 'ja')).toEqual([
    ['棟', '刀', 0, '振り+1', '叩き', '壊れやすい'],
  ]);
});

test.each([
  [['knife', 'swing', 10, null, 'thr imp'], 'It allows: thrust, hilt, two-handed hilt.'],
  [['sword', 'swing', 10, 'thr+1 cut'], 'Write it as sw+1 cut'],
  [['sword', 'swing', 10, 'sw+1'], 'Write it as sw+1 cut'],
  [['sword', 'swing', 10, 'sw+1-2 cut'], 'Write it as sw+1 cut'],
  [['sword', 'swing', 30], '2d/4d'],
  [['sword', 'swing', '2d'], '2d/4d-1'],
])('%j says what would work', (args, cure) => {
  expect(message('GURPS.STRIKE', ...args).en).toContain(cure);
});
