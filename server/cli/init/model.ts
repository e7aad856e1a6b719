import { readEnvironment } from '../../settings/settings.ts';
import { type Interview, tell } from './interview.ts';
import { type Draft, diagnose, type Sandbox } from './sandbox.ts';
import { addressOf, isNone, unquoted } from './typed.ts';

/** The variables that give the service a model, whatever `holdline.yaml` says. */
export const MODEL_VARIABLES = ['OPENAI_API_KEY', 'OPENAI_BASE_URL', 'OPENAI_MODEL'];

/** A server's base URL, from its bare host or from the address of its completions. */
function baseUrlOf(answer: string): string {
  const { origin, pathname } = addressOf(answer);
  return origin + (pathname.replace(/(\/chat\/completions)?\/?$/, '') || '/v1');
}

/** OpenAI, or the server that the environment puts in its place. */
async function openAi(interview: Interview): Promise<Draft> {
  const { OPENAI_BASE_URL, OPENAI_MODEL } = readEnvironment();
  if (OPENAI_BASE_URL) tell('OPENAI_BASE_URL is set, so its server stands in for OpenAI.');

  const variables = {
    OPENAI_API_KEY: await interview.secret('OPENAI_API_KEY', 'The API key', {
      isOptional: !!OPENAI_BASE_URL,
    }),
    OPENAI_BASE_URL: OPENAI_BASE_URL ?? '',
    OPENAI_MODEL: interview.take('model-name') ?? OPENAI_MODEL ?? '',
  };
  return { variables: Object.fromEntries(Object.entries(variables).filter(([, value]) => value)) };
}

/** Any other server. Its key has a variable of its own, so that it is never sent the key that is meant for OpenAI. */
async function otherServer(interview: Interview, baseUrl: string): Promise<Draft> {
  const model = await interview.ask({ flag: 'model-name', text: "The model's name" }, unquoted);
  const key = await interview.secret('MODEL_API_KEY', 'Its API key, if it needs one', { isOptional: true });
  return {
    file: { models: [{ model, baseUrl, apiKeyEnv: key ? 'MODEL_API_KEY' : undefined }] },
    variables: key ? { MODEL_API_KEY: key } : {},
  };
}

/** Asks for a model, until one answers the doctor's sample turn or none is wanted. */
export function askModel(interview: Interview, sandbox: Sandbox): Promise<Draft> {
  const { OPENAI_API_KEY, OPENAI_BASE_URL } = readEnvironment();
  const usual = OPENAI_API_KEY || OPENAI_BASE_URL ? 'openai' : 'none';
  interview.introduce(
    'model',
    'A model is optional, and understands more ways of asking. Give none, openai, or the base URL of a Chat Completions server.',
  );

  return interview.untilItWorks(async () => {
    const choice = await interview.ask({ flag: 'model', text: 'Model', usual }, (answer) => {
      if (isNone(answer)) return undefined;
      return /^open ?ai$/i.test(answer) ? 'openai' : baseUrlOf(answer);
    });
    if (!choice) return {};

    const draft = await (choice === 'openai' ? openAi(interview) : otherServer(interview, choice));
    await diagnose(sandbox.settingsOf(draft), 'Model');
    tell('The model answered a sample turn.');
    return draft;
  });
}
