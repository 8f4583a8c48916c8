import { GAMES } from '../../src/games';
import { atMost, under } from './measure';

async function measureSetUp({ id, name }) {
  const { SET_UP_ACTIONS, setUpTraffic } = await import('../support/traffic');
  const { actions, syncs } = await setUpTraffic(id);
  const what = `Setting up ${name.en} with its sample and their tabs`;
  return [atMost(what, actions, SET_UP_ACTIONS[id], 'actions'), atMost(what, syncs, 12, 'syncs')];
}

export async function measureTraffic() {
  const { TEN_TIMES, USUAL_SIZE, usualTraffic } = await import('../support/traffic');
  const [usual, tenTimes] = [await usualTraffic(USUAL_SIZE), await usualTraffic(TEN_TIMES)];
  const kB = ({ bytes }) => bytes / 1000;
  const ofSize = (traffic, { gearRows }, mostToConfirm) => {
    const at = (what) => `${what}, ${gearRows.toLocaleString('en')} gear rows`;
    return [
      atMost(at('An edit on a sheet that is not ours'), traffic.otherSheet.syncs, 0, 'syncs'),
      under(at('A plain 2D6'), kB(traffic.plainRoll), 25, 'kB'),
      atMost(at('x100 2D6'), traffic.hundredRolls.syncs, 6, 'syncs'),
      under(at('Confirming a character’s roll'), kB(traffic.confirm), mostToConfirm, 'kB'),
    ];
  };
  const lines = [...ofSize(usual, USUAL_SIZE, 60), ...ofSize(tenTimes, TEN_TIMES, Math.floor(2 * kB(usual.confirm)))];
  for (const game of GAMES) lines.push(...(await measureSetUp(game)));
  return lines;
}
