import { expect, test, vi } from 'vitest';
import { nextEventId } from '../../../../server/conversations/event-id.ts';
import { EVENT_VERSION } from '../../../../server/conversations/events.ts';
import { openNodes } from '../../../support/nodes.ts';
import { needs } from '../../../support/programs.ts';

vi.setConfig({ testTimeout: 240_000, expect: { poll: { timeout: 60_000, interval: 50 } } });

const newerEventFrom = ({ conversations }) => ({
  id: nextEventId('', Date.now()),
  conversationId: 'newer',
  version: EVENT_VERSION + 1,
  node: conversations.journal.node,
  at: new Date().toISOString(),
  type: 'note',
  text: 'Called.',
});

const WAYS = {
  Valkey: ({ b }, event) => b.conversations.emit('appended', event.conversationId, [event]),
  MongoDB: ({ mongo }, { id, ...event }) =>
    mongo.db.collection('holdline_events').insertOne({ _id: id, ...event }),
};

needs('mongod', 'valkey')('during an upgrade', () => {
  test.each(Object.keys(WAYS))(
    'a node refuses a newer event from %s, stops leading, and still answers',
    async (way) => {
      const nodes = await openNodes();
      const { a, b } = nodes;
      const isLeading = async () => (await a.status()).nodes.find(({ isSelf }) => isSelf).isLeader;
      await expect.poll(isLeading).toBe(true);

      await WAYS[way](nodes, newerEventFrom(b));

      await expect.poll(isLeading).toBe(false);
      expect(a.conversations.journal.all('newer')).toEqual([]);
      expect((await (await a.signIn()).ask('Where is A-1042?')).orders).toHaveLength(1);
    },
  );
});
