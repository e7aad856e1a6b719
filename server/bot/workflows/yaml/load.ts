import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Cron } from 'croner';
import { z } from 'zod';
import { DAY_MS } from '../../../../fallbacks/clock.ts';
import { byForm } from '../../../../tools/forms.ts';
import { acceptedBy } from '../../../settings/schema.ts';
import { readYamlFile } from '../../../settings/yaml-file.ts';
import type { ListedFlow, Trigger } from '../catalogue.ts';
import type { Flow, Run } from '../engine/node.ts';
import { type Resources, stepsSchema } from './steps.ts';
import { GLOBALS, type Variables } from './templates.ts';
import { duration, isMapping, name, translated } from './values.ts';

const DEFAULT_ACTIVE_WITHIN_MS = 7 * DAY_MS;

const cron = acceptedBy((pattern) => new Cron(pattern).nextRun());

function triggerSchema(builtInIntents: string[]): z.ZodType<Trigger> {
  return z
    .strictObject({
      intent: name.optional(),
      examples: z.array(z.string().trim().min(1)).optional(),
      event: z.string().min(1).optional(),
      schedule: cron.optional(),
      activeWithin: duration.optional(),
    })
    .refine(
      ({ intent, examples = [] }) => !intent || builtInIntents.includes(intent) || examples.length >= 3,
      {
        error: 'a new intent needs at least three examples',
      },
    )
    .refine(({ intent, examples }) => intent || !examples, 'examples need an intent to belong to')
    .transform(({ schedule, activeWithin = DEFAULT_ACTIVE_WITHIN_MS, ...trigger }) => ({
      ...trigger,
      schedule: schedule ? { cron: schedule, activeWithinMs: activeWithin } : undefined,
    }));
}

/** The names that a file sets anywhere, so that a misspelt one in a template can be refused. */
function variablesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(variablesIn);
  if (!isMapping(value)) return [];

  const own = [value.save, value.for, value.inputs, isMapping(value.set) && Object.keys(value.set)].flat();
  return [...own.filter((entry) => typeof entry === 'string'), ...Object.values(value).flatMap(variablesIn)];
}

/** A new run's scope: the message or event that started it, kept there so that it reads the same after a wait. */
function begin({ turn: { typed: text, understood }, signal }: Run): Variables {
  const { orderNumbers, emails, period } = understood;
  return {
    message: signal ? undefined : { text, orderNumber: orderNumbers[0], email: emails.at(-1), period },
    event: signal?.kind === 'event' ? JSON.parse(signal.data) : undefined,
  };
}

/** Compiles every YAML file in a folder. Throws at the first broken one, with its name, line and cause. */
export function loadFlows(
  folder: string,
  builtIn: ListedFlow[],
  resources: Omit<Resources, 'flowNamed'>,
): ListedFlow[] {
  const files = readdirSync(folder)
    .filter((file) => /^[^.].*\.ya?ml$/i.test(file))
    .sort();
  const builtInIntents = builtIn.flatMap(({ trigger }) => trigger.intent ?? []);
  const loaded = new Map<string, ListedFlow>();
  const loading: string[] = [];

  function flowNamed(wanted: string): Flow {
    const file = files.find((candidate) => parse(candidate).name === wanted);
    const found = file
      ? load(file)
      : builtIn.find(({ flow }) => flow.name === `built-in/${wanted}` && flow.inputs);
    if (!found) throw new Error(`there is no flow named "${wanted}"`);
    return found.flow;
  }

  function load(file: string): ListedFlow {
    if (loading.includes(file))
      throw new Error(`flows cannot call each other in a circle: ${[...loading, file].join(' → ')}`);
    loading.push(file);
    const listed = loaded.get(file) ?? compile(file);
    loaded.set(file, listed);
    loading.pop();
    return listed;
  }

  function compile(file: string): ListedFlow {
    const schema = byForm((document) =>
      z.strictObject({
        title: translated(z.string(), resources.languages).optional(),
        trigger: triggerSchema(builtInIntents).default({}),
        inputs: z.array(name).optional(),
        steps: stepsSchema(
          { ...resources, flowNamed },
          parse(file).name,
          new Set([...GLOBALS, ...variablesIn(document)]),
        ),
      }),
    );
    const { title, trigger, inputs, steps: root } = readYamlFile(join(folder, file), schema);
    const flow: Flow<Variables> = { name: parse(file).name, inputs, begin, root };

    const clash = [...loaded.values()].find((other) => other.flow.name === flow.name);
    if (clash)
      throw new Error(
        `${join(folder, file)}: there is already a flow named "${flow.name}"; rename the file.`,
      );
    const rival = [...loaded.values()].find(
      (other) => trigger.intent && other.trigger.intent === trigger.intent,
    );
    if (rival)
      throw new Error(
        `${join(folder, file)}: the flow "${rival.flow.name}" already has the intent ${trigger.intent}.`,
      );

    const choice: ListedFlow['choice'] = ({ language }) => {
      const label = title?.(language.tag) ?? trigger.examples?.[0] ?? flow.name;
      return { label, text: label };
    };
    // In place of a built-in flow, it is reached in the same ways.
    const replaced = builtIn.find((other) => trigger.intent && other.trigger.intent === trigger.intent);
    return { ...(replaced ?? { choice }), flow, trigger, prefersAgent: false };
  }

  return files.map(load);
}
