import { setTimeout as wait } from 'node:timers/promises';
import { z } from 'zod';
import { HttpError, hasStatus, sendWhenAllowed } from '../../../fallbacks/clients/http.ts';
import { problemsOf } from '../../problems.ts';
import { MAX_REPLY_BYTES } from '../api.ts';
import type { ShopifySettings } from './settings.ts';
import { AccessToken } from './token.ts';

const MIN_THROTTLED_WAIT_MS = 100;
const USUAL_THROTTLED_WAIT_MS = 1_000;

const REMEDIES: Record<string, string> = {
  401: 'Check accessToken, or clientId and clientSecret',
  402: 'The shop is frozen until its bill is paid',
  404: 'Check that shop is the myshopify.com address, and apiVersion',
  423: 'Shopify has locked the shop',
  ACCESS_DENIED:
    "Give the app read_orders, write_orders for changes, and access to customers' names, emails and addresses",
  SHOP_INACTIVE: 'The shop is not active',
};

const costSchema = z.object({
  requestedQueryCost: z.number(),
  throttleStatus: z.object({
    maximumAvailable: z.number(),
    currentlyAvailable: z.number(),
    restoreRate: z.number().positive(),
  }),
});

const replySchema = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(
      z.object({ message: z.string(), extensions: z.object({ code: z.string().optional() }).optional() }),
    )
    .default([]),
  extensions: z.object({ cost: costSchema.optional().catch(undefined) }).optional(),
});

/** An error that came in the body, with HTTP 200. */
export class ShopifyError extends Error {
  readonly code: string | undefined;

  constructor(message: string, code: string | undefined) {
    super(
      [`Shopify said: ${message.slice(0, 150).replace(/\.$/, '')}`, code && REMEDIES[code]]
        .filter(Boolean)
        .join('. '),
    );
    this.code = code;
  }
}

interface Operation<T> {
  query: string;
  variables?: object;
  data: z.ZodType<T>;
}

/** Shopify's Admin GraphQL API, with its tokens and its bucket of points. */
export class ShopifyClient {
  readonly #url: string;
  readonly #token: AccessToken;
  #bucket: (z.output<typeof costSchema>['throttleStatus'] & { atMs: number }) | undefined;

  constructor(settings: ShopifySettings) {
    this.#url = `${settings.shop}/admin/api/${settings.apiVersion}/graphql.json`;
    this.#token = new AccessToken(settings);
  }

  /** Runs an operation, retrying while throttled. That is safe for a mutation too, which has then not run. */
  async run<T>({ data: schema, ...operation }: Operation<T>, signal: AbortSignal): Promise<T> {
    for (;;) {
      const { data, errors, extensions: { cost } = {} } = await this.#post(operation, signal);
      if (cost) this.#bucket = { ...cost.throttleStatus, atMs: performance.now() };

      const [error] = errors;
      if (error?.extensions?.code === 'THROTTLED') {
        const waitMs = cost ? this.#untilMs(cost.requestedQueryCost) : USUAL_THROTTLED_WAIT_MS;
        await wait(Math.max(waitMs, MIN_THROTTLED_WAIT_MS), undefined, { signal });
        continue;
      }
      // Data beside an error has holes in it, such as an order without the email that says whose it is.
      if (error) throw new ShopifyError(error.message, error.extensions?.code);

      const parsed = schema.safeParse(data);
      if (parsed.success) return parsed.data;
      throw new Error(`Shopify's reply has another shape than expected: ${problemsOf(parsed.error)}`);
    }
  }

  /** Delays background work until the bucket has refilled, so that its lower half is left to customers. */
  async giveWay(signal: AbortSignal): Promise<void> {
    await wait(this.#untilMs((this.#bucket?.maximumAvailable ?? 0) * 0.75), undefined, { signal });
  }

  #untilMs(points: number): number {
    if (!this.#bucket) return 0;
    const { currentlyAvailable, restoreRate, atMs } = this.#bucket;
    return Math.max(0, ((points - currentlyAvailable) / restoreRate) * 1_000 - (performance.now() - atMs));
  }

  async #post(body: object, signal: AbortSignal, mayRenew = true): Promise<z.output<typeof replySchema>> {
    const token = await this.#token.current();
    const request = { url: this.#url, headers: { 'x-shopify-access-token': token }, body };
    try {
      const reply = replySchema.safeParse(
        (await sendWhenAllowed(request, { maxBytes: MAX_REPLY_BYTES, signal })).body,
      );
      if (reply.success) return reply.data;
      throw new Error(`${new URL(this.#url).host} did not answer as the Admin API does. ${REMEDIES[404]}`);
    } catch (error) {
      if (hasStatus(error, 401) && this.#token.discard(token) && mayRenew)
        return this.#post(body, signal, false);
      if (error instanceof HttpError && REMEDIES[error.status])
        error.message += `. ${REMEDIES[error.status]}`;
      throw error;
    }
  }
}
