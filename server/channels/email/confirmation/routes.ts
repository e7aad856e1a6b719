import express, { type Request, type Response, type Router } from 'express';
import { z } from 'zod';
import type { Consent } from '../../../changes/consent.ts';
import type { Conversations } from '../../../conversations/conversations.ts';
import { Voice } from '../../../language/packs/voice.ts';
import type { Understanding } from '../../../language/understanding.ts';
import { parsePayload, Refused } from '../../../protocol/refusal.ts';
import type { Settings } from '../../../settings/settings.ts';
import { actionIdOf, CONFIRM_PATH } from './links.ts';
import { htmlOf, type Page } from './page.ts';

const tokenSchema = z.object({ t: z.string() }).catch({ t: '' });
const answerSchema = z.object({ answer: z.enum(['confirm', 'decline']) });

const HEADERS = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Robots-Tag': 'noindex',
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'",
};

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  consent: Consent;
  identitySecret: string;
  settings: Pick<Settings, 'shop' | 'timeZone'>;
  networkOf(request: Request): string;
}

/** The page on which a change that was asked for by mail is confirmed. Mail scanners open links, so only a POST decides. */
export function confirmationRoutes({
  conversations,
  understanding,
  consent,
  identitySecret,
  settings,
  networkOf,
}: Parts): Router {
  const { journal } = conversations;

  /** The latest step of the change that a token opens, until its link expires. */
  function changeOf(token: string) {
    const actionId = actionIdOf(token, identitySecret);
    const latest = actionId ? journal.actions.latest(actionId) : undefined;
    if (!latest || conversations.state(latest.conversationId).channel !== 'email') return undefined;
    const { stage, expiresAt } = latest.action;
    return stage !== 'expired' && Date.parse(expiresAt) > journal.clock.now() ? latest : undefined;
  }

  function show(token: string, request: Request, response: Response): void {
    const send = (page: Omit<Page, 'shopName'>) =>
      response.type('html').send(htmlOf({ ...page, shopName: settings.shop().name }));
    const latest = changeOf(token);
    if (!latest) {
      const voice = new Voice(
        understanding.languageOf('', [undefined, request.acceptsLanguages()[0]]),
        settings.timeZone,
      );
      response.status(404);
      send({ voice, title: voice.say('pageExpired'), text: voice.say('pageAskAgain') });
      return;
    }

    const { stage, summary, change } = latest.action;
    const voice = understanding.voiceOf(conversations.state(latest.conversationId));
    const [title = '', ...facts] = summary.split('\n');
    if (stage === 'proposed') send({ voice, title, facts, text: voice.say('pleaseConfirm'), token });
    else if (stage === 'declined')
      send({ voice, title: voice.say('pageDeclined', { order: change.orderId }) });
    else
      send({
        voice,
        title: voice.say('pageConfirmed'),
        facts: [title, ...facts],
        text: voice.say('pageOutcome'),
      });
  }

  const routes = express.Router();
  routes.use(CONFIRM_PATH, (_request, response, next) => {
    response.set(HEADERS);
    next();
  });

  routes.get(CONFIRM_PATH, (request, response) =>
    show(tokenSchema.parse(request.query).t, request, response),
  );

  routes.post(CONFIRM_PATH, express.urlencoded({ limit: '1kb' }), (request, response) => {
    const { answer } = parsePayload(answerSchema, request.body);
    const token = tokenSchema.parse(request.body).t;
    const latest = changeOf(token);
    const sender = { trust: 'anonymous', network: networkOf(request) } as const;

    try {
      if (latest) consent.decide(latest.conversationId, latest.action.id, answer === 'confirm', sender);
    } catch (error) {
      // It was decided before, and the page says how.
      if (!(error instanceof Refused && error.data.error.code === 'not_now')) throw error;
    }
    show(token, request, response);
  });
  return routes;
}
