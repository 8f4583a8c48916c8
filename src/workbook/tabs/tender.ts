import type { GameId } from '../../core/game-id';
import type { Problem } from '../../core/problem';
import { gameWithId, loadSchema, loadTables } from '../../games/lookup';
import type { Action } from '../../play/action';
import type { Campaign } from '../../play/campaign';
import type { Link } from '../../play/links';
import { fillIn } from '../../play/tabs/action';
import type { Typed } from '../../play/tabs/forms';
import type { Typing } from '../../play/tabs/typing';
import { isWithin, type Area } from '../../schema/extent';
import type { TabDesign } from '../../schema/tab/design';
import type { Book } from '../book';
import { catchUp, inDoubt, knownCampaign } from '../read-campaign';
import type { Session } from '../session';
import { subjectOf, type Tab } from './directory';
import { writeLackingIds } from './make';
import { readTab } from './read';
import { Visit } from './visit';

/** What the tabs need of the pane. */
export interface Helpers {
  /** Commits an action, and shows it. */
  readonly play: (action: Action) => unknown;
  readonly loadLinks: (game: GameId) => Promise<readonly Link[]>;
}

/** What is to become of what has been typed on a tab. Anything else stays where it is. */
export interface Verdict {
  /** The areas that were edited here just now, which need no asking. */
  readonly edited?: readonly Area[];
  readonly apply?: readonly Typing[];
  readonly discard?: readonly Typing[];
}

export interface Tended {
  readonly visit: Visit;
  /** Why some of it was not taken. */
  readonly problems: readonly Problem[];
  /** Cells that were typed in while events were muted. */
  readonly late: readonly Area[];
  /** Whatever lines it lacks have not been drawn. */
  readonly isPutOff: boolean;
}

/** Ids, then lines, then the heights of what those show. */
const MOST_ROUNDS = 4;

const keyOf = ({ row, column, value }: Typed): string => JSON.stringify([row, column, value]);
const keysOf = (typings: readonly Typing[] = []): Set<string> =>
  new Set(typings.flatMap(({ cells }) => cells.map(keyOf)));

/** A game's tables as they stand, and its design, unless it has none or they cannot be used. */
export async function readGame(
  book: Book,
  game: GameId,
  session: Session,
): Promise<{ design: TabDesign; campaign: Campaign } | undefined> {
  const design = (await gameWithId(game).loadTab?.())?.tab;
  if (!design || book.isOlderFormat || book.isNewerFormat) return undefined;
  const specs = await loadTables([game]);
  const { language } = session.defaults;
  const campaign =
    inDoubt(book, specs).length > 0 ? await catchUp(book, specs, language) : knownCampaign(book, specs, language);
  return design.parts.every(({ table }) => campaign.isWhole(table.name)) ? { design, campaign } : undefined;
}

/**
 * Brings one tab and the tables to agree. The entry goes first and the formulas come back after it, so whatever is cut
 * off in between leaves the typed cells where they were.
 */
export async function tend(
  session: Session,
  helpers: Helpers,
  tab: Tab,
  verdict: Verdict,
  mustWait: () => boolean,
): Promise<Tended | undefined> {
  const { connection } = session;
  let { edited = [] } = verdict;
  const look = (): Promise<Visit | undefined> =>
    connection.run(async (book) => {
      const game = await readGame(book, tab.game, session);
      if (!game) return undefined;
      const { design, campaign } = game;
      return new Visit(tab, design, subjectOf(tab, design, campaign), await readTab(book, tab, design), edited);
    });

  let visit = await look();
  // The entry would wait for the undo, and then be measured against figures that are gone.
  while (session.undoing) visit = await session.undoing.then(look);
  if (!visit) return undefined;
  const agreed = keysOf(verdict.apply);
  const chosen = visit.typings.filter(({ cells }) =>
    cells.some((cell) => agreed.has(keyOf(cell)) || edited.some((area) => isWithin(area, cell.row, cell.column))),
  );
  const refused = chosen.filter(({ problem }) => problem);
  const due = chosen.filter(({ changes }) => changes.length > 0);
  if (visit.subject && due.length > 0) {
    const action = fillIn(visit.subject, due, await loadSchema(tab.game), await helpers.loadLinks(tab.game));
    // Undo and the result are those of the chosen game.
    if (session.state.game !== tab.game) await session.follow(tab.game);
    await helpers.play(action);
    await session.settled();
    visit = await look();
  }

  const circumstances = { isInUse: edited.length > 0 };
  let dropped = keysOf([...refused, ...(verdict.discard ?? [])]);
  let late: readonly Area[] = [];
  let isPutOff = false;
  for (let round = 0; visit && round < MOST_ROUNDS && late.length === 0; round++) {
    const now = visit;
    if (round === 0) await connection.run((book) => now.followName(book));
    isPutOff = mustWait() && now.seen.rows.length > 0;
    if (isPutOff) break;
    const kept = now.typings.flatMap(({ cells }) => cells).filter((cell) => !dropped.has(keyOf(cell)));
    const subjects = now.subject ? [now.subject] : [];
    // A protected table takes no id, which keeps only its new rows off the tab.
    const hasNewIds =
      round === 0 && (await connection.run((book) => writeLackingIds(book, subjects)).catch(() => false));
    if (!hasNewIds) {
      const unheard = await connection.run((book) => now.redraw(book, { ...circumstances, kept }));
      if (!unheard) break;
      [late, edited, dropped] = [unheard, [], new Set()];
    }
    visit = await look();
  }
  return visit && { visit, problems: refused.flatMap(({ problem }) => problem ?? []), late, isPutOff };
}
