import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { CHECKOUT_COMMANDS, installCommand } from '../../../scripts/install/readme.mjs';
import { packagePath } from '../../../server/settings/package-path.ts';
import { runCommand } from '../../support/command.ts';
import { connect } from '../../support/customer.ts';
import { startProcess } from '../../support/process.ts';
import { scratchFolder } from '../../support/scratch.ts';

const SAMPLES = 'node_modules/holdline/examples';

/** What a reader types at `init`'s questions. */
const TYPED = `Fernway\nen\nUTC\n${SAMPLES}/import/shopify.csv\n${SAMPLES}/knowledge/en\nnone\nlocalhost:8080\nme@shop.example\nRobin\n`;

const read = (page) => readFileSync(packagePath(page), 'utf8');

const blocksIn = (markdown) =>
  new MarkdownIt().parse(markdown, {}).filter(({ type }) => type === 'fence' || type === 'code_block');

/** The arguments of each `holdline` command of a page. Throws on any other command that the install check does not run. */
function commandsIn(markdown) {
  return blocksIn(markdown)
    .filter(({ info, content }) => !['yaml', 'html'].includes(info) && content !== installCommand())
    .flatMap(({ content }) => content.replaceAll('\\\n', '').split('\n'))
    .map((line) => line.replace(/(^| +)#.*/, ''))
    .filter((line) => line && !Object.values(CHECKOUT_COMMANDS).includes(line))
    .map((line) => {
      const [, words] = /^npx holdline ([^;&|<>$`]+)$/.exec(line) ?? [];
      if (!words) throw new Error(`Nothing runs this command: ${line}`);
      return execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' })
        .trim()
        .split('\n');
    });
}

function installedFolder() {
  const folder = join(scratchFolder(), 'shop');
  mkdirSync(join(folder, 'node_modules/holdline'), { recursive: true });
  symlinkSync(packagePath('examples'), join(folder, SAMPLES));
  return folder;
}

/** Runs a page's commands in order, and gives what each printed. Each way of running `init` gets a new folder. */
async function follow(page) {
  const markdown = read(page);
  const printed = {};
  let folder = installedFolder();
  let service = null;

  for (const args of commandsIn(markdown)) {
    const name = args.includes('--help') ? 'help' : args[0];
    if (name === 'init') folder = installedFolder();
    if (name === 'serve') {
      const path = join(folder, 'holdline.yaml');
      const edits = blocksIn(markdown).flatMap(({ info, content }) =>
        info === 'yaml' ? parse(content) : [],
      );
      writeFileSync(path, stringify(Object.assign(parse(readFileSync(path, 'utf8')), ...edits)));
      service = await startProcess(args, {}, folder);
      continue;
    }

    const { code, stdout, stderr } = await runCommand(args, { PORT: undefined }, folder, TYPED);
    expect(code, `holdline ${args.join(' ')}\n${stderr}`).toBe(0);
    printed[name] = stdout;
  }
  return { printed, folder, service };
}

const visit = ({ url }, origin) => connect(url, {}, { extraHeaders: { origin } });

test("the README's commands lead to a chat that answers on the reader's page", async () => {
  const { service } = await follow('README.md');

  const guest = await visit(service, 'http://localhost:8080');
  expect((await guest.ask('Where is #2003? I am mei@example.com')).orders).toMatchObject([{ id: '#2003' }]);

  for (const _ of [1, 2])
    await expect(visit(service, 'http://localhost:5173')).rejects.toThrow(
      'Add http://localhost:5173 under allowedOrigins',
    );
  for (const origin of ['null', 'file://'])
    await expect(visit(service, origin)).rejects.toThrow('opened as a file');
  await expect.poll(service.logs).toContain('opened as a file');
  expect(service.logs().match(/Add http:\/\/localhost:5173 under/g)).toHaveLength(1);
});

test("the walk-through's commands, tag and settings all work", async () => {
  const { printed, folder, service } = await follow('docs/start.md');

  const tag = blocksIn(read('docs/start.md')).find(({ info }) => info === 'html').content;
  expect(printed.init).toContain(tag);
  expect(printed.help).toContain('WOO_SECRET');
  expect(printed.ask).toMatch(/A-1042.*shipped/i);
  expect(readdirSync(join(folder, '../backups/monday'))).toContain('journal.db');

  const guest = await visit(service, 'http://127.0.0.1:5500');
  expect((await guest.ask('What is your return policy?')).text).toContain('30 days');
});

test.each([
  '```sh\nnpm run other\n```',
  '```bash\ncurl localhost\n```',
  '    mkdir shop',
  '```sh\nnpx holdline doctor && rm data\n```',
  `\`\`\`sh\n${installCommand()}npm audit\n\`\`\``,
])('a command that nothing runs is found in %j', (markdown) => {
  expect(() => commandsIn(markdown)).toThrow('Nothing runs this command');
});
