import { Breaker } from '../../fallbacks/breaker.ts';
import { type Chain, chain, type Link } from '../../fallbacks/chain.ts';
import {
  type Agreed,
  type Applied,
  DONE,
  type MarkSent,
  turnedDown,
  unknownOutcome,
} from '../changes/agreed.ts';
import { report } from '../report.ts';
import { type ToolContext, type ToolResult, toolError } from '../tool.ts';
import type { Call } from './call.ts';
import { type Custom, FailedMidway, type Invocation, TurnedDown } from './custom.ts';
import { capped, freeTextsOf, plainJson } from './reply.ts';

/** An invocation with a list that collects the systems' refusals, of which the chain keeps only a trace line. */
type Asked = Invocation & { refusals: string[] };

/** One of the shop's tools behind its breaker. */
export class Guarded {
  readonly custom: Custom;
  readonly breaker: Breaker;

  constructor(custom: Custom) {
    this.custom = custom;
    this.breaker = new Breaker({
      name: custom.name,
      deadlineMs: custom.deadlineMs,
      probe: custom.probe,
      restMs: custom.restMs,
      probeWaitMs: [500, 5_000],
      isHarmless: (error) => error instanceof TurnedDown,
    });
  }

  link(backup: boolean): Link<Asked, unknown> {
    const { name, call, hedgeMs } = this.custom;
    const read = async (asked: Asked, signal: AbortSignal) => {
      const value = await call(asked, signal).catch((error) => {
        if (error instanceof TurnedDown) asked.refusals.push(error.message);
        throw error;
      });
      return value == null ? { kind: 'absent' as const } : { kind: 'found' as const, value };
    };
    return { source: { name, read }, breaker: this.breaker, hedgeMs, backup };
  }

  /** Makes a confirmed call, once. It rejects only while nothing has been sent, and may then be called again. */
  async write(
    agreed: Agreed<Call>,
    conversationId: string,
    markSent: MarkSent,
    signal: AbortSignal,
  ): Promise<Applied> {
    const { id: actionId, change, customer, sentAt } = agreed;
    const { name, call, probe } = this.custom;
    if (sentAt) return unknownOutcome(name);

    // A call into an outage could not be told from one that landed, so the system must first show that it is up.
    await this.breaker.call(probe, signal);
    await markSent();
    try {
      const invocation = { input: change.input, order: change.order, customer, conversationId, actionId };
      await this.breaker.call((deadline) => call(invocation, deadline), signal);
      return DONE;
    } catch (error) {
      if (error instanceof FailedMidway) return unknownOutcome(name, error.message);
      return error instanceof TurnedDown ? turnedDown(name, error.message) : unknownOutcome(name);
    }
  }
}

/** Makes the function that reads from a tool, or else from the first of its backups that answers. */
export function reader([first, ...backups]: [Guarded, ...Guarded[]]) {
  const sources: Chain<Asked, unknown> = chain([first.link(false), ...backups.map((one) => one.link(true))]);
  const { name, says } = first.custom;

  return async (invocation: Invocation, context: ToolContext): Promise<ToolResult> => {
    const refusals: string[] = [];
    const reading = await sources.read({ ...invocation, refusals }, context);
    const data = { tool: name, value: undefined, says, freeTexts: freeTextsOf(invocation, first.custom) };
    if (reading.kind === 'absent') return { ...report(reading, { outcome: 'no_match' }), data };
    if (reading.kind !== 'found') {
      const trouble = refusals[0]
        ? `turned the request down: ${refusals[0]}`
        : 'is not answering. Reply with a cannot part';
      return { ...toolError(`${name} ${trouble}.`), attempts: reading.attempts };
    }

    const found = report(reading, { outcome: 'found', ...capped(reading.value) });
    const answering = backups.find(({ custom }) => custom.name === found.source?.name);
    return {
      ...found,
      data: { ...data, says: answering?.custom.says ?? says, value: plainJson(reading.value) },
      isOrderSystemUp: true,
    };
  };
}
