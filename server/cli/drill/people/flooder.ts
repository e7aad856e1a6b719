import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { CHAT_NAMESPACE } from '../../../protocol/chat.ts';

const LONG_MESSAGES = 28;
const MESSAGE_LENGTH = 4_000;
const PACKET_LENGTH = 1_800_000;
const PACKET_EVERY_MS = 150;

const repeated = (text: string, length: number) => text.repeat(length / text.length);

/** A guest who sends the longest messages allowed during a turn, and packets that are far too large. */
export class Flooder {
  readonly #url: string;
  #sockets: Socket[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(url: string) {
    this.#url = url;
  }

  /** Starts the flood, and resolves once the messages are sent. They are not checked: the service may refuse any. */
  async start(): Promise<void> {
    // The packets have a socket of their own, which the service may close.
    const [messageSocket, packetSocket] = await Promise.all([this.#connect(), this.#connect()]);
    const send = (socket: Socket, text: unknown) =>
      socket.emit('message:send', { clientId: randomUUID(), text }, () => {});

    send(messageSocket, 'Where are my orders?');
    for (let sent = 0; sent < LONG_MESSAGES; sent++)
      send(messageSocket, repeated(sent < LONG_MESSAGES / 2 ? 'may ' : '…', MESSAGE_LENGTH));

    const packets = [repeated('may ', PACKET_LENGTH), repeated('a', PACKET_LENGTH / 4).split('')];
    let dumped = 0;
    this.#timer = setInterval(() => {
      if (packetSocket.connected) send(packetSocket, packets[dumped++ % packets.length]);
    }, PACKET_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    for (const socket of this.#sockets) socket.close();
  }

  #connect(): Promise<Socket> {
    const socket = io(this.#url + CHAT_NAMESPACE, {
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 100,
    });
    this.#sockets.push(socket);
    return new Promise((resolve, reject) => {
      socket.once('conversation:opened', () => resolve(socket));
      socket.on('connect_error', (cause) => {
        if (!socket.active) reject(new Error('The service refused a new guest', { cause }));
      });
    });
  }
}
