import { call, message } from '../../support/functions';

const numbersIn = (chart) => chart.flat().filter((cell) => cell !== '').length;
const fromCentre = (row) =>
  row
    .slice((row.length - 1) / 2)
    .join(' ')
    .trim();

describe('quadrupeds', () => {
  test.each([
    [7, ['takedown', 'pin', 'ふりほどき', 'all-leg trap', '《足止め》', 'べたべた']],
    [15, ['組みつきからの離脱', 'slam', 'flying tackle', 'trample', 'one-leg trap']],
    ['#N/A', ['grab weapon', 'grab arm', 'weapon attack', '締めつけ']],
  ])('ST 15 counts as %s for %j', (strength, actions) => {
    expect(actions.map((action) => call('GURPS.QUADST', 15, action))).toEqual(actions.map(() => strength));
  });

  test.each([
    [200, 70, 2],
    [120.1, 70.1, 1],
    [119, 70, 0],
    [30, 200, 0],
  ])('%s kg pinning %s kg gets %s', (animal, foe, bonus) => {
    expect(call('GURPS.PINBONUS', animal, foe)).toBe(bonus);
  });
});

describe('squares', () => {
  test('a diagonal step is 1.5', () => {
    expect([call('GURPS.GRIDDIST', 3, -2), call('GURPS.GRIDDIST', 1, 1)]).toEqual([4, 1.5]);
  });

  test('the eight steps', () => {
    const around = [1, 0, -1].map((forward) =>
      [-1, 0, 1].map((right) => String(call('GURPS.GRIDSTEP', right, forward))),
    );
    expect(around).toEqual([
      ['1.5,front', '1,front', '1.5,front'],
      ['2,front', '#VALUE!', '2,front'],
      ['3,left', '2,back', '3,right'],
    ]);
  });

  test('the reach chart', () => {
    expect(call('GURPS.GRIDREACH', 3).map(fromCentre)).toEqual(['3', '2 2.5 3', '1 1.5 2.5', '0 1 2 3']);
    expect([1, 2, 3].map((reach) => numbersIn(call('GURPS.GRIDREACH', reach)) - 1)).toEqual([3, 8, 17]);
  });

  test('the area chart', () => {
    const chart = call('GURPS.GRIDAREA', 6);
    expect(chart.slice(6).map(fromCentre).join(' / ')).toBe(
      '0 1 2 3 4 5 6 / 1 1.5 2.5 3.5 4.5 5.5 / 2 2.5 3 4 5 6 / 3 3.5 4 4.5 5.5 / 4 4.5 5 5.5 6 / 5 5.5 6 / 6',
    );
    expect(chart).toEqual(chart.toReversed().map((row) => row.toReversed()));
    const counts = [0, 1, 2, 3, 4, 5, 6].map((distance) => numbersIn(call('GURPS.GRIDAREA', distance)));
    expect(counts).toEqual([1, 5, 13, 29, 49, 73, 105]);
  });

  test.each(['GURPS.GRIDAREA', 'GURPS.GRIDREACH'])('%s refuses a chart past the limit', (id) => {
    expect(message(id, 1e9).en).toContain('The limit is 10,000');
  });
});

describe('GURPS.TURNORDER', () => {
  const actors = [
    ['Fire', 9, 'hazard', ''],
    ['Bees', 8, '群れ', 'ＭＡＧＥ'],
    ['Mage', 4, '', ''],
    ['Statue', 0, 'character', ''],
    ['', '', '', ''],
    ['Rats', 6, 'swarm', ''],
    ['Scout', 7, '', ''],
    ['Wall', 0, 'illusion', 'mage'],
    ['Hive', 7, 'swarm', 'Hive'],
  ];
  const order = (ordering) => call('GURPS.TURNORDER', actors, ordering).map((turn) => turn.join(' ').trim());

  test('by Move, mindless things come last and a directed swarm follows its controller', () => {
    expect(order()).toEqual(['Scout', 'Hive', 'Mage Wall', 'Bees', 'Statue', 'Fire', 'Rats', 'Wall']);
  });

  test('clockwise keeps the seats', () => {
    expect(order('時計回り')).toEqual(['Mage Wall', 'Bees', 'Statue', 'Scout', 'Hive', 'Fire', 'Rats', 'Wall']);
  });

  test('a controller who is not there is named', () => {
    expect(message('GURPS.TURNORDER', [['Bees', 8, 'swarm', 'Druid']]).en).toContain('“Druid”');
  });

  test('an empty list has no order', () => {
    expect(call('GURPS.TURNORDER', [['', '']])).toBe('#N/A');
  });
});
