import type { GameId } from './games';
import { rulebook as gurps } from './gurps/rulings';
import { rulebook as nechronica } from './nechronica/rulings';
import { rulebook as rulilura } from './rulilura/rulings';
import type { Rulebook } from './ruling';
import { rulebook as shadowrun } from './shadowrun/rulings';

export const rulebooks: Readonly<Record<GameId, Rulebook>> = { shadowrun, gurps, rulilura, nechronica };
