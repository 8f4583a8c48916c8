import type { Action, LoggedEntry } from '../play/action';
import type { Change } from '../play/change';
import type { Resolution } from '../play/reconcile';
import { checkUndoable, InTheWay, withLapsedUndos } from '../play/undo';
import type { UndoSources } from './work-out-undo';

interface SessionParts extends UndoSources {
  readonly enter: (action: Action) => void;
  readonly publish: () => void;
}

/** Takes a session's entries back. The pane opens without the code that works out how. */
export class Undoer {
  /** Entries whose undo has been asked for and is not done yet. */
  private readonly claimed = new Set<number>();
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly session: SessionParts) {}

  /** The latest entries. One shows as undone as soon as that is asked for, so that quick presses each step back. */
  get recent(): LoggedEntry[] {
    return withLapsedUndos(this.session.entries()).map((entry) =>
      this.claimed.has(entry.id) ? { ...entry, isUndone: true } : entry,
    );
  }

  /** The entry that is being taken back. */
  get current(): number | undefined {
    return [...this.claimed][0];
  }

  get underWay(): Promise<void> | undefined {
    return this.claimed.size > 0 ? this.last : undefined;
  }

  /** Undos go in the order asked. Throws `InTheWay` if later entries must go first that are not in `along`. */
  async undo(id: number, along: readonly number[]): Promise<void> {
    const { outbox } = this.session;
    checkUndoable(id, this.recent);
    const isWaiting = outbox.jobs.some(({ entry }) => entry.id === id);
    this.claimed.add(id);
    this.session.publish();
    const done = this.last.then(async () => {
      await outbox.settled();
      await this.takeBack((isWaiting ? outbox.renumbered.get(id) : undefined) ?? id, along, new Map());
    });
    this.last = done.catch(() => undefined);
    try {
      await done;
    } finally {
      this.claimed.delete(id);
      this.session.publish();
    }
  }

  /** An undo goes whole or not at all, so to keep any cell is to give it up. */
  retry(resolution?: Resolution): Promise<void> {
    const { outbox } = this.session;
    const isUndo = outbox.jobs[0]?.entry.undoes !== undefined;
    return isUndo && resolution === 'keep' ? this.giveUp() : outbox.send(resolution);
  }

  /** Drops the entry that is held up. If it has reached the log, as much of it as was written is taken back. */
  async giveUp(): Promise<void> {
    const { outbox, enter } = this.session;
    const [job] = outbox.jobs;
    if (!outbox.trouble || !job?.isStarted || job.lost) return outbox.discard();
    // A workbook that cannot be read must not keep the user from giving up.
    const action = await import('./work-out-undo')
      .then(({ workOutWithdrawal }) => workOutWithdrawal(this.session, job.entry))
      .catch(() => undefined);
    // It may have been sent or dropped meanwhile.
    if (this.session.outbox.trouble && outbox.jobs[0]?.entry.id === job.entry.id) {
      void outbox.discard();
      if (action) enter(action);
    }
    return outbox.settled();
  }

  private async takeBack(id: number, along: readonly number[], known: Map<number, readonly Change[]>): Promise<void> {
    const { outbox, enter } = this.session;
    const { workOutUndo } = await import('./work-out-undo');
    const undo = await workOutUndo(this.session, id, known);
    if (!(undo instanceof InTheWay)) {
      enter(undo);
      return outbox.settled();
    }
    if (undo.later.some((entry) => !along.includes(entry.id))) throw undo;
    for (const each of [...undo.later.map((entry) => entry.id), id]) {
      await this.takeBack(each, [], known);
      if (outbox.trouble) return;
    }
  }
}
