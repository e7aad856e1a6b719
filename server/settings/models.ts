import type { ModelServer } from '../../fallbacks/clients/openai.ts';
import { OPENAI_URL } from './model-servers.ts';
import type { Variables } from './variables.ts';

const DEFAULT_MODEL = 'gpt-6-luna';

/**
 * Extra request fields for a model. The default one takes tools only with its reasoning off.
 * Any other model that reports the same is sent this field from then on.
 */
const bodyFor = (model?: string) => (model === DEFAULT_MODEL ? { reasoning_effort: 'none' } : {});

interface Listed extends Omit<ModelServer, 'apiKey'> {
  name?: string;
  apiKeyEnv?: string;
  vision?: boolean;
}

export interface ModelSettings extends ModelServer {
  /** The model's name in the status and in traces. */
  name: string;
  /** Whether the model is sent the customer's photos. */
  vision?: boolean;
}

/** A model's server with its API key. Only a server that names a key gets it, except that OpenAI gets OPENAI_API_KEY. */
export function withKey(
  { model, baseUrl, apiKeyEnv, headers, body }: Listed,
  variables: Variables,
): ModelServer {
  const variable =
    apiKeyEnv ?? (baseUrl === OPENAI_URL && !variables.OPENAI_BASE_URL ? 'OPENAI_API_KEY' : undefined);
  const apiKey = variable && variables[variable];

  if (variable && !apiKey)
    throw new Error(`The model ${model} needs its key in ${variable}, which is not set.`);
  if (!variable && baseUrl === OPENAI_URL)
    throw new Error(`The model ${model} needs a baseUrl or an apiKeyEnv.`);
  return { model, baseUrl, apiKey, headers, body: { ...bodyFor(model), ...body } };
}

/** The chat models, best first: the environment's, then the file's. A key alone adds no model to those listed. */
export function chatModels(listed: Listed[], variables: Variables): ModelSettings[] {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseUrl, OPENAI_MODEL: model } = variables;
  const isChosen = listed.length === 0 ? apiKey || baseUrl : model || baseUrl;
  const first = {
    name: 'model',
    model: model ?? DEFAULT_MODEL,
    baseUrl: baseUrl ?? OPENAI_URL,
    apiKey,
    // A server of one's own answers to any name, so the default's says nothing of the model behind it.
    body: bodyFor(model ?? (baseUrl ? undefined : DEFAULT_MODEL)),
    vision: variables.OPENAI_VISION === 'on',
  };

  const models = [
    ...(isChosen ? [first] : []),
    ...listed.map((entry) => ({
      name: entry.name ?? entry.model,
      vision: entry.vision,
      ...withKey(entry, variables),
    })),
  ];
  const duplicate = models.find(
    ({ name }, index) => models.findIndex((other) => other.name === name) !== index,
  );
  if (duplicate)
    throw new Error(`Two models are called ${duplicate.name}. Give one of them a name under models.`);
  return models;
}
