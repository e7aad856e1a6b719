import { handOff } from '../../tools/hand-off.ts';
import { EMAIL_PATTERN, emailsIn } from '../../tools/orders/emails.ts';
import type { GetOrderOutput, getOrder } from '../../tools/orders/get-order.ts';
import type { listOrders } from '../../tools/orders/list-orders.ts';
import type { ToolError } from '../../tools/tool.ts';
import type { Voice } from '../assistant/languages/voice.ts';
import type { Attempted, Turn } from '../assistant/turn.ts';

const MAX_ORDERS = 3;
const MAX_QUESTIONS = 2;

interface Tools {
  getOrder: ReturnType<typeof getOrder>;
  listOrders: ReturnType<typeof listOrders>;
}

function orderNumbersIn(text: string): string[] {
  const numbers = text
    .normalize('NFKC')
    .replace(EMAIL_PATTERN, ' ')
    .match(/#?(?:[a-z]{1,4}-?)?\d{3,}/gi);
  return [...new Set(numbers)].slice(0, MAX_ORDERS);
}

function describe(orderId: string, result: GetOrderOutput | ToolError, voice: Voice): string {
  if (result.outcome === 'found') return voice.status(result.order);
  if (result.outcome === 'not_found') return voice.says.notFound(orderId);
  if (result.outcome === 'needs_email') return voice.says.askForEmail(orderId);
  if (result.outcome === 'sign_in_expired') return voice.says.signInExpired;
  if (result.outcome === 'too_many_attempts') return voice.says.tooManyAttempts;
  return voice.says.unconfirmed(orderId);
}

/** Finds an order with no model. */
export const orderStatus =
  (tools: Tools) =>
  async (turn: Turn): Promise<Attempted> => {
    const { text, voice, request } = turn;
    const { says } = voice;
    const toolbox = turn.toolbox();
    const say = (reply: string) => ({
      route: 'workflow' as const,
      text: reply,
      asked: false,
      toolbox,
      exchanges: [],
    });
    const toPerson = (reason: string) => toolbox.run(handOff, { reason }).then(() => say(''));
    const ask = async (question: string) =>
      request.state.questionsInARow < MAX_QUESTIONS
        ? { ...say(question), asked: true }
        : toPerson('The bot could not tell what the customer needs.');

    if (/\b(person|human|agent|staff)\b/i.test(text)) return toPerson('The customer asked for a person.');

    const email = emailsIn(text).at(-1);
    const written = request.history.flatMap((event) =>
      event.type === 'message' && event.message.author === 'customer'
        ? [orderNumbersIn(event.message.text)]
        : [],
    );
    const orderIds = email ? (written.findLast((ids) => ids.length > 0) ?? []) : orderNumbersIn(text);
    if (orderIds.length > 0) {
      const lookUp = async (orderId: string) =>
        describe(orderId, await toolbox.run(tools.getOrder, { orderId, email }), voice);
      return say((await Promise.all(orderIds.map(lookUp))).join('\n'));
    }

    if (!/order|package|parcel|deliver|track/i.test(text)) {
      const choices = [says.trackMyOrder, says.talkToPerson].map((label) => ({ label, text: label }));
      return { ...(await ask(says.offerHelp)), choices };
    }

    const list = await toolbox.run(tools.listOrders, {});
    if (list.outcome === 'found')
      return say(
        list.orders
          .slice(0, MAX_ORDERS)
          .map((order) => voice.status(order))
          .join('\n'),
      );
    if (list.outcome === 'needs_sign_in') return ask(says.askForOrderAndEmail);
    if (list.outcome === 'sign_in_expired') return say(says.signInExpired);
    return say(list.outcome === 'not_found' ? says.noOrders : says.listUnconfirmed);
  };
