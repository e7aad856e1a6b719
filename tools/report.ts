import { isBeyondPrimary, type Reading } from '../fallbacks/chain.ts';
import type { Output, ToolResult } from './tool.ts';

/** Which sources failed and which backup answered, so that the model can reason about an outage. Empty if none did. */
export interface StoreReport {
  failedSources?: string[];
  backup?: { name: string; asOf: string };
}

/** A tool's result, with where its data came from. */
export function report<const Out extends Output>(
  reading: Reading<unknown>,
  output: Out,
): ToolResult<Out & StoreReport> {
  const { attempts } = reading;
  const source = reading.kind === 'unavailable' ? undefined : reading.source;
  // Causes stay in the trace: they name hosts, and a model may repeat what it reads.
  const failed = attempts.filter(({ outcome }) => ['failed', 'skipped', 'slow'].includes(outcome));

  const behaviour = {
    ...(failed.length > 0 && { failedSources: failed.map((attempt) => attempt.source) }),
    ...(source?.backup && { backup: { name: source.name, asOf: source.asOf } }),
  };
  return { output: { ...output, ...behaviour }, source, attempts, isOrderSystemUp: isBeyondPrimary(reading) };
}
