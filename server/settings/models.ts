import type { ModelServer } from '../../fallbacks/clients/openai.ts';
import { OPENAI_URL } from './model-servers.ts';
import type { Variables } from './variables.ts';

const DEFAULT_MODEL = 'gpt-6-luna';

/** The default model takes tools only with its reasoning off. Any other that says so is sent this from then on. */
const bodyFor = (model?: string) => (model === DEFAULT_MODEL ? { reasoning_effort: 'none' } : {});

interface Listed extends Omit<ModelServer, 'apiKey'> {
  name?: string;
  apiKeyEnv?: string;
  vision?: boolean;
}

export interface ModelSettings extends ModelServer {
  /** What the status and traces call it. */
  name: string;
  /** It is sent the customer's photos. */
  vision?: boolean;
}

/** A key goes only to a server that names it, except that OpenAI's own is taken as meant for OpenAI. */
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

/** Best first: the environment's model, then the file's. A key alone does not add a model to a listed one. */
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
