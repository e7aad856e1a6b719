import { BaseSequencer } from 'vitest/node';

/** Parts of the paths of the files that take longest, in the order in which to start them. */
const LONGEST = ['drill/command', 'nodes/apart', 'privacy/', 'outage/conversations', 'nodes/', 'browser/'];

function rankOf({ moduleId }) {
  const rank = LONGEST.findIndex((part) => moduleId.includes(`/${part}`));
  return rank === -1 ? LONGEST.length : rank;
}

/** Starts the longest files first, so that none runs on alone at the end. On a fresh checkout Vitest goes by size. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    // A project's files stay together, or the workers that keep their modules would be ended in between.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || rankOf(a) - rankOf(b),
    );
  }
}
