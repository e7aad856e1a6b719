import { z } from 'zod';
import { causeOf } from '../fallbacks/cause.ts';
import type { ReadOptions } from '../fallbacks/chain.ts';
import type { Attempt, Provenance } from '../fallbacks/provenance.ts';
import type { QueryResult } from './analysis/tables.ts';
import type { ChangeOrCall, Verdict } from './changes/change.ts';
import type { Rules } from './changes/rules.ts';
import { excessOfJson } from './json-limits.ts';
import type { Customer } from './orders/access.ts';
import type { Order } from './orders/order.ts';
import type { ProblemCall } from './orders/problem.ts';
import { problemsOf } from './problems.ts';
import type { Product } from './products/product.ts';

/** The most JSON values in a call's arguments. A change of a hundred items has about four hundred. */
const MAX_ARGUMENT_VALUES = 1_000;

/** Who is asking. It comes from the conversation, never from the model. */
export interface Asker {
  /** The verified customer. Absent for a guest, until an emailed code has shown their address to be theirs. */
  customer?: Customer;
  /** Whether the customer was signed in, but their sign-in has expired. */
  isExpired: boolean;
  /** Addresses that the customer typed themselves, oldest first. */
  typedEmails: string[];
  /** The changes that the customer has confirmed and that are not done yet. */
  pendingChanges: ChangeOrCall[];
  conversationId: string;
  /** Staff are trying the bot out, so no real customer's allowance of codes or guesses may be spent. */
  isTrial?: true;
  /** A key for the customer's network, so that a new conversation does not reset their limits. */
  network: string;
  timeZone: string;
  /** The tag of the customer's language, which may have no pack. */
  language?: string;
}

export interface ToolContext extends ReadOptions {
  asker: Asker;
  /** The shop's rules for changes, as this turn read them. */
  rules: Rules;
  signal: AbortSignal;
}

export interface Output {
  outcome: string;
}

export interface Citation {
  title: string;
  file?: string;
  url?: string;
}

export interface ToolResult<Out extends Output = Output> {
  /** What the model or a workflow reads. */
  output: Out;
  /** This field and the later ones are for code only: the reply's cards and notice, the trace, and the desk. */
  orders?: Order[];
  products?: Product[];
  /** The decision on a requested change. It ends the agent's turn. */
  verdict?: Verdict;
  source?: Provenance;
  /** Whether the order system is up although a backup answered, so that the notice does not speak of an outage. */
  isOrderSystemUp?: boolean;
  attempts?: Attempt[];
  /** What one of the shop's own tools gave. `value` is undefined if it found nothing. */
  data?: {
    tool: string;
    value: unknown;
    /** The tool's own sentence for it, by language. */
    says?: Record<string, string>;
    /** The arguments that the caller could word freely. The value may repeat them. */
    freeTexts: string[];
  };
  /** What a search for a product looked for, whatever it found. */
  productQuery?: string;
  /** Set when an order look-up found nothing. `orderId` is absent if it asked for a list. */
  miss?: { orderId?: string };
  handoff?: string;
  /** A problem with an order, which the built-in flow then takes up. It ends the agent's turn. */
  problem?: ProblemCall;
  /** Help passages, best first. One that `fits` can stand as the answer. */
  passages?: (Citation & { file: string; text: string; fits: boolean })[];
  /** What a list of orders was narrowed to. */
  listed?: { from?: string; to?: string; item?: string };
  /** All of a query's rows. */
  table?: QueryResult;
}

export interface Tool<Input = unknown, Out extends Output = Output, Context = ToolContext> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** What the customer is shown while it runs. */
  activity?: 'checking_orders' | 'searching_articles';
  /** Whether an MCP server has described the tool yet. Until then, `description` and `input` mean nothing. */
  isKnown?(): boolean;
  /** Whether the tool can be of any use to this asker. A model is offered only those that can. */
  appliesTo?(context: Pick<ToolContext, 'asker' | 'rules'>): boolean;
  /** It is one of the shop's own tools. */
  isShops?: true;
  /** It is one of the shop's own tools, and shows a card. */
  isWrite?: boolean;
  run(input: Input, context: Context): Promise<ToolResult<Out>>;
}

export interface ToolError extends Output {
  outcome: 'error';
  error: string;
}

export function defineTool<Input, Out extends Output, Context = ToolContext>(
  tool: Tool<Input, Out, Context>,
): Tool<Input, Out, Context> {
  return tool;
}

/** An optional parameter. Null and the empty string count as absent, since models send those for unused ones. */
export function optional<T>(schema: z.ZodType<T>) {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

export function toolError(error: string): ToolResult<ToolError> {
  return { output: { outcome: 'error', error } };
}

/** Parses a model's tool call. An unknown tool or broken JSON gives an error for the model to read. */
export function readCall<Known extends { name: string }>(
  tools: Known[],
  name: string,
  json: string,
): { tool: Known; input: unknown } | { error: string } {
  const tool = tools.find((candidate) => candidate.name === name);
  const names = tools.map((known) => known.name).join(', ');
  if (!tool)
    return { error: `There is no tool "${name}". ${names ? `Use one of: ${names}` : 'Answer without'}.` };

  const excess = excessOfJson(json, MAX_ARGUMENT_VALUES);
  if (excess) return { error: `The JSON of the arguments for ${name} ${excess}.` };

  try {
    return { tool, input: JSON.parse(json.trim() || '{}') };
  } catch {
    return { error: `The arguments for ${name} are not valid JSON.` };
  }
}

/** Runs a tool. Bad input and a throw both come back as a result; it rejects only when the turn is cancelled. */
export async function runTool<Out extends Output, Context extends { signal: AbortSignal }>(
  tool: Tool<unknown, Out, Context>,
  input: unknown,
  context: Context,
): Promise<ToolResult<Out | ToolError>> {
  const parsed = tool.input.safeParse(input);
  if (!parsed.success) return toolError(`Bad arguments for ${tool.name}. ${problemsOf(parsed.error)}`);

  try {
    return await tool.run(parsed.data, context);
  } catch (error) {
    context.signal.throwIfAborted();
    return toolError(`${tool.name} failed: ${causeOf(error)}`);
  }
}
