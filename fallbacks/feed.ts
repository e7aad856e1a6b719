/** One record as a primary has it now. */
export interface Change<T> {
  /** The primary's own key, which is all that a delete event carries. */
  ref: string;
  /** Absent when the record is gone. */
  record?: T;
  /** Whether `follow` would report this record's next change. If not, only a scan refreshes it. */
  followed: boolean;
}

export interface Progress<T> {
  changes: Change<T>[];
  /** Where to follow from once these changes are stored. */
  position: string;
  /** Every followed change made before this time has now been reported. Absent while catching up. */
  asOfMs?: number;
  /** From a feed that cannot report deletions: how many records the primary holds. */
  count?: number;
}

/** What a primary offers so that it can be mirrored. */
export interface Feed<T> {
  /** Starts with the primary's name. Tells one primary from another, so that a position is never carried across. */
  identity: string;
  /** A position from which `follow` reports every later change. */
  position(): Promise<string>;
  /** Every record, in batches. Rejects rather than ending early. */
  scan(signal: AbortSignal): AsyncIterable<Change<T>[]>;
  /** From a primary that hides some of its records: whether the latest scan would have shown this one. */
  covers?(record: T): boolean;
  /** A scan by numbered pages may pass over a record when another is deleted meanwhile. */
  maySkip?: boolean;
  /** Yields after every look, changes or not. Ends when it cannot go on from its position. */
  follow(position: string, signal: AbortSignal): AsyncIterable<Progress<T>>;
}
