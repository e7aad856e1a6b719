import { toSimplified } from '../../../tools/chinese.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Routing {
  intent: string;
  confidence: 'sure' | 'likely' | 'unsure';
  alternatives: string[];
  complication?: 'negation' | 'several_requests' | 'follow_up';
}

const REFERENCE = /\S+@\S+|[a-z]*-?\d{3,}/gi;

function pairsOf(text: string): Set<string> {
  const plain = toSimplified(text.normalize('NFKC').toLowerCase())
    .replace(REFERENCE, '')
    .replace(/\P{L}/gu, '');
  return new Set([...plain].map((_, at) => plain.slice(at, at + 2)));
}

export class Router {
  readonly #examples: { intent: string; pairs: Set<string> }[];

  constructor(languages: { tag: string; router: Vocabulary }[], shopIntents: Record<string, string[]> = {}) {
    this.#examples = [shopIntents, ...languages.map(({ router }) => router.examples)]
      .flatMap((examples) => Object.entries(examples))
      .flatMap(([intent, phrases]) => phrases.map((phrase) => ({ intent, pairs: pairsOf(phrase) })));
  }

  route(text: string): Routing {
    const own = pairsOf(text);
    if (own.size === 0 && /\d/.test(text))
      return { intent: 'order_status', confidence: 'sure', alternatives: [] };
    const ranked = this.#examples
      .map(({ intent, pairs }) => ({
        intent,
        score: (2 * [...own].filter((pair) => pairs.has(pair)).length) / (own.size + pairs.size),
      }))
      .sort((a, b) => b.score - a.score);
    const score = ranked[0]?.score ?? 0;
    const [intent = 'out_of_scope', ...alternatives] = new Set(ranked.map((each) => each.intent));
    return { intent, alternatives, confidence: score > 0.75 ? 'sure' : score > 0.45 ? 'likely' : 'unsure' };
  }

  languageOf(text: string, preferred: string[]): string | undefined {
    if (toSimplified(text) !== text) return 'zh-Hant';
    if (/[订单这么吗询转进谢个]/.test(text)) return 'zh-Hans';
    if (/\p{sc=Han}/u.test(text)) return preferred.find((tag) => tag.startsWith('zh')) ?? 'zh-Hans';
    return /[a-z]{3}/i.test(text.replace(REFERENCE, '')) ? 'en' : undefined;
  }
}
