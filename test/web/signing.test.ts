import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import which from 'which';
import { verifyIdentity } from '../../server/channels/widget/identity.ts';
import { packagePath } from '../../server/settings/package-path.ts';
import { IDENTITY_SECRET } from '../support/customer.ts';

const manual = readFileSync(packagePath('docs/widget.md'), 'utf8');

const LANGUAGES = [
  {
    name: 'Node',
    command: ['node', '--input-type=module', '-e'],
    call: 'console.log(await chatToken(ARGUMENTS))',
  },
  { name: 'PHP', command: ['php', '-r'], call: 'echo chat_token(ARGUMENTS);' },
  { name: 'Python', command: ['python3', '-c'], call: 'print(chat_token(ARGUMENTS))' },
];

for (const { name, command, call } of LANGUAGES) {
  const [program, ...options] = command;

  test.runIf(which.sync(program, { nothrow: true }))(
    `the manual's ${name} signs a token that is accepted`,
    async () => {
      const [, snippet] = new RegExp(`### ${name}\\n+\`\`\`\\w+\\n(.*?)\`\`\``, 's').exec(manual);
      const script = snippet + call.replace('ARGUMENTS', '17, "mei@example.com", "林梅 ???>>>"');
      const env = { ...process.env, HOLDLINE_IDENTITY_SECRET: IDENTITY_SECRET };

      const token = execFileSync(program, [...options, script], {
        cwd: packagePath('.'),
        env,
        encoding: 'utf8',
      });

      const customer = await verifyIdentity(token.trim(), IDENTITY_SECRET);
      expect(customer).toMatchObject({ id: '17', email: 'mei@example.com', name: '林梅 ???>>>' });
    },
  );
}
