import { RTree } from '@univerjs/core';
import { keyOf, type Place } from './place';

/** A place that formulas read. A thousand that read one column share one, so that it is followed only once. */
class Watch<Reader> {
  readonly readers = new Set<Reader>();

  constructor(
    readonly place: Place,
    readonly id: string,
  ) {}
}

const boxOf = ({ sheetId, area }: Place) => ({ unitId: 'workbook', sheetId, range: area });

/** What to calculate. Many of those in the order may prove to have nothing new to read. */
export interface Plan<Reader> {
  /** Each comes after what it reads. */
  readonly order: readonly Reader[];
  /** Those that were not wanted yet. What depends on them is left out too. */
  readonly putOff: readonly Reader[];
  /** Those that it was made for, and those noted since. */
  readonly changed: readonly (readonly Place[])[];
  /** Whether the reader was stale from the start, or reads something that has changed so far. */
  isNeeded(reader: Reader): boolean;
  noteChanged(places: readonly Place[]): void;
}

/** What has happened since the last plan. */
export interface Backlog<Reader> {
  readonly stale: Set<Reader>;
  /** They are downstream of a change, which may not have reached them. */
  readonly suspect: Set<Reader>;
  readonly changed: Place[];
}

/** Who reads which cells. */
export class Dependencies<Reader extends object> {
  readonly #tree = new RTree();
  readonly #watches = new Map<unknown, Watch<Reader>>();
  readonly #read = new Map<Reader, Set<Watch<Reader>>>();

  /** `outputOf` gives the cells that a reader fills, if any. */
  constructor(private readonly outputOf: (reader: Reader) => Place | undefined) {}

  /** From now on the reader reads these places and no others. Returns whether any of them is new to it. */
  link(reader: Reader, places: readonly Place[]): boolean {
    const old = this.#read.get(reader);
    const watches = new Set(places.map((place) => this.#watch(place)));
    for (const watch of watches) watch.readers.add(reader);
    for (const watch of old ?? []) if (!watches.has(watch)) this.#leave(watch, reader);
    if (watches.size > 0) this.#read.set(reader, watches);
    else this.#read.delete(reader);
    return [...watches].some((watch) => !old?.has(watch));
  }

  /** Covers the backlog and all that depends on it. No reader that `isWanted` may depend on one that is not. */
  plan({ stale, suspect, changed }: Backlog<Reader>, isWanted: (reader: Reader) => boolean): Plan<Reader> {
    const touched = new Set(this.#over(changed));
    const noted: (readonly Place[])[] = [changed];
    return {
      changed: noted,
      ...this.#inOrder([...stale, ...suspect, ...touched], isWanted),
      isNeeded: (reader) =>
        stale.has(reader) || [...(this.#read.get(reader) ?? [])].some((watch) => touched.has(watch)),
      noteChanged: (places) => {
        noted.push(places);
        for (const watch of this.#over(places)) touched.add(watch);
      },
    };
  }

  #inOrder(
    starts: (Reader | Watch<Reader>)[],
    isWanted: (reader: Reader) => boolean,
  ): Pick<Plan<Reader>, 'order' | 'putOff'> {
    type Node = Reader | Watch<Reader>;
    const seen = new Set<Node>();
    const finished: Reader[] = [];
    const putOff: Reader[] = [];
    // Depth first, without recursion, since a running total may be a chain of many thousands. A circle is gone round once.
    const path: { node?: Node; next: Node[] }[] = [{ next: starts }];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const node = step.next.pop();
      if (!node) {
        path.pop();
        if (step.node && !(step.node instanceof Watch)) finished.push(step.node);
      } else if (!seen.has(node)) {
        seen.add(node);
        if (node instanceof Watch) path.push({ node, next: [...node.readers] });
        else if (isWanted(node)) path.push({ node, next: this.#after(node) });
        else putOff.push(node);
      }
    }
    return { order: finished.reverse(), putOff };
  }

  #after(reader: Reader): Watch<Reader>[] {
    const output = this.outputOf(reader);
    return output ? this.#over([output]) : [];
  }

  #over(places: readonly Place[]): Watch<Reader>[] {
    return [...this.#tree.bulkSearch(places.map(boxOf))].flatMap((id) => this.#watches.get(id) ?? []);
  }

  #watch(place: Place): Watch<Reader> {
    const id = keyOf(place);
    let watch = this.#watches.get(id);
    if (!watch) {
      this.#watches.set(id, (watch = new Watch(place, id)));
      this.#tree.insert({ ...boxOf(place), id });
    }
    return watch;
  }

  #leave({ readers, place, id }: Watch<Reader>, reader: Reader): void {
    readers.delete(reader);
    if (readers.size > 0) return;
    this.#watches.delete(id);
    this.#tree.remove({ ...boxOf(place), id });
  }
}
