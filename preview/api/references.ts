import { remembered } from '../../src/core/remembered';
import type { Grid } from '../grid/grid';
import type { ApiObject } from './api-object';

const referencesByGrid = new WeakMap<Grid, Map<string, ApiObject>>();

/** The ranges that office.js may come back to in a later batch, until it releases them. */
export function referencesOf(grid: Grid): Map<string, ApiObject> {
  return remembered(referencesByGrid, grid, () => new Map<string, ApiObject>());
}

export function referenceTo(grid: Grid, object: ApiObject): string {
  const id = crypto.randomUUID();
  referencesOf(grid).set(id, object);
  return id;
}
