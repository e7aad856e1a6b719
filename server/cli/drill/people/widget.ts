import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { SignJWT } from 'jose';
import { io, type Socket } from 'socket.io-client';
import { z } from 'zod';
import { withDeadline } from '../../../../fallbacks/deadline.ts';
import { CHAT_NAMESPACE, type ClientEvents, type Handshake, type Message } from '../../../protocol/chat.ts';
import {
  answerTo,
  type Customer,
  type Decision,
  messagesIn,
  type Sent,
  socketEventSchema,
  type Visit,
} from '../history.ts';
import { PATIENCE_MS, retryUntil } from '../retry-until.ts';

const RESEND_AFTER_MS = 10_000;

const sendAckSchema = z.object({ ok: z.literal(true), id: z.string() });
const decideAckSchema = z.object({ ok: z.boolean() });

const READ_EVENTS: string[] = socketEventSchema.options.map(({ shape }) => shape.name.value);

function identityOf({ id, email }: Customer, secret: string): Promise<string> {
  return new SignJWT({ sub: id, email })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('7 days')
    .sign(new TextEncoder().encode(secret));
}

/** A customer's socket. As the real widget does, it reconnects and sends again whatever was not acknowledged. */
export class Widget {
  readonly visit: Visit;
  readonly #socket: Socket;
  readonly #auth: Handshake;
  readonly #messages: Message[] = [];
  readonly #news = new EventEmitter();

  static async open(url: string, customer: Customer, secret: string): Promise<Widget> {
    const identity = customer.isGuest ? undefined : await identityOf(customer, secret);
    const widget = new Widget(url, customer, { identity });
    await widget.catchUp();
    return widget;
  }

  private constructor(url: string, customer: Customer, auth: Handshake) {
    this.visit = {
      customer,
      sent: [],
      heard: [],
      packets: [],
      decisions: [],
      takeovers: [],
      notes: [],
      transcript: [],
      archived: [],
    };
    this.#auth = auth;
    this.#socket = io(url + CHAT_NAMESPACE, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 100,
      reconnectionDelayMax: 300,
    }).onAny((name, payload) => this.#hear(name, payload));
  }

  /** Sends a message until it is acknowledged, and resolves to its id. */
  async send(text: string): Promise<string> {
    const clientId = randomUUID();
    const sent: Sent = { author: 'customer', clientId, text, atMs: Date.now(), tries: 0 };
    this.visit.sent.push(sent);

    const { id } = await retryUntil(async () => {
      if (this.#socket.connected) sent.tries++;
      return sendAckSchema.parse(await this.#emit('message:send', { clientId, text }));
    });
    sent.ack = { id, atMs: Date.now() };
    return id;
  }

  answerTo(messageId: string): Promise<Message> {
    return withDeadline(async (signal) => {
      for (;;) {
        const answer = answerTo(messageId, this.#messages);
        if (answer) return answer;
        await once(this.#news, 'heard', { signal });
      }
    }, PATIENCE_MS);
  }

  async press(actionId: string, approve: boolean): Promise<void> {
    const decision = this.#decide(actionId, approve);
    const ack = await retryUntil(() => this.#emit('action:decide', { actionId, approve }));
    decision.isAccepted = decideAckSchema.parse(ack).ok;
  }

  typeYes(actionId: string): Promise<string> {
    this.#decide(actionId, true);
    return this.send('yes');
  }

  /** Resolves once all that the service had sent before the call has arrived. */
  async catchUp(): Promise<void> {
    await retryUntil(() => this.#emit('messages:list', { before: '' }));
  }

  close(): void {
    this.#socket.close();
  }

  #decide(actionId: string, approve: boolean): Decision {
    const decision = { actionId, approve, atMs: Date.now(), isAccepted: false };
    this.visit.decisions.push(decision);
    return decision;
  }

  async #emit(event: keyof ClientEvents, payload: object): Promise<unknown> {
    // socket.io would buffer it, and send it beside the next try.
    if (!this.#socket.connected) throw new Error('the socket is not connected');
    return this.#socket.timeout(RESEND_AFTER_MS).emitWithAck(event, payload);
  }

  #hear(name: string, payload: unknown): void {
    this.visit.packets.push(JSON.stringify([name, payload]));
    if (!READ_EVENTS.includes(name)) return;

    const heard = { ...socketEventSchema.parse({ name, payload }), atMs: Date.now() };
    if (heard.name === 'conversation:opened') this.#auth.resumeToken = heard.payload.resumeToken;
    this.visit.heard.push(heard);
    this.#messages.push(...messagesIn(heard));
    this.#news.emit('heard');
  }
}
