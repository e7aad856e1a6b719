const STEPS = 10;

/**
 * A timer for judging another system's silence, which leaves out the time that this process was too busy to hear an
 * answer. It counts ten steps, and the event loop reads its sockets between any two, so a stall of any length costs
 * one step. Gives the function that cancels it.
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
