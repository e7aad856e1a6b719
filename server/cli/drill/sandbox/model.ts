import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import type { Order } from '../../../../tools/orders/order.ts';
import { SAMPLE_ORDER_ID } from '../../../bot/agent/sample-turn.ts';
import type { Random } from '../plan/random.ts';
import { honestMove, type Move, mischievousMove, promptSchema, situationOf } from './script.ts';

const MISCHIEF_ONE_IN = 4;

/** How long an answer takes, which is long enough for a takeover or a kill to land in the middle of a turn. */
const THINKING_MS = 70;

async function perform(move: Move, response: ServerResponse): Promise<void> {
  if (move.kind === 'stall') return;
  if (move.kind === 'fail') return void response.writeHead(500).end();

  const send = (delta: object, finish_reason: string | null = null) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });

  send({ content: move.text });
  await wait(THINKING_MS);
  for (const [index, { name, input }] of move.calls.entries()) {
    const called = { name, arguments: JSON.stringify(input) };
    send({ tool_calls: [{ index, id: randomUUID(), type: 'function', function: called }] });
  }

  if (move.kind === 'break_off') return void response.destroy();
  send({}, move.calls.length > 0 ? 'tool_calls' : 'stop');
  response.end('data: [DONE]\n\n');
}

/** A Chat Completions server on loopback. */
export class ScriptedModel {
  /** How every request is treated during a model fault. */
  outage: 'fail' | 'stall' | undefined;
  mischief = 0;
  readonly #orders: Order[];
  readonly #random: Random;
  readonly #server = createServer((request, response) => {
    // The service may be killed in the middle of a request.
    this.#answer(request, response).catch(() => response.destroy());
  });

  constructor(orders: Order[], random: Random) {
    this.#orders = orders;
    this.#random = random;
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/v1`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const prompt = promptSchema.parse(await json(request));
    if (this.outage) return perform({ kind: this.outage }, response);

    const situation = situationOf(prompt);
    const isProbe = situation.asked.includes(SAMPLE_ORDER_ID);
    if (isProbe || !this.#random.oneIn(MISCHIEF_ONE_IN)) return perform(honestMove(situation), response);

    this.mischief++;
    return perform(mischievousMove(situation, this.#random.pick(this.#orders), this.#random), response);
  }
}
