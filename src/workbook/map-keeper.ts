import { attempt } from '../core/problem';
import { isOnMap, isSameSpot, type Spot } from '../core/spots';
import type { Action } from '../play/action';
import { mapSize, paint } from '../play/map';
import { areaAt, type Area } from '../schema/extent';
import type { Chart, GameMap } from '../schema/map/design';
import { drawnArea, MAP_FORMULA } from '../schema/map/page';
import type { Book } from './book';
import { handler } from './handler';
import { areasBy } from './ranges';
import type { Session } from './session';
import { Observable } from './store';

interface TypedCell {
  readonly area: Area;
  readonly text: string;
}

/** Follows the selection on a game's map, and takes what is typed over the map as terrain. */
export class MapKeeper extends Observable {
  /** It may be off the map. */
  selected?: Spot;
  private started?: Promise<void>;
  private looking = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly map: GameMap,
    private readonly play: (action: Action) => Promise<unknown>,
    private readonly onTrouble: (error: unknown) => void,
  ) {
    super();
  }

  /** Starts listening the first time, and finds what has not been heard. */
  catchUp(): Promise<void> {
    this.started ??= this.listen();
    this.looking = Promise.all([this.started, this.looking])
      .then(() => this.look())
      .catch(this.onTrouble);
    return this.looking;
  }

  /** Moves the selection off the map, where it would point at a secret. */
  deselect(): Promise<void> {
    this.selected = undefined;
    this.notify();
    return this.session.connection.run(async (book) => {
      const page = book.findPage(this.map.page);
      if (page) book.sheet({ sheetId: page.id }).getRange('A1').select();
      await book.context.sync();
    });
  }

  private listen(): Promise<void> {
    const { session } = this;
    const lookAt = (sheetId: string): unknown => this.chartOn(sheetId) && this.catchUp();
    // No event comes while an entry is being written.
    let wasWriting = false;
    session.subscribe(() => {
      const isWriting = session.state.unwritten.length > 0;
      if (wasWriting && !isWriting && this.isInUse) void this.catchUp();
      wasWriting = isWriting;
    });
    return session.connection.run(async ({ workbook: { worksheets }, context }) => {
      worksheets.onSelectionChanged.add(handler(({ worksheetId, address }) => this.select(worksheetId, address)));
      worksheets.onActivated.add(handler(({ worksheetId }) => lookAt(worksheetId)));
      worksheets.onChanged.add(handler(({ worksheetId, source }) => source === 'Local' && lookAt(worksheetId)));
      await context.sync();
    });
  }

  private get isFollowed(): boolean {
    const { game, campaign } = this.session.state;
    return game === this.map.settings.game && campaign.has(this.map.terrain);
  }

  private get isInUse(): boolean {
    return (
      this.isFollowed && attempt(() => this.session.state.campaign.settings(this.map.settings).values.onMap) === true
    );
  }

  private chartOn(sheetId: string): Chart | undefined {
    return [this.map, ...this.map.charts].find(({ page }) => this.session.connection.sheetIdOf(page) === sheetId);
  }

  private select(sheetId: string, address: string): void {
    const chart = this.chartOn(sheetId);
    const { top, left } = areaAt(address);
    const spot = chart?.spotAt(top, left);
    if (!chart || isSameSpot(spot, this.selected)) return;
    this.selected = spot;
    this.notify();
  }

  private async look(): Promise<void> {
    const typed = await this.session.connection.run(async (book) => {
      const page = book.findPage(this.map.page);
      const sheet = page && book.sheet({ sheetId: page.id });
      const spill = sheet?.getRange(MAP_FORMULA).getSpillingToRangeOrNullObject().load('address');
      const cell = book.workbook.getActiveCell().load('address');
      const active = cell.worksheet.load('id');
      await book.context.sync();
      this.select(active.id, cell.address);
      // A typed cell keeps the map's formula from spilling, and then all that stands in its place was typed.
      if (!sheet || !spill?.isNullObject || !this.isFollowed) return [];
      return readFilled(book, sheet, drawnArea(this.map.tiling, mapSize(this.session.state.campaign, this.map)));
    });
    if (typed.length > 0) await this.takeAsTerrain(typed);
  }

  /** The entry goes before the cells are cleared, so nothing is lost if the pane is cut off between the two. */
  private async takeAsTerrain(typed: readonly TypedCell[]): Promise<void> {
    const { session, map } = this;
    await session.undoing;
    const { campaign } = session.state;
    const strokes = typed.flatMap(({ area, text }) => {
      const spot = map.spotAt(area.top, area.left);
      return spot && isOnMap(mapSize(campaign, map), spot) ? { spot, typed: text } : [];
    });
    const action = paint(campaign, map, strokes);
    if (action) await this.play(action);
    await session.settled();
    await session.connection.run(async (book) => {
      const page = book.findPage(map.page);
      if (!page) return;
      await book.writeQuietly(() => {
        for (const { areas } of areasBy(book.sheet({ sheetId: page.id }), typed, () => 'all')) areas.clear('Contents');
      });
    });
  }
}

/** But for the first, which is the formula. */
async function readFilled({ context }: Book, sheet: Excel.Worksheet, area: Area): Promise<TypedCell[]> {
  const { top, left, rowCount, columnCount } = area;
  const cells = sheet.getRangeByIndexes(top, left, rowCount, columnCount).load('text');
  await context.sync();
  return cells.text.flatMap((row, y) =>
    row.flatMap((text, x) =>
      text === '' || x + y === 0 ? [] : { text, area: { top: top + y, left: left + x, rowCount: 1, columnCount: 1 } },
    ),
  );
}
