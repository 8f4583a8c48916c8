import { loadSchema } from '../../src/games/lookup';
import { schema } from '../../src/games/shadowrun/sheets';
import { partyOf } from '../../src/games/shadowrun/play/party';
import { openActions } from '../../src/play/dice/actions';
import { readCommand, rollCommand } from '../../src/play/dice/command';
import { Follower } from '../../src/workbook/follower';
import { setUp } from '../../src/workbook/set-up';
import { Upkeep } from '../../src/workbook/upkeep';
import { longCampaign, strainedRoll } from './long-campaign';
import { openSession } from './session';
import { startKeeper } from './tabs';

/** Longer than the pane waits before it follows an edit. */
const QUIET_MILLISECONDS = 700;

/** Waits until the pane has stopped reading and writing. */
export async function quiet({ book, session }) {
  for (let seen = -1; seen < book.batches.length;) {
    seen = book.batches.length;
    await session.settled();
    await book.settle();
    await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
  }
}

/** What passes between the pane and Excel for some work, and for all that follows from it. */
export async function trafficOf(table, work) {
  await quiet(table);
  const start = table.book.batches.length;
  await work();
  await quiet(table);
  const batches = table.book.batches.slice(start);
  const total = (of) => batches.reduce((sum, batch) => sum + of(batch), 0);
  return {
    batches,
    syncs: batches.length,
    actions: total(({ actions }) => actions.length),
    bytes: total(({ requestBytes, responseBytes }) => requestBytes + responseBytes),
  };
}

/** Does what the dice box does with a line. */
export function rollLine({ session }, line) {
  const { game, campaign } = session.state;
  const rolled = rollCommand(readCommand(line), { game, campaign }, () => 3);
  return openActions(rolled, 'rolled').map((action) => session.submit(action));
}

/** The traffic of an evening's usual work in a Shadowrun campaign of this size, with all that the pane has listening. */
export async function usualTraffic(size) {
  const table = await openSession({ snapshot: await longCampaign(100, size), game: 'shadowrun', sheets: false });
  const { book, play, trouble } = table;
  const upkeep = new Upkeep(table.session);
  await upkeep.start();
  new Follower(table.session).watch({ schema });
  const keeper = await startKeeper(table.session);
  await keeper.make('shadowrun', [partyOf(table.session.state.campaign)[0].character.id]);
  await book.addSheet('Mine');
  const traffic = {
    otherSheet: await trafficOf(table, () => book.type('Mine!A1', 'A note')),
    plainRoll: await trafficOf(table, () => rollLine(table, '2D6')),
    hundredRolls: await trafficOf(table, () => rollLine(table, 'x100 2D6')),
    confirm: await trafficOf(table, () => play(strainedRoll)),
    gearEdit: await trafficOf(table, () => book.typeInTable('ShadowrunGear', 1, { Wear: 1 })),
  };
  const [held, logRows] = [trouble(), (await book.records('RollLog')).length];
  upkeep.stop();
  keeper.stop();
  await table.close();
  if (held || logRows !== 203) throw new Error(`Not all was logged: ${held ?? logRows}`);
  return traffic;
}

/** The traffic of setting a game up in an empty workbook as the pane does, with its sample and their tabs. */
export async function setUpTraffic(game) {
  const table = await openSession({ game, sheets: false });
  const { session } = table;
  const keeper = await startKeeper(session);
  const makeTables = async (excel) => setUp(excel, session.defaults, await loadSchema(game), true);
  const traffic = await trafficOf(table, () => session.changeSheets(makeTables, () => keeper.make(game)));
  keeper.stop();
  await table.close();
  return traffic;
}

/** Half of what each game took in the first release. */
export const SET_UP_ACTIONS = { shadowrun: 2750, gurps: 4905, rulilura: 3869, nechronica: 2570 };

export const USUAL_SIZE = { characters: 10, gearRows: 200 };
export const TEN_TIMES = { characters: 100, gearRows: 2000 };
