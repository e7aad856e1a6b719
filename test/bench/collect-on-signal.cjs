// Preloaded into a measured process. On SIGUSR2 it collects its garbage and writes down what is left.
const { renameSync, writeFileSync } = require('node:fs');

require('node:v8').setFlagsFromString('--expose-gc');
const collect = require('node:vm').runInNewContext('gc');
const path = process.env.BENCH_HEAP_FILE;

process.on('SIGUSR2', () => {
  // The second pass frees what the first one's finalisers let go.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  writeFileSync(`${path}.new`, String(heapUsed + external));
  renameSync(`${path}.new`, path);
});
