import type { Language } from '../../language/packs/language.ts';
import { Voice } from '../../language/packs/voice.ts';
import type { Routing } from '../../language/router/router.ts';
import type { Choice } from '../../protocol/chat.ts';
import type { Flow } from './engine/node.ts';

export interface Trigger {
  intent?: string;
  /** Phrases that teach the router the intent. */
  examples?: string[];
  event?: string;
  schedule?: { cron: string; activeWithinMs: number };
}

/** A flow, and how it is reached. One with no trigger is only ever called by another. */
export interface ListedFlow {
  flow: Flow;
  trigger: Trigger;
  /** Whether the flow only reads or offers, so that it may run on a guess. */
  isSafe?: boolean;
  /** Whether a model answers this intent better, so that the flow runs only when no model does. */
  prefersAgent?: boolean;
  /** The quick reply that starts the flow. */
  choice?: (voice: Voice) => Choice;
}

/** Every flow that the shop has. A later one replaces an earlier one on the same intent. */
export class Catalogue {
  readonly all: ListedFlow[];

  constructor(all: ListedFlow[]) {
    this.all = all;
  }

  named(name: string): ListedFlow | undefined {
    return this.all.findLast(({ flow }) => flow.name === name);
  }

  forIntent(intent: string): ListedFlow | undefined {
    return this.all.findLast(({ trigger }) => trigger.intent === intent);
  }

  /** Whether a flow, and not the agent, answers a message with this routing even while a model is up. */
  isSureOf({ intent, confidence }: Pick<Routing, 'intent' | 'confidence'>): boolean {
    const listed = this.forIntent(intent);
    return confidence === 'sure' && listed !== undefined && !listed.prefersAgent;
  }

  forEvent(event: string): ListedFlow[] {
    return this.all.filter(({ trigger }) => trigger.event === event);
  }

  /** The phrases that the shop's flows add to the router, by intent. A flow's quick reply is one of them. */
  examples(languages: Language[]): Record<string, string[]> {
    const voices = languages.map((language) => new Voice(language, 'UTC'));
    const taught = this.all.flatMap(({ trigger: { intent, examples }, choice }) => {
      const labels = voices.flatMap((voice) => choice?.(voice).text ?? []);
      return intent && examples ? [[intent, [...new Set([...examples, ...labels])]]] : [];
    });
    return Object.fromEntries(taught);
  }
}
