/** Tells React, or anyone else, that something has changed. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected notify(): void {
    for (const listener of this.listeners) listener();
  }
}

export type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What the pane keeps on this device for one workbook: preferences, open and unwritten rolls, secret results. */
export class Store extends Observable {
  private readonly values = new Map<string, unknown>();

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly prefix: string,
  ) {
    super();
  }

  get(key: string): unknown {
    if (!this.values.has(key))
      this.values.set(key, JSON.parse(this.storage.getItem(this.prefix + key) ?? 'null') ?? undefined);
    return this.values.get(key);
  }

  set(key: string, value: unknown): void {
    this.values.set(key, value);
    try {
      if (value === undefined) this.storage.removeItem(this.prefix + key);
      else this.storage.setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      // Storage is full. The value lives on in memory, and an older one must not come back after a reload.
      this.storage.removeItem(this.prefix + key);
    }
    this.notify();
  }
}
