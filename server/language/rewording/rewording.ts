/** Lays a shop's own wordings over a language pack. */
import type { ChangeKind, OrderStatus } from '../../../tools/orders/order.ts';
import type { Language } from '../packs/language.ts';
import { liquidCause, type Sentence } from '../packs/sentence-template.ts';
import type { ChangeWording, SentenceName, STATUS_WORDINGS } from '../packs/sentences.ts';

/** Far more than a sentence needs, even one that quotes a help passage. */
const MAX_RENDERED_LENGTH = 20_000;

type Some<Name extends string> = Partial<Record<Name, Sentence>>;

/** The sentences that a shop has reworded in one language. */
export interface Rewording {
  says: Some<SentenceName>;
  statuses: Partial<Record<OrderStatus, Some<keyof typeof STATUS_WORDINGS>>>;
  changes: Partial<Record<ChangeKind, Some<ChangeWording>>>;
}

/** Told the first time that one of a shop's templates fails, with its name in the settings. */
type OnFailure = (setting: string, cause: string) => void;

/** The shop's sentence, with the built-in one to stand in whenever it fails or comes out empty. */
function withFallback(own: Sentence, builtIn: Sentence, onFailure: (cause: string) => void): Sentence {
  let hasFailed = false;

  function render(values?: object): string {
    try {
      const text = own(values);
      if (text.length > MAX_RENDERED_LENGTH) throw new Error(`it ran past ${MAX_RENDERED_LENGTH} characters`);
      return text.trim() || builtIn(values);
    } catch (error) {
      if (!hasFailed) onFailure(liquidCause(error));
      hasFailed = true;
      return builtIn(values);
    }
  }
  return Object.assign(render, { source: own.source, uses: own.uses });
}

function mapValues<Name extends string, Value>(
  table: Record<Name, Value>,
  change: (value: Value, name: Name) => Value,
): Record<Name, Value> {
  const entries = Object.entries(table) as [Name, Value][];
  return Object.fromEntries(entries.map(([name, value]) => [name, change(value, name)])) as Record<
    Name,
    Value
  >;
}

/** The language as this shop speaks it. What is understood in it stays the pack's. */
export function reworded(
  language: Language,
  rewording: Rewording,
  onFailure: OnFailure = () => {},
): Language {
  const over = <Name extends string>(builtIn: Record<Name, Sentence>, own?: Some<Name>, ...path: string[]) =>
    mapValues(builtIn, (sentence, name) => {
      const setting = ['sentences', language.tag, ...path, name].join('.');
      const given = own?.[name];
      return given ? withFallback(given, sentence, (cause) => onFailure(setting, cause)) : sentence;
    });

  return {
    ...language,
    says: over(language.says, rewording.says),
    statuses: mapValues(language.statuses, (all, status) =>
      over(all, rewording.statuses[status], 'statuses', status),
    ),
    changes: mapValues(language.changes, (all, kind) => over(all, rewording.changes[kind], 'changes', kind)),
  };
}
