import type * as functions from '../nechronica';
import type { PrefixHelp } from './help';

export const nechronicaHelp: PrefixHelp<typeof functions> = { arguments: {}, words: [], functions: {} };
