import { readEnvironment } from '../../settings/settings.ts';
import { readYamlDocument } from '../../settings/yaml-document.ts';
import { type Export, readExport } from './export.ts';
import { type Interview, tell } from './interview.ts';
import { type Draft, diagnose, type Sandbox } from './sandbox.ts';
import { existingPath, isNone, pathOf, shopAddressOf, shopifyAddressOf, unquoted } from './typed.ts';

export interface Orders extends Draft {
  /** The file to import, if the orders come from one. */
  export?: Export;
  /** The shop's own site, where its source tells. */
  site?: string;
}

interface Connected extends Pick<Orders, 'variables' | 'site'> {
  primary: object;
}

type Connect = (interview: Interview, address?: string) => Promise<Connected>;

/** Refers to a variable from `holdline.yaml`. */
const variable = (name: string) => `\${${name}}`;

const shopify: Connect = async (interview, address) => {
  const shop = await interview.ask(
    { flag: 'shop-url', text: 'Its myshopify.com address, or that of its admin', usual: address },
    shopifyAddressOf,
  );
  const known = readEnvironment();
  if (interview.asks)
    tell("Make an app with the read_orders scope in Shopify's Dev Dashboard, and install it.");
  const clientId = known.SHOPIFY_ACCESS_TOKEN
    ? ''
    : await interview.secret(
        'SHOPIFY_CLIENT_ID',
        "The app's client ID, or nothing if you have an access token",
        {
          isOptional: interview.asks,
        },
      );

  const [field, name, text] = clientId
    ? ['clientSecret', 'SHOPIFY_CLIENT_SECRET', "The app's client secret"]
    : ['accessToken', 'SHOPIFY_ACCESS_TOKEN', 'The access token'];
  return {
    primary: {
      type: 'shopify',
      shop,
      clientId: clientId ? variable('SHOPIFY_CLIENT_ID') : undefined,
      [field]: variable(name),
    },
    variables: {
      ...(clientId && { SHOPIFY_CLIENT_ID: clientId }),
      [name]: await interview.secret(name, text),
    },
    site: shop,
  };
};

const woocommerce: Connect = async (interview, address) => {
  const url = await interview.ask(
    { flag: 'shop-url', text: "The shop's address", usual: address },
    shopAddressOf,
  );
  if (interview.asks) tell('Add a key under WooCommerce → Settings → Advanced → REST API.');
  return {
    primary: {
      type: 'woocommerce',
      url,
      consumerKey: variable('WOO_KEY'),
      consumerSecret: variable('WOO_SECRET'),
    },
    variables: {
      WOO_KEY: await interview.secret('WOO_KEY', 'The consumer key'),
      WOO_SECRET: await interview.secret('WOO_SECRET', 'The consumer secret'),
    },
    site: url,
  };
};

const mongodb: Connect = async (interview) => {
  const uri = await interview.secret('SHOP_MONGODB_URI', "The connection string, with the database's name");
  const collection = await interview.ask(
    { flag: 'collection', text: 'The collection', usual: 'orders' },
    unquoted,
  );
  const mapping = await interview.ask(
    {
      flag: 'mapping',
      text: "A YAML file that maps its fields, if they are not Holdline's own",
      usual: 'none',
    },
    (answer) => (isNone(answer) ? undefined : readYamlDocument(pathOf(answer)).value),
  );
  return {
    primary: { type: 'mongodb', uri: variable('SHOP_MONGODB_URI'), collection, mapping },
    variables: { SHOP_MONGODB_URI: uri },
  };
};

/** Each kind of source, with its names, and the addresses that can only be its own. */
const SOURCES = [
  { connect: shopify, name: /^shopify$/i, address: /\.myshopify\.com\b|\badmin\.shopify\.com\b/i },
  { connect: woocommerce, name: /^woo ?(commerce)?$/i, address: /\/wp-(admin|json)\b/ },
  { connect: mongodb, name: /^mongo(db)?($|(\+srv)?:)/i },
];

function choiceOf(answer: string): { path: string } | { connect: Connect; address?: string } | undefined {
  if (isNone(answer)) return undefined;
  const named = SOURCES.find(({ name }) => name.test(answer));
  if (named) return { connect: named.connect };

  const path = existingPath(answer);
  if (path) return { path };

  const addressed = SOURCES.find(({ address }) => address?.test(answer));
  if (addressed) return { connect: addressed.connect, address: shopAddressOf(answer) };
  throw new Error(
    `There is no file ${unquoted(answer)}. Give an export's path, or shopify, woocommerce, mongodb or later.`,
  );
}

/** Asks where the orders are, until they can be read from there. */
export function askOrders(interview: Interview, sandbox: Sandbox, timeZone: string): Promise<Orders> {
  interview.introduce(
    'orders',
    'Where are your orders? Give the path of an export (CSV, XLSX or JSON), or shopify, woocommerce, mongodb or later.',
  );
  return interview.untilItWorks(async () => {
    const choice = await interview.ask({ flag: 'orders', text: 'Orders', usual: 'later' }, choiceOf);
    if (!choice) return {};
    if ('path' in choice)
      return {
        export: await readExport(
          choice.path,
          interview,
          sandbox.settingsOf({ file: { shop: { timeZone } } }),
        ),
      };

    const { primary, variables, site } = await choice.connect(interview, choice.address);
    const file = { orders: { primary } };
    const [found] = await diagnose(sandbox.settingsOf({ file, variables }), 'Primary');
    tell(found?.order ? `Connected, and read order ${found.order.id}.` : 'Connected.');
    return { file, variables, site };
  });
}
