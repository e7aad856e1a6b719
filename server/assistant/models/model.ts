import type { Chain } from '../../../fallbacks/chain.ts';
import type { Exchange, ToolCall } from '../../conversations/events.ts';
import type { Attachment } from '../../protocol/chat.ts';
import type { Tokens } from '../../protocol/trace.ts';

export interface Said {
  role: 'system' | 'user' | 'assistant';
  text: string;
  files?: Attachment[];
  /** Data URLs by file id, for those that this model is shown. */
  images?: Map<string, string>;
}

export type Entry = Said | ({ role: 'tools' } & Exchange);

export interface ToolSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/** Takes a reply as it is written. `withdraw` discards what was streamed so far. */
export interface TextSink {
  stream(text: string): void;
  withdraw(): void;
}

export interface ModelRequest {
  entries: Entry[];
  tools: ToolSpec[];
  sink?: TextSink;
  /** Told what each attempt cost, whether or not it succeeded. */
  spend?: (tokens: Tokens) => void;
}

/** Has text, calls or both. */
export interface Completion {
  /** As the server knows it, such as `gpt-4.1-mini`. */
  model: string;
  /** Tells this model on this server from every other. */
  author: string;
  text: string;
  calls: ToolCall[];
  extra?: string;
}

export type Models = Chain<ModelRequest, Completion>;

/** For budgets, and for servers that report no usage. Three bytes a token errs high in English and Chinese. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(content)) / 3);
}
