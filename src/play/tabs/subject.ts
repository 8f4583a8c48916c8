import { displayWidth } from '../../core/text';
import { groupBy } from '../../core/lists';
import { attempt } from '../../core/problem';
import { remembered } from '../../core/remembered';
import type { Language } from '../../core/text';
import type { Part, TabDesign } from '../../schema/tab/design';
import { ID } from '../../schema/table';
import type { Campaign } from '../campaign';
import type { Grid } from '../grid';
import { nameKey } from '../links';

/** A list gets no more lines. The note under the character's name gives the rest. */
const MOST_LINES = 300;

/** In characters. */
const NEVER_WRAPS = 8;

const indexes = new WeakMap<Grid, Map<string, ReadonlyMap<string, readonly string[]>>>();

/** The ids of a table's rows, by the name in one of its columns. */
function idsBy(grid: Grid, key: string): ReadonlyMap<string, readonly string[]> {
  const ofGrid = remembered(indexes, grid, () => new Map<string, ReadonlyMap<string, readonly string[]>>());
  return remembered(ofGrid, key, () => groupBy([...grid.rows.keys()], (id) => nameKey(grid.cell(id, key))));
}

/** A character, and which rows of the tables belong on which part of their tab. */
export class Subject {
  readonly name: string;
  readonly language: Language;

  constructor(
    readonly design: TabDesign,
    readonly campaign: Campaign,
    readonly id: string,
  ) {
    this.name = this.nameOf(id);
    this.language = campaign.grid(design.characters).headers.language;
  }

  /** Whose rows a part shows. The first gets a new row. */
  owners({ sharedWith }: Part): string[] {
    return [...(sharedWith ? this.rowsOn(sharedWith).map((id) => this.nameOf(id)) : []), this.name];
  }

  /** Ids, in the table's order. */
  rowsOn(part: Part): string[] {
    if (part.owner === undefined) return [this.id];
    const byOwner = idsBy(this.campaign.grid(part.table), part.owner);
    const owned = [...new Set(this.owners(part).map(nameKey))].flatMap((owner) => byOwner.get(owner) ?? []);
    return owned.filter((id) => this.isSortedInto(part, id)).slice(0, MOST_LINES);
  }

  /** Formulas can find a row only by an id that is in its cell. */
  isWritten({ table }: Part, id: string): boolean {
    return this.campaign.grid(table).cell(id, ID) === id;
  }

  /** A row whose owner is nobody's name stays where it is, since that is how a rename starts. */
  stillHas(part: Part, id: string): boolean {
    const { campaign, design } = this;
    const owner = nameKey(campaign.grid(part.table).cell(id, part.owner ?? ''));
    const isNobody = owner !== '' && !idsBy(campaign.grid(design.characters), design.characters.naming[0]).has(owner);
    return isNobody || this.owners(part).some((name) => nameKey(name) === owner);
  }

  isSortedInto(part: Part, id: string): boolean {
    if (!part.list || (part.list.isEcho && !part.list.only)) return true;
    const row: Readonly<Record<string, unknown>> = this.campaign.table(part.table).find(id) ?? {};
    const lists = this.design.parts.filter(({ table, list }) => table === part.table && list && !list.isEcho);
    const takes = ({ list }: Part): boolean =>
      list?.only?.values.some((value) => value === attempt(() => row[list.only?.key ?? ''])) ?? false;
    if (part.list.isEcho) return takes(part);
    return part === (lists.find(takes) ?? lists.find(({ list }) => !list?.only));
  }

  /** Changes whenever the tab may need another line, name or height. Its figures follow by formula. */
  get outline(): string {
    const texts = this.design.parts.map((part) => {
      const { cells, rows } = this.campaign.grid(part.table);
      return this.rowsOn(part).map((id) => [
        id,
        cells[rows.get(id) ?? -1]?.filter((cell) => typeof cell === 'string' && displayWidth(cell) > NEVER_WRAPS),
      ]);
    });
    return JSON.stringify([this.name, texts]);
  }

  private nameOf(id: string): string {
    return this.campaign.grid(this.design.characters).nameOf(id);
  }
}
