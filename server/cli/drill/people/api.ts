import { z } from 'zod';
import { type Message, messageSchema } from '../../../protocol/message.ts';
import { type Status, statusSchema } from '../../../protocol/status.ts';
import { retryUntil } from '../retry-until.ts';

const writtenSchema = z.object({ id: z.string() });

export type Api = ReturnType<typeof apiAt>;

/** A client of the service's REST API. Every call is safe to repeat, and is retried until it is answered. */
export function apiAt(url: string, key: string) {
  async function call<T>(path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return schema.parse(await response.json());
  }

  return {
    /** Polls the status until `holds` is true. On giving up, the error names the sources that are down. */
    async until(what: string, holds: (status: Status) => boolean): Promise<void> {
      await retryUntil(async () => {
        const status = await call('/status', statusSchema);
        if (holds(status)) return;

        const down = status.sources.flatMap(({ name, state, cause }) =>
          state === 'up' ? [] : `${name} is down: ${cause}`,
        );
        throw new Error([`still waiting for ${what}`, ...down].join('; '));
      }, 'the service did not answer');
    },

    /** The ids of the conversations at the front of the queue. */
    async waiting(): Promise<string[]> {
      const schema = z.object({ conversations: z.array(writtenSchema) });
      const { conversations } = await retryUntil(() => call('/conversations?list=waiting', schema));
      return conversations.map(({ id }) => id);
    },

    async transcript(conversationId: string): Promise<Message[]> {
      const schema = z.object({ messages: z.array(messageSchema) });
      return (await retryUntil(() => call(`/conversations/${conversationId}`, schema))).messages;
    },

    /** Posts a staff message or a note, and resolves to its id. */
    async write(
      conversationId: string,
      kind: 'messages' | 'notes',
      body: { clientId: string; text: string },
      onTry = () => {},
    ): Promise<string> {
      const { id } = await retryUntil(() => {
        onTry();
        return call(`/conversations/${conversationId}/${kind}`, writtenSchema, body);
      });
      return id;
    },

    async release(conversationId: string): Promise<void> {
      await retryUntil(() => call(`/conversations/${conversationId}/release`, z.unknown(), {}));
    },
  };
}
