import type { Recorder } from '../recorder.ts';
import type { Completion, ModelRequest, Models } from './model.ts';

/** One model call, as a step of the turn's trace. Gives nothing when no model answers. */
export async function consult(
  models: Models,
  request: ModelRequest,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Completion | undefined> {
  const end = recorder.begin();
  const reading = await models.read(request, signal);
  const completion = reading.kind === 'found' ? reading.value : undefined;

  end({
    kind: 'model',
    model: completion?.model,
    attempts: reading.attempts,
    tokens: completion?.tokens ?? { input: 0, output: 0 },
    calls: completion?.calls.map((call) => call.name) ?? [],
  });
  return completion;
}
