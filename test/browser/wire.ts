import type { Page, WebSocketRoute } from 'playwright-core';

/** Stands between the page and the service, so that a test can break their link. Lay it before `goto`. */
export async function tapWire(page: Page) {
  let current: WebSocketRoute | undefined;
  let fatalFrame: RegExp | undefined;
  /** Set while the link is severed, and resolved when it is mended. */
  let severed: Promise<void> | undefined;
  let endSevering: (() => void) | undefined;
  /** Takes the browser's next frame in place of the service. */
  let intercept: ((frame: string) => void) | undefined;

  const nextFrame = () =>
    new Promise<string>((resolve) => {
      intercept = resolve;
    });

  await page.route(/transport=polling/, (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, async (browserEnd) => {
    // A socket that opened and then closed before its handshake would cost the page its whole connect timeout.
    await severed;
    const serviceEnd = browserEnd.connectToServer();
    let dead = false;
    current = browserEnd;

    const relayTo = (end: WebSocketRoute) => (frame: string | Buffer) => {
      if (dead) return;
      dead = Boolean(severed || fatalFrame?.test(String(frame)));
      if (!dead) return end.send(frame);

      fatalFrame = undefined;
      void browserEnd.close();
    };
    browserEnd.onMessage((frame) => {
      if (intercept) intercept(String(frame));
      else relayTo(serviceEnd)(frame);
      intercept = undefined;
    });
    serviceEnd.onMessage(relayTo(browserEnd));
  });

  return {
    /** The next such frame, in either direction, is lost, and its connection with it. */
    dropAt(frame: RegExp) {
      fatalFrame = frame;
    },
    /** The browser hears this as if from the service. */
    inject: (event: string, payload: object) => current?.send(`42/chat,${JSON.stringify([event, payload])}`),
    /** Gives the browser's answer to a heartbeat. */
    ping() {
      current?.send('2');
      return nextFrame();
    },
    /** The browser's next frame is lost, and the connection stays open. Resolves when it is. */
    silence: nextFrame,
    hasDropped: () => fatalFrame === undefined,
    async sever() {
      severed ??= new Promise((resolve) => {
        endSevering = resolve;
      });
      await current?.close();
    },
    mend() {
      endSevering?.();
      severed = undefined;
    },
  };
}

/** A list that grows with each frame that the page sends. */
export function framesSentBy(page: Page): string[] {
  const frames: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(String(payload))));
  return frames;
}
