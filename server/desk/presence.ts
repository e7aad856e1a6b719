import { EventEmitter } from 'node:events';

interface Events {
  came: [id: string];
  left: [id: string, lastHeardMs?: number];
  /** Someone's first socket on this node has opened, or their last has closed. */
  movedHere: [id: string, isHere: boolean];
}

/** Who has at least one socket open, on any node: staff by their id, or customers by their conversation's. */
export class Presence extends EventEmitter<Events> {
  readonly #sockets = new Map<string, number>();
  readonly #byNode = new Map<string, Set<string>>();

  has(id: string): boolean {
    return this.#sockets.has(id) || [...this.#byNode.values()].some((ids) => ids.has(id));
  }

  here(): string[] {
    return [...this.#sockets.keys()];
  }

  enter(id: string): void {
    const sockets = this.#sockets.get(id) ?? 0;
    this.#change(id, () => this.#sockets.set(id, sockets + 1));
    if (sockets === 0) this.emit('movedHere', id, true);
  }

  /** Counts one socket as closed. `lastHeardMs` is given for a lost connection, which may have been dead since then. */
  leave(id: string, lastHeardMs?: number): void {
    const sockets = (this.#sockets.get(id) ?? 1) - 1;
    if (sockets > 0) return void this.#sockets.set(id, sockets);

    this.#change(id, () => this.#sockets.delete(id), lastHeardMs);
    this.emit('movedHere', id, false);
  }

  setOn(node: string, id: string, isThere: boolean, lastHeardMs?: number): void {
    const ids = this.#byNode.get(node) ?? new Set();
    this.#byNode.set(node, ids);
    this.#change(id, () => (isThere ? ids.add(id) : ids.delete(id)), lastHeardMs);
  }

  /** Replaces the list of who is on another node. */
  setAllOn(node: string, ids: string[], lastHeardMs?: number): void {
    const now = new Set(ids);
    const before = this.#byNode.get(node) ?? new Set();
    for (const id of before) if (!now.has(id)) this.setOn(node, id, false, lastHeardMs);
    for (const id of now) if (!before.has(id)) this.setOn(node, id, true);
    if (now.size === 0) this.#byNode.delete(node);
  }

  #change(id: string, change: () => unknown, lastHeardMs?: number): void {
    const wasThere = this.has(id);
    change();
    if (this.has(id) === wasThere) return;
    if (wasThere) this.emit('left', id, lastHeardMs);
    else this.emit('came', id);
  }
}
