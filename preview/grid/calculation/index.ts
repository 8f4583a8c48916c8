import { CommandType, ICommandService, type ICommandInfo, type IExecutionOptions } from '@univerjs/core';
import { ERROR_TYPE_SET, IActiveDirtyManagerService, SetSuperTableMutation } from '@univerjs/engine-formula';
import { SetRangeValuesMutation } from '@univerjs/sheets';
import { TriggerCalculationController } from '@univerjs/sheets-formula';
import type { Commands } from './commands';
import type { Plan } from './dependencies';
import { Evaluator } from './evaluator';
import { Formulas, type Formula } from './formulas';
import type { Place } from './place';
import { readResults, restoreSpills, type Results } from './results';

const IDLE_MS = 20;
/** Only a spill that feeds itself takes more. */
const MOST_ROUNDS = 100;

/**
 * Calculates what edits have made stale. Univer would work out afresh after each edit what every formula reads, and
 * cannot say whether it is up to date. Here a read calculates at once, and only what has to be.
 */
export class Calculation {
  /** Counts the times that formulas have been calculated. */
  pass = 0;
  /** Is told which cells have changed. No command of Univer's names the spilt ones. */
  onChange: (changed: readonly Place[]) => void = () => undefined;
  readonly #formulas: Formulas;
  readonly #evaluator: Evaluator;
  #edited: Place[] = [];
  #staleRules: string[] = [];
  #isDirty = true;
  /** Those that are up to date, while others are not. */
  readonly #settledSheets = new Set<string | undefined>();
  #isRunning = false;
  /** That of the add-in's functions, while they answer. */
  #build: string | undefined;
  #isStarted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly grid: Commands,
    private readonly stored: Results | undefined,
  ) {
    // So that Univer finds no command worth calculating for.
    Object.assign(grid.injector.get(TriggerCalculationController), { _activeDirtyManagerService: new Map() });
    if (stored) restoreSpills(grid, stored);
    this.#formulas = new Formulas(grid.injector, grid.workbook);
    this.#evaluator = new Evaluator(grid, this.#formulas);
    this.#formulas.invalidate((formula) => !stored || !this.#keepsResult(formula));
    grid.injector.get(ICommandService).onCommandExecuted((command, options) => this.#hear(command, options));
  }

  /** Whether it is about to calculate. */
  get isDue(): boolean {
    return this.#isDirty && this.#isStarted;
  }

  /** What to save beside the cells, unless a function of the add-in may have gone unanswered. */
  get results(): Results | undefined {
    if (this.#build === undefined) return undefined;
    this.settle();
    return readResults(this.grid, this.#build);
  }

  /** The add-in's functions answer from now on, as this build of them does, or with none they no longer do. */
  useFunctions(build: string | undefined): void {
    const resultsStand = this.pass === 0 && (this.stored?.build ?? build) === build;
    if (build !== undefined && !resultsStand) this.recalculateAll();
    this.#build = build;
    this.#isStarted = true;
  }

  recalculateAll(): void {
    this.#evaluator.forgetParsed();
    this.#formulas.invalidate(() => true);
    this.#postpone();
  }

  /** Brings every formula up to date, or those of one sheet. A batch that reads between its writes needs no more. */
  settle(sheetId?: string): void {
    if (!this.#isDirty || this.#isRunning || this.#settledSheets.has(sheetId)) return;
    this.#isDirty = false;
    this.#formulas.update(this.#edited.splice(0));
    for (const id of this.#staleRules.splice(0)) this.#formulas.invalidateRule(id);
    const plans = this.#runRounds(sheetId);
    if (plans.at(-1)?.putOff.length) this.#finishLater(sheetId);
    this.onChange(plans.flatMap(({ changed }) => changed.flat()));
  }

  stop(): void {
    this.#isStarted = false;
    clearTimeout(this.#timer);
  }

  #runRounds(sheetId: string | undefined): Plan<Formula>[] {
    const run = (plan: Plan<Formula>): void => {
      this.pass += 1;
      this.#evaluator.run(plan);
    };
    const plans = [];
    this.#isRunning = true;
    try {
      do plans.push(this.#formulas.work(run, sheetId));
      while (plans.length < MOST_ROUNDS && plans.at(-1)?.order.length);
    } finally {
      this.#isRunning = false;
    }
    return plans;
  }

  #finishLater(settledSheet: string | undefined): void {
    // Calculating may itself have changed the workbook.
    if (!this.#isDirty) this.#settledSheets.add(settledSheet);
    this.#settleAfter(0);
  }

  /** An error is calculated again for its message, and because a file has only the older ones. */
  #keepsResult({ sheetId, row, column, source }: Formula): boolean {
    const result = this.grid.workbook.getSheetBySheetId(sheetId)?.getCellRaw(row, column)?.v ?? undefined;
    return result !== undefined && !source.isVolatile && !(ERROR_TYPE_SET as ReadonlySet<unknown>).has(result);
  }

  #hear(command: ICommandInfo, options: IExecutionOptions | undefined): void {
    const { id, type } = command;
    // Results and formats are written as only local.
    if (type !== CommandType.MUTATION || (id === SetRangeValuesMutation.id && options?.onlyLocal)) return;
    const { injector, unitId } = this.grid;
    // A table that grows has not changed the cells that it had.
    const dirty =
      id === SetSuperTableMutation.id ? {} : injector.get(IActiveDirtyManagerService).get(id)?.getDirtyData(command);
    for (const { sheetId, range } of dirty?.dirtyRanges ?? []) this.#edited.push({ sheetId, area: range });
    for (const ofSheet of Object.values(dirty?.dirtyUnitOtherFormulaMap?.[unitId] ?? {})) {
      this.#staleRules.push(...Object.keys(ofSheet));
    }
    if (dirty ?? !this.#isRunning) this.#postpone();
  }

  #postpone(): void {
    this.#settledSheets.clear();
    this.#settleAfter(IDLE_MS);
  }

  #settleAfter(milliseconds: number): void {
    this.#isDirty = true;
    clearTimeout(this.#timer);
    // Until the add-in has started, the workbook shows its stored results and not #BUSY!.
    if (this.#isStarted) this.#timer = setTimeout(() => this.settle(), milliseconds);
  }
}
