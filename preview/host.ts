import { IUndoRedoService } from '@univerjs/core';
import { BehaviorSubject, filter, firstValueFrom, Subject } from 'rxjs';
import { languageOf } from '../src/core/text';
import type { Addin } from './addin';
import { ApiObject } from './api/api-object';
import { changesWorkbook, runBatch, type Reply, type Request, type Session } from './api/batch';
import { nameErrors, type ErrorNames } from './api/errors';
import { Events } from './api/events';
import { referencesOf } from './api/references';
import { Workbook } from './api/workbook';
import { supported } from './excel-error';
import { External, type Theme } from './external';
import { CustomFunctionHost, type Implementations } from './grid/custom-functions';
import type { Grid } from './grid/grid';

/** Stands between office.js and the workbook, so that a test can watch or spoil a batch. */
export type Interceptor = (
  request: Request,
  run: (request: Request) => Promise<Reply>,
  writes: boolean,
) => Promise<Reply>;

export interface HostOptions {
  readonly addin: Addin;
  readonly locale: string;
  readonly theme: Theme;
  /** Left out, the workbook has never been saved. */
  readonly fileUrl?: string;
  readonly intercept?: Interceptor;
  /** Has `values` give errors under these names, as an Excel in another language may. */
  readonly errorNames?: ErrorNames;
}

/** The parts of office.js's window that the host reaches into. */
export interface OfficeWindow {
  readonly CustomFunctions: { readonly _association: { readonly mappings: Implementations } };
  readonly OfficeExtension: { readonly CommonUtility: { _doApiNotSupportedCheck: boolean } };
}

const WRITES = 1;
const DELAY_FOR_CELL_EDIT = 64;
const PAYLOAD_LIMIT = 5 * 1024 * 1024;
const HOUSEKEEPING = /^(_RemoveReference|_SetOsfControl.*|NotifyActionHandlerReady)$/;

function refusal(Code: string, Message: string): string {
  return JSON.stringify({ Error: { Code, Message } });
}

function isTooBig(payload: string): boolean {
  return new TextEncoder().encode(payload).length > PAYLOAD_LIMIT;
}

/** office.js sends these by itself, at start-up and after each `Excel.run`. */
function isHousekeeping({ Actions }: Request): boolean {
  const named = Actions.filter(({ Name }) => Name);
  return named.length > 0 && Actions.every(({ Name, QueryInfo }) => !QueryInfo && (!Name || HOUSEKEEPING.test(Name)));
}

/** The calls by which office.js says that it has started. */
class StartUp extends ApiObject {
  readonly started = new Subject<void>();

  setOsfControlContainerReadyForCustomFunctions(): void {
    this.started.next();
  }

  notifyActionHandlerReady(): void {
    // Refusing this would be an unhandled rejection in the pane.
  }
}

/** `Office.addin`. The preview's pane cannot be closed, so there is nothing to show. */
class AppRuntime extends ApiObject {
  setAppRuntimeState(state: string): void {
    supported({ Visible: true }, state, 'state');
  }
}

/** Plays Excel for office.js, on a grid. */
export class Host {
  readonly addin: Addin;
  readonly external: External;
  readonly workbook: Workbook;
  readonly events: Events;
  readonly functions: CustomFunctionHost;
  /** Whether the user is in the middle of editing a cell. */
  readonly editing = new BehaviorSubject(false);
  /** Emits after each batch that may have changed the workbook. */
  readonly written = new Subject<void>();
  readonly #startUp = new StartUp();
  readonly #session: Session;
  readonly #intercept: Interceptor;
  #lastBatch: Promise<unknown> = Promise.resolve();

  constructor(
    readonly grid: Grid,
    { addin, locale, theme, fileUrl = '', intercept, errorNames = {} }: HostOptions,
  ) {
    this.addin = addin;
    nameErrors(grid, errorNames);
    const environment = { locale, theme, requirementSets: addin.requirementSets };
    this.external = new External(environment, (request, flags) => this.#answer(request, flags));
    this.external.fileUrl = fileUrl;
    // An event never arrives in the middle of the batch that caused it.
    this.events = new Events(grid, (type, details) => {
      void this.#lastBatch.then(() => setTimeout(() => this.external.post(type, details)));
    });
    grid.language = languageOf(locale);
    this.workbook = new Workbook(grid, this.events);
    this.functions = new CustomFunctionHost(grid, addin.functions, addin.build);
    this.#intercept = intercept ?? ((request, run) => run(request));
    this.#session = {
      root: this.workbook,
      services: {
        'Microsoft.AppRuntime.AppRuntimeService': new AppRuntime(),
        'Microsoft.ExcelServices.CustomFunctions': this.#startUp,
        'Microsoft.InternalService.AddinInternalService': this.#startUp,
      },
      references: referencesOf(grid),
    };
  }

  /** Waits for office.js to start in the given window, then lets cells call the add-in's functions. */
  async connect(officeWindow: () => OfficeWindow): Promise<void> {
    await firstValueFrom(this.#startUp.started);
    const { CustomFunctions, OfficeExtension } = officeWindow();
    OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
    this.functions.connect(CustomFunctions._association.mappings);
    this.grid.calculation.settle();
  }

  async #answer(body: string, flags: number): Promise<string> {
    const request = JSON.parse(body) as Request;
    if (isHousekeeping(request)) return JSON.stringify(await this.#run(request));
    if (isTooBig(body)) return refusal('RequestPayloadSizeLimitExceeded', 'The request is over 5 MB.');
    if (this.editing.value && !(flags & DELAY_FOR_CELL_EDIT)) {
      return refusal('InvalidOperationInCellEditMode', 'Excel is in cell-editing mode.');
    }
    await firstValueFrom(this.editing.pipe(filter((isEditing) => !isEditing)));
    const writes = Boolean(flags & WRITES);
    const reply = JSON.stringify(await this.#intercept(request, (passed) => this.#run(passed), writes));
    if (writes && changesWorkbook(request)) this.#afterWriting();
    return isTooBig(reply) ? refusal('ResponsePayloadSizeLimitExceeded', 'The response is over 5 MB.') : reply;
  }

  /** One batch at a time, and never in the caller's own task. */
  #run(request: Request): Promise<Reply> {
    const reply = this.#lastBatch.then(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      return runBatch(this.#session, request);
    });
    this.#lastBatch = reply;
    return reply;
  }

  /** Before ExcelApi 1.20, a write by an add-in empties the user's undo list. */
  #afterWriting(): void {
    this.grid.injector.get(IUndoRedoService).clearUndoRedo(this.grid.unitId);
    this.written.next();
  }
}
