import express, { type Request, type Response, type Router } from 'express';
import { personOf } from '../../desk/staff/roster.ts';
import {
  type ParamsOf,
  type Parsed,
  type ReplyOf,
  ROUTES,
  type RouteName,
  type Routes,
} from '../../protocol/api.ts';
import type { Person } from '../../protocol/desk.ts';
import { parsePayload } from '../../protocol/refusal.ts';
import { bytes, done, type Route } from '../../protocol/routes/route.ts';
import type { SignedIn } from '../console/cookie.ts';
import { notFound } from '../http/errors.ts';
import type { Admit } from './access.ts';
import { readJson } from './read-json.ts';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Who made a request. A `person` route always has a session; on others, `by` is absent for the API key. */
type Caller<Name extends RouteName> = Routes[Name] extends { access: 'person' }
  ? { by: Person; session: SignedIn }
  : { by?: Person };

type Call<Name extends RouteName> = Caller<Name> & {
  params: ParamsOf<Name>;
  query: Parsed<Name, 'query'>;
  body: Parsed<Name, 'body'>;
  request: Request;
  response: Response;
};

/** What a handler returns. The router sends `{ ok: true }` itself, so such a route's handler may return anything. */
type Result<Name extends RouteName> = { ok: true } extends ReplyOf<Name> ? unknown : ReplyOf<Name>;

export type Handlers<Table = Routes> = {
  [Name in keyof Table & RouteName]: (call: Call<Name>) => Result<Name> | Promise<Result<Name>>;
};

export function methodAndPath(name: string): [Method, string] {
  const [method = '', path = ''] = name.split(' ');
  return [method.toLowerCase() as Method, path];
}

/** Serves the table of routes, so none can be added without its check of access and of input. */
export function apiRoutes(handlers: Handlers, admit: Admit, checkFiles: () => void): Router {
  const routes = express.Router();

  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method, path] = methodAndPath(name);
    const handle = handlers[name as RouteName] as (call: object) => unknown;

    routes[method](path, async (request, response) => {
      response.set('Cache-Control', 'no-store');
      const session = admit(request, route.access);
      const body = route.body && (await readJson(request, response, route.maxBody));
      if (method !== 'get') checkFiles();

      const result = await handle({
        params: request.params,
        query: route.query && parsePayload(route.query, request.query),
        body: route.body && parsePayload(route.body, body),
        by: session && personOf(session.account),
        session,
        request,
        response,
      });
      if (route.reply !== bytes) response.json(route.reply === done ? { ok: true } : result);
    });
  }

  return routes.use((request, response, next) => {
    admit(request, undefined);
    notFound(request, response, next);
  });
}
