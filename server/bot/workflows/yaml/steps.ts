import { z } from 'zod';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { byForm } from '../../../../tools/forms.ts';
import { requestShape } from '../../../../tools/template.ts';
import type { Tool } from '../../../../tools/tool.ts';
import type { MeteredModels } from '../../models/metered-models.ts';
import type { StepCache } from '../engine/cache.ts';
import { branch, loop, onError, parallel, sequence, subflow, timeout } from '../engine/control.ts';
import { http } from '../engine/http-step.ts';
import { classify, extract, word } from '../engine/model-steps.ts';
import type { Flow, Input, Node, Run, Save } from '../engine/node.ts';
import { callTool, end, handOff, isFirstTime, say, set } from '../engine/steps.ts';
import { ask, sleep, waitFor } from '../engine/waits.ts';
import { templateSchemas, type Variables } from './templates.ts';
import { data, duration, isMapping, mapping, name, readAll, translated } from './values.ts';

const MAX_ROUNDS = 100;

type Step = Node<Variables>;

/** What a file's steps may use. */
export interface Resources {
  tools: Tool[];
  models: MeteredModels | undefined;
  cache: StepCache;
  languages: string[];
  secrets: Record<string, string>;
  /** Finds a flow to call. Throws if it does not exist, or would call itself. */
  flowNamed(name: string): Flow;
}

const into =
  (variable: string | undefined): Save<Variables, unknown> =>
  (scope, output) => {
    if (variable) scope[variable] = output;
  };

function argumentsOf(
  given: Record<string, Input<Variables, unknown>>,
  known: string[],
): Input<Variables, Variables> {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown) throw new Error(`it takes no "${unknown}", only: ${known.join(', ') || 'nothing'}`);
  return readAll(given);
}

/** Truthiness as in Liquid: only `false`, null and undefined are false. */
const holds = (value: unknown) => value !== false && value != null;

/** Compiles a list of YAML steps to the engine's nodes. A step's kind is the key that it starts with. */
export function stepsSchema(resources: Resources, flowName: string, variables: Set<string>): z.ZodType<Step> {
  const { tools, models, cache, languages, secrets, flowNamed } = resources;
  const templates = templateSchemas(variables, secrets);
  const { expression, text } = templates;
  const value = data(templates);
  const values = mapping(value);
  const test = expression.transform(
    (read): Input<Variables, boolean> =>
      (scope, run) =>
        holds(read(scope, run)),
  );
  const wording = translated(text, languages).transform(
    (pick): Input<Variables, string> =>
      (scope, run) =>
        pick(run.turn.voice.language.tag)(scope, run),
  );

  const steps: z.ZodType<Step> = z.lazy(() =>
    z
      .array(byForm(schemaOf))
      .min(1)
      .transform((list) => sequence(...list)),
  );
  const common = { timeout: duration.optional(), onError: steps.optional() };
  const save = name.optional();
  const given = z.record(z.string(), value).default({});
  const rounds = z.int().min(1).max(MAX_ROUNDS);
  const cacheable = { save, cache: duration.optional() };

  function kind<Shape extends z.ZodRawShape>(
    shape: Shape,
    build: (fields: z.output<z.ZodObject<Shape>>) => Step,
  ) {
    return z.strictObject({ ...shape, ...common }).transform((parsed, context): Step => {
      try {
        const {
          timeout: limitMs,
          onError: handler,
          save: variable,
        } = parsed as z.output<z.ZodObject<typeof common>> & { save?: string };
        const built = build(parsed as z.output<z.ZodObject<Shape>>);
        // Two questions that swap places must change the outline, or an answer would land in the other's variable.
        const node = { ...built, shape: variable ? `${built.shape}>${variable}` : built.shape };
        const bounded = limitMs ? timeout(limitMs, node) : node;
        return handler
          ? onError(bounded, handler, (scope, error, run) => into('error')(scope, causeOf(error), run))
          : bounded;
      } catch (error) {
        context.addIssue(causeOf(error));
        return z.NEVER;
      }
    });
  }

  const modelJob = (input: Input<Variables, string>, fields: { save?: string; cache?: number }) => ({
    models,
    cache,
    keepMs: fields.cache,
    text: input,
    save: into(fields.save),
  });

  const choices = z.record(z.string(), wording).optional();

  const kinds: Record<string, z.ZodType<Step>> = {
    say: kind({ say: wording }, (step) => say(step.say)),

    ask: kind(
      { ask: wording, expect: z.enum(['text', 'email', 'order_number']).optional(), choices, save },
      (step) =>
        ask({
          text: step.ask,
          expects: step.expect ?? (step.choices ? 'choice' : 'text'),
          choices: (scope, run) =>
            Object.entries(step.choices ?? {}).map(([key, label]) => ({
              key,
              label: label(scope, run),
              text: label(scope, run),
            })),
          save: into(step.save),
        }),
    ),

    tool: kind({ tool: z.enum(tools.map((tool) => tool.name)), with: given, save }, (step) => {
      const tool = tools.find((candidate) => candidate.name === step.tool) as Tool;
      const { properties = {} } = z.toJSONSchema(tool.input, { io: 'input' });
      const known = Object.keys(tool.isKnown?.() === false ? step.with : properties);
      return callTool(tool, argumentsOf(step.with, known), into(step.save));
    }),

    run: kind({ run: z.string(), with: given, save }, (step) => {
      const flow = flowNamed(step.run);
      return subflow(flow, { input: argumentsOf(step.with, flow.inputs ?? []), save: into(step.save) });
    }),

    http: kind(
      {
        http: templates.url,
        method: requestShape.method,
        headers: mapping(templates.header).optional(),
        body: value.optional(),
        ...cacheable,
      },
      ({ http: url, headers, body, method = body ? 'POST' : 'GET', ...step }) => {
        if (body && method === 'GET') throw new Error('a GET request cannot have a body');
        return http({
          request: (scope, run) => ({
            url: url(scope, run),
            method,
            headers: headers?.(scope, run) ?? {},
            body: body?.(scope, run),
          }),
          cache,
          keepMs: step.cache,
          save: into(step.save),
        });
      },
    ),

    classify: kind({ classify: text, into: z.array(z.string()).min(2), ...cacheable }, (step) =>
      classify(step.into, modelJob(step.classify, step)),
    ),
    extract: kind({ extract: text, fields: z.record(name, z.string()), ...cacheable }, (step) =>
      extract(step.fields, modelJob(step.extract, step)),
    ),
    word: kind({ word: z.string(), from: text, ...cacheable }, (step) =>
      word(step.word, modelJob(step.from, step)),
    ),

    set: kind({ set: values }, (step) => set((scope, run) => Object.assign(scope, step.set(scope, run)))),
    handOff: kind({ handOff: text }, (step) => handOff(step.handOff)),
    end: kind({ end: z.literal(true) }, () => end()),

    wait: kind({ wait: duration }, (step) => sleep(step.wait)),
    waitFor: kind(
      { waitFor: z.string(), where: test.optional(), save },
      ({ waitFor: event, where, save: variable }) =>
        waitFor(event, {
          matches: where && ((scope, arrived, run) => where({ ...scope, event: arrived }, run)),
          save: into(variable),
        }),
    ),

    if: kind({ if: test, do: steps, else: steps.optional() }, (step) => branch(step.if, step.do, step.else)),
    once: kind({ once: text, do: steps }, (step) =>
      branch(
        isFirstTime((scope, run) => `${flowName}: ${step.once(scope, run)}`),
        step.do,
      ),
    ),
    do: kind({ do: steps }, (step) => step.do),
    parallel: kind({ parallel: z.array(byForm(schemaOf)).min(1) }, (step) => parallel(...step.parallel)),
    while: kind({ while: test, max: rounds, do: steps }, (step) =>
      loop({ max: step.max, next: (scope, _round, run) => step.while(scope, run) }, step.do),
    ),
    for: kind({ for: name, in: expression, max: rounds.default(MAX_ROUNDS), do: steps }, (step) => {
      const next = (scope: Variables, round: number, run: Run) => {
        const items = step.in(scope, run) ?? [];
        if (!Array.isArray(items)) throw new Error(`the loop over "${step.for}" was not given a list`);
        if (round < items.length) scope[step.for] = items[round];
        return round < items.length;
      };
      return loop({ max: step.max, next }, step.do);
    }),
  };

  function schemaOf(step: unknown): z.ZodType<Step> {
    const keys = isMapping(step) ? Object.keys(step).filter((key) => Object.hasOwn(kinds, key)) : [];
    const found = kinds[keys.find((key) => key !== 'do') ?? keys[0] ?? ''];
    return found ?? z.never(`expected a step that has one of: ${Object.keys(kinds).join(', ')}`);
  }

  return steps;
}
