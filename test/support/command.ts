import { AsyncLocalStorage } from 'node:async_hooks';
import { Readable } from 'node:stream';
import { format } from 'node:util';
import Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import { onTestFinished, vi } from 'vitest';
import { runProgram } from '../../server/cli/program.ts';
import { isolated } from './process.ts';

/** The environment, the working folder and the streams belong to the whole process. */
const oneAtATime = pLimit(1);

/**
 * Runs a command of `holdline` in this process, which saves a second of loading, and gives what `runProcess` gives.
 * Use that one where the process matters: its flags, its signals, its locks, or the files as its exit leaves them.
 */
export function runCommand(args, env = {}, cwd = undefined, typed = '') {
  const place = isolated(env, cwd);
  // A command that hangs must not keep the process from the tests after it.
  const abandoned = new Promise((resolve) => onTestFinished(() => resolve(undefined)));

  return oneAtATime(async () => {
    const output = { stdout: '', stderr: '' };
    const inCommand = new AsyncLocalStorage();
    const undos = [enter(place), capture(output, typed), watchSignals(), watchDatabases(inCommand)];
    try {
      const code = await Promise.race([inCommand.run(true, runProgram, args), abandoned]);
      return { code, ...output };
    } finally {
      for (const undo of undos) undo();
      inCommand.disable();
    }
  });
}

function enter({ env, cwd }) {
  const before = { env: process.env, cwd: process.cwd() };
  const given = Object.entries(env).filter(([, value]) => value !== undefined);
  process.env = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  process.chdir(cwd);
  return () => {
    process.env = before.env;
    process.chdir(before.cwd);
  };
}

function capture(output, typed) {
  const write = (stream, text) => {
    output[stream] += text;
    return true;
  };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([typed])),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => write('stdout', text)),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => write('stderr', text)),
    vi.spyOn(console, 'log').mockImplementation((...values) => write('stdout', `${format(...values)}\n`)),
    vi.spyOn(console, 'error').mockImplementation((...values) => write('stderr', `${format(...values)}\n`)),
  ];
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

/** Gives a function that removes the signal handlers added since, which would keep this process from being ended. */
function watchSignals() {
  const known = ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => [signal, process.listeners(signal)]);
  return () => {
    for (const [signal, listeners] of known)
      for (const listener of process.listeners(signal))
        if (!listeners.includes(listener)) process.off(signal, listener);
  };
}

/** Gives a function that closes the databases which the command used, and would leave to its exit to close. */
function watchDatabases(inCommand) {
  const used = new Set();
  const { pragma } = Sqlite.prototype;
  Sqlite.prototype.pragma = function (...given) {
    if (inCommand.getStore()) used.add(this);
    return pragma.apply(this, given);
  };
  return () => {
    Sqlite.prototype.pragma = pragma;
    for (const database of used) database.close();
  };
}
