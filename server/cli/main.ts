#!/usr/bin/env node
import { nodeVersionProblem } from './node-version.ts';

async function main(): Promise<void> {
  // A command that is left waiting for nothing must not end as a success.
  process.exitCode = 1;

  const problem = nodeVersionProblem(process.versions.node);
  if (problem) return console.error(`holdline: ${problem}`);

  // Imported only now, since an old Node cannot parse it.
  const { runProgram } = await import('./program.ts');
  process.exitCode = await runProgram(process.argv.slice(2));

  // A connection to a frozen server would keep the process alive. Output to a pipe is flushed first.
  process.stderr.write('', () => process.stdout.write('', () => process.exit()));
}

void main();
