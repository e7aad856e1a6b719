import type { Person } from '../../../server/protocol/desk.ts';

/** The colleagues whose name, or a later word of it, starts with what was typed after an `@`. */
export function colleaguesFor<One extends Person>(query: string, staff: One[]): One[] {
  return staff.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${query.toLowerCase()}`));
}

/**
 * Those whom a note names after an `@`. The longest name wins, so "@Ann Lee" is not Ann. Of colleagues who share a name,
 * it gives those whose ids are in `pickedIds`, or all if none was picked.
 */
export function mentionedIn<One extends Person>(text: string, staff: One[], pickedIds: string[]): One[] {
  const named = [...text.matchAll(/(?<![\w@/])@/g)].flatMap(({ index }) => {
    const fitting = staff.filter(({ name }) => {
      const end = index + 1 + name.length;
      const runsOn = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u.test(text.charAt(end));
      return text.slice(index + 1, end).toLowerCase() === name.toLowerCase() && !runsOn;
    });
    const longest = fitting.filter(({ name }) => fitting.every((other) => other.name.length <= name.length));
    const picked = longest.filter(({ id }) => pickedIds.includes(id));
    return picked.length > 0 ? picked : longest;
  });
  return [...new Set(named)];
}
