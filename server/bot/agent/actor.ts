import { CHANGE_KINDS } from '../../../tools/orders/order.ts';
import type { Tool } from '../../../tools/tool.ts';
import type { Exchange, ToolCall } from '../../conversations/events.ts';
import { type Part, type Spoken, speak } from '../parts/compose.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Turn } from '../turn.ts';
import { grounded } from './grounding.ts';
import type { Observer } from './observer.ts';
import { sideBySide } from './react.ts';
import { REPLY, readReply } from './reply-tool.ts';

interface Parts {
  turn: Turn;
  toolbox: Toolbox;
  tools: Tool[];
  observe: Observer;
  signal: AbortSignal;
}

const refused = (error: string) =>
  JSON.stringify({ outcome: 'error', error: `The reply was not sent. ${error}` });

/** Carries out a model's calls, step by step, until one of them ends the turn. */
export class Actor {
  /** The reply that the model has given, once all its parts point at something. */
  reply: (Spoken & { parts: Part[] }) | undefined;
  readonly #parts: Parts;
  /** The model must correct a change that got no verdict, or ask about it, even if the others got theirs. */
  #hasUnsettledChange = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get hasEnded(): boolean {
    const { handoff, problem, verdicts } = this.#parts.toolbox;
    const isDecided = verdicts.length > 0 && !this.#hasUnsettledChange;
    return this.reply !== undefined || handoff !== undefined || problem !== undefined || isDecided;
  }

  /** Runs one step's tools side by side, and then its reply, which may rest on them. */
  async act(calls: ToolCall[]): Promise<Exchange['calls']> {
    this.#hasUnsettledChange = false;
    const replies = calls.filter(({ name }) => name === REPLY);
    const observed = await sideBySide(async (call) => (call.name === REPLY ? '' : this.#run(call)))(calls);
    const observation = replies.length > 0 ? this.#answer(replies) : '';
    return observed.map((call) => (call.name === REPLY ? { ...call, observation } : call));
  }

  async #run({ name, arguments: json }: ToolCall): Promise<string> {
    const { turn, toolbox, tools, observe, signal } = this.#parts;
    const offered = tools.map((tool) => (tool.name === name ? grounded(tool, turn, toolbox.results) : tool));
    const result = await toolbox.call(offered, name, json, signal);
    this.#hasUnsettledChange ||= !result.verdict && CHANGE_KINDS.some((kind) => kind === name);
    return observe(result);
  }

  /** Takes a step's reply calls as one reply, and gives their observation. */
  #answer(calls: ToolCall[]): string {
    if (this.#hasUnsettledChange) return refused('Read the result of the change first.');

    const parts: Part[] = [];
    for (const call of calls) {
      const read = readReply(call.arguments);
      if ('error' in read) {
        this.#parts.toolbox.traceBadCall(call.name, call.arguments);
        return refused(read.error);
      }
      parts.push(...read.parts);
      this.#parts.turn.namedLanguage = read.language ?? this.#parts.turn.namedLanguage;
    }

    const spoken = speak(parts, this.#parts.turn, this.#parts.toolbox, { isByCode: false });
    if (spoken.problems.length > 0) return refused(spoken.problems.join(' '));
    this.reply = { ...spoken, parts };
    return JSON.stringify({ outcome: 'sent' });
  }
}
