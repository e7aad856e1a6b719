const STEPS = 10;

/**
 * A timeout that does not count time in which this process was too busy to read an answer. It runs in ten steps,
 * between which the event loop reads its sockets, so a stall of any length costs one step. Returns a cancel function.
 */
export function attentiveTimer(waitMs: number, onEnd: () => void): () => void {
  let stepsLeft = STEPS;
  let leftMs = waitMs;
  let timer: NodeJS.Timeout;

  const step = () => {
    const stepMs = Math.ceil(leftMs / stepsLeft--);
    leftMs -= stepMs;
    timer = setTimeout(leftMs > 0 ? step : onEnd, stepMs);
  };
  step();
  return () => clearTimeout(timer);
}
