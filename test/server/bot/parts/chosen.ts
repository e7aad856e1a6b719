import { packagePath } from '../../../../server/settings/package-path.ts';
import { startFake } from '../../../support/fake-server.ts';
import { calls, courtesy, observations, replies, replyCall } from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';

export const SAMPLE_ARTICLES = { env: { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') } };

export const product = (id, fields, more = {}) => ({ type: 'product', product: id, fields, ...more });
export const allowed = (orderId, change, items?) => ({ type: 'allowed', orderId, change, items });
export const noProduct = (about?) => ({ type: 'unknown', about, isProduct: true });
export const buttonsOf = ({ choices = [] }) => choices.map(({ text }) => text);

/** Mei's reply to a message, from a model that takes one step. If its parts are refused, `refusal` says why. */
export async function answer(message, step, options = {}) {
  const { model, mei } = await shopWith([step, replies(courtesy('sorry'))], options);
  const reply = await mei.ask(message);
  return { ...reply, refusal: model.requests[1] && observations(model.requests[1]).at(-1).error };
}

/** Settings for a tool of the shop's own, whose system answers with `bodyOf(query)`. */
export async function withTool(bodyOf, more = {}) {
  const { url } = await startFake(({ query }) => ({ body: bodyOf(query) }));
  const lookup = {
    description: 'Look it up',
    url: `${url}/?key={key}`,
    input: { key: 'What to find' },
    hedgeMs: 5_000,
    ...more,
  };
  return { settings: { tools: { lookup } } };
}
export const lookedUp = (key, fields?) =>
  calls(['lookup', { key }], replyCall({ type: 'data', tool: 'lookup', fields }));
