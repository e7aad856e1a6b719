import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../settings/package-path.ts';
import { Child } from './child.ts';
import { Relay } from './relay.ts';

const ARGUMENTS = [
  ...['--import', pathToFileURL(packagePath('dist/server/cli/drill/sandbox/shifted-clock.js')).href],
  ...[packagePath('dist/server/cli/main.js'), 'serve'],
];

/** One node: the built `holdline serve`, in a process of its own that gets no setting but those given here. */
export class Service {
  readonly process: Child;
  /** The relay that this node's clients connect to. It leads to another node while this one is down. */
  readonly proxy = new Relay();
  readonly folder: string;
  /** The port while the node listens. It changes with each restart. */
  port: number | undefined;

  constructor(name: string, folder: string, onDeath: (error: Error) => void) {
    this.process = new Child(name, onDeath);
    this.folder = folder;
  }

  get url(): string {
    return `http://127.0.0.1:${this.proxy.port}`;
  }

  get backupFile(): string {
    return join(this.folder, 'data', 'backup.db');
  }

  async start(env: Record<string, string>): Promise<void> {
    const [, port] = await this.process.start(
      process.execPath,
      [...process.execArgv, ...ARGUMENTS],
      { cwd: this.folder, env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] },
      /http:\/\/127\.0\.0\.1:(\d+)/,
    );
    this.port = Number(port);
  }

  /** Sets the service's `Date` to be `shiftMs` from the true time, and resolves once it is. */
  shiftClock(shiftMs: number): Promise<void> {
    return this.process.ask(shiftMs);
  }
}
