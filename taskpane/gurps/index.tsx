import { standing } from '../../src/play/gurps/characters';
import { schema } from '../../src/schema/gurps';
import type { GamePane } from '../frame/games';
import { Panel } from './Panel';

export const pane: GamePane = { schema, Panel, standing };
