/** The body of `GET /api/v1/status`. */
export interface Status {
  sources: {
    name: string;
    role: 'primary' | 'backup' | 'archive' | 'model' | 'embeddings';
    state: 'up' | 'down';
    since: string;
    /** Why it is down. */
    cause?: string;
  }[];
  /** `asOf` is null until the first full copy is complete. */
  backup: { orders: number; asOf: string | null };
  knowledge: { files: number; passages: number; unreadable: { file: string; cause: string }[] };
  tokens: { today: number; perDay: number };
  /** `cause` says why deliveries are failing, if any are. */
  outbox: { pending: number; cause?: string };
}
