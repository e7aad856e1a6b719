/** A saved query may have asked for other fields than the connection does. These give them its names. */
import { valueAt } from '../../../fallbacks/paths.ts';
import type { Findings } from '../findings.ts';
import { isJsonObject, type JsonObject } from './lines.ts';

/** Older queries ask for an amount, or an amount with its currency, where newer ones ask for a set. */
function moneySetOf(money: unknown, currencyCode?: unknown) {
  if (!money) return undefined;
  return { shopMoney: isJsonObject(money) ? money : { amount: money, currencyCode } };
}

export function usualItem(item: unknown, findings: Findings): unknown {
  if (!isJsonObject(item)) return item;

  const price = item.originalUnitPriceSet ?? moneySetOf(item.originalUnitPrice);
  if (!price && valueAt(item, 'variant.price'))
    findings.leaveOut("variant.price (today's price; originalUnitPriceSet has the order's)");
  return { ...item, sku: item.sku ?? valueAt(item, 'variant.sku'), originalUnitPriceSet: price };
}

function usualItems(connection: unknown, findings: Findings): unknown {
  if (!isJsonObject(connection)) return connection;

  const { edges, pageInfo } = connection;
  const nodes = connection.nodes ?? (Array.isArray(edges) ? edges.map((edge) => edge?.node) : edges);
  return { pageInfo, nodes: Array.isArray(nodes) ? nodes.map((node) => usualItem(node, findings)) : nodes };
}

export function usualOrder(order: JsonObject, findings: Findings): JsonObject {
  return {
    ...order,
    email: order.email || valueAt(order, 'customer.defaultEmailAddress.emailAddress'),
    totalPriceSet: order.totalPriceSet ?? moneySetOf(order.totalPrice, order.currencyCode),
    lineItems: usualItems(order.lineItems, findings),
  };
}
