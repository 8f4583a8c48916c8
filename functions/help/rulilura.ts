import type * as functions from '../rulilura';
import type { PrefixHelp } from './help';

export const ruliluraHelp: PrefixHelp<typeof functions> = { arguments: {}, words: [], functions: {} };
