import { found } from '../excel-error';
import { sameName } from '../grid/formula-text';

/** An object of Excel's API. Its public members are the API's, under the names that office.js gives them. */
export abstract class ApiObject {
  /** How office.js finds the object again in a later batch. */
  identity(): Record<string, unknown> {
    return {};
  }
}

export abstract class Collection<Item extends ApiObject> extends ApiObject {
  abstract get items(): Item[];

  getCount(): number {
    return this.items.length;
  }

  getItemAt(index: number): Item {
    return found(this.items[index], `Item ${index}`);
  }
}

/** A collection whose items are found by id, or by name in either case. */
export abstract class NamedCollection<Item extends ApiObject & { name: string }> extends Collection<Item> {
  getItemOrNullObject(key: string | number): Item | null {
    const matches = (item: Item) =>
      Object.values(item.identity()).includes(key) || (typeof key === 'string' && sameName(item.name, key));
    return this.items.find(matches) ?? null;
  }

  getItem(key: string | number): Item {
    return found(this.getItemOrNullObject(key), `"${key}"`);
  }
}
