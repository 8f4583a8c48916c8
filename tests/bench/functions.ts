import { asDelivered, built, customFunctionsRuntime } from '../support/dist';
import { examples } from '../support/examples';
import { interleaved, timed, under } from './measure';

const CALLS = 100_000;

/** A fresh copy of the built bundle, with nothing cached. */
function load() {
  const { CustomFunctions, associated } = customFunctionsRuntime();
  new Function('CustomFunctions', built('functions.js'))(CustomFunctions);
  return associated;
}

async function singleValued() {
  const functions = load();
  const answered = examples.filter(({ gives }) => !Array.isArray(gives) && !String(gives).startsWith('#'));
  const ids = [...new Set(answered.map(({ id }) => id))];
  const samples = ids.map((id) => {
    const body = functions.get(id);
    const calls = answered.filter((example) => example.id === id).map(asDelivered);
    return () =>
      timed(() => {
        for (let call = 0; call < CALLS; call++) body(...calls[call % calls.length]);
      });
  });
  const times = await interleaved(5, samples);
  return ids
    .map((id, index) => ({ id, time: times[index] }))
    .sort((a, b) => b.time - a.time)
    .map(({ id, time }) => under(`100,000 calls of ${id}`, time, 200, 'ms'));
}

const oddsSheet = (maxBoxes) => () => {
  const odds = load().get('SR.ODDS');
  return timed(() => {
    for (let pool = 1; pool <= 40; pool++) {
      for (let threshold = 1; threshold <= 20; threshold++) odds(pool, threshold, maxBoxes, null, [['explode']]);
    }
  });
};

function lightMap() {
  const map = load().get('ILLUM.MAP');
  const sources = ['torch', 'candle', 'bonfire'];
  const lights = Array.from({ length: 50 }, (_, n) => [sources[n % 3], ((n * 37) % 100) + 1, ((n * 59) % 100) + 1]);
  return timed(() => map(lights, 100, 100, null));
}

export async function measureFunctions() {
  const [book, strained, map] = await interleaved(15, [oddsSheet(0), oddsSheet(3), lightMap]);
  return [
    under('40 × 20 SR.ODDS, exploding', book, 20, 'ms'),
    under('40 × 20 SR.ODDS, exploding, up to 3 boxes of strain', strained, 20, 'ms'),
    under('100 × 100 ILLUM.MAP, 50 lights', map, 20, 'ms'),
    ...(await singleValued()),
  ];
}
