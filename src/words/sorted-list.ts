/**
 * Finds a key in text whose lines are `key` or `key<TAB>value`, sorted by key in code-unit order.
 * Gives the value, "" for a bare key, or undefined.
 *
 * Bisecting the text in place needs no start-up work, where building a Set would spend several events' CPU allowance.
 */
export function lookUp(sortedText: string, key: string): string | undefined {
  let low = 0;
  let high = sortedText.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : sortedText.lastIndexOf("\n", middle - 1) + 1;
    const lineBreak = sortedText.indexOf("\n", middle);
    const end = lineBreak === -1 ? sortedText.length : lineBreak;
    const line = sortedText.slice(start, end);
    const tab = line.indexOf("\t");
    const lineKey = tab === -1 ? line : line.slice(0, tab);
    if (lineKey === key) return line.slice(key.length + 1);
    if (lineKey < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

export function isListed(sortedText: string, key: string): boolean {
  return lookUp(sortedText, key) !== undefined;
}
