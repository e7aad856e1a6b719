import { type ShopifyClient, ShopifyError } from './client.ts';
import { MORE_LINES, ordersQuery, SCOPES } from './operations.ts';
import type { ShopifyOrder } from './order.ts';

interface PageRequest {
  filter?: string;
  first: number;
  after?: string;
  sortKey: 'UPDATED_AT' | 'CREATED_AT';
  reverse?: boolean;
}

/** Reads whole orders a page at a time, as far as the app's scopes allow. */
export class OrderPages {
  readonly #client: ShopifyClient;
  #scopes: string[] | undefined;
  #maxSize = Number.POSITIVE_INFINITY;

  constructor(client: ShopifyClient) {
    this.#client = client;
  }

  /** Whether the app has `read_all_orders`. Without it, Shopify silently hides orders more than 60 days old. */
  get seesAll(): boolean {
    return this.allows('all_orders');
  }

  /** Whether the app had a scope at the last `readScopes`. The right to write includes the right to read. */
  allows(resource: string, rights = ['read', 'write']): boolean {
    return rights.some((right) => this.#scopes?.includes(`${right}_${resource}`));
  }

  async readScopes(signal: AbortSignal): Promise<void> {
    this.#scopes = await this.#client.run(SCOPES, signal);
  }

  async read(request: PageRequest, signal: AbortSignal): Promise<{ nodes: ShopifyOrder[]; next?: string }> {
    if (!this.#scopes) await this.readScopes(signal);
    const variables = { ...request, first: Math.min(request.first, this.#maxSize) };

    try {
      const page = await this.#client.run({ ...ordersQuery(this.allows('customers')), variables }, signal);
      for (const order of page.nodes) await this.#addLines(order, signal);
      return page;
    } catch (error) {
      const isTooCostly = error instanceof ShopifyError && error.code === 'MAX_COST_EXCEEDED';
      if (!isTooCostly || variables.first === 1) throw error;
      // How Shopify prices a query is its own affair, so the size that fits is found by trying.
      this.#maxSize = Math.floor(variables.first / 2);
      return this.read(request, signal);
    }
  }

  async #addLines({ id, lineItems }: ShopifyOrder, signal: AbortSignal): Promise<void> {
    while (lineItems?.next) {
      const more = await this.#client.run(
        { ...MORE_LINES, variables: { id, after: lineItems.next } },
        signal,
      );
      lineItems.nodes.push(...more.nodes);
      lineItems.next = more.next;
    }
  }
}
