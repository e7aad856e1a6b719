/** The kinds of source that the settings can name, as the primary or as a backup. */
import { z } from 'zod';
import type { MongoSettings } from '../../fallbacks/clients/mongo.ts';
import type { Primary } from '../orders/store.ts';
import type { Connection } from './connection.ts';
import { httpOrders } from './http/http.ts';
import { checkHttp, httpShape } from './http/settings.ts';
import { mappedCollection, mongoShape } from './mongo/mapped-collection.ts';
import { checkShopify, shopifyShape } from './shopify/settings.ts';
import { shopify } from './shopify/shopify.ts';
import { wooShape } from './woocommerce/client.ts';
import { woocommerce } from './woocommerce/woocommerce.ts';

type Of<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export type SourceSettings =
  Of<typeof mongoShape> | Of<typeof shopifyShape> | Of<typeof wooShape> | Of<typeof httpShape>;

/** The schema of a source's settings. `shape` holds those that come with its role, as primary or backup. */
export function sourceSchema<Shape extends z.ZodRawShape>(shape: Shape) {
  const kind = (own: z.ZodRawShape) => z.strictObject({ ...own, ...shape });
  const kinds = z.discriminatedUnion(
    'type',
    [kind(mongoShape), kind(shopifyShape), kind(wooShape), kind(httpShape)],
    {
      error: 'expected a type: mongodb, shopify, woocommerce or http',
    },
  );

  return (kinds as z.ZodType as z.ZodType<SourceSettings & Of<Shape>>).superRefine(
    (source: SourceSettings, context) => {
      if (source.type === 'shopify') checkShopify(source, context);
      if (source.type === 'http') checkHttp(source, context);
    },
  );
}

/** Opens the source that the settings describe. It connects later, or in the background. */
export function openSource(
  settings: SourceSettings,
  connection: Connection,
  mongodb: Omit<MongoSettings, 'uri'>,
): Primary {
  switch (settings.type) {
    case 'mongodb':
      return mappedCollection({ ...mongodb, ...settings }, connection);
    case 'shopify':
      return shopify(settings, connection);
    case 'woocommerce':
      return woocommerce(settings, connection);
    case 'http':
      return httpOrders(settings, connection);
  }
}
