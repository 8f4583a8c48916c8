import vm from 'node:vm';
import { asDelivered, built, customFunctionsRuntime } from '../support/dist';
import { examples, promised } from '../support/examples';

const metadata = (file) => JSON.parse(built(file)).functions;
const ids = (file) => metadata(file).map(({ id }) => id);

/** Runs dist/functions.js with no globals but these. */
function load(globals = {}) {
  const { CustomFunctions, associated } = customFunctionsRuntime();
  vm.runInNewContext(built('functions.js'), { CustomFunctions, ...globals });
  const call = (id, ...args) => {
    try {
      return associated.get(id)(...args);
    } catch (error) {
      if (error instanceof CustomFunctions.Error) return error;
      throw error;
    }
  };
  return { associated, call };
}

describe('functions.js', () => {
  test('associates exactly the ids in the metadata', () => {
    expect([...load().associated.keys()].sort()).toEqual(ids('functions.json').sort());
  });

  test('gives every example’s result when called as Excel calls it', () => {
    const { call } = load();
    for (const { id, args, gives } of examples) {
      const result = call(id, ...asDelivered({ id, args }));
      expect([id, result.code ?? result]).toEqual([id, promised(gives)]);
    }
  });

  test.each([
    [{}, 'is not a number'],
    [{ Office: {} }, 'is not a number'],
    [{ Office: { context: { displayLanguage: 'de-DE' } } }, 'is not a number'],
    [{ Office: { context: { displayLanguage: 'ja-JP' } } }, '数値ではありません'],
  ])('explains an error in the display language of %j', (globals, message) => {
    expect(load(globals).call('SR.WEAR', 'x', 1)).toMatchObject({
      code: '#VALUE!',
      message: expect.stringContaining(message),
    });
  });
});

describe.each(['functions.json', 'functions.ja.json'])('%s', (file) => {
  const within = (most) => expect.stringMatching(new RegExp(`^.{1,${most}}$`, 's'));

  test('has each id once, under the same untranslated name, in less than 1 MB', () => {
    expect(metadata(file).map(({ name }) => name)).toEqual([...new Set(ids('functions.json'))]);
    expect(Buffer.byteLength(built(file))).toBeLessThan(1e6);
  });

  test('keeps within Excel’s limits, and leaves conversion to us', () => {
    for (const described of metadata(file)) {
      expect(described).toMatchObject({
        id: expect.stringMatching(/^(SR|GURPS|ILLUM|RLR|NECH)\.[A-Z]{2,50}$/),
        description: within(1024),
        parameters: described.parameters.map(() => ({ name: within(64), description: within(512), type: 'any' })),
      });
      expect(described.options?.volatile).toBeUndefined();
    }
  });

  test('names each parameter once, with the optional ones last', () => {
    for (const { id, parameters } of metadata(file)) {
      const optional = parameters.map(({ optional = false }) => optional);
      expect([id, optional]).toEqual([id, optional.toSorted()]);
      expect([id, new Set(parameters.map(({ name }) => name)).size]).toEqual([id, parameters.length]);
    }
  });

  test('says that a result spills where an example does', () => {
    const spilling = metadata(file).filter(({ result }) => result.dimensionality === 'matrix');
    const shown = examples.filter(({ gives }) => Array.isArray(gives));
    expect(new Set(spilling.map(({ id }) => id))).toEqual(new Set(shown.map(({ id }) => id)));
  });
});

test('the Japanese metadata is in Japanese', () => {
  const descriptions = metadata('functions.ja.json').flatMap((described) =>
    [described, ...described.parameters].map(({ description }) => description),
  );
  expect(descriptions.filter((description) => !/[ぁ-ヿ一-鿿]/.test(description))).toEqual([]);
});
