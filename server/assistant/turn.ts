import type { Asker } from '../../tools/tool.ts';
import type { Exchange } from '../conversations/events.ts';
import type { TurnRequest } from '../conversations/turn.ts';
import type { Choice } from '../protocol/chat.ts';
import type { Trace } from '../protocol/trace.ts';
import { english } from './languages/en.ts';
import { Voice } from './languages/voice.ts';
import { Recorder } from './recorder.ts';
import { Toolbox } from './toolbox.ts';

/** What one route made of a turn, before code adds the cards and the backup notice. */
export interface Attempted {
  route: Trace['route'];
  text: string;
  choices?: Choice[];
  asked: boolean;
  toolbox: Toolbox;
  exchanges: Exchange[];
}

/** What the agent and the workflows share while they answer one request. */
export class Turn {
  readonly request: TurnRequest;
  readonly recorder = new Recorder();
  /** Everything that the customer wrote and has no answer to yet. */
  readonly text: string;
  readonly asker: Asker;
  readonly voice: Voice;

  constructor(request: TurnRequest, shopTimeZone: string) {
    const { conversationId, messages, state } = request;
    const { customer, network = '', timeZone = shopTimeZone } = messages.at(-1)?.sender ?? {};
    const isExpired = customer !== undefined && customer.expiresAtMs <= Date.now();

    this.request = request;
    this.text = messages.map(({ message }) => message.text).join('\n');
    this.voice = new Voice(english, timeZone);
    this.asker = {
      customer: isExpired ? undefined : customer,
      isExpired,
      typedEmails: state.typedEmails,
      conversationId,
      network,
      timeZone,
    };
  }

  /** Each route has its own, so that a reply rests only on what its own author looked up. */
  toolbox(signal = this.request.cancelled): Toolbox {
    return new Toolbox({ asker: this.asker, signal }, this.recorder, this.request.progress);
  }
}
