/** The settings that name a model's server. */
import { z } from 'zod';
import { isHeaderValue } from '../../fallbacks/clients/http.ts';
import { headersSchema } from '../../tools/template.ts';

export const OPENAI_URL = 'https://api.openai.com/v1';

export const httpUrl = z.url({
  protocol: /^https?$/,
  error: 'expected an address that starts with http:// or https://',
});

const OWN_HEADERS = ['host', 'content-type', 'content-length', 'transfer-encoding', 'accept-encoding'];

/** The request fields that settings may not set, since they decide what is asked or the shape of the answer. */
const OWN_CHAT_FIELDS = [
  'model',
  'messages',
  'tools',
  'tool_choice',
  'functions',
  'function_call',
  'stream',
  'stream_options',
  'response_format',
  'n',
];

const OWN_EMBEDDING_FIELDS = ['model', 'input', 'encoding_format'];

const without = (own: string[]) => (given: object, context: z.RefinementCtx) => {
  for (const name of Object.keys(given).filter((name) => own.includes(name.toLowerCase())))
    context.addIssue({ code: 'custom', path: [name], message: 'is for Holdline to decide. Leave it out' });
};

const headers = headersSchema.superRefine(without(OWN_HEADERS)).superRefine((given, context) => {
  // The error of `Headers` would quote the value.
  for (const [name, value] of Object.entries(given))
    if (!isHeaderValue(value))
      context.addIssue({ code: 'custom', path: [name], message: 'expected one line of ASCII' });
});

/** A model server's settings. They name the key's variable, and never hold the key, so the file can be committed. */
const server = (ownFields: string[]) =>
  z.strictObject({
    model: z.string().min(1),
    baseUrl: httpUrl.default(OPENAI_URL),
    apiKeyEnv: z
      .string()
      .regex(/^[A-Z_][A-Z\d_]*$/, 'expected the name of a variable that holds the key')
      .optional(),
    headers,
    body: z.record(z.string(), z.json()).superRefine(without(ownFields)).default({}),
  });

export const chatServer = server(OWN_CHAT_FIELDS).extend({
  name: z.string().min(1).optional(),
  vision: z.boolean().default(false),
});

export const embeddingsServer = server(OWN_EMBEDDING_FIELDS);
