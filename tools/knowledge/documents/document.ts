export interface Section {
  heading?: string;
  /** Plain text, with a blank line between paragraphs. */
  text: string;
  url?: string;
}

export interface Document {
  /** Absent when the file gives itself none. */
  title?: string;
  url?: string;
  sections: Section[];
}

/** Only a web address is kept, since it will become a link in someone's browser. */
export function webAddress(value: unknown): string | undefined {
  if (typeof value !== 'string' || !URL.canParse(value)) return undefined;
  const { protocol, href } = new URL(value);
  return protocol === 'https:' || protocol === 'http:' ? href : undefined;
}
