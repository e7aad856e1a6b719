import { z } from 'zod';
import { notationQuestionSchema } from '../../protocol/analysis.ts';
import { ROUTES } from '../../protocol/api.ts';
import type { Route } from '../../protocol/routes/route.ts';
import { COOKIE_NAME } from '../console/cookie.ts';
import { methodAndPath } from './routes.ts';

const refusalSchema = z.object({
  ok: z.literal(false),
  error: z.object({
    code: z.string(),
    message: z.string(),
    questions: z.array(notationQuestionSchema).optional(),
  }),
});

const SECURITY = {
  anyone: [],
  shop: [],
  person: [{ session: [] }],
  admin: [{ apiKey: [] }, { session: [] }],
};

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // Whatever is transformed on its way into a reply, such as an order's dates and money, ends as text.
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema._zod.def.type === 'transform') jsonSchema.type = 'string';
    },
  });
  return described;
}

const json = (schema: object) => ({ content: { 'application/json': { schema } } });

const file = (types: readonly string[]) => ({ content: Object.fromEntries(types.map((type) => [type, {}])) });

function operationOf(name: string, { summary, access, query, body, takesFile, reply, sends }: Route) {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query, 'input') : {};
  const inPath = Array.from(name.matchAll(/:(\w+)/g), ([, param]) => param);

  return {
    operationId: name
      .toLowerCase()
      .replace(':', 'by/')
      .replace(/\W+(\w)/g, (_gap, letter) => letter.toUpperCase()),
    summary,
    ...(access === 'admin' && { description: 'For an admin, or the API key.' }),
    ...(access === 'shop' && { description: "For the shop's platform, which signs the request." }),
    security: SECURITY[access ?? 'admin'],
    parameters: [
      ...inPath.map((param) => ({ name: param, in: 'path', required: true, schema: { type: 'string' } })),
      ...Object.entries(properties).map(([param, schema]) => ({
        name: param,
        in: 'query',
        required: required.includes(param),
        schema,
      })),
    ],
    ...(body && {
      requestBody: { required: !body.safeParse(undefined).success, ...json(jsonSchemaOf(body, 'input')) },
    }),
    ...(takesFile && { requestBody: { required: true, ...file(['application/octet-stream']) } }),
    responses: {
      200: { description: 'Done.', ...(sends ? file(sends) : json(jsonSchemaOf(reply, 'output'))) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** Builds the OpenAPI description from the schemas that parse the requests and type the replies. */
export function describeApi() {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method, path] = methodAndPath(name);
    const template = path.replace(/:(\w+)/g, '{$1}');
    paths[template] = { ...paths[template], [method]: operationOf(name, route) };
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Holdline', version: '1' },
    servers: [{ url: '/api/v1' }],
    paths,
    components: {
      responses: { Refusal: { description: 'Refused.', ...json(jsonSchemaOf(refusalSchema, 'output')) } },
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer' },
        session: { type: 'apiKey', in: 'cookie', name: COOKIE_NAME },
      },
    },
  };
}
