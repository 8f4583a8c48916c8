interface Memo<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map or a weak map has for a key. It is made, and kept there, the first time. */
export function remembered<Key, Value>(memo: Memo<Key, Value>, key: Key, make: () => Value): Value {
  const value = memo.get(key) ?? make();
  memo.set(key, value);
  return value;
}
