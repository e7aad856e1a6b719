import { commandContext } from '../../context.ts';
import { RESULTS, replayRetail } from './replay.ts';

export async function retail(folder: string, { json }: { json?: boolean }): Promise<void> {
  const actions = await replayRetail(folder, commandContext({ HOLDLINE_LOG_LEVEL: 'error' }).log);
  const countOf = (result: string) => actions.filter((action) => action.result === result).length;
  const counts = Object.fromEntries(Object.keys(RESULTS).map((result) => [result, countOf(result)]));

  const lines = [
    ...actions.flatMap(({ task, action, result, note }) =>
      note ? `Task ${task}, ${action}: ${result}; ${note}` : [],
    ),
    ...Object.entries(RESULTS).map(([result, label]) => `${label}: ${counts[result]}`),
  ];
  console.log(json ? JSON.stringify({ ...counts, actions }) : lines.join('\n'));
  if (counts.wrong)
    throw new Error(`${counts.wrong} of ${actions.length} actions did not end as the policy says.`);
}
