/** Where a value came from, and when it was last known to be true. */
export interface Provenance {
  name: string;
  backup: boolean;
  asOf: string;
}

/** What became of one source during one read. */
export interface Attempt {
  source: string;
  /** `skipped`: known to be down. `slow`: still silent when a later source answered. */
  outcome: 'found' | 'absent' | 'inconclusive' | 'failed' | 'skipped' | 'slow';
  durationMs: number;
  cause?: string;
}
