import { Problem } from '../src/i18n/problem';
import { languageOf, type Language } from '../src/i18n/text';
import { worksheetFunctions, type Result, type WorksheetFunction } from './catalogue';

function displayLanguage(): Language {
  // The script also runs by itself, and `context` is not there until Office is ready.
  const { Office: office } = globalThis as { Office?: { context?: Office.Context } };
  return languageOf(office?.context?.displayLanguage);
}

/** Only these two error codes can show a message in the cell. */
function cellError({ kind, text }: Problem): CustomFunctions.Error {
  const { invalidValue, notAvailable } = CustomFunctions.ErrorCode;
  return new CustomFunctions.Error(kind === 'invalid' ? invalidValue : notAvailable, text[displayLanguage()]);
}

function withoutNegativeZero(result: Result): Result {
  if (Array.isArray(result)) return result.map((row) => row.map((cell) => (cell === 0 ? 0 : cell)));
  return result === 0 ? 0 : result;
}

function forExcel(body: WorksheetFunction): WorksheetFunction {
  return (...args) => {
    try {
      return withoutNegativeZero(body(...args));
    } catch (error) {
      throw error instanceof Problem ? cellError(error) : error;
    }
  };
}

for (const [id, body] of worksheetFunctions) CustomFunctions.associate(id, forExcel(body));
