import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as wait } from 'node:timers/promises';

/** A TCP proxy on loopback. Requests always get through, so a fault here leaves work done but unacknowledged. */
export class Relay {
  /** The port to forward to. While there is none, connections are dropped. */
  target: number | undefined;
  /** The delay added to each chunk of a reply. */
  delayMs = 0;
  /** Called with each chunk of a request. It may return a function to call when the reply begins. */
  time: ((request: Buffer) => (() => void) | undefined) | undefined;
  #isMuted = false;
  readonly #server = createServer({ noDelay: true }, (client) => this.#carry(client));
  readonly #clients = new Set<Socket>();

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  /** Discards every reply until `reset`. */
  mute(): void {
    this.#isMuted = true;
  }

  /** Drops every open connection, and ends `mute`. */
  reset(): void {
    for (const client of this.#clients) client.destroy();
    this.#isMuted = false;
  }

  close(): void {
    this.#server.close();
    this.reset();
  }

  #carry(client: Socket): void {
    if (!this.target) return void client.destroy();

    const upstream = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    this.#clients.add(client);
    let onReply: (() => void) | undefined;
    client.on('data', (request: Buffer) => {
      onReply = this.time?.(request);
    });
    const replied = () => {
      onReply?.();
      onReply = undefined;
    };

    // Broken connections are the point of a relay, so how one ended is of no interest.
    void Promise.allSettled([
      pipeline(client, upstream),
      pipeline(upstream, (replies) => this.#hinder(replies, replied), client),
    ]).then(() => this.#clients.delete(client));
  }

  async *#hinder(replies: AsyncIterable<Buffer>, replied: () => void): AsyncIterable<Buffer> {
    for await (const piece of replies) {
      replied();
      if (this.delayMs > 0) await wait(this.delayMs);
      if (!this.#isMuted) yield piece;
    }
  }
}
