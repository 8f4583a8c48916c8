/** A failure as Excel reports it, under one of the codes of `Excel.ErrorCodes`. */
export class ExcelError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function invalidArgument(why: string): ExcelError {
  return new ExcelError('InvalidArgument', why);
}

/** Excel can do this and the preview cannot. */
export function notImplemented(what: string): ExcelError {
  return new ExcelError('NotImplemented', `The preview does not implement ${what}.`);
}

export function found<T>(item: T | null | undefined, what: string): T {
  if (item === null || item === undefined) throw new ExcelError('ItemNotFound', `${what} doesn't exist.`);
  return item;
}

/** What the preview makes of one of Excel's keywords. */
export function supported<T>(choices: Readonly<Record<string, T>>, keyword: string, what: string): T {
  const choice = choices[keyword];
  if (choice === undefined) throw notImplemented(`the ${what} "${keyword}"`);
  return choice;
}
