import { Context, Liquid, type Template, toValueSync, Value } from 'liquidjs';
import { z } from 'zod';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { DAY_MS } from '../../../../fallbacks/clock.ts';
import { type Order, orderSchema } from '../../../../tools/orders/order.ts';
import { FIXED_HOST_HINT, hasFixedHost, urlPart } from '../../../../tools/template.ts';
import type { Voice } from '../../../language/packs/voice.ts';
import type { Input, Run } from '../engine/node.ts';

export type Variables = Record<string, unknown>;

/** What every template can read, besides the flow's own variables. */
export const GLOBALS = ['customer', 'conversation', 'message', 'event', 'error'];

const COMPARISON_HINT =
  '. To test a value, compare with == and join with `and` or `or`; a filter must come in a `set` step before the test';

/** The voice's key among the globals. It is a symbol, so that filters can reach the voice and templates cannot. */
const VOICE = Symbol('voice');

function createLiquid(outputEscape?: (value: unknown) => string): Liquid {
  // An empty `templates` leaves `include` no file to read.
  const liquid = new Liquid({
    strictFilters: true,
    templates: {},
    renderLimit: 100,
    memoryLimit: 1e7,
    outputEscape,
  });
  const filter = (name: string, apply: (voice: Voice, ...values: string[]) => unknown) =>
    liquid.registerFilter(name, function (value, ...rest) {
      const voice = (this.context.globals as { [VOICE]: Voice })[VOICE];
      return value == null ? value : apply(voice, value, ...rest);
    });
  const orderOf = (value: unknown): Order => orderSchema.parse(value);

  filter('money', (voice, amount, currency) => voice.money(String(amount), currency));
  filter('day', (voice, instant) => voice.day(instant));
  filter('days_ago', (_voice, instant) => Math.floor((Date.now() - Date.parse(instant)) / DAY_MS));
  filter('describe', (voice, order) => voice.describe(orderOf(order)));
  return liquid;
}

function globalsOf({ turn: { asker, voice } }: Run) {
  const { id, email, name } = asker.customer ?? {};
  return {
    [VOICE]: voice,
    customer: asker.customer && { id, email, name },
    conversation: { id: asker.conversationId, language: voice.language.tag },
  };
}

/** Schemas that compile a file's Liquid, and refuse a variable that the file never sets. */
export function templateSchemas(variables: Set<string>, secrets: Record<string, string>) {
  const [plain, forUrls] = [createLiquid(), createLiquid(urlPart)];

  function checked<T>(
    compile: (source: string, parse: (liquid: Liquid, source: string) => Template[]) => T,
    extra: string[] = [],
  ) {
    const parse = (liquid: Liquid, source: string) => {
      const template = liquid.parse(source);
      const unknown = liquid
        .globalVariablesSync(template)
        .find((name) => !variables.has(name) && !extra.includes(name));
      if (unknown) throw new Error(`no step sets "${unknown}"`);
      return template;
    };

    return z.string().transform((source, context) => {
      try {
        return compile(source, parse);
      } catch (error) {
        const cause = causeOf(error).replace(/, line:\d+, col:\d+/g, '');
        context.addIssue(cause + (/^expected "[|:]"/.test(cause) ? COMPARISON_HINT : ''));
        return z.NEVER;
      }
    });
  }

  const render =
    (liquid: Liquid, template: Template[], more = {}): Input<Variables, string> =>
    (scope, run) =>
      liquid.renderSync(template, scope, { globals: { ...globalsOf(run), ...more } });

  const evaluate = (source: string): Input<Variables, unknown> => {
    const value = new Value(source, plain);
    return (scope, run) =>
      toValueSync(
        value.value(
          new Context(scope, plain.options, { sync: true, globals: globalsOf(run) }, { liquid: plain }),
        ),
      );
  };

  const text = checked((source, parse) => render(plain, parse(plain, source)));

  const expression = checked((source, parse) => {
    if (/\{[{%]/.test(source)) throw new Error('write the expression without {{ }}');
    parse(plain, `{{ ${source} }}`);
    return evaluate(source);
  });

  /** A template that gives text, or keeps its value's type if it is one `{{ }}` and nothing else. */
  const valueOrText = checked((source, parse): Input<Variables, unknown> => {
    const template = parse(plain, source);
    const whole = /^\{\{((?:(?!\}\}).)*)\}\}$/s.exec(source)?.[1];
    return whole === undefined ? render(plain, template) : evaluate(whole);
  });

  const url = checked(
    (source, parse) => {
      if (!hasFixedHost(source)) throw new Error(FIXED_HOST_HINT);
      return render(forUrls, parse(forUrls, source), { env: secretsIn(source) });
    },
    ['env'],
  );

  const header = checked(
    (source, parse) => render(plain, parse(plain, source), { env: secretsIn(source) }),
    ['env'],
  );

  function secretsIn(source: string): Record<string, string> {
    const missing = [...source.matchAll(/\{\{[^}]*\benv\.(\w+)/g)].find(
      ([, name = '']) => !(name in secrets),
    );
    if (missing)
      throw new Error(`${missing[1]} is not set; a flow can read the variables that start with FLOW_`);
    return secrets;
  }

  return { text, expression, valueOrText, url, header };
}
