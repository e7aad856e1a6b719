/** No name is longer, so the rest of a longer text cannot bring it nearer to one. */
const MAX_COMPARED = 100;

/** The Levenshtein distance: how many characters must be added, dropped or replaced to turn one text into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (const [index, character] of from.split('').entries()) {
    const next = [index + 1];
    for (let at = 0; at < to.length; at++) {
      const replaced = (row[at] ?? 0) + (character === to[at] ? 0 : 1);
      next.push(Math.min(replaced, (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

/** The known name that is spelt most like a mistaken one, whatever its letter case. */
export function nearestName(mistaken: string, known: readonly string[]): string | undefined {
  const wanted = mistaken.slice(0, MAX_COMPARED).toLowerCase();
  const distances = known.map((name) => distance(wanted, name.toLowerCase()));
  return known[distances.indexOf(Math.min(...distances))];
}
