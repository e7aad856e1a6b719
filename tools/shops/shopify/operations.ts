/** Every query and mutation that Holdline sends to Shopify. Values go as variables, never into the text. */
import { z } from 'zod';
import { connectionOf, lineItemsSchema, shopifyOrderSchema } from './order.ts';

const MONEY = '{ presentmentMoney { amount currencyCode } }';
const PAGE = 'pageInfo { hasNextPage endCursor }';
const LINES = `{ nodes { sku name quantity currentQuantity originalUnitPriceSet ${MONEY} } ${PAGE} }`;

/** The line items fetched with an order. Each adds to the cost of every order on a page; the rest come separately. */
const FIRST_LINES = 10;
const FIRST_TRANSACTIONS = 10;

const userErrors = z.array(z.object({ message: z.string() }));

export const SCOPES = {
  query: 'query Scopes { currentAppInstallation { accessScopes { handle } } }',
  data: z
    .object({ currentAppInstallation: z.object({ accessScopes: z.array(z.object({ handle: z.string() })) }) })
    .transform((data) => data.currentAppInstallation.accessScopes.map(({ handle }) => handle)),
};

/** The query for a page of orders. Asking for `customer` without its scope would fail the whole query. */
export const ordersQuery = (withCustomer: boolean) => ({
  query: `query Orders($first: Int!, $after: String, $filter: String, $sortKey: OrderSortKeys, $reverse: Boolean) {
    orders(first: $first, after: $after, query: $filter, sortKey: $sortKey, reverse: $reverse) {
      nodes {
        id name email createdAt processedAt updatedAt cancelledAt
        displayFinancialStatus displayFulfillmentStatus returnStatus
        ${withCustomer ? 'customer { id }' : ''}
        totalPriceSet ${MONEY}
        currentTotalPriceSet ${MONEY}
        netPaymentSet ${MONEY}
        currentShippingPriceSet ${MONEY}
        totalDiscountsSet ${MONEY}
        totalTaxSet ${MONEY}
        paymentGatewayNames
        transactions(first: ${FIRST_TRANSACTIONS}) {
          kind status formattedGateway paymentDetails { ... on CardPaymentDetails { company number } }
        }
        shippingAddress {
          name firstName lastName company phone address1 address2 city provinceCode zip countryCodeV2
        }
        fulfillments { status displayStatus deliveredAt estimatedDeliveryAt trackingInfo { company number url } }
        refunds { createdAt totalRefundedSet ${MONEY} }
        lineItems(first: ${FIRST_LINES}) ${LINES}
      }
      ${PAGE}
    }
  }`,
  data: z.object({ orders: connectionOf(shopifyOrderSchema) }).transform(({ orders }) => orders),
});

export const MORE_LINES = {
  query: `query MoreLines($id: ID!, $after: String) { order(id: $id) { lineItems(first: 100, after: $after) ${LINES} } }`,
  data: z
    .object({ order: z.object({ lineItems: lineItemsSchema }) })
    .transform(({ order }) => order.lineItems),
};

/** Cancels an order with no refund, as Holdline moves no money. Shopify cancels in a job, a moment later. */
export const CANCEL = {
  query: `mutation Cancel($id: ID!, $note: String) {
    orderCancel(
      orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: false, staffNote: $note
      refundMethod: { originalPaymentMethodsRefund: false }
    ) { orderCancelUserErrors { message } }
  }`,
  data: z
    .object({ orderCancel: z.object({ orderCancelUserErrors: userErrors }) })
    .transform(({ orderCancel }) => orderCancel.orderCancelUserErrors),
};

export const READDRESS = {
  query: `mutation Readdress($id: ID!, $address: MailingAddressInput!) {
    orderUpdate(input: { id: $id, shippingAddress: $address }) { userErrors { message } }
  }`,
  data: z
    .object({ orderUpdate: z.object({ userErrors }) })
    .transform(({ orderUpdate }) => orderUpdate.userErrors),
};
