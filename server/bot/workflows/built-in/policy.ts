import { completed, lacksSubject } from '../../../../tools/knowledge/follow-up.ts';
import { namesOf, type Passage } from '../../../../tools/knowledge/passage.ts';
import type { searchKnowledge } from '../../../../tools/knowledge/search-knowledge.ts';
import { isNamedIn } from '../../../../tools/products/product.ts';
import { changeChoices, person } from '../../../language/choices.ts';
import { isShopConcept } from '../../../language/router/vocabulary.ts';
import { isOneOf, splitAt } from '../../../language/words.ts';
import type { Choice } from '../../../protocol/chat.ts';
import { lastReply } from '../../forms/shown.ts';
import { passageId } from '../../parts/quote.ts';
import { hasAnyWord } from '../../parts/sentences.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence } from '../engine/control.ts';
import { type Flow, NEXT, type Node, type Run } from '../engine/node.ts';
import { callTool, end, reply } from '../engine/steps.ts';
import { isOffered } from './in-focus.ts';
import { namesOwnOrder } from './named-order.ts';
import { type ProductTool, quoteProduct } from './products.ts';

export type SearchTool = ReturnType<typeof searchKnowledge>;

export interface ReferenceTools {
  searchKnowledge: SearchTool;
  getProduct: ProductTool;
}

const MAX_OFFERED = 2;
const MAX_LABEL_LENGTH = 60;

/** Buttons for the passages that this turn found related, and not fit to be quoted. */
export function articleChoices({ turn, toolbox }: Run): Choice[] {
  const titles = toolbox.results.flatMap(({ passages = [] }) => passages.map(({ title }) => title));
  const offered = isGrievance(turn) ? [] : [...new Set(titles)].slice(0, MAX_OFFERED);
  turn.offeredArticles = offered;
  return offered.map((title) => ({
    label: (namesOf({ title })[0] ?? title).slice(0, MAX_LABEL_LENGTH).toWellFormed(),
    text: title,
  }));
}

/** What was said before this message, latest first: the customer's last two messages, and the titles last quoted. */
function saidBefore({ request, typed }: Turn): string[] {
  const written = request.history.flatMap(({ message }) =>
    message.author === 'customer' ? message.text : [],
  );
  const [last = '', earlier = ''] = written.filter((text) => text !== typed).reverse();
  const titles = (lastReply(request)?.citations ?? []).map(({ title }) => title);
  return [last, titles.join('\n'), earlier];
}

/** The search for the clause that asks. The product's name, the remarks and a follow-up's earlier question only tip the balance. */
function searchFor(turn: Turn): { query: string; about: string } {
  const { text, asked } = turn;
  if (isOffered(turn)) return { query: turn.typed, about: '' };

  const core = asked.isQuestion ? turn.core : text;
  const product = turn.focus?.product ?? '';
  const productWords = product.split(' ').flatMap((word) => (word ? [word, `${word}s`] : []));
  const question = splitAt(core, productWords).join(' ').trim() || core;

  const before = saidBefore(turn);
  const earlier = asked.things.length === 0 ? before.slice(0, 2) : [];
  return {
    query: completed(question, [text, ...before]),
    about: [product, text, ...earlier].join('\n'),
  };
}

/** Whether the message complains of the customer's own order and asks nothing in particular, so that an article would match only by chance. */
function isGrievance(turn: Turn): boolean {
  const { asked } = turn;
  const { asked: all, orderNumbers } = turn.understood;
  const isOwn =
    all.concepts.has('bought') || all.cues.has('mine') || orderNumbers.length > 0 || namesOwnOrder(turn);
  const isVague = all.concepts.has('bought') && asked.unplaced.length === 0 && !asked.cues.has('general');
  return (
    (all.isTroubled && isVague) ||
    (isOwn && !asked.isQuestion && !all.cues.has('hypothetical') && all.isTroubled)
  );
}

/** Whether a passage can answer a question that names a product. It must name that too, unless a policy is asked for. */
function isOfProduct({ title, text }: Passage, { focus, core, asked }: Turn): boolean {
  const isOfPolicy = [...asked.concepts].some(
    (one) => isShopConcept(one) || one === 'offer' || one === 'how',
  );
  return (
    !focus?.product ||
    !isNamedIn(core, focus.product) ||
    isOfPolicy ||
    hasAnyWord(`${title} ${text}`, focus.product)
  );
}

/** The passages to quote: the one that fits, or two that fit together. */
function passagesFor(passages: (Passage & { fits: boolean })[], turn: Turn): Passage[] {
  if (isOffered(turn)) return passages.filter(({ title }) => title === turn.typed).slice(0, 1);
  const fitting = isGrievance(turn) ? [] : passages.filter((one) => one.fits && isOfProduct(one, turn));
  const [first] = fitting;
  const isNamed = first !== undefined && namesOf(first).some((name) => isOneOf(turn.core, [name]));
  return !isNamed && lacksSubject(searchFor(turn).query)
    ? []
    : fitting.filter(({ file }) => file === first?.file).slice(0, 2);
}

/** Whether a guest asks what can be done, and names no order of theirs. Only the shop's policy can answer that. */
export const isGuestsPolicyQuestion = ({ asker, asked, understood, request }: Turn) =>
  !asker.customer &&
  !asker.isExpired &&
  asked.isQuestion &&
  !understood.asked.cues.has('mine') &&
  understood.orderNumbers.length + request.state.ordersDiscussed.length === 0;

/** Quotes the help passage that answers the message, and ends the flow. If none does, the flow goes on. */
export function quoteArticle<Scope extends { answer?: string }>(search: SearchTool): Node<Scope> {
  return sequence<Scope>(
    callTool(
      search,
      (_, { turn }) => searchFor(turn),
      (scope, result, { turn }) => {
        const best = result.outcome === 'found' ? passagesFor(result.passages, turn) : [];
        scope.answer = best.map(passageId).join(' ') || undefined;
      },
    ),
    branch(
      ({ answer }) => answer !== undefined,
      sequence(
        reply(
          ({ answer = '' }) => answer.split(' ').map((passage) => ({ type: 'quote', passage })),
          (_, { turn }) => [...changeChoices(turn), person(turn.voice)],
        ),
        end(),
      ),
    ),
  );
}

/** Tries the product once more before `node`. It keeps that node's outline, so that a stored wait under it still resumes. */
function afterLastTry(tool: ProductTool, node: Node<object>): Node<object> {
  const lastTry = quoteProduct<object>(tool, true);
  return {
    ...node,
    async run(scope, context, resume) {
      const ending = resume || !context.run.turn.focus?.product ? NEXT : await lastTry.run(scope, context);
      return ending.kind === 'next' ? node.run(scope, context, resume) : ending;
    },
  };
}

/** Answers from the products or the help articles. If neither has an answer, `otherwise` runs. */
export const fromReference = (
  name: string,
  tools: ReferenceTools,
  otherwise: Node<object>,
): Flow<{ answer?: string }> => ({
  name: `built-in/${name}`,
  begin: () => ({}),
  root: sequence<{ answer?: string }>(
    quoteProduct(tools.getProduct),
    quoteArticle(tools.searchKnowledge),
    afterLastTry(tools.getProduct, otherwise),
  ),
});
