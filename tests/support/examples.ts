import { helpByFile } from '../../functions/help';

const PREFIXES = { shadowrun: 'SR', gurps: 'GURPS', illumination: 'ILLUM', rulilura: 'RLR', nechronica: 'NECH' };

/** Every example in the help, with its function's id and number of parameters. */
export const examples = Object.entries(helpByFile).flatMap(([file, help]) =>
  Object.entries(help.functions).flatMap(([name, { parameters, examples }]) =>
    examples.map((example) => ({
      id: `${PREFIXES[file]}.${name.toUpperCase()}`,
      arity: parameters.length,
      ...example,
    })),
  ),
);

/** The result that an example promises, allowing for the last digits of a chance. */
export function promised(gives) {
  if (Array.isArray(gives)) return gives.map(promised);
  return typeof gives === 'number' ? expect.closeTo(gives, 11) : gives;
}
