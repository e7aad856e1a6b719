/** The name to put under a message: its writer's, unless its text already ends with that. */
export function signOffOf({ text, name }: { text: string; name?: string }): string | undefined {
  const [written, signed] = [text.trimEnd().toLowerCase(), name?.toLowerCase()];
  if (!signed || !written.endsWith(signed)) return name;
  // "Canada" does not end with "Ada".
  return /\p{Cased}$/u.test(written.slice(0, -signed.length).slice(-2)) ? name : undefined;
}
