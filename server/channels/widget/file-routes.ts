import cors from 'cors';
import express, { type Request, type Router } from 'express';
import { SharedCapacity } from '../../../fallbacks/share.ts';
import type { FileStore } from '../../conversations/attachments/file-store.ts';
import { isFileShown } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { Limit } from '../../conversations/limits.ts';
import { bearerOf, hashToken, isToken } from '../../conversations/tokens.ts';
import { MAX_FILE_BYTES } from '../../protocol/files.ts';
import { uploadQuery } from '../../protocol/inputs.ts';
import { parsePayload, Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import { refuseUnlistedOrigin } from '../http/origins.ts';
import { readUpload } from '../http/read-upload.ts';
import { sendFile } from '../http/send-file.ts';
import { verifyIdentity } from './identity.ts';
import { resumedBy } from './resume.ts';

/** The most bytes of uploads in progress. Each is held in memory for as long as its sender takes. */
const MAX_BYTES_UNDER_WAY = 40 * MAX_FILE_BYTES;

interface Parts {
  conversations: Conversations;
  files: FileStore;
  identitySecret: string;
  limit: Limit;
  networkOf(request: Request): string;
  settings: Pick<Settings, 'allowedOrigins' | 'shop' | 'rateLimits'>;
}

/** The routes for a customer's uploads and downloads. They need the token that opens the conversation. */
export function customerFileRoutes(parts: Parts): Router {
  const { conversations, files, identitySecret, limit, networkOf, settings } = parts;
  const underWay = new SharedCapacity(MAX_BYTES_UNDER_WAY, settings.rateLimits);

  /** The conversation that a request's token opens, and the address that its sign-in or an emailed code has proved. */
  async function visitOf(request: Request): Promise<{ conversationId: string; proved?: string }> {
    refuseUnlistedOrigin(request, settings.allowedOrigins);
    const token = bearerOf(request) ?? '';
    const { journal } = conversations;
    const customer = isToken(token) ? undefined : await verifyIdentity(token, identitySecret);
    const conversationId = customer
      ? journal.summaries.find({ customerId: customer.id })
      : resumedBy(journal, hashToken(token));
    if (!conversationId)
      throw new Refused('invalid_identity', 'That token opens no conversation. Connect first.');
    return { conversationId, proved: (customer ?? conversations.state(conversationId).verified)?.email };
  }

  // Any page may read the answer, since the routes are what refuse one, and they say why.
  const routes = express.Router().use(cors({ maxAge: 3_600 }));

  routes.post('/', async (request, response) => {
    const { conversationId } = await visitOf(request);
    const { name } = parsePayload(uploadQuery, request.query);
    if (!settings.shop().widget.files)
      throw new Refused('file_type_not_allowed', 'This shop takes no files.');
    const network = networkOf(request);
    await limit('uploadsPerNetwork', network);
    if (!underWay.hasRoomFor(network))
      throw new Refused('unavailable', 'Too many files are being uploaded. Please try again in a moment.');

    const declaredBytes = Number(request.headers['content-length'] ?? MAX_FILE_BYTES);
    const giveBack = underWay.take(network, Math.min(declaredBytes, MAX_FILE_BYTES));
    try {
      const content = await readUpload(request, response, MAX_FILE_BYTES);
      // A load test comes from one address, so there each conversation stands for a network.
      const holder = settings.rateLimits ? network : conversationId;
      response.json({ ok: true, file: await files.add(conversationId, name, content, holder) });
    } finally {
      giveBack();
    }
  });

  routes.get('/:id', async (request, response) => {
    const { conversationId, proved } = await visitOf(request);
    await limit('downloadsPerConversation', conversationId);
    await sendFile(
      response,
      files,
      request.params.id,
      (file) =>
        file.conversationId === conversationId &&
        isFileShown(file.id, conversations.journal.carriersOf(conversationId, file.id), proved),
    );
  });

  return routes;
}
