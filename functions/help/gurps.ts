import type * as functions from '../gurps';
import type { PrefixHelp } from './help';

export const gurpsHelp: PrefixHelp<typeof functions> = { arguments: {}, words: [], functions: {} };
