import type * as functions from '../illumination';
import type { PrefixHelp } from './help';

export const illuminationHelp: PrefixHelp<typeof functions> = { arguments: {}, words: [], functions: {} };
