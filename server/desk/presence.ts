import { EventEmitter } from 'node:events';

/** Who has at least one socket open: staff by their id, or customers by their conversation's. */
export class Presence extends EventEmitter<{ came: [id: string]; left: [id: string, unheardMs: number] }> {
  readonly #sockets = new Map<string, number>();

  has(id: string): boolean {
    return this.#sockets.has(id);
  }

  enter(id: string): void {
    const sockets = this.#sockets.get(id) ?? 0;
    this.#sockets.set(id, sockets + 1);
    if (sockets === 0) this.emit('came', id);
  }

  /** `unheardMs` is how long the socket may have been dead before that was noticed. */
  leave(id: string, unheardMs = 0): void {
    const sockets = (this.#sockets.get(id) ?? 1) - 1;
    if (sockets > 0) return void this.#sockets.set(id, sockets);

    this.#sockets.delete(id);
    this.emit('left', id, unheardMs);
  }
}
