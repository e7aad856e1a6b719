import { existsSync } from 'node:fs';
import { causeOf } from '../../../fallbacks/cause.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import { createLog } from '../../settings/log.ts';
import { readEnvironment, type Settings } from '../../settings/settings.ts';
import { importFile } from '../import.ts';
import { addAdmin, askAdmin } from './admin.ts';
import { askArticles, copyArticles } from './articles.ts';
import { keepOutOfGit, writeSettings, writeVariables } from './files.ts';
import { showFirstAnswers } from './first-answers.ts';
import { Interview } from './interview.ts';
import { askModel, MODEL_VARIABLES } from './model.ts';
import { askOrders } from './orders.ts';
import { Prompter } from './prompter.ts';
import { Sandbox } from './sandbox.ts';
import { askShop } from './shop.ts';
import { askSites } from './site.ts';

const RUN_AGAIN = 'You can run holdline init again in this folder.';

type Answers = Awaited<ReturnType<typeof askAll>>;

function refuseIfSetUp(): void {
  const existing = readEnvironment().HOLDLINE_CONFIG || ['holdline.yaml', 'holdline.yml'].find(existsSync);
  if (existing)
    throw new Error(
      `This folder has its settings already, in ${existing}, and init overwrites nothing. ` +
        'Edit that file and run holdline doctor, or run init in another folder.',
    );
}

async function askAll(interview: Interview, sandbox: Sandbox) {
  interview.introduce(
    'name',
    'Press Enter to take the answer in brackets. Nothing is written until the last one.',
  );
  const shop = await askShop(interview, sandbox);
  const orders = await askOrders(interview, sandbox, shop.timeZone);
  const articles = await askArticles(interview, sandbox, orders.export?.path);
  const model = await askModel(interview, sandbox);
  const allowedOrigins = await askSites(interview, orders.site);
  const admin = await askAdmin(interview, shop.name);

  return {
    file: { shop, allowedOrigins, ...orders.file, ...articles.file, ...model.file },
    variables: { ...orders.variables, ...model.variables },
    hasModel: model.variables !== undefined,
    export: orders.export,
    articles,
    admin,
  };
}

function nextSteps({ host, port, allowedOrigins }: Settings, signIn: string, isImported: boolean): string {
  const isEverywhere = ['0.0.0.0', '::'].includes(host);
  const url = `http://${isEverywhere ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host}:${port}`;
  return `
Wrote holdline.yaml. The staff console will be at ${url}/console
${signIn}

Put this tag on your page, before </body>:

  <script src="${url}/widget.js" async></script>

${allowedOrigins.length > 0 ? `It works on ${allowedOrigins.join(', ')}.` : 'It works on no site yet.'}
For any other, add its address under allowedOrigins in holdline.yaml, such as http://localhost:8080.
The page must come from a web server: one that is opened as a file cannot use the chat.

Customers can cancel or return by themselves once you set SMTP_URL, for emailed codes, or sign them in on your site.
${isImported ? 'An export does not update itself. To add newer orders, export again and run: npx holdline import FILE\n' : ''}
Now start Holdline:

  npx holdline serve`;
}

/** Acts on the answers. Each step is safe to repeat, and the last writes `holdline.yaml`, which marks the folder done. */
async function setUp(answers: Answers, sandbox: Sandbox, unusedFlags: string[]): Promise<void> {
  const environment = readEnvironment();
  const { HOLDLINE_DATA_DIR, HOLDLINE_KNOWLEDGE_DIR } = environment;
  const knowledgeDir = HOLDLINE_KNOWLEDGE_DIR || 'knowledge';
  console.log('');
  copyArticles(answers.articles, knowledgeDir);

  const settings = sandbox.settingsOf(answers, {
    ...environment,
    ...Object.fromEntries(MODEL_VARIABLES.map((name) => [name, undefined])),
    HOLDLINE_DATA_DIR,
    HOLDLINE_KNOWLEDGE_DIR: knowledgeDir,
  });
  // Its warnings would repeat, as JSON, what the checks have said.
  const log = createLog('error');
  keepOutOfGit(settings.dataDir);
  const folder = new DataFolder(settings.dataDir);
  if (answers.export)
    await importFile(answers.export.path, { ...answers.export.flags, onlyNew: true }, { settings, log });
  await showFirstAnswers(settings, folder, log);

  const unwanted = MODEL_VARIABLES.filter((name) => environment[name] && !answers.hasModel);
  const warnings = [
    ...writeVariables(answers.variables),
    ...unwanted.map((name) => `${name} is set, so the service will use that model. Unset it to go without.`),
    ...unusedFlags.map((flag) => `--${flag} has no use with these answers, and was left out.`),
  ];
  for (const warning of warnings) console.log(`\n${warning}`);

  const signIn = await addAdmin(answers.admin, folder);
  writeSettings(answers.file);
  console.log(nextSteps(settings, signIn, answers.export !== undefined));
}

/** `holdline init`: asks about a shop, tries each answer, and sets the working folder up for it. */
export async function init({ yes, ...given }: { yes?: boolean }): Promise<void> {
  refuseIfSetUp();
  const flags = Object.entries<string>(given).map(
    ([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value] as const,
  );
  const sandbox = new Sandbox();
  const prompter = yes ? undefined : new Prompter(process.stdin);
  const interview = new Interview(new Map(flags), prompter);

  const stop = () => {
    prompter?.close();
    sandbox.remove();
    console.error(`\nStopped. ${RUN_AGAIN}`);
    process.exit(130);
  };
  process.once('SIGINT', stop);

  try {
    const answers = await askAll(interview, sandbox).finally(() => prompter?.close());
    await setUp(answers, sandbox, interview.unusedFlags);
  } catch (error) {
    throw new Error(
      `${error instanceof Error && !error.cause ? error.message : causeOf(error)}\n${RUN_AGAIN}`,
    );
  } finally {
    process.off('SIGINT', stop);
    sandbox.remove();
  }
}
