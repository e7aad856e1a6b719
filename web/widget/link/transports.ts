/** The two ways in which Engine.IO 4 carries packets. */

interface TransportOptions {
  origin: string;
  /** Aborting it closes the transport. */
  signal: AbortSignal;
  onPacket(packet: string): void;
}

/** Opens a transport. Its `ended` resolves or rejects when no more packets can come. */
export type Transport = (options: TransportOptions) => {
  send(packet: string): void;
  ended: Promise<unknown>;
};

const PACKET_SEPARATOR = '\x1e';

const endpoint = (origin: string, transport: string) => `${origin}/socket.io/?EIO=4&transport=${transport}`;

export const webSocket: Transport = ({ origin, signal, onPacket }) => {
  let socket: WebSocket | undefined;

  // Inside the promise, because a browser that forbids WebSockets may throw here.
  const ended = new Promise((end) => {
    socket = new WebSocket(endpoint(origin.replace('http', 'ws'), 'websocket'));
    socket.onmessage = ({ data }) => onPacket(data);
    socket.onerror = socket.onclose = end;
    signal.addEventListener('abort', () => socket?.close());
  });

  return { send: (packet) => socket?.send(packet), ended };
};

export const longPolling: Transport = ({ origin, signal, onPacket }) => {
  let url = endpoint(origin, 'polling');
  let posting: Promise<unknown> = Promise.resolve();
  let end: (cause: unknown) => void;

  async function exchange(body?: string): Promise<string> {
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, signal, cache: 'no-store' });
    if (!response.ok) throw new Error(`polling answered ${response.status}`);
    return response.text();
  }

  async function poll(): Promise<never> {
    let packets = await exchange();
    url += `&sid=${JSON.parse(packets.slice(1)).sid}`;
    for (;;) {
      for (const packet of packets.split(PACKET_SEPARATOR)) onPacket(packet);
      packets = await exchange();
    }
  }

  return {
    send(packet) {
      // The server ends a session that has two posts under way.
      posting = posting.then(() => exchange(packet)).catch(end);
    },
    ended: new Promise((resolve) => {
      end = resolve;
      poll().catch(end);
    }),
  };
};
