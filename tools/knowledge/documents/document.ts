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
  /** What the file holds that is not served, such as `2 drafts or restricted articles`. */
  leftOut?: string;
  /** How the text was read if its encoding is a guess, worded to follow the file's name. */
  guess?: string;
}

/** A value as an HTTP(S) URL, or undefined. No other kind is kept, since it will become a link in a browser. */
export function webAddress(value: unknown): string | undefined {
  if (typeof value !== 'string' || !URL.canParse(value)) return undefined;
  const { protocol, href } = new URL(value);
  return protocol === 'https:' || protocol === 'http:' ? href : undefined;
}

/** The words that end the cause when a file is kept from customers on purpose. Only text crosses between threads. */
export const DRAFT_MARK = 'draft, hidden or restricted';
