import { constants, getPriority, setPriority } from 'node:os';

/**
 * Lowers the whole run to the priority that the analyst gives its processes. With more workers than cores, those would
 * otherwise get almost no CPU time and meet their limits.
 */
export default function lowerPriority() {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
