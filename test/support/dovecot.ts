import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { inject, onTestFinished, vi } from 'vitest';
import { freePort } from '../../server/cli/demo/mongod.ts';
import { program } from './programs.ts';

export const MAILBOX_PASSWORD = 'mailbox-password';

/** Dovecot refuses to read mail as root. */
const NOBODY = 65_534;

function configOf(folder, port, { tokenInfoUrl, tls }) {
  const { uid, gid, username } = userInfo();
  const unprivileged = `default_internal_user = ${username}
default_login_user = ${username}
default_internal_group = ${execFileSync('id', ['-gn'])}`;

  return `base_dir = ${folder}/run
state_dir = ${folder}/run
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
${uid === 0 ? '' : unprivileged}
${tls ? `ssl_cert = <${tls.certFile}\nssl_key = <${tls.keyFile}` : 'ssl = no'}
disable_plaintext_auth = no
auth_mechanisms = ${tokenInfoUrl ? 'xoauth2' : 'plain'}
auth_failure_delay = 0
mail_location = maildir:${folder}/mail/%n
mail_fsync = never
mail_max_userip_connections = 100
first_valid_uid = 1
passdb {
  driver = ${tokenInfoUrl ? 'oauth2' : 'static'}
  args = ${tokenInfoUrl ? `${folder}/oauth2.conf` : `password=${MAILBOX_PASSWORD}`}
}
userdb {
  driver = static
  args = uid=${uid || NOBODY} gid=${gid || NOBODY} home=${folder}/mail/%n
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
`;
}

function openFolder(path) {
  mkdirSync(path, { recursive: true });
  chmodSync(path, 0o777);
}

/**
 * A real Dovecot on loopback, for tests under `needs('dovecot')`. It ends with the test, unless `isShared`: then call
 * `close`. With `tokenInfoUrl` it takes only XOAUTH2, and asks there whose a token is. With `tls` it offers STARTTLS.
 */
export async function startDovecot({ isShared = false, ...options } = {}) {
  const folder = mkdtempSync(join(inject('runFolder') ?? tmpdir(), 'dovecot-'));
  chmodSync(folder, 0o755);
  openFolder(join(folder, 'mail'));
  const port = await freePort();
  writeFileSync(join(folder, 'dovecot.conf'), configOf(folder, port, options));
  writeFileSync(join(folder, 'oauth2.conf'), `tokeninfo_url = ${options.tokenInfoUrl}\n`);

  let running = null;
  let count = 0;

  async function start() {
    const child = spawn(program('dovecot'), ['-F', '-c', join(folder, 'dovecot.conf')], {
      detached: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    running = { pid: child.pid, exited: once(child, 'exit') };
    const greeted = async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'data').finally(() => socket.destroy());
    };
    await vi.waitFor(greeted, { timeout: 30_000, interval: 20 });
  }

  /** Kills the server with its open connections. */
  async function stop() {
    if (!running) return;
    const { pid, exited } = running;
    running = null;
    process.kill(-pid, 'SIGKILL');
    await exited;
    rmSync(join(folder, 'run'), { recursive: true, force: true, maxRetries: 3 });
  }

  async function close() {
    await stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** The mailbox of an address, which is a new one by default. `url` is its `IMAP_URL`. */
  function mailbox(address = `help${++count}@shop.example`) {
    const home = join(folder, 'mail', address.split('@')[0]);
    for (const part of ['', 'tmp', 'new', 'cur']) openFolder(join(home, part));

    /** Runs `work` with a client that has the inbox open, as a person's mail program would. */
    async function withClient(work) {
      const auth = { user: address, pass: MAILBOX_PASSWORD };
      const client = new ImapFlow({ host: '127.0.0.1', port, auth, doSTARTTLS: false, logger: false });
      await client.connect();
      await client.mailboxOpen('INBOX');
      return work(client).finally(() => client.logout());
    }

    return {
      address,
      url: `imap://${encodeURIComponent(address)}:${MAILBOX_PASSWORD}@127.0.0.1:${port}/INBOX`,
      withClient,

      /** Puts a raw mail in the inbox as a mail server does, also while Dovecot is stopped. */
      deliver(raw, receivedAt = new Date()) {
        const name = `${Math.floor(Date.now() / 1_000)}.M${String(++count).padStart(6, '0')}.test`;
        const path = join(home, 'tmp', name);
        writeFileSync(path, raw);
        chmodSync(path, 0o666);
        utimesSync(path, receivedAt, receivedAt);
        renameSync(path, join(home, 'new', name));
      },

      /** Gives the inbox a new UIDVALIDITY and its mails new UIDs, as a restore does. Call it while stopped. */
      renumber() {
        for (const name of ['dovecot-uidlist', 'dovecot.index', 'dovecot.index.log', 'dovecot.index.cache'])
          rmSync(join(home, name), { force: true });
      },
    };
  }

  if (!isShared) onTestFinished(close);
  await start();
  return { port, mailbox, start, stop, close, log: () => readFileSync(join(folder, 'log'), 'utf8') };
}
