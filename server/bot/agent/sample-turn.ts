import type { Tool } from '../../../tools/tool.ts';
import type { Settings } from '../../settings/settings.ts';
import { type Entry, estimateTokens, type ModelRequest, specsOf } from '../models/model.ts';
import { instructions, MAX_HISTORY_TOKENS, systemEntry } from './prompt.ts';
import { replySpec } from './reply-tool.ts';

/** The order number in probes, by which a server's log or a scripted model can tell them from customers. */
export const SAMPLE_ORDER_ID = 'PROBE-1';

/** What the look-ups of a turn may add to its history. */
const RESULT_TOKENS = 2_000;

const GREETING: Entry[] = [
  { role: 'user', text: 'Hello' },
  { role: 'assistant', text: 'Hello. How can I help?' },
];

const CHAT: Entry[] = [
  { role: 'user', text: 'I may have one more thing to ask you, if you have the time for it. '.repeat(8) },
  {
    role: 'assistant',
    text: 'Of course. Take all the time that you need, and ask when you like. '.repeat(8),
  },
];

const QUESTION: Entry[] = [
  { role: 'user', text: `Has order ${SAMPLE_ORDER_ID} shipped?` },
  {
    role: 'tools',
    calls: [
      {
        id: 'probe0001',
        name: 'get_order',
        arguments: JSON.stringify({ orderId: SAMPLE_ORDER_ID }),
        observation: JSON.stringify({ outcome: 'found', order: { id: SAMPLE_ORDER_ID, status: 'shipped' } }),
      },
    ],
  },
];

/** A made-up turn with all that a real one sends: the instructions, the tools, an earlier reply and a look-up. */
export function sampleTurn({ shop, timeZone }: Settings, tools: Tool[]): ModelRequest {
  const system = systemEntry(instructions(shop()), { timeZone }, [], []);
  return {
    entries: [system, ...GREETING, ...QUESTION],
    tools: [replySpec([], shop().replies), ...specsOf(tools)],
  };
}

/** The sample turn as it would be late in a long conversation. */
export function withFullHistory({ entries, tools }: ModelRequest): ModelRequest {
  const rounds = Math.ceil((MAX_HISTORY_TOKENS + RESULT_TOKENS) / estimateTokens(CHAT));
  return { entries: entries.toSpliced(1, 0, ...Array.from({ length: rounds }, () => CHAT).flat()), tools };
}
