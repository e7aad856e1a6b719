import type { Cell } from '../../tables/table.ts';

/**
 * The names under which exports and shops' own sheets hold each field, as `folded` spells them.
 * The first that a header has is taken. Columns joined by `+` are joined by a space.
 */
const names = (...lines: string[]) => lines.join(' ').split(' ');

/** The names of a shipping column, such as `shippingcity`, or `cityshipping` for "City (Shipping)". */
const shipping = (...parts: string[]) =>
  parts.flatMap((part) => [
    `shipping${part}`,
    `${part}shipping`,
    `shipto${part}`,
    `delivery${part}`,
    `ship${part}`,
  ]);

const VOCABULARY = {
  id: names(
    'ordernumberformatted ordernumber orderno ordernr ordernum ordername orderreference orderref orderid',
    '订单号 订单编号 订单号码 订单id 主订单编号 单号 order',
  ),
  status: names('orderstatus status poststatus fulfillmentstatus fulfilmentstatus 订单状态 状态 发货状态'),
  customerId: names(
    'customerid customeruserid customeruser customernumber customerno 客户编号 客户id 会员编号 会员id 用户id 顾客编号',
  ),
  email: names(
    'billingemail emailbilling billingemailaddress email customeremail emailaddress buyeremail contactemail',
    '邮箱 电子邮箱 电子邮件 客户邮箱 买家邮箱 电邮 电子信箱 信箱',
  ),
  placedAt: names(
    'placedat orderdate dateordered orderedat processedat createdat datecreated createddate purchasedate saledate',
    'ordertime postdate placed created date 下单时间 下单日期 订单日期 订单时间 订单创建时间 创建时间 订购日期 日期',
  ),
  updatedAt: names('updatedat datemodified modifieddate lastupdated lastmodified updated 更新时间 修改时间'),
  deliveredAt: names('deliveredat datedelivered deliveredon delivereddate 签收时间 送达时间 确认收货时间'),
  currency: names('currency ordercurrency currencycode 币种 货币 币别'),
  total: names(
    'ordertotal ordertotalamount grandtotal total totalamount orderamount ordervalue totalprice',
    '订单金额 订单总额 订单总金额 实付金额 买家实际支付金额 实付款 总金额 总额 总计 合计 总价 amount 金额',
  ),
  /** An amount, or a word such as "yes". */
  paid: names(
    'amountpaid paidamount totalpaid paidtotal amountreceived paid ispaid 已付金额 已收金额 是否付款',
  ),
  paymentStatus: names('paymentstatus paidstatus 付款状态 支付状态'),
  paidAt: names(
    'paidat datepaid paiddate datepaidgmt paidon paymentdate 付款时间 支付时间 订单付款时间 付款日期',
  ),

  /** A bare "Tax" or "Discount" in a shop's own table may be a rate, or a line's share. */
  shippingCost: names('shippingcost shippingtotal ordershippingamount shippingfee deliveryfee 运费 邮费'),
  discount: names('discounttotal totaldiscount cartdiscountamount discountamount 优惠金额 折扣金额'),
  tax: names('taxtotal totaltax ordertotaltaxamount taxamount 税额 税费'),
  paymentMethod: names('paymentmethodtitle paymentmethod 支付方式 付款方式'),
  estimatedDelivery: names(
    'estimateddelivery estimateddeliverydate expecteddelivery expecteddeliverydate 预计送达 预计送达时间 预计送达日期',
  ),

  'items.sku': names(
    'lineitemsku itemsku productitemsku productsku sku itemcode productcode 商品编码 商品编号 商家编码 货号',
  ),
  'items.name': names(
    'lineitemname lineitemtitle itemname productitemname productname producttitle itemtitle product item',
    '商品名称 商品标题 产品名称 宝贝标题 品名 商品 产品',
  ),
  /** Only a mapping names it: the platforms' exports have the variant in the item's name. */
  'items.options': [],
  'items.quantity': names(
    'lineitemquantity itemquantity productitemquantity productquantity quantity qty quantityrefund',
    '数量 商品数量 购买数量',
  ),
  'items.price': names(
    'lineitemprice itemprice itemcost unitprice productprice price 单价 商品单价 商品价格 价格',
  ),
  /** A whole line's amount, from which the unit price is worked out. */
  'items.total': names('itemtotal productitemtotal linetotal orderlinetotal'),

  'shippingAddress.name': [
    ...shipping('name', 'fullname'),
    ...names('shippingfirstname+shippinglastname firstnameshipping+lastnameshipping recipient recipientname'),
    ...names('收货人 收货人姓名 收件人 收件人姓名'),
  ],
  'shippingAddress.line1': [
    ...shipping('address1', 'addressline1', 'address12', 'street', 'address'),
    ...names('address1 addressline1 address street 收货地址 收件地址 详细地址 地址'),
  ],
  'shippingAddress.line2': [...shipping('address2', 'addressline2'), ...names('address2 addressline2')],
  'shippingAddress.city': [...shipping('city'), ...names('city town 城市 市')],
  'shippingAddress.region': [
    ...shipping('provincecode', 'statecode', 'province', 'state', 'region'),
    ...names('province state region 省份 省'),
  ],
  'shippingAddress.postalCode': [
    ...shipping('zip', 'postcode', 'postalcode', 'zipcode'),
    ...names('postalcode postcode zip zipcode 邮编 邮政编码 邮递区号'),
  ],
  'shippingAddress.country': [...shipping('countrycode', 'country'), ...names('countrycode country 国家')],

  'shipments.carrier': names('carrier trackingcompany shippingcarrier courier 物流公司 快递公司 承运商'),
  'shipments.trackingNumber': names(
    'trackingnumber trackingno trackingcode tracking 物流单号 快递单号 运单号',
  ),
  'shipments.trackingUrl': names('trackingurl trackinglink 物流链接'),

  'refunds.amount': names(
    'refundedamount refundedtotal orderrefundamount refundamount totalrefunded amountrefunded 退款金额',
  ),
  'refunds.at': names('refundedat refunddate 退款时间'),

  /** Shopify has no single status column. These three together give the order's status. */
  financial: [],
  fulfillment: [],
  cancelledAt: [],
  /** What is still to pay of a Shopify order. */
  outstanding: [],
} satisfies Record<string, string[]>;

export type FieldName = keyof typeof VOCABULARY;
export type Values = Partial<Record<FieldName, Cell>>;
export type Vocabulary = Record<FieldName, string[]>;

export interface Platform {
  kind: 'shopify' | 'woocommerce' | 'own';
  name: string;
  /** Column names that mark a header as this platform's. */
  markers: string[];
  vocabulary: Vocabulary;
}

export const SHOPIFY: Platform = {
  kind: 'shopify',
  name: 'Shopify export',
  markers: names('financialstatus lineitemname lineitemquantity lineitemsku lineitemprice'),
  vocabulary: {
    ...VOCABULARY,
    id: [...VOCABULARY.id, 'name'],
    status: names('orderstatus status'),
    financial: ['financialstatus'],
    fulfillment: ['fulfillmentstatus'],
    cancelledAt: ['cancelledat'],
    outstanding: names('outstandingbalance totaloutstanding'),
    shippingCost: ['shipping'],
    tax: ['taxes'],
  },
};

export const WOOCOMMERCE: Platform = {
  kind: 'woocommerce',
  name: 'WooCommerce export',
  markers: names(
    'billingemail emailbilling billingfirstname firstnamebilling ordertotalamount ordercurrency orderkey',
    'customeruser poststatus lineitem1 lineitems orderitem1 productitem1name itemssold nrevenue',
  ),
  // Its "payment_method" is a gateway's code, such as `bacs`.
  vocabulary: { ...VOCABULARY, paymentMethod: ['paymentmethodtitle'] },
};

export const OWN: Platform = {
  kind: 'own',
  name: "A shop's own table",
  markers: [],
  vocabulary: VOCABULARY,
};

/** Names that mean an order number only beside a status or a total. "Number" is first, as customers know no id. */
export const VAGUE_IDS = names('number 编号 id reference');
