import { EventEmitter } from 'node:events';

/** Who has at least one socket open: staff by their id, or customers by their conversation's. */
export class Presence extends EventEmitter<{ came: [id: string]; left: [id: string, lastHeardMs?: number] }> {
  readonly #sockets = new Map<string, number>();

  has(id: string): boolean {
    return this.#sockets.has(id);
  }

  enter(id: string): void {
    const sockets = this.#sockets.get(id) ?? 0;
    this.#sockets.set(id, sockets + 1);
    if (sockets === 0) this.emit('came', id);
  }

  /** `lastHeardMs` comes with a link that was lost, and may have been dead since then. */
  leave(id: string, lastHeardMs?: number): void {
    const sockets = (this.#sockets.get(id) ?? 1) - 1;
    if (sockets > 0) return void this.#sockets.set(id, sockets);

    this.#sockets.delete(id);
    this.emit('left', id, lastHeardMs);
  }
}
