/**
 * A look-up by key, in lists that are never changed in place. Each event asks about every seat and socket several
 * times, so searching would cost a full room thousands of steps. Of two items with one key, the later is found.
 */
export function indexedBy<Item>(
  keyOf: (item: Item) => string | null,
): (items: readonly Item[], key: string) => Item | undefined {
  const indexes = new WeakMap<readonly Item[], Map<string | null, Item>>();
  return (items, key) => {
    let index = indexes.get(items);
    if (!index) {
      index = new Map(items.map((item) => [keyOf(item), item]));
      indexes.set(items, index);
    }
    return index.get(key);
  };
}
