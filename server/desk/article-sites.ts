import { withDeadline } from '../../fallbacks/deadline.ts';
import type { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { siteAddress } from '../../tools/knowledge/sites/address.ts';
import { download, PrivateAddress } from '../../tools/knowledge/sites/download.ts';
import { parsePayload, Refused } from '../protocol/refusal.ts';

const MAX_SITES = 20;
const CHECK_MS = 5_000;

/** The help sites as admins manage them. No call waits for a reading. */
export class ArticleSites {
  readonly #knowledge: Knowledge;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  async add(given: string) {
    const { sites, overlay } = this.#knowledge;
    const address = parsePayload(siteAddress, given);
    if (!sites.mayBePrivate(address)) await refusePrivate(address);

    const listed = overlay.stored.sites();
    if (listed.includes(address)) throw new Refused('conflict', `${address} is read already.`);
    if (listed.length >= MAX_SITES) throw new Refused('conflict', `There may be at most ${MAX_SITES} sites.`);
    overlay.stored.addSite(address);
    return this.read(address);
  }

  read(address: string) {
    void this.#knowledge.sites.read(this.#get(address).address);
    return this.#get(address);
  }

  async remove(address: string): Promise<void> {
    if (this.#get(address).isInSettings)
      throw new Refused(
        'conflict',
        `${address} is in the settings file. Take it out of knowledge.sites there.`,
      );
    this.#knowledge.overlay.stored.removeSite(address);
    await this.#knowledge.sync();
  }

  #get(address: string) {
    const site = this.#knowledge.sites.statuses().find((one) => one.address === address);
    if (!site) throw new Refused('not_found', 'There is no such site.');
    return site;
  }
}

/** Refuses an address on a private network at once. Every later request is checked too, as a name may change. */
async function refusePrivate(address: string): Promise<void> {
  const { href } = new URL('/robots.txt', address);
  const ask = (signal: AbortSignal) => download(href, { maxBytes: 0, mayBePrivate: false, signal });
  await withDeadline(ask, CHECK_MS).catch((error) => {
    if (error instanceof PrivateAddress) throw new Refused('invalid_payload', `${error.message}.`);
  });
}
