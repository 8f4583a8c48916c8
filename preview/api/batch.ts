import { Sheet } from '../grid/sheet';
import { Worksheet } from './worksheet';
import { ExcelError, found, notImplemented } from '../excel-error';
import { ApiObject, Collection } from './api-object';

const ACTION = { instantiate: 1, query: 2, method: 3, set: 4, trace: 5 };
const PATH = { root: 1, service: 2, method: 3, property: 4, indexer: 5, reference: 6, null: 7 };
const CHANGES_NOTHING = /^(Get.*|_KeepReference|_RemoveReference|EnableEvents|Select|Activate|SetAppRuntimeState)$/;

type PathIds = (number | PathIds)[];

interface ArgumentInfo {
  readonly Arguments?: unknown[];
  /** Mirrors `Arguments`: the path of each that is an API object, otherwise 0. */
  readonly ReferencedObjectPathIds?: PathIds;
}

interface ObjectPath {
  readonly ObjectPathType: number;
  readonly Name: string;
  readonly ParentObjectPathId: number;
  readonly ArgumentInfo?: ArgumentInfo;
}

interface Operation {
  readonly Id: number;
  readonly ActionType: number;
  readonly Name: string;
  readonly ObjectPathId: number;
  readonly ArgumentInfo?: ArgumentInfo;
  readonly QueryInfo?: { readonly Select?: string[]; readonly Expand?: string[] };
}

/** What one `context.sync()` sends. */
export interface Request {
  readonly Actions: readonly Operation[];
  readonly ObjectPaths: Readonly<Record<number, ObjectPath>>;
}

interface Results {
  readonly Results: { ActionId: number; Value: unknown }[];
  readonly TraceIds: number[];
}

export type Reply =
  Results | { Error: { Code: string; Message: string; ActionIndex?: number }; ProcessedResults?: Results };

/** What a batch runs against. */
export interface Session {
  readonly root: ApiObject;
  readonly services: Readonly<Record<string, ApiObject>>;
  /** Objects that office.js tracks between batches. */
  readonly references: Map<string, ApiObject>;
}

const lowerFirst = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);
const upperFirst = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

function memberName(object: ApiObject, wireName: string): string {
  const name = lowerFirst(wireName.replace(/^_/, ''));
  if (!(name in object)) throw notImplemented(`${object.constructor.name}.${name}`);
  return name;
}

function member(object: ApiObject, wireName: string): unknown {
  const value: unknown = Reflect.get(object, memberName(object, wireName));
  // A range or a table gives its sheet as the grid has it, since a Worksheet is made of those.
  return value instanceof Sheet ? new Worksheet(value) : value;
}

function assign(object: ApiObject, wireName: string, value: unknown): void {
  const name = memberName(object, wireName);
  if (!Reflect.set(object, name, value)) throw notImplemented(`setting ${object.constructor.name}.${name}`);
}

function scalarNames(object: ApiObject): string[] {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)));
  const properties = members.filter(([, descriptor]) => typeof descriptor.get === 'function').map(([name]) => name);
  return properties.filter((name) => !(member(object, name) instanceof ApiObject));
}

/** Answers a `load`. Each path is a list of names, such as `format`, `fill`, `color`. */
function query(value: unknown, paths: string[][]): unknown {
  if (!(value instanceof ApiObject)) return value;
  if (value instanceof Collection) {
    const inItems = paths.map((path) => (path[0] === 'items' ? path.slice(1) : path));
    return { _Items: (value.items as ApiObject[]).map((item) => query(item, inItems)) };
  }
  const named = paths.flatMap(([name]) => (name && name !== '*' ? [name] : []));
  const wantsAll = named.length === 0 || paths.some(([name]) => name === '*');
  const loaded = [...new Set([...named, ...(wantsAll ? scalarNames(value) : [])])].map((name) => {
    const within = paths.filter(([first]) => first === name).map((path) => path.slice(1));
    return [upperFirst(name), query(member(value, name), within)] as const;
  });
  return { ...value.identity(), ...Object.fromEntries(loaded) };
}

class Batch {
  /** Each path is resolved once: `worksheets.add` arrives as a path, and twice would add two. */
  readonly #objects = new Map<number, ApiObject | null>();

  constructor(
    private readonly session: Session,
    private readonly paths: Request['ObjectPaths'],
  ) {}

  perform({ ActionType, Name, ObjectPathId, ArgumentInfo, QueryInfo }: Operation): unknown {
    if (ActionType === ACTION.trace) return null;
    const object = this.#resolve(ObjectPathId);
    if (ActionType === ACTION.instantiate) return object?.identity() ?? null;
    if (ActionType === ACTION.query) {
      const paths = [...(QueryInfo?.Select ?? ['*']), ...(QueryInfo?.Expand ?? [])];
      return query(
        object,
        paths.map((path) => path.split('/')),
      );
    }
    if (Name === '_KeepReference') return null;
    if (!object) throw new ExcelError('InvalidObjectPath', `${lowerFirst(Name)} was used on a null object.`);
    if (ActionType === ACTION.method) return this.#call(object, Name, ArgumentInfo);
    if (ActionType !== ACTION.set) throw notImplemented(`actions of type ${ActionType}`);
    assign(object, Name, ArgumentInfo?.Arguments?.[0]);
    return null;
  }

  #resolve(id: number): ApiObject | null {
    if (!this.#objects.has(id)) this.#objects.set(id, this.#locate(found(this.paths[id], 'The object path')));
    return this.#objects.get(id) ?? null;
  }

  #locate({ ObjectPathType, Name, ParentObjectPathId, ArgumentInfo }: ObjectPath): ApiObject | null {
    if (ObjectPathType === PATH.root) return this.session.root;
    if (ObjectPathType === PATH.null) return null;
    if (ObjectPathType === PATH.reference) return found(this.session.references.get(Name), 'The tracked object');
    if (ObjectPathType === PATH.service) {
      const service = this.session.services[Name];
      if (!service) throw notImplemented(Name);
      return service;
    }
    const parent = this.#resolve(ParentObjectPathId);
    if (!parent) return null;
    if (ObjectPathType === PATH.property) return member(parent, Name) as ApiObject;
    return this.#call(parent, ObjectPathType === PATH.indexer ? 'GetItem' : Name, ArgumentInfo) as ApiObject;
  }

  #call(object: ApiObject, name: string, info: ArgumentInfo = {}): unknown {
    const method = member(object, name) as (...args: unknown[]) => unknown;
    return method.apply(object, this.#withObjects(info.Arguments ?? [], info.ReferencedObjectPathIds));
  }

  #withObjects(args: unknown[], ids: PathIds | undefined): unknown[] {
    const resolved = [...args];
    for (const [index, id] of (ids ?? []).entries()) {
      if (Array.isArray(id)) resolved[index] = this.#withObjects(args[index] as unknown[], id);
      else if (id) resolved[index] = this.#resolve(id);
    }
    return resolved;
  }
}

/** office.js flags more batches as writes than this, such as those that only call `workbook.functions`. */
export function changesWorkbook({ Actions, ObjectPaths }: Request): boolean {
  const actions = Actions.filter(({ ActionType }) => ActionType === ACTION.method || ActionType === ACTION.set);
  const calls = Object.values(ObjectPaths).filter(
    (path) => path.ObjectPathType === PATH.method && ObjectPaths[path.ParentObjectPathId]?.Name !== 'Functions',
  );
  return [...actions, ...calls].some(({ Name }) => !CHANGES_NOTHING.test(Name));
}

/** Performs the actions in order. A batch is no transaction: those before a failure stay done. */
export function runBatch(session: Session, { Actions, ObjectPaths }: Request): Reply {
  const batch = new Batch(session, ObjectPaths);
  const done: Results = { Results: [], TraceIds: [] };
  for (const [ActionIndex, action] of Actions.entries()) {
    try {
      if (action.ActionType === ACTION.trace) done.TraceIds.push(action.Id);
      done.Results.push({ ActionId: action.Id, Value: batch.perform(action) });
    } catch (error) {
      const Code = error instanceof ExcelError ? error.code : 'GeneralException';
      return { Error: { Code, Message: (error as Error).message, ActionIndex }, ProcessedResults: done };
    }
  }
  return done;
}
