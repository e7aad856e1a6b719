/** Text that repeats one piece four times or more over this length is a model stuck in a loop. */
const LOOP_LENGTH = 600;
const LONGEST_PIECE = LOOP_LENGTH / 4;

/** Whether a text that was `lengthBefore` long has just got stuck in a loop. It looks once for each piece's length. */
export function hasLooped(text: string, lengthBefore: number): boolean {
  const firstEnd = (Math.floor(lengthBefore / LONGEST_PIECE) + 1) * LONGEST_PIECE;

  for (let end = Math.max(firstEnd, LOOP_LENGTH); end <= text.length; end += LONGEST_PIECE) {
    const stretch = text.slice(end - LOOP_LENGTH, end);
    if (stretch.includes(stretch.slice(0, -LONGEST_PIECE), 1)) return true;
  }
  return false;
}
