import { standing } from '../../src/play/shadowrun/standing';
import { restFoci } from '../../src/play/shadowrun/upkeep';
import { schema } from '../../src/schema/shadowrun';
import type { GamePane } from '../frame/games';
import { Panel } from './Panel';

export const pane: GamePane = { schema, Panel, standing, whenTimePasses: restFoci };
