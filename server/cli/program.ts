import { createRequire } from 'node:module';
import { Command, CommanderError, Option } from 'commander';
import { causeOf } from '../../fallbacks/cause.ts';
import { checkNativeModule } from '../../fallbacks/clients/native-module.ts';

const { version, description } = createRequire(import.meta.url)('holdline/package.json');

const DATE_ORDER = new Option('--date-order <order>', 'how to read 03/04/2026').choices([
  'dmy',
  'mdy',
  'ymd',
]);
const DECIMAL = new Option('--decimal <mark>', 'how to read 1.234').choices(['point', 'comma']);
const AS_JSON = ['--json', 'print the result as JSON'] as const;

// Each command is loaded when it runs, so that --help answers at once.
const program = new Command('holdline')
  .description(description)
  .version(version)
  .showHelpAfterError()
  .hook('preAction', checkNativeModule)
  .exitOverride();

program
  .command('demo')
  .description('run a sample shop with outage switches, in a data folder of its own')
  .option('--mongo', 'start a throwaway mongod as the primary')
  .action(async (options) => (await import('./serve.ts')).demo(options));

program
  .command('init')
  .description('set this folder up for your shop: a few questions, each tried at once; overwrites nothing')
  .option('-y, --yes', 'ask nothing, and take the default for whatever no flag gives')
  .option('--name <name>', "the shop's name (default: the folder's)")
  .option('--language <tag>', "its main language, such as de (default: this machine's)")
  .option('--time-zone <zone>', "such as Europe/Berlin (default: this machine's)")
  .option('--orders <source>', "an export's path, shopify, woocommerce, mongodb or later (default: later)")
  .option('--shop-url <address>', 'of a Shopify or WooCommerce shop')
  .option('--collection <name>', 'of the orders in MongoDB (default: orders)')
  .option('--mapping <file>', 'YAML that says where the fields are, in an export or in MongoDB')
  .option('--date-order <order>', 'of an export: dmy, mdy or ymd')
  .option('--decimal <mark>', 'of an export: point or comma')
  .option('--currency <code>', 'of exported orders that name none')
  .option('--encoding <name>', 'of an export (default: detected)')
  .option('--sheet <name>', 'the sheet of a workbook that holds the orders')
  .option('--articles <source>', "a folder, a file, a help site's address or later (default: later)")
  .option('--model <server>', 'none, openai or a base URL (default: openai if its variables are set)')
  .option('--model-name <name>', 'needed with a base URL')
  .option('--site <addresses>', 'that will show the widget, with commas between them')
  .option('--admin <email>', 'what the first admin signs in with (default: admin@example.com)')
  .option('--admin-name <name>', "what customers see in a chat with that admin (default: the shop's name)")
  .addHelpText(
    'after',
    '\nSecrets have no flags. They are typed unseen, or taken from .env or the environment:\n' +
      '  shopify      SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET, or SHOPIFY_ACCESS_TOKEN\n' +
      '  woocommerce  WOO_KEY and WOO_SECRET\n' +
      '  mongodb      SHOP_MONGODB_URI\n' +
      '  a model      OPENAI_API_KEY for openai, and MODEL_API_KEY for a base URL\n\n' +
      'Without a terminal, it reads one line for each question, and stops at a wrong answer or after 20 s without one.',
  )
  .action(async (options) => (await import('./init/command.ts')).init(options));

program
  .command('serve')
  .description('run the service')
  .addHelpText(
    'after',
    '\nSettings come from holdline.yaml and the environment: PORT, HOST, HOLDLINE_DATA_DIR, MONGODB_URI,\n' +
      'OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL and others. docs/settings.md lists them all.',
  )
  .action(async () => (await import('./serve.ts')).serve());

program
  .command('import')
  .description('load orders into the primary, replacing those with the same number')
  .argument('<file>', "a Shopify or WooCommerce export, or the shop's own CSV, XLSX, JSON or JSON Lines")
  .option('--dry-run', 'show what is understood, and write nothing')
  .option('--mapping <file>', 'YAML that says which columns hold which fields, or what statuses mean')
  .addOption(DATE_ORDER)
  .addOption(DECIMAL)
  .option('--time-zone <zone>', 'of times that name none (default: shop.timeZone)')
  .option('--currency <code>', 'of orders that name none')
  .option('--encoding <name>', 'of a text file, such as gb18030 or windows-1252 (default: detected)')
  .option('--sheet <name>', 'the sheet of a workbook that holds the orders')
  .option('--backup', 'load into the backup store instead, never over newer data')
  .option('--as-of <time>', 'with --backup: when the export was made (default: when the file last changed)')
  .addOption(new Option('--products', 'the file holds products, as JSON').conflicts(['backup', 'mapping']))
  .option(...AS_JSON)
  .action(async (file, options) => (await import('./import.ts')).importFile(file, options));

program
  .command('ask')
  .description('run one turn in the terminal and show its steps; no conversation is stored')
  .argument('<text>', "the customer's message")
  .option('--as <email>', 'ask as the signed-in customer with this email (default: a guest)')
  .option('--id <id>', 'with --as: their id in your shop, for a tool that uses {customer.id}')
  .option(...AS_JSON)
  .action(async (text, options) => (await import('./ask.ts')).ask(text, options));

program
  .command('sentences')
  .description(
    'list the built-in sentences that holdline.yaml can reword, with their values and present wording',
  )
  .option('--language <tag>', 'such as zh-Hant (default: shop.language)')
  .option(...AS_JSON)
  .action(async (options) => (await import('./sentences.ts')).sentences(options));

program
  .command('analyse')
  .description("have the staff analyst answer a question over files and the shop's orders and statistics")
  .argument('<question>')
  .option(
    '--files <folder>',
    'of XLSX, CSV, PDF, Markdown and text files (default: those uploaded in the console)',
  )
  .addOption(DATE_ORDER)
  .addOption(DECIMAL)
  .addOption(
    new Option('--sums <kind>', 'how to read a row that equals the sum of its neighbours').choices([
      'totals',
      'data',
    ]),
  )
  .option('--plan', 'for a larger goal: clarify it, show a plan, and run that once you approve')
  .option('--yes', 'with --plan: approve each plan, and leave its questions to its own judgement')
  .option(...AS_JSON)
  .action(async (question, options) => (await import('./analyse.ts')).analyse(question, options));

program
  .command('doctor')
  .description('try every configured service, show how an order is read, and say how to mend what fails')
  .option('--order <number>', 'the order to show (default: one from the first page of the list)')
  .option(...AS_JSON)
  .action(async (options) => (await import('./doctor/command.ts')).doctor(options));

program
  .command('accept-loss')
  .description('believe a primary that has lost orders; the backup then drops them too, for good')
  .option('--dry-run', 'say what the primary lacks, and accept nothing')
  .option(...AS_JSON)
  .action(async (options) => (await import('./accept-loss.ts')).acceptLoss(options));

program
  .command('drill')
  .description('put a sandbox of its own through random faults, and check the promises from outside')
  .option('--seed <number>', 'of the first run (default: a random one, which is printed)')
  .option('--runs <count>', 'each with the next seed', '1')
  .option('--messages <count>', 'that customers send in each run', '200')
  .option('--nodes <count>', '1, or 2 with Valkey', '1')
  .option('--faults <names>', 'only these, with commas between them (default: all)')
  .option('--keep <folder>', "keep each run's history and logs there (default: only a failed run's)")
  .option(...AS_JSON)
  .action(async (options) => (await import('./drill/command.ts')).drill(options));

program
  .command('backup')
  .description('copy what the data folder alone holds; the service may be running')
  .argument('<folder>', 'a new or empty folder')
  .option(...AS_JSON)
  .action(async (folder, options) => (await import('./snapshot.ts')).backup(folder, options));

program
  .command('restore')
  .description('fill a new or empty data folder from a backup')
  .argument('<folder>', 'what `holdline backup` made')
  .option(...AS_JSON)
  .action(async (folder, options) => (await import('./snapshot.ts')).restore(folder, options));

const customer = program
  .command('customer')
  .description('export or erase what Holdline holds of one customer');
const aboutOne = (name: string) =>
  customer
    .command(name)
    .option('--email <address>', 'their email')
    .option('--id <id>', "their id in the shop, which is their token's sub")
    .option('--conversation <id>', 'one conversation, as of a guest who gave no email')
    .option(...AS_JSON);

aboutOne('export')
  .description('write their conversations, attachments and copied orders to a folder')
  .argument('<folder>', 'a new or empty folder')
  .action(async (folder, options) => (await import('./customer.ts')).exportCustomer(folder, options));

aboutOne('erase')
  .description("erase them for good, everywhere but in the shop's own systems and earlier backup files")
  .option('--dry-run', 'count what would go, and erase nothing')
  .option('--force', 'also if the shop has yet to finish a change to their order')
  .action(async (options) => (await import('./customer.ts')).eraseCustomer(options));

const staff = program.command('staff').description('manage who can sign in to the console');
const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input, in place of making one',
] as const;

staff
  .command('add')
  .description('add a member of staff, and print their password')
  .argument('<email>', 'what they sign in with')
  .option('--name <name>', 'what customers see (default: the start of the email)')
  .option('--admin', 'let them manage staff, articles and maintenance')
  .option(...PASSWORD_STDIN)
  .option(...AS_JSON)
  .action(async (email, options) => (await import('./staff.ts')).add(email, options));

staff
  .command('list')
  .description('list the staff')
  .option(...AS_JSON)
  .action(async (options) => (await import('./staff.ts')).list(options));

staff
  .command('role')
  .description("change someone's role, also in their open sessions")
  .argument('<email>')
  .argument('<role>', 'admin or staff')
  .option(...AS_JSON)
  .action(async (email, role, options) => (await import('./staff.ts')).setRole(email, role, options));

staff
  .command('remove')
  .description("end someone's access at once, and put their conversations in the queue")
  .argument('<email>')
  .option(...AS_JSON)
  .action(async (email, options) => (await import('./staff.ts')).remove(email, options));

staff
  .command('reset')
  .description('give someone a new password, and sign them out everywhere')
  .argument('<email>')
  .option(...PASSWORD_STDIN)
  .option(...AS_JSON)
  .action(async (email, options) => (await import('./staff.ts')).reset(email, options));

const evaluate = program.command('eval').description('measure a part of the bot against labelled examples');

evaluate
  .command('intents')
  .description("score the router, with the shop's own intents")
  .argument('<file>', 'JSON Lines of { text, intent }')
  .option(...AS_JSON)
  .action(async (file, options) => (await import('./eval/command.ts')).intents(file, options));

evaluate
  .command('knowledge')
  .description('score the search over the knowledge folder')
  .argument('<file>', 'JSON Lines of { question, relevant: [file name] }')
  .option(...AS_JSON)
  .action(async (file, options) => (await import('./eval/command.ts')).knowledge(file, options));

evaluate
  .command('conversations')
  .description("play scripted conversations against the shop's model; fails unless all pass")
  .argument('<file>', 'YAML, such as examples/conversations.yaml')
  .option('--json', 'print the result, with every reply and trace, as JSON')
  .action(async (file, options) => (await import('./eval/command.ts')).conversations(file, options));

evaluate
  .command('retail')
  .description(
    "replay the expected order changes of τ²-bench's retail tasks through the tools; no model takes part",
  )
  .argument('<folder>', 'holds db.json and tasks.json')
  .option('--json', 'print the result, with every action, as JSON')
  .action(async (folder, options) => (await import('./eval/retail/command.ts')).retail(folder, options));

/** Runs the command that the arguments name, prints any error, and resolves to the exit code. */
export async function runProgram(args: string[]): Promise<number> {
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    // The parser has printed its help, version or complaint already.
    if (error instanceof CommanderError) return error.exitCode;

    console.error(`holdline: ${error instanceof Error && !error.cause ? error.message : causeOf(error)}`);
    return 1;
  }
}
