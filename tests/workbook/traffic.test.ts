import { SET_UP_ACTIONS, setUpTraffic, USUAL_SIZE, usualTraffic } from '../support/traffic';

test('the usual work stays within its budget, with 10 characters and 200 gear rows', async () => {
  const { otherSheet, plainRoll, hundredRolls, confirm } = await usualTraffic(USUAL_SIZE);
  expect([otherSheet.syncs, plainRoll.syncs, hundredRolls.syncs, confirm.syncs]).toEqual([0, 3, 3, 3]);
  expect(plainRoll.bytes).toBeLessThan(25_000);
  expect(confirm.bytes).toBeLessThan(60_000);
});

test.each(Object.entries(SET_UP_ACTIONS))(
  'setting up %s with its sample and their tabs takes at most %i actions, in 12 syncs',
  async (game, most) => {
    const { actions, syncs } = await setUpTraffic(game);
    expect(actions).toBeLessThanOrEqual(most);
    expect(syncs).toBeLessThanOrEqual(12);
  },
);
