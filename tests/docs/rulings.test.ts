import { rulebooks } from '../../src/i18n/rulebooks';
import { openWorkbook } from '../support/workbook';

/** Far enough apart for the largest example to spill. */
const ROWS_APART = 30;

describe.each(Object.entries(rulebooks))('the %s rulings', (_, { sections }) => {
  const rulings = sections.flatMap((section) => section.rulings);

  test('have examples that work in an empty sheet', async () => {
    const examples = rulings.flatMap(({ example }) => example ?? []);
    const book = await openWorkbook();
    const failures = [];
    for (const [index, example] of examples.entries()) {
      const cell = `A${index * ROWS_APART + 1}`;
      await book.type(cell, example);
      const value = await book.value(cell);
      if (/^[#=]/.test(value)) failures.push(`${example} gave ${value} ${await book.errorMessage(cell)}`);
    }
    await book.dispose();
    expect(examples).not.toEqual([]);
    expect(failures).toEqual([]);
  });

  test('are told in each language’s own words', () => {
    const texts = rulings.flatMap(({ body, reading }) => (reading ? [body, reading] : [body]));
    expect(texts.filter(({ en, ja }) => !/[a-z]{2}/.test(en) || !/[ぁ-ん]/.test(ja))).toEqual([]);
  });
});
