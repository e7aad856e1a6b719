/** How the options of an item or a variant are written out, in replies and on cards. */

type Options = Record<string, string>;

/** Options as a sentence names them: the value of a single one, and otherwise each with its name. */
export function optionsLabel(given: Options = {}): string {
  const entries = Object.entries(given);
  return entries.map(([name, value]) => (entries.length > 1 ? `${name}: ${value}` : value)).join(', ');
}

const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')}`;

/** The options to show beside an item's name; empty if the name ends in them, as "Rain jacket (M)" does. */
export function optionsBeside({ name = '', options = {} }: { name?: string; options?: Options }): string {
  return spaced(name).endsWith(spaced(Object.values(options).join(' '))) ? '' : optionsLabel(options);
}
