/** Converts the fields that a shop's saved GraphQL query may have asked for to those that Holdline's query uses. */
import { valueAt } from '../../../fallbacks/paths.ts';
import type { Findings } from '../findings.ts';
import { isJsonObject, type JsonObject } from './lines.ts';

/** Wraps an amount from an older query, with or without its currency, as the money set that newer ones return. */
function moneySetOf(money: unknown, currencyCode?: unknown) {
  if (!money) return undefined;
  return { shopMoney: isJsonObject(money) ? money : { amount: money, currencyCode } };
}

export function normalizeItem(item: unknown, findings: Findings): unknown {
  if (!isJsonObject(item)) return item;

  const price = item.originalUnitPriceSet ?? moneySetOf(item.originalUnitPrice);
  if (!price && valueAt(item, 'variant.price'))
    findings.addUnused("variant.price (today's price; originalUnitPriceSet has the order's)");
  return { ...item, sku: item.sku ?? valueAt(item, 'variant.sku'), originalUnitPriceSet: price };
}

function normalizeItems(connection: unknown, findings: Findings): unknown {
  if (!isJsonObject(connection)) return connection;

  const { edges, pageInfo } = connection;
  const nodes = connection.nodes ?? (Array.isArray(edges) ? edges.map((edge) => edge?.node) : edges);
  return {
    pageInfo,
    nodes: Array.isArray(nodes) ? nodes.map((node) => normalizeItem(node, findings)) : nodes,
  };
}

export function normalizeOrder(order: JsonObject, findings: Findings): JsonObject {
  return {
    ...order,
    email: order.email || valueAt(order, 'customer.defaultEmailAddress.emailAddress'),
    totalPriceSet: order.totalPriceSet ?? moneySetOf(order.totalPrice, order.currencyCode),
    lineItems: normalizeItems(order.lineItems, findings),
  };
}
