/** Every route under `/api/v1`. The server, its OpenAPI description and the console's client all come from this. */

import type { z } from 'zod';
import { analystRoutes } from './routes/analyst.ts';
import { changeRoutes } from './routes/changes.ts';
import { conversationRoutes } from './routes/conversations.ts';
import { customerRoutes } from './routes/customers.ts';
import { inboxRoutes } from './routes/inbox.ts';
import { knowledgeRoutes } from './routes/knowledge.ts';
import { serviceRoutes } from './routes/service.ts';
import { settingsRoutes } from './routes/settings.ts';
import { shopRoutes } from './routes/shops.ts';
import { staffRoutes } from './routes/staff.ts';

export const ROUTES = {
  ...conversationRoutes,
  ...inboxRoutes,
  ...changeRoutes,
  ...customerRoutes,
  ...staffRoutes,
  ...serviceRoutes,
  ...knowledgeRoutes,
  ...settingsRoutes,
  ...analystRoutes,
  ...shopRoutes,
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

/** `{ id: string }` for `GET /conversations/:id/brief`. A path has one parameter at most. */
export type ParamsOf<Name> = Name extends `${string}:${infer Rest}`
  ? Record<Rest extends `${infer Param}/${string}` ? Param : Rest, string> & ParamsOf<Rest>
  : unknown;

type Part = 'query' | 'body';

/** A route's query or body, as a client writes it. */
export type Sent<Name extends RouteName, Of extends Part> =
  Routes[Name] extends Record<Of, infer Schema> ? z.input<Schema> : never;

/** A route's query or body, as the handler gets it after parsing. */
export type Parsed<Name extends RouteName, Of extends Part> =
  Routes[Name] extends Record<Of, infer Schema> ? z.output<Schema> : undefined;

export type ReplyOf<Name extends RouteName> = z.output<Routes[Name]['reply']>;
