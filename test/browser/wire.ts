import type { Page, WebSocketRoute } from 'playwright-core';

/** Stands between the page and the service, so that a test can break their link. Lay it before `goto`. */
export async function tapWire(page: Page) {
  let current: WebSocketRoute | undefined;
  let fatalFrame: RegExp | undefined;
  let severed = false;

  await page.route(/transport=polling/, (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (browserEnd) => {
    const serviceEnd = browserEnd.connectToServer();
    let dead = false;
    current = browserEnd;

    const relayTo = (end: WebSocketRoute) => (frame: string | Buffer) => {
      if (dead) return;
      dead = severed || Boolean(fatalFrame?.test(String(frame)));
      if (!dead) return end.send(frame);

      fatalFrame = undefined;
      void browserEnd.close();
    };
    browserEnd.onMessage(relayTo(serviceEnd));
    serviceEnd.onMessage(relayTo(browserEnd));
  });

  return {
    /** The next such frame, in either direction, is lost, and its connection with it. */
    dropAt(frame: RegExp) {
      fatalFrame = frame;
    },
    hasDropped: () => fatalFrame === undefined,
    async sever() {
      severed = true;
      await current?.close();
    },
    mend() {
      severed = false;
    },
  };
}
