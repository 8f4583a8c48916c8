import type { Badge } from '../../core/game-id';
import type { Text } from '../../core/text';
import type { TableSpec } from '../table';
import type { Sides } from './sides';
import type { Workings } from './workings';

// Every string here is a formula without its `=`. Unless it says otherwise, it gives a value for each row of the roster.

export interface Gauge {
  readonly title: Text;
  readonly left: string;
  /** 0 where it is not known, and a blank for someone who has no such gauge. */
  readonly whole: string;
  /** In this ink the bar fills with damage. Without one it empties. */
  readonly damageInk?: string;
}

/** Figures beside the gauges. */
export interface Detail {
  readonly title: Text;
  readonly width: number;
  readonly cells: string;
  /** It is shown for the veiled too. */
  readonly isPublic?: boolean;
}

/** Conditions that come from another table. Both formulas give a value for each row of that. */
export interface Belongings {
  /** Row numbers in the roster. */
  readonly owners: string;
  readonly conditions: string;
}

/** What the game's `Fight.roster` says, in formulas. */
export interface LineUp {
  /** Without it, every row that has a name is. */
  readonly isIn?: string;
  /** The keys of the order, most telling first. The lowest goes first. */
  readonly order: readonly string[];
  readonly rank: { readonly title: Text; readonly cells: string };
  /** It is given each one's place in the order. */
  readonly isDone: (places: string) => string;
  readonly isFallen: string;
  readonly gauges: readonly [Gauge, ...Gauge[]];
  readonly details?: readonly Detail[];
  /** Each gives words or a blank. The GM's own are added. */
  readonly conditions: readonly string[];
  readonly belongings?: readonly Belongings[];
}

/** `items` gives any number of texts, and blanks for what is left out. None of them may hold `between`. */
export interface Listing {
  readonly items: string;
  readonly between: string;
}

/** A box under a title, which is one value. */
export interface Card extends Listing {
  readonly title: string;
}

/** A box as wide as the board, with its title at the left. */
export interface Strip extends Listing {
  readonly title: Text;
  readonly lines: number;
}

/** What stands above the order: a row of cards, then strips. */
export interface Cards {
  readonly track: readonly Card[];
  readonly strips: readonly Strip[];
}

/** All that a game says of its board. */
export interface BoardDesign {
  readonly game: Badge;
  /** As a `PageSpec` has them. */
  readonly name: string;
  readonly sheet: Text;
  /** The game's `Fight.table`. */
  readonly roster: TableSpec;
  /** One value: how far the fight has got, or a blank before it begins. */
  readonly round: (workings: Workings) => string;
  readonly isActing: (workings: Workings) => string;
  readonly sides: (workings: Workings) => Sides;
  /** The table may not know where they are. */
  readonly isConcealed?: (workings: Workings) => string;
  /** `isVeiled` holds for those whose state is to be told without figures. */
  readonly lineUp: (workings: Workings, isVeiled: string) => LineUp;
  /** `inOrder` puts a formula's values in the order of the fight, with a blank for those not in it. */
  readonly cards?: (workings: Workings, inOrder: (values: string) => string) => Cards;
}
