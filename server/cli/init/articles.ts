import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { openKnowledge } from '../../app/bot.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import { createLog } from '../../settings/log.ts';
import { type Interview, tell } from './interview.ts';
import { type Draft, diagnose, type Sandbox } from './sandbox.ts';
import { addressOf, existingPath, isNone, unquoted } from './typed.ts';

export interface Articles extends Draft {
  /** The files to copy into the shop's folder of articles, relative to `folder`. */
  copies?: { folder: string; files: string[] };
}

const MAX_NAMED = 10;

/** What a missing file's name ends in. With no slash, it would otherwise pass for a host's. */
const FILE_ENDING = /^[^/]*\.(md|txt|html?|pdf|csv|json|xlsx|docx?)$/i;

function choiceOf(answer: string): { path: string } | { site: string } | undefined {
  if (isNone(answer)) return undefined;
  const path = existingPath(answer);
  if (path && (process.cwd() + sep).startsWith(join(path, sep)))
    throw new Error("That folder holds the shop's private files too. Name one that has only articles.");
  if (path) return { path };

  const bare = unquoted(answer);
  const isAddress =
    bare.includes('://') || (/^(localhost|[\w-]+[.:]\w)/.test(bare) && !FILE_ENDING.test(bare));
  if (!isAddress) throw new Error(`There is no file or folder ${bare}.`);
  return { site: addressOf(answer).href };
}

async function fromFiles(path: string, sandbox: Sandbox, ordersPath?: string): Promise<Articles> {
  if (path === ordersPath)
    throw new Error('That file holds your orders, and any visitor may read an article.');

  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : sandbox.newFolder();
  if (!isFolder) copyFileSync(path, join(folder, basename(path)));

  const settings = sandbox.settingsOf({}, { HOLDLINE_KNOWLEDGE_DIR: folder });
  await diagnose(settings, 'Help articles');

  const knowledge = openKnowledge(settings, new DataFolder(settings.dataDir), createLog('silent'));
  const files = [...knowledge.indexed()]
    .filter(([file, { passages }]) => passages > 0 && join(folder, file) !== ordersPath)
    .map(([file]) => file);
  await knowledge.close();

  if (files.length === 0) throw new Error(`No article could be read from ${path}.`);
  const more = files.length > MAX_NAMED ? `, and ${files.length - MAX_NAMED} more` : '';
  tell(`Articles found in ${files.slice(0, MAX_NAMED).join(', ')}${more}.`);
  return { copies: { folder, files } };
}

async function fromSite(site: string, sandbox: Sandbox): Promise<Articles> {
  const file = { knowledge: { sites: [site] } };
  tell(`Reading ${site}, which can take a few minutes if it is large.`);
  const [found] = await diagnose(sandbox.settingsOf({ file }), 'Help site');
  tell(`Found ${found?.detail}.`);
  return { file };
}

/** Asks where the help articles are, until some can be read from there. The export of orders is never taken for one. */
export function askArticles(interview: Interview, sandbox: Sandbox, ordersPath?: string): Promise<Articles> {
  interview.introduce(
    'articles',
    "Where are your help articles? Give a folder, a file, your help site's address, or later.",
  );
  return interview.untilItWorks(async () => {
    const choice = await interview.ask({ flag: 'articles', text: 'Articles', usual: 'later' }, choiceOf);
    if (!choice) return {};
    return 'path' in choice ? fromFiles(choice.path, sandbox, ordersPath) : fromSite(choice.site, sandbox);
  });
}

/** Copies articles into the shop's folder of them. A file that is there already stays as it is. */
export function copyArticles({ copies }: Articles, into: string): void {
  mkdirSync(into, { recursive: true });
  if (!copies || copies.folder === resolve(into)) return;

  for (const file of copies.files) {
    const [from, to] = [join(copies.folder, file), join(into, file)];
    mkdirSync(dirname(to), { recursive: true });
    if (!existsSync(to)) copyFileSync(from, to, constants.COPYFILE_EXCL);
    else if (!readFileSync(from).equals(readFileSync(to)))
      console.log(`Kept ${to}, which was there already.`);
  }
  console.log(`Copied the articles into the folder ${into}. Edit them there from now on.`);
}
