import { standingLines } from '../../src/play/nechronica/standing';
import { schema } from '../../src/schema/nechronica';
import type { GamePane } from '../frame/games';
import { Panel } from './Panel';

export const pane: GamePane = { schema, Panel, standing: standingLines };
