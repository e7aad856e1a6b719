import type { Task } from '../../../server/protocol/analysis.ts';
import { StateBadge } from './state-badge.tsx';
import { ToolInput } from './tool-input.tsx';

interface TaskItemProps {
  task: Task;
  /** The tasks of every plan. Their numbers run on, since a later plan may build on an earlier one. */
  tasks: Task[];
}

const isQuery = ({ tool }: Task) => tool === 'query_tables';

/** The number of the task that `need` names: the latest before `task`, since a later plan may reuse an id. */
const numberOf = (need: string, task: Task, tasks: Task[]) =>
  tasks.slice(0, tasks.indexOf(task)).findLastIndex(({ id }) => id === need) + 1;

export function TaskItem({ task, tasks }: TaskItemProps) {
  const { id, goal, input = {}, state, cause } = task;
  const needsOf = (other: Task) => other.needs.map((need) => numberOf(need, other, tasks));
  const number = tasks.indexOf(task) + 1;
  const needs = needsOf(task).sort((left, right) => left - right);
  const isTable = isQuery(task) && tasks.some((other) => isQuery(other) && needsOf(other).includes(number));

  return (
    <li>
      <div class="grows">
        <b>
          {number}. {goal}
        </b>
        {needs.length > 0 && (
          <small>
            After {needs.length > 1 ? 'steps' : 'step'} {new Intl.ListFormat('en').format(needs.map(String))}
          </small>
        )}
        <ToolInput fields={input} />
        {isTable && (
          <small>
            Later queries read its result as the table <code>{id}</code>
          </small>
        )}
        {cause && <p class="fault">{cause}</p>}
      </div>
      <StateBadge state={state} />
    </li>
  );
}
