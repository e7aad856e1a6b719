import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Router } from 'express';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Hint } from '../../tools/shops/webhook.ts';
import { admission } from '../channels/api/access.ts';
import { analystHandlers } from '../channels/api/handlers/analyst.ts';
import { changeHandlers } from '../channels/api/handlers/changes.ts';
import { conversationHandlers } from '../channels/api/handlers/conversations.ts';
import { customerHandlers } from '../channels/api/handlers/customers.ts';
import { inboxHandlers } from '../channels/api/handlers/inbox.ts';
import { knowledgeHandlers } from '../channels/api/handlers/knowledge.ts';
import { serviceHandlers } from '../channels/api/handlers/service.ts';
import { settingsHandlers } from '../channels/api/handlers/settings.ts';
import { shopHandlers } from '../channels/api/handlers/shops.ts';
import { staffHandlers } from '../channels/api/handlers/staff.ts';
import { apiRoutes } from '../channels/api/routes.ts';
import { attachStaffGateway } from '../channels/console/gateway.ts';
import { confirmationRoutes } from '../channels/email/confirmation/routes.ts';
import { networkReader } from '../channels/http/networks.ts';
import { limitPipelining } from '../channels/http/pipelining.ts';
import { createSite } from '../channels/http/site.ts';
import { roundRobin } from '../channels/sockets/floods.ts';
import { openSockets } from '../channels/sockets/sockets.ts';
import { customerFileRoutes } from '../channels/widget/file-routes.ts';
import { attachGateway } from '../channels/widget/gateway.ts';
import { widgetRoutes } from '../channels/widget/routes.ts';
import type { Intake } from '../conversations/intake.ts';
import type { Analyst } from '../desk/analyst/analyst.ts';
import type { Maintenance } from '../desk/maintenance.ts';
import type { Outages } from '../desk/outages.ts';
import { replyFiller } from '../desk/saved-replies/fill-reply.ts';
import { checklistOf } from '../desk/settings/checklist.ts';
import type { LiveSettings } from '../desk/settings/live-settings.ts';
import type { WidgetSighting } from '../desk/settings/widget-sighting.ts';
import type { Trials } from '../desk/trials.ts';
import type { SecretScreen } from '../language/secret-screen.ts';
import { createMetrics } from '../operations/metrics/metrics.ts';
import { CHAT_NAMESPACE } from '../protocol/chat.ts';
import { STAFF_NAMESPACE } from '../protocol/staff-socket.ts';
import type { Status } from '../protocol/status.ts';
import type { Settings } from '../settings/settings.ts';
import type { Core } from './core.ts';

interface Parts extends Core {
  intake: Intake;
  secrets: SecretScreen;
  analyst: Analyst;
  maintenance: Maintenance;
  outages: Outages;
  trials: Trials;
  liveSettings: LiveSettings;
  sighting: WidgetSighting;
  status: () => Status;
  identitySecret: string;
  apiKey: string;
  /** Passes a shop's hint on to the other nodes, if there are any. */
  shareHint?: (hint: Hint) => void;
  pages?: Router;
}

/** Everything that outsiders reach: the routes, the pages and both sockets, on one port. */
export function createHttpServer(settings: Settings, log: Logger, given: Parts) {
  const { conversations, bot, desk, changes, folderWatch, identitySecret, apiKey, pages } = given;
  const parts = {
    ...given,
    ...desk,
    ...changes,
    settings,
    log,
    lookup: bot.orders.lookup,
    pace: roundRobin(),
    acceptLoss: bot.orders.loss.accept,
    networkOf: networkReader(settings.trustedProxies, identitySecret, log),
  };

  const about = () => ({
    shop: { name: settings.shop().name, timeZone: settings.timeZone },
    hasModel: bot.models !== undefined,
    hasEmail: settings.email !== undefined,
  });
  const checklist = () =>
    checklistOf({
      settings,
      status: given.status(),
      isMirrored: bot.orders.primary.feed !== undefined,
      accounts: desk.accounts.all().length,
      hasModelAnswered: bot.models?.hasAnswered ?? false,
      seenAt: given.sighting.origin(),
    });
  const handlers = {
    ...conversationHandlers({
      ...parts,
      fillReply: replyFiller({ ...parts, understanding: bot.understanding }),
    }),
    ...inboxHandlers(parts),
    ...changeHandlers(changes),
    ...customerHandlers(parts),
    ...serviceHandlers(parts),
    ...knowledgeHandlers({
      ...bot,
      journal: conversations.journal,
      trials: given.trials,
      shop: settings.shop,
    }),
    ...settingsHandlers(given.liveSettings, given.nodes.limiter, checklist),
    ...analystHandlers(given.analyst),
    ...staffHandlers({ ...parts, about }),
    ...shopHandlers({
      primary: settings.orders.primary,
      identitySecret,
      limiter: given.nodes.limiter,
      takeHint(hint) {
        bot.orders.hint(hint);
        given.shareHint?.(hint);
      },
    }),
  };

  const admit = admission(apiKey, desk.accounts);
  const metrics = createMetrics({ ...parts, admit, connections: () => sockets.counts() });
  const http = createServer(
    createSite({
      api: apiRoutes(handlers, admit, folderWatch.checkFiles),
      metrics: metrics.routes,
      widget: widgetRoutes(settings, (origin) => given.sighting.note(origin)),
      files: customerFileRoutes(parts),
      confirmation: confirmationRoutes({ ...parts, understanding: bot.understanding }),
      checkReady: folderWatch.checkReady,
      pages,
      log,
    }),
  );
  const sockets: ReturnType<typeof openSockets> = openSockets(http, settings);
  limitPipelining(http);
  attachGateway(sockets.namespace(CHAT_NAMESPACE), parts);
  const consoles = attachStaffGateway(sockets.namespace(STAFF_NAMESPACE), parts);

  return {
    consoles,
    metrics,

    /** Starts listening, and gives the URL. */
    async listen(): Promise<string> {
      const { host, port } = settings;
      await once(http.listen(port, host), 'listening').catch((error) => {
        throw new Error(
          `Cannot listen on ${host}, port ${port}: ${causeOf(error)}. Set PORT or HOST to another.`,
        );
      });
      return `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
    },

    async close(): Promise<void> {
      await sockets.close();
      consoles.stop();
    },
  };
}
