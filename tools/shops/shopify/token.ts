import { z } from 'zod';
import { type HttpError, isTurnedDown, send } from '../../../fallbacks/clients/http.ts';
import { RenewedToken } from '../../../fallbacks/renewed-token.ts';
import type { ShopifySettings } from './settings.ts';

const grantSchema = z.object({ access_token: z.string(), expires_in: z.number().default(86_400) });

const REMEDIES = {
  shop_not_permitted:
    "The app and the shop are in different Shopify organisations. Make the app in the Dev Dashboard of the shop's own, or give accessToken",
  app_not_installed: 'Install the app on the shop',
};

/** What to do about a refused grant. Shopify names the reason in JSON or on an error page. */
function remedyFor({ body }: HttpError): string {
  const said = JSON.stringify(body ?? '');
  const known = Object.entries(REMEDIES).find(([code]) => said.includes(code));
  return known
    ? `It said ${known.join('. ')}`
    : 'Check shop, clientId and clientSecret, and that the app is installed';
}

/** The pasted token of an older app, or the day-long ones that a newer app is granted. */
export class AccessToken {
  readonly #settings: ShopifySettings;
  readonly #granted = new RenewedToken<string>();

  constructor(settings: ShopifySettings) {
    this.#settings = settings;
  }

  async current(): Promise<string> {
    return this.#settings.accessToken || this.#granted.current((signal) => this.#ask(signal));
  }

  /** Forgets a token that Shopify has refused. Returns whether another can be requested. */
  discard(token: string): boolean {
    this.#granted.discard(token);
    return !this.#settings.accessToken;
  }

  async #ask(signal: AbortSignal) {
    const { shop, clientId = '', clientSecret = '' } = this.#settings;
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: clientId,
      client_secret: clientSecret,
    });
    const reply = await send(
      { url: `${shop}/admin/oauth/access_token`, body },
      { maxBytes: 100_000, signal },
    ).catch((error) => {
      if (isTurnedDown(error)) error.message += ` when asked for a token. ${remedyFor(error)}`;
      throw error;
    });

    const grant = grantSchema.safeParse(reply.body).data;
    if (!grant)
      throw new Error(`${new URL(shop).host} gave no token. Check that shop is the myshopify.com address`);
    return { token: grant.access_token, lifeMs: grant.expires_in * 1_000 };
  }
}
