import * as v from 'valibot';
import type { Text } from '../../src/core/text';
import { printFaces, recordingDice, type Die } from '../../src/dice/die';
import { cryptoDice, type RollDie } from '../../src/dice/random';
import type { DiceSource, Entry, Played } from '../../src/play/action';
import type { Campaign } from '../../src/play/campaign';
import { diceNeeded, withTypedDice } from '../../src/play/dice/typed';
import type { Session } from '../../src/workbook/session';
import { Observable, stored } from '../../src/workbook/store';

/** The preference for entering the table's own dice. */
export const realDice = stored('realDice', v.boolean());

/** A pure function of the campaign and the dice. It may be run more than once, and may throw a problem. */
export type Act<T = Played | readonly Played[]> = (campaign: Campaign, rollDie: RollDie) => T;

export interface Thrown<T> {
  readonly value: T;
  readonly dice: readonly Die[];
  readonly source: DiceSource;
}

/** A roll that waits for the table's real dice. */
export interface DiceRequest {
  readonly needed: Text;
  /** Goes on with these faces, or with the pane's own dice. It throws a problem if they do not fit. */
  readonly answer: (typed?: string) => void;
  readonly cancel: () => void;
}

export interface PlayOptions {
  /** Called in the same instant as the commit, so that no screen shows one without the other. */
  readonly onPlayed?: (last: Played & Entry) => void;
  /** Offered beside the result. */
  readonly again?: () => unknown;
  readonly hint?: Text;
  /** What follows with no click, such as a roll that offers no choice. It is asked again after each, until it has none. */
  readonly goOn?: (campaign: Campaign) => Act | undefined;
}

export interface Published extends Pick<PlayOptions, 'again' | 'hint'> {
  readonly results: readonly Played[];
  /** The last of their log entries. */
  readonly entry?: number;
}

/** The dice that were thrown for an action, wherever it does not give its own. */
function withDice(action: Played, { dice, source }: Thrown<unknown>): Played {
  return dice.length === 0 ? action : { throws: [dice], dice: printFaces(dice), source, ...action };
}

function asSequel(act: Act): Act {
  return (campaign, rollDie) => [act(campaign, rollDie)].flat().map((action) => ({ ...action, isSequel: true }));
}

/** The one way in which the pane plays: on the campaign as it is at that moment, with rolled or real dice. */
export class ActionRunner extends Observable {
  request?: DiceRequest;
  published?: Published;

  constructor(
    private readonly session: Pick<Session, 'state' | 'store' | 'submit' | 'undoing'>,
    private readonly rollDie = cryptoDice,
  ) {
    super();
  }

  /** Throws the dice for `act` and commits nothing. `pasted` supplies them. It gives nothing if the player cancels. */
  readonly throwDice = <T>(act: Act<T>, pasted?: string): Promise<Thrown<T> | undefined> =>
    this.withThrow(act, (thrown) => thrown, pasted);

  /** Throws the dice for `act`, commits what it gives and shows it. It says whether that happened. */
  readonly play = async (act: Act, options: PlayOptions = {}): Promise<boolean> => {
    const { onPlayed, goOn, ...offered } = options;
    const playOne = (each: Act, how: PlayOptions, before: readonly Played[]): Promise<Played[] | undefined> =>
      this.withThrow(each, (thrown) => this.commit(thrown, how, before));
    const first = await playOne(act, { ...offered, onPlayed }, []);
    for (let shown = first; shown;) {
      const next = goOn?.(this.session.state.campaign);
      shown = next && (await playOne(asSequel(next), offered, shown));
    }
    return first !== undefined;
  };

  /** Without one, the newest entry of the log is shown. */
  publish(published: Published | undefined): void {
    this.published = published;
    this.notify();
  }

  /** Gives all that is now shown, unless there was nothing to commit. */
  private commit(
    thrown: Thrown<ReturnType<Act>>,
    { onPlayed, again, hint }: PlayOptions,
    before: readonly Played[],
  ): Played[] | undefined {
    const results = [thrown.value]
      .flat()
      .map((each, index, all) => (index === all.length - 1 ? withDice(each, thrown) : each));
    // How an action is drawn is not kept with it.
    const entries = results.map(({ throws, outcome, ...action }) => ({ ...this.session.submit(action), outcome }));
    const last = entries.at(-1);
    const shown = [...before, ...results];
    this.publish({ results: shown, entry: last?.id, again, hint });
    if (last) onPlayed?.(last);
    return last && shown;
  }

  private async withThrow<T, Next>(
    act: Act<T>,
    next: (thrown: Thrown<T>) => Next,
    pasted?: string,
  ): Promise<Next | undefined> {
    // An undo takes several trips to Excel. Whatever cut in would be played on what is about to go, and block it.
    if (this.session.undoing) await this.session.undoing;
    const recorded = (rollDie: RollDie): [T, Die[]] =>
      recordingDice(rollDie, (die) => act(this.session.state.campaign, die));
    const run = (typed?: string): Thrown<T> => {
      const [value, dice] = typed === undefined ? recorded(this.rollDie) : withTypedDice(typed, recorded);
      return { value, dice, source: typed === undefined ? 'rolled' : 'typed' };
    };
    const needed = pasted === undefined && this.session.store.read(realDice) ? diceNeeded(recorded) : undefined;
    if (!needed?.en) return next(run(pasted));

    this.request?.cancel();
    return new Promise((resolve) => {
      const close = (result?: Next): void => {
        this.request = undefined;
        this.notify();
        resolve(result);
      };
      this.request = { needed, answer: (typed) => close(next(run(typed))), cancel: close };
      this.notify();
    });
  }
}
