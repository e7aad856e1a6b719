// Preloaded into a service. One SIGUSR2 starts V8's sampling profiler, and the next writes what it found.
const { renameSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector');

const path = process.env.BENCH_PROFILE_FILE;
const session = new Session();
session.connect();

const write = (content) => {
  writeFileSync(`${path}.part`, JSON.stringify(content));
  renameSync(`${path}.part`, path);
};

let isRunning = false;
process.on('SIGUSR2', () => {
  isRunning = !isRunning;
  if (!isRunning) return session.post('Profiler.stop', (_error, { profile }) => write(profile));
  session.post('Profiler.enable');
  session.post('Profiler.start', () => write('started'));
});
