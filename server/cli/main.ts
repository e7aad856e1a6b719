#!/usr/bin/env node
import { runProgram } from './program.ts';

process.exitCode = await runProgram(process.argv.slice(2));

// A connection to a frozen server would keep the process alive. Output to a pipe is flushed first.
process.stderr.write('', () => process.stdout.write('', () => process.exit()));
