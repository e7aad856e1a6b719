import { BaseSequencer } from 'vitest/node';

/** Parts of the paths of the long files that mostly wait for other processes, in the order in which to start them. */
const WAITING = ['drill/command', 'nodes/apart', 'outage/conversations', 'privacy/', 'nodes/', 'outage'];

/**
 * Starts the longest files first, so that none runs on alone at the end. On a fresh checkout Vitest goes by size.
 * Files that wait take turns with the browser's, which compute, so that no core is idle.
 */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    const within = (part) => sorted.filter(({ moduleId }) => moduleId.includes(`/${part}`));
    const browsers = within('test/browser/');
    const inTurn = [...new Set(WAITING.flatMap(within))].flatMap((file, index) => [
      file,
      browsers[index] ?? file,
    ]);

    // A project's files stay together, or the workers that keep their modules would be ended in between.
    return [...new Set([...inTurn, ...browsers, ...sorted])].sort((a, b) =>
      a.project.name.localeCompare(b.project.name),
    );
  }
}
