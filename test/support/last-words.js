/** Preloaded into a service, it kills the process the moment that it has shown a customer's "Last words". */
import { Socket } from 'node:net';

const { _writev: write } = Socket.prototype;

Socket.prototype._writev = function (pieces, done) {
  write.call(this, pieces, done);
  const isLast = pieces.some(({ chunk }) => /message:created.*Last words/.test(chunk));
  if (isLast) process.kill(process.pid, 'SIGKILL');
};
