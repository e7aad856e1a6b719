# Simplified Chinese. en.yaml explains each part.

space: ""

says:
  greeting: "{% if name %}{{ name }}，{% endif %}您好！{% if shop %}这里是 {{ shop }}。{% endif %}请问有什么可以帮您？"
  welcome: "不客气，还有需要请随时告诉我。"
  outOfScope: "抱歉，这超出了本店能帮忙的范围。我可以为您处理下面这些事。"
  otherLanguage: "抱歉，我只能使用以下语言：{{ languages }}。需要为您转人工客服吗？"
  unclear: "这个问题我没有找到答案。我可以为您转人工客服，或处理下面这些事。"
  didNotCatch: "抱歉，我没有看明白。"
  fileReceived: "收到，文件已保存在本次对话中。我无法查看它，但客服人员可以。请问是关于什么问题？"
  fileForPerson: "收到，文件已保存。我无法查看它，但客服人员可以。要为您转接吗？"
  fileKept: "收到，文件已为客服人员保存。也请回答一下上面的问题。"
  stopped: "好的。还有什么可以帮您？"

  handedOff: "已为您转接人工客服，客服人员会在这里回复您。他们能看到本次对话，您不必再重复说明。"
  handedOffInOutage: "订单系统暂时无法连接，已为您转接人工客服，客服人员会在这里回复您。"

  placeInQueue: "您目前排在第 {{ place }} 位。"
  closedUntil: "现在是非工作时间，客服人员将于 {{ moment }} 上线。"
  nobodyAvailable: "目前没有客服人员在线。"
  takingLonger: "抱歉，客服人员暂时还未能回复，让您久等了。"
  askForReplyEmail: "请留下您的邮箱，如果您需要离开，我们可以通过邮件联系您。"
  replyByEmail: "如果您需要离开，我们会把回复发送到 {{ email }}。"
  emailNoted: "已记下您的邮箱 {{ email }}，客服人员可以通过它联系您。"
  confirmEmail: "要把给您的回复发送到 {{ email }}{% if current %}，而不是 {{ current }} {% else %} {% endif %}吗？"
  useThatEmail: "是，使用这个邮箱"
  notThatEmail: "不，不用这个邮箱"
  emailKept: "您的联系邮箱仍是 {{ email }}。"
  emailWithdrawn: "我们不会就本次对话{% if email %}向 {{ email }} {% else %}给您{% endif %}发送邮件。"
  emailAgain: "回复会显示在这里。如需通过邮件接收，请输入要使用的邮箱。"
  retypeEmail: "无法识别这个邮箱地址，请单独再输入一次。"
  secretHidden: "为保障您的安全，疑似银行卡信息或密码的内容已被隐藏，不会保存。我们不需要这些信息，请勿发送。"
  botMeanwhile: "等待期间您可以先回到智能助手，排队位置会为您保留。"
  backWithBot: "已回到智能助手，您的排队位置仍然保留。请问需要什么帮助？"
  askForRating: "本次对话已结束。请问您对我们的服务满意吗？"
  thanksForRating: "感谢您的评价。"
  emailSubject: "{% if shop %}{{ shop }} {% endif %}客服的回复"
  emailQuote: "您的留言："
  emailFooter: "如需继续对话，请再次打开我们网站上的在线客服。"
  mailReceived: "感谢您的来信。我们的客服人员会阅读并回复您。"
  mailAutomatic: "{% if shop %}这是{{ shop }}的自动回复。{% else %}这是一封自动回复。{% endif %}如需人工客服，请回复本邮件说明。"
  mailOrder: "订单 {{ order }}：{{ status }}"
  mailTotal: "合计：{{ amount }}"
  mailSource: "帮助页面：{{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "目前尚未做任何更改。回复邮件无法完成确认，请使用下方链接。"
  mailConfirm: "如需确认或拒绝，请在 {{ moment }} 前打开此页面：\n{{ link }}\n\n如果这不是您的请求，无需任何操作。"
  answersByMail: "我们已收到邮件回复，因此客服人员将通过邮件答复，不再在这里回复。"
  pageConfirm: "确认"
  pageDecline: "不，保持原样"
  pageConfirmed: "您的请求已确认"
  pageOutcome: "我们会通过邮件告知您结果。"
  pageDeclined: "{% if order %}订单 {{ order }} 保持不变{% else %}未做任何更改{% endif %}"
  pageExpired: "此链接已失效"
  pageAskAgain: "如果您仍需更改，请回复我们的邮件。"

  fromBackup: "主订单系统暂时没有响应，以上信息来自备份，数据截至 {{ moment }}（{{ age }}）。"
  fromSomeBackup: "以上信息来自备份，数据截至 {{ moment }}（{{ age }}）。"
  olderHidden: "我只能查到近期的订单，较早的可能不在其中。"
  outOfSight: "在我能查到的订单里，没有找到与您的信息相符的订单 {{ order }}，请再核对一下。如果是较早的订单，可以转人工客服查询。"
  listOutOfSight: "我没有查到您{% if period %}在{{ period }}{% endif %}的订单，不过有些订单我查不到。请告诉我订单号，或转人工客服。"
  backAfterMaintenance: "主系统正在维护，预计 {{ moment }} 恢复。"
  listMayBeIncomplete: "最新的订单可能还不在其中。"

  tracking: "{% if number %}{% if order %}订单 {{ order }} 的{% if carrier %} {% endif %}{% endif %}{% if carrier %}{{ carrier }} {% endif %}快递单号是 {{ number }}{% if url %}，可在 {{ url }} 查看物流{% endif %}{% elsif url %}{% if order %}订单 {{ order }} 的{% endif %}物流信息可在 {{ url }} 查看{% if carrier %}，承运方是 {{ carrier }}{% endif %}{% else %}{% if order %}订单 {{ order }} 的{% endif %}承运方是 {{ carrier }}{% endif %}。"
  allOnRecord: "目前的记录只有这些。如果没有解答您的问题，可以请客服人员进一步查看。"
  whichOrder: "请问您指的是哪一笔订单？"
  seeOrder: "查看订单 {{ order }}"
  askIfOrder: "您指的是订单 {{ order }} 吗？"
  askForOrderAndEmail: "请告诉我订单号，以及下单时使用的邮箱。"
  askForOrder: "请问订单号是多少？"
  askForEmail: "请问订单 {{ order }} 下单时使用的是哪个邮箱？"
  notFound: "根据您的信息，没有找到订单 {{ order }}。请核对后再试一次。"
  unconfirmed: "暂时无法确认订单 {{ order }}。请稍后再试，或转人工客服。"
  tooManyAttempts: "尝试次数过多。请登录、15 分钟后再试，或转人工客服。"
  signInExpired: "您的登录已过期，请重新登录后查看订单。"
  signInForHistory: "请先登录再查看历史订单。您也可以提供订单号和邮箱，查询单笔订单。"

  period: "{% if from == to %}{{ from }}{% else %}{{ from }}至{{ to }}{% endif %}"
  periodUntil: "截至{{ to }}"
  history: "{% if period %}{{ period }}{% endif %}共查到 {{ count }} 笔{% if item %}含“{{ item }}”的{% elsif hasItem %}含该商品的{% endif %}订单："
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "{% if period %}{{ period }}{% else %}您的账户下{% endif %}没有查到订单。"
  listUnconfirmed: "暂时无法确认您{% if period %}在{{ period }}{% endif %}的订单。请稍后再试，或转人工客服。"
  more: "还有 {{ count }} 笔较早的订单未列出，缩短时间范围即可查看。"
  undated: "另有 {{ count }} 笔订单没有日期记录，无法判断是否在这段时间内。"

  refund: "{% if order %}订单 {{ order }} {% endif %}{% if day %}{% if order %}在 {% endif %}{{ day }} {% endif %}有一笔{% if amount %} {{ amount }} 的{% endif %}退款记录。"
  noRefundOn: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}目前还没有退款记录。"
  refundsUnconfirmed: "从目前能看到的订单里无法确认退款。请告诉我订单号，我再为您查询。"
  noRefunds: "您最近的订单没有查到退款或退货记录。"

  fromArticle: "帮助文章“{{ title }}”中的说明如下：\n{{ text }}"
  notMentioned: "其中没有提到“{{ topic }}”。"
  underHeading: "关于“{{ heading }}”：{{ text }}"
  subheading: "{{ above }}：{{ heading }}"
  noArticle: "帮助文章里没有找到相关内容，要为您转人工客服吗？"

  refundOwed: "订单 {{ order }} 自 {{ day }} 起有 {{ amount }} 待退款，目前还没有已支付的记录。"

  askReturnOrExchange: "您想退货退款，还是换一个尺码或颜色？"
  askForReason: "请问取消的原因是什么？"
  askForAddress: "请问订单 {{ order }} 的新地址是什么？请写明省市、街道和邮编。"
  askIfAddress: "订单 {{ order }} 的新地址我理解为：{{ address }}。请问对吗？如有不对，请更正后重新发送。"
  askForCity: "请问在哪个城市？"
  askForRegion: "请问在哪个省或州？"
  notInCountry: "这与该国家或地区的地址格式不符。"
  askForPostalCode: "请问邮编是多少？"
  askForMoreItems: "已选：{{ items }}。订单 {{ order }} 中还有其他商品要一起处理吗？请一次选全。"
  askForQuantity: "{{ item }}：请问几件？"
  askForVariant: "{{ item }}：您想换成哪一款？"
  noOtherVariant: "{{ item }}：目前没有其他有货的款式。"

  pleaseConfirm: "请核对后确认，确认之前不会有任何变动。"
  canChange: "{% case kind %}{% when 'cancel_order' %}我可以为您取消订单 {{ order }}。{% when 'change_address' %}我可以把订单 {{ order }} 改寄到这个地址。{% when 'return_items' %}我可以为订单 {{ order }} {% if items %}中的 {{ items }} {% endif %}申请退货。{% when 'swap_items' %}我可以把订单 {{ order }} 中的{% if items %} {{ items }} {% else %}这件商品{% endif %}换成 {{ replacements }}，目前有货。{% else %}我可以为订单 {{ order }} {% if items %}中的 {{ items }} {% endif %}申请换货，换成 {{ replacements }}，目前有货。{% endcase %}{% if day %}最晚可在 {{ day }} 提出申请。{% endif %}"
  useTheCard: "订单还没有变动。{% if request %}如要“{{ request }}”，请按卡片上的确认按钮，或回复“确认”。{% else %}请用每张卡片上的按钮确认或放弃。{% endif %}"
  cardStillOpen: "您还没有确认“{{ request }}”，所以这项操作尚未执行。"
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "原因：{{ reason }}"
  cardRefund: "应退金额：{{ amount }}"
  cardPayment: "需补差价：{{ amount }}"
  cardSamePrice: "无差价"
  cardUnpaid: "没有付款记录"
  cardRefundUnknown: "客服人员会核对已付金额"
  cardDeclined: "好的，{% if order %}订单 {{ order }} 保持不变{% else %}没有做任何变动{% endif %}。如有其他需要请告诉我。"
  cardExpired: "该申请未及时确认，{% if order %}订单 {{ order }} 保持不变{% else %}没有做任何变动{% endif %}。如仍需要，请重新提出。"
  cardReplaced: "之前的卡片已失效。"

  queued: "已收到您的申请，但尚未完成。完成后会立即在这里通知您。"
  queuedInOutage: "已收到您的申请，但主订单系统暂时没有响应，所以尚未完成。系统恢复后我们会立即处理，并告诉您结果。"
  awaitingApproval: "已收到您的申请，需要先由客服人员审核，有结果后会通知您。"
  approved: "客服人员已审核通过。"
  turnedDown: "抱歉，客服人员没有通过这项申请{% if order %}，订单 {{ order }} 保持不变{% endif %}。{% if reason %}原因：{{ reason }}{% endif %}"
  passedToStaff: "已收到您的申请，但尚未完成。这项变更需要客服人员手动处理，完成后会通知您。"
  outcomeUnknown: "暂时无法确认您的申请是否已生效。客服人员核实后会通知您，无需重复提交。"
  callDone: "您的申请“{{ request }}”已完成。"
  changePending: "您的申请“{{ request }}”已收到，但尚未完成。"
  refundToFollow: "应退给您 {{ amount }}，已通知客服人员安排。"
  nothingToRefund: "我们没有这笔订单的付款记录。如果您已付款，请告诉客服人员。"
  refundToWorkOut: "客服人员会核对您已付的金额，再确定是否需要退款。"
  totalAltered: "订单系统在更改地址时也改动了订单总额。客服人员已收到通知，会进行核查。"
  paymentToFollow: "需补差价 {{ amount }}，客服人员会告诉您如何支付。"
  notMade: "抱歉，这项变更没有完成。"
  staffTold: "已通知客服人员。"

  changeNeedsStaff: "订单 {{ order }} 的这项变更我无法直接处理。"
  changeClashes: "{% if order %}订单 {{ order }} {% endif %}有一项申请需要先处理完。"
  pastWindow: "已于 {{ day }} 送达，至今超过 {{ days }} 天"
  stillOnItsWay: "还在运送途中"
  readyToCollect: "已备好，正等待取货"
  alreadyCollected: "已被取走"
  swappedBefore: "的商品已更换过一次"
  sameAddress: "订单 {{ order }} 的收货地址已经是这个地址。"
  orderChanged: "或其价格已与卡片上的不同"
  refundAfterReturn: "应退金额为 {{ amount }}，将由客服人员安排。"
  whatCanChange: "我可以帮您取消整笔订单、修改地址，或办理换货、退货。其他变更请联系人工客服。"
  onlyWholeOrders: "我只能取消整笔订单 {{ order }}。如只想取消部分商品，请联系人工客服。"
  withdrawWithStaff: "已确认的申请我无法撤回，客服人员或许可以处理。要为您转人工客服吗？"
  noSuchVariant: "{{ item }}：无法换成这一款。"
  alreadyCancelled: "订单 {{ order }} 之前已经取消了。"
  onceDelivered: "送达后{% if days %} {{ days }} 天内{% endif %}，您可以找我申请{% if isExchange %}换货{% else %}退货{% endif %}。"
  correction: "主订单系统已恢复，订单 {{ order }} 与之前备份中的信息有所不同。"
  correctionGone: "主订单系统已恢复，但已查不到订单 {{ order }}。如有疑问，请联系人工客服。"

  signInToChange: "如需办理这项变更，请先登录，再告诉我一次。如果无法登录，我可以为您转人工客服。"
  personToChange: "我在这里无法确认订单是您本人的，所以不能直接办理这项变更。人工客服可以帮您处理。"
  codeSent: "需要先验证您的身份。如果有订单使用 {{ email }}，六位验证码会发到该邮箱，请在 10 分钟内输入。"
  codeAccepted: "谢谢，验证成功。"
  codeWrong: "验证码不正确，还可以再试 {{ count }} 次。"
  codeSpent: "该验证码无法使用。如需新的验证码，请重新提出修改申请。"
  tooManyCodes: "验证码发送次数过多。请登录、稍后再试，或联系人工客服。"
  codeSubject: "{% if shop %}{{ shop }} {% endif %}客服验证码"
  codeLetter: "您的验证码是 {{ code }}\n\n请在 10 分钟内于我们网站的对话窗口中输入。凭此验证码可以修改您的订单，请勿告诉他人。如果不是您本人操作，请忽略本邮件。"

  hello: "您好！"
  yes: "是的。"
  notYet: "还没有。"
  goodbye: "感谢您的咨询，祝您生活愉快！"
  thanks: "谢谢您告诉我。"
  glad: "那太好了！"
  understood: "我明白了。"
  sorry: "实在抱歉。"
  sorryToHear: "很遗憾您遇到这样的情况。"
  sorryUpset: "非常理解您的心情，真的很抱歉。"
  sorryWait: "抱歉让您久等了。"
  sorryWorry: "抱歉让您担心了。"
  sorryConfusion: "抱歉给您造成了困惑。"
  sorryNotArrived: "很抱歉您还没有收到商品。"
  sorryDamaged: "非常抱歉，您收到的商品有损坏。"
  sorryFaulty: "很抱歉商品无法正常使用。"
  sorryWrongItem: "很抱歉您收到的商品与订单不符。"
  sorryMissingItem: "很抱歉您收到的商品有缺漏。"
  sorryFit: "很抱歉这件商品不适合您。"
  sorryAskedAgain: "抱歉让您又问了一次。"
  automated: "我是智能助手，不是真人。如有需要，我随时可以为您转人工客服。"
  canDo: "我可以帮您查询订单、修改订单、办理退换货，也可以解答商品和本店政策方面的问题。"
  nothingChanged: "本次对话中没有做任何变动。"
  contactDetails: "您可以通过 {{ details }} 联系我们。"

  withDetail: "{{ name }}（{{ detail }}）"
  unnamedItem: "某件商品"
  moreItems: "另外 {{ count }} 款"
  shippedOn: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}已于 {{ day }} 发货。"
  deliveredOn: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}已于 {{ day }} 送达。"
  parcelInTransit: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}正在运送途中。"
  parcelDelayed: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}据承运商反馈已延误。"
  parcelAttempted: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}在上次派送时未能交付。"
  parcelFailed: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}未能送达。"
  parcelReady: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}已可以自取。"
  parcelCollected: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}已被取走。"
  parcelDelivered: "{% if items %}装有 {{ items }} 的包裹{% elsif order %}订单 {{ order }} {% else %}包裹{% endif %}已送达。"
  partlyShipped: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}已部分发货。"
  stillToShip: "尚未发货：{{ items }}。"
  parcelSent: "其中一个包裹装有 {{ items }}。"
  parcelInTrouble: "承运商反馈其中一个包裹有异常。"
  isDue: "{% if order %}订单 {{ order }} {% endif %}预计在 {{ day }} 前送达。"
  noDelay: "{% if order %}订单 {{ order }} {% endif %}目前没有延误的迹象。"
  wasDue: "{% if order %}订单 {{ order }} {% endif %}原本预计在 {{ day }} 前送达，但目前还没有显示已送达。"
  carrierIs: "{% if order %}订单 {{ order }} 的{% endif %}承运方是 {{ carrier }}。"
  dueTooLate: "这比 {{ by }} 晚，恐怕不一定赶得上。"
  dueInTime: "{% if days == 0 %}刚好赶得上{% else %}比 {{ by }} 早 {{ days }} 天{% endif %}，不过这只是预计日期。"
  notShippedYet: "{% if order %}订单 {{ order }} {% endif %}目前还没有发货{% if lacksDate or lacksTracking %}，所以暂时没有{% if lacksDate %}预计送达日期{% endif %}{% if lacksDate and lacksTracking %}和{% endif %}{% if lacksTracking %}快递单号{% endif %}{% endif %}。"
  shippedWithout: "我这边没有这笔订单的{% if lacksDate %}预计送达日期{% endif %}{% if lacksDate and lacksTracking %}和{% endif %}{% if lacksTracking %}快递单号{% endif %}{% if isTracked %}，最新进度可以查看承运方的物流信息{% endif %}。"
  orderHas: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isAll %}的商品是{% else %}中有{% endif %} {{ items }}。"
  orderSummary: "您{% if day %}于 {{ day }} {% endif %}订购了 {{ items }}{% if total %}，总额 {{ total }}{% endif %}{% if order %}，订单号是 {{ order }}{% endif %}。"
  orderHasList: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isAll %}的商品如下{% else %}中有以下商品{% endif %}："
  itemAtPrice: "{{ item }} {% if quantity != 1 %}每件 {{ price }}（共 {{ total }}）{% else %}价格 {{ price }}{% endif %}"
  orderTotal: "订单{% if order %} {{ order }} 的{% endif %}总额为 {{ amount }}。"
  orderAllItems: "订单{% if order %} {{ order }} 的{% endif %}总额 {{ total }} 就是商品的价格，没有其他费用。"
  orderBreakdown: "订单{% if order %} {{ order }} 的{% endif %}总额为 {{ total }}：商品 {{ goods }}{% if shipping %}，加运费 {{ shipping }}{% endif %}{% if tax %}，加税费 {{ tax }}{% endif %}{% if discount %}，减优惠 {{ discount }}{% endif %}。{% if isShippingCovered %}优惠正好抵掉了运费。{% endif %}"
  orderPaid: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isZero %}没有查到付款记录{% else %}您已支付 {{ amount }}{% endif %}。"
  paymentNotShown: "我看不到付款记录本身。"
  orderShippingCost: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isZero %}免运费{% else %}的运费为 {{ amount }}{% endif %}。"
  orderDiscount: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isZero %}没有使用优惠{% else %}优惠了 {{ amount }}{% endif %}。"
  orderTax: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isZero %}没有收取税费{% else %}的税费为 {{ amount }}{% endif %}。"
  placedOn: "{% if order %}订单 {{ order }} 的{% endif %}下单日期为 {{ day }}。"
  orderNumberIs: "您{% if items %}购买 {{ items }} {% endif %}的订单号是 {{ order }}。"
  paidWith: "{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}{% if isPaid %}是用 {{ method }} 支付的{% else %}的支付方式是 {{ method }}{% endif %}。"
  addressedTo: "{% if order %}订单 {{ order }} 的{% endif %}收货地址是 {{ address }}。"
  signInToSee: "为保护隐私，订单 {{ order }} 的地址和支付信息只有下单人登录后才能查看。"
  notOnRecord: "我这边没有查到{% if order %}订单 {{ order }} {% else %}这笔订单{% endif %}的{{ field }}。"
  fieldItems: "商品明细"
  fieldPrices: "部分商品价格"
  fieldTotal: "总额"
  fieldPaid: "已付金额"
  fieldShippingCost: "运费"
  fieldDiscount: "优惠记录"
  fieldTax: "税费"
  fieldPlaced: "下单日期"
  fieldPaymentMethod: "支付方式"
  fieldAddress: "收货地址"
  someOrders: "为您查到{% if count == 1 %}这笔{% else %}以下 {{ count }} 笔{% endif %}订单："
  noOrderWith: "{% if isSure %}您{% if period %}在{{ period }}{% endif %}的订单里{% else %}我目前能查到的{% if period %}{{ period }}的{% endif %}订单里{% endif %}没有{% if item %}“{{ item }}”{% else %}这件商品{% endif %}。"

  inStock: "{{ item }} 目前有货{% if count %}，库存 {{ count }} 件{% endif %}{% if price %}，售价 {{ price }}{% endif %}。"
  stockUnknown: "我查不到 {{ item }} 是否有货。"
  onBackOrder: "{{ item }} 可以下单，但需要等待补货，发货可能会晚一些。"
  enoughFor: "{% if missing > 0 %}很抱歉，比您要的 {{ wanted }} 件少 {{ missing }} 件{% else %}足够您要的 {{ wanted }} 件{% endif %}。"
  stockCount: "{% if price %}{{ price }}，{% endif %}库存 {{ count }} 件"
  soldOut: "很抱歉，{{ item }} 目前缺货。"
  alsoSoldOut: "{{ variants }} 目前缺货。"
  comesIn: "{% if isInstead %}不过还有{% else %}{{ product }} 目前有{% endif %} {{ variants }} 可选{% if price %}，售价 {{ price }}{% endif %}。"
  comesInList: "{% if isInstead %}不过以下款式有货{% else %}{{ product }} 目前有货的款式如下{% endif %}{% if price %}，售价 {{ price }}{% endif %}："
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "{{ item }} 的售价是 {{ price }}。"
  noPrice: "我这边没有查到 {{ item }} 的价格。"
  noSuchOption: "在 {{ item }} 的款式中，我没有看到{% if option %}“{{ option }}”{% else %}这一款{% endif %}。"
  fromDescription: "关于 {{ item }}：{{ text }}"
  productIs: "{{ item }} 是 {{ text }}"
  productDoes: "{{ item }} {{ text }}"
  productHas: "关于 {{ item }}：{{ text }}"
  notInDescription: "{{ item }} 的商品介绍中没有提到“{{ topic }}”，所以我无法确定。"
  noMoreDetail: "我这边没有更详细的信息，所以无法确定。"
  noDescription: "我这边没有 {{ item }} 的更多介绍。"
  noSuchProduct: "抱歉，我在本店的商品中没有找到{% if topic %}“{{ topic }}”{% else %}您要的这一款{% endif %}。"
  rangeIncludes: "本店的商品包括 {{ products }}。"
  rangeList: "本店的商品包括："
  fromPrice: "{{ price }} 起"
  soldOutLabel: "缺货"
  productUnconfirmed: "暂时无法确认本店是否有{% if topic %}“{{ topic }}”{% else %}这件商品{% endif %}。"

  theOrder: "订单 {{ order }}"
  theOrders: "订单 {{ orders }}"
  theProduct: "{{ item }}"
  yourItem: "您购买的 {{ item }}"
  times: "{{ item }} × {{ quantity }}"
  sumOf: "{{ things }} 合计 {{ amount }}{% if side %}，{% case side %}{% when 'under' %}低于{% when 'over' %}高于{% else %}正好是{% endcase %} {{ mark }}{% endif %}。"
  withFee: "加上 {{ fee }} 后共 {{ amount }}。"
  beforeRefunds: "这个金额没有扣除退款或已取消的部分。"
  afterRefunds: "扣除 {{ refunded }} 的退款后为 {{ amount }}。"
  difference: "两者相差 {{ amount }}：{{ dearer }} 是 {{ high }}，{{ cheaper }} 是 {{ low }}。"
  noDifference: "两者价格相同：{{ cheaper }} 和 {{ dearer }} 都是 {{ low }}。"
  cheapest: "在{% if isWholeRange %} {{ product }} 的各个款式{% elsif things %} {{ things }} {% else %}我比较的 {{ count }} 项{% endif %}中，{% if inStock %}有货且{% endif %}最便宜的是 {{ winners }}，{% if ties == 1 %}金额为{% else %}都是{% endif %} {{ amount }}。"
  dearest: "在{% if isWholeRange %} {{ product }} 的各个款式{% elsif things %} {{ things }} {% else %}我比较的 {{ count }} 项{% endif %}中，{% if inStock %}有货且{% endif %}最贵的是 {{ winners }}，{% if ties == 1 %}金额为{% else %}都是{% endif %} {{ amount }}。"
  countOf: "一共 {{ count }} 项：{{ things }}。"
  dayAfter: "{% if isForecast %}如果订单 {{ order }} 如期在 {{ from }} 送达{% else %}订单 {{ order }} {% case after %}{% when 'placed' %}于 {{ from }} 下单{% when 'expected' %}预计在 {{ from }} 前送达{% else %}于 {{ from }} 送达{% endcase %}{% endif %}，从那天往后算 {{ count }} {% case unit %}{% when 'business_days' %}个工作日{% when 'days' %}天{% when 'months' %}个月{% else %}年{% endcase %}是 {{ day }}{% if unit == 'business_days' %}（未考虑节假日）{% endif %}{% if standing == 'within' %}，目前仍在期限内{% elsif standing == 'past' %}，这一天已经过了{% endif %}。"
  countOfOptions: "{{ product }} {% if isWholeRange %}共有{% else %}的这些款式共{% endif %} {{ count }} 款，目前{% if inStock == 0 %}都没有货{% else %}有 {{ inStock }} 款有货{% endif %}。"

  sendTheRest: "如果您还问了别的事，请单独再发一次。"
  wouldRefund: "办理后，{% if count > 1 %}这 {{ count }} 件商品共{% endif %}可退还您 {{ amount }}。"
  wouldPay: "需要补付 {{ amount }}。"
  wouldNeedApproval: "这需要先由客服人员审核。"
  needsSignIn: "您需要先登录，或以其他方式证明这是您的订单。"
  offerChange: "需要我现在为您办理吗？"
  sendBackInstead: "您可以改为申请{% if isExchange %}换货{% else %}退货{% endif %}。"
  cancelInstead: "您可以改为取消这笔订单。"
  confirmRequest: "这是我准备为您提交的申请。"

  dataFound: "为您查到以下信息："
  noData: "我查过了，没有找到相关记录。"
  valueYes: "是"
  valueNo: "否"
  noInformation: "抱歉，我没有查到{% if topic %}关于“{{ topic }}”{% else %}这方面{% endif %}的信息。"
  noBankDetail: "我看不到您的银行或信用卡账单。"
  noShipDate: "我这边看不到具体的发货日期。"
  noParcelDetail: "我这边看不到包裹的具体位置和送达时间，承运方的物流信息里或许能查到。"
  noReturnProgress: "我这边看不到退回的商品是否已经寄到。"
  noDelayReason: "如有延误，我这边看不到原因。"
  noCancelReason: "我这边看不到订单取消的原因或操作人。"
  noRestockDate: "我这边没有补货日期的信息。"
  noSignature: "我这边看不到是否需要本人签收，承运方可以告诉您。"
  noFutureOffers: "我这边没有当前或之后的优惠活动信息。"
  noOutageEnd: "我们的订单系统目前出了点问题，还不知道何时恢复。我仍然可以在这里帮您查询订单。"
  cannotRefund: "我无法直接为您退款。"
  cannotReplace: "我无法直接为您补发商品。"
  cannotDiscount: "抱歉，我无法直接为您打折、使用优惠码或调整价格。"
  cannotAddItems: "抱歉，下单后我无法再往订单里添加商品。"
  cannotRemoveItems: "抱歉，我只能取消整笔订单，无法单独取消其中的商品。"
  cannotChangeDelivery: "抱歉，我无法更改订单的配送方式或时间。"
  cannotContactCarrier: "我无法直接联系承运方。"
  cannotChangePayment: "抱歉，我无法更改订单的支付或退款方式。"
  cannotChangeAccount: "抱歉，我无法在对话中更改您的账户或账户信息。"
  cannotChangeEmails: "我无法直接更改您的邮件订阅设置，不过营销邮件的底部通常有退订链接。"
  cannotPlaceOrder: "我无法在对话中替您下单，您可以在我们的网站上下单。"
  cannotSendDocument: "抱歉，我无法直接为您发送收据或发票。"
  cannotSendLabel: "我无法直接为您提供快递面单。"
  cannotAlert: "抱歉，我无法确定何时补货，也无法设置到货提醒。"
  cannotUndo: "抱歉，我无法直接撤销这项操作。"
  cannotSwapProduct: "抱歉，我只能更换同一商品的尺码或颜色，无法换成别的商品。"
  cannotCombine: "抱歉，我无法合并或拆分订单。"
  cannotGiftWrap: "抱歉，我无法直接为订单添加礼品包装或留言。"
  cannotReserve: "抱歉，我无法为您预留商品。"
  cannotMessage: "抱歉，我无法直接给您打电话、发短信或邮件。"
  cannotDeleteAccount: "我无法直接删除您的账户或数据。"
  cannotWithdraw: "抱歉，我无法直接撤回退换货申请。"
  cannotReinstate: "抱歉，我无法恢复已取消的订单。"
  cannotInstruct: "抱歉，我无法为订单添加配送备注。"
  cannotSpeedUp: "抱歉，我无法直接为订单加急或升级配送方式。"
  cannotMakeException: "抱歉，我无法直接为您破例。"
  cannotCompensate: "抱歉，我无法直接为您提供补偿、代金券或赠品。"
  cannotDo: "抱歉，这件事我无法直接处理。"
  cannotShowOthers: "抱歉，为保护每位顾客的隐私，我只能提供您本人的订单和信息。下单人可以自己在这里查询。"
  mayBeOutOfDate: "我看到的订单 {{ order }} 的信息来自备份，不包含备份之后的变动。"
  isUpToDate: "这是最新的信息，我刚在订单系统中查过订单 {{ order }}。"
  adviseConfirmCard: "{% if request %}上方的卡片是“{{ request }}”{% if items %}，只包含 {{ items }}{% endif %}。{% endif %}按下卡片上的确认按钮之前，不会有任何变动。"
  adviseReorder: "我还可以为您取消订单 {{ order }}，您再按需要重新下单即可。"
  adviseNoPromise: "不过我无法保证具体日期。"
  adviseBusinessDays: "请留意，周末和节假日不算工作日。"
  adviseKeepPhoto: "方便的话，请在这里上传一张照片，给客服人员看一下。"
  adviseAskGiver: "送您礼物的人或许能在收据上找到订单号。"
  adviseCheckBack: "发货后再来问我，我会帮您查最新进度。"
  adviseNoReorder: "不需要重新下单，我们已经收到您的订单 {{ order }}。"
  adviseAskCarrier: "您可以{% if number %}凭快递单号 {{ number }} {% endif %}询问{% if carrier %} {{ carrier }}{% else %}承运方{% endif %}，看能否改寄或暂存包裹。"
  adviseTellMe: "如果还是没有解决，请告诉我，我会转给客服人员处理。"
  adviseCheckStatement: "如果您的账单与此不符，请告诉我，我会转给客服人员处理。"
  adviseStopUsing: "为了安全起见，请先暂停使用。"
  adviseAskBank: "您也可以咨询银行或发卡机构，他们或许能提供更多信息。"
  adviseCheckSpam: "建议您也看一下垃圾邮件文件夹。"
  adviseLostNumber: "订单号通常在订单确认邮件里。如果您有账户，也可以直接登录。"
  adviseOrderSeparately: "您可以在我们的网站上另外下单。"
  adviseLookAround: "建议您看看门口，也问问邻居，包裹有可能放在附近。"

  problemItem: "请问是订单 {{ order }} 中的哪件商品？也可以回复“跳过”。"
  problemPhoto: "请上传一张{% if item %}“{{ item }}”{% else %}所收商品{% endif %}的照片，我会一并转给客服人员。也可以回复“跳过”，不附照片直接提交。"
  problemNoted: "已为您记下。"
  problemFiled: "我已把{% if order %}订单 {{ order }} 的{% endif %}情况{% if hasFiles %}和您上传的文件{% endif %}整理给客服人员。"

  askForOrderEmail: "请问您下单时使用的是哪个邮箱？告诉我之后就能为您查询。"
  askToSignIn: "可以请您先登录吗？这需要先确认是您本人。"
  askForProduct: "请问您想了解哪件商品？"
  askForNewAddress: "请问完整的新地址是什么？请写明省市、街道和邮编。"
  askForItems: "请问是订单 {{ order }} 中的哪件商品{% if items %}：{{ items }}{% endif %}？"
  askWhichVariant: "请问 {{ item }} 您想要哪一款？"
  askForPhoto: "方便在这里上传一张照片，给客服人员看一下吗？"
  askForDetails: "可以请您再说得详细一些吗？"
  askWhatHelp: "请问有什么可以帮您？"
  askForPerson: "要为您转人工客服{% case purpose %}{% when 'find_out' %}查一下{% when 'chase' %}催一下{% when 'put_right' %}看看怎么解决{% when 'decide' %}，请他们考虑一下（不能保证一定可以）{% when 'check_payment' %}核对付款{% when 'check_refund' %}查看退款进度{% when 'do_it' %}协助处理{% endcase %}吗？"
  orPerson: "或者，我也可以为您转人工客服。"
  askAnythingElse: "请问还有什么可以帮您？"

  labelStreet: "详细地址"
  labelUnit: "楼栋或房号"
  labelCity: "城市"
  labelRegion: "省或州"
  labelPostalCode: "邮编"
  labelCountry: "国家或地区"
  labelRecipient: "新收件人"
  labelItems: "所选商品："

  chooseCancel: "取消订单"
  chooseAddress: "修改收货地址"
  chooseReturnOrExchange: "我要退货或换货"
  chooseReturn: "退货退款"
  chooseExchange: "换货"
  chooseEverything: "全部商品"
  chooseNoMore: "就这些"
  chooseCorrect: "没错"
  chooseSkip: "跳过"
  chooseNoPhoto: "不附照片，直接提交"
  chooseSendReport: "好，请转给客服"
  chooseOrderStatus: "我的订单到哪了？"
  chooseOrderHistory: "我最近的订单"
  chooseRefundStatus: "退款进度"
  chooseNo: "不用了"
  choosePerson: "转人工客服"

changes:
  cancel_order:
    title: "取消订单 {{ order }}"
    can: "{% if untilShipped %}只要还没发货，{% endif %}订单 {{ order }} 仍可以取消。"
    done: "订单 {{ order }} 已取消。"
    cannot: "很抱歉，订单 {{ order }} {{ because }}，我{% if isTooEarly %}暂时{% endif %}无法为您取消。"
  change_address:
    title: "修改订单 {{ order }} 的地址"
    can: "{% if untilShipped %}只要还没发货，{% endif %}订单 {{ order }} 仍可以修改收货地址。"
    done: "订单 {{ order }} 的收货地址已更新。"
    cannot: "很抱歉，订单 {{ order }} {{ because }}，我{% if isTooEarly %}暂时{% endif %}无法为您修改地址。"
  swap_items:
    title: "订单 {{ order }} 更换商品"
    can: "{% if untilShipped %}只要还没发货，{% endif %}订单 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以换成其他尺码或颜色。"
    done: "订单 {{ order }} 的商品已更换。"
    cannot: "很抱歉，订单 {{ order }} {{ because }}，我{% if isTooEarly %}暂时{% endif %}无法为您更换商品。"
  return_items:
    title: "订单 {{ order }} 退货"
    can: "订单 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以退货{% if day %}，最晚可在 {{ day }} 申请{% endif %}。"
    done: "订单 {{ order }} 的退货申请已登记，客服人员会告诉您如何寄回。"
    cannot: "很抱歉，订单 {{ order }} {{ because }}，我{% if isTooEarly %}暂时{% endif %}无法为您申请退货。"
  exchange_items:
    title: "订单 {{ order }} 换货"
    can: "订单 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以换成其他尺码或颜色{% if day %}，最晚可在 {{ day }} 申请{% endif %}。"
    done: "订单 {{ order }} 的换货申请已登记，客服人员会告诉您如何寄回。"
    cannot: "很抱歉，订单 {{ order }} {{ because }}，我{% if isTooEarly %}暂时{% endif %}无法为您申请换货。"

statuses:
  pending: { label: 待处理, says: "订单 {{ order }} 已收到，正在等待处理。", because: 正在等待处理 }
  processing: { label: 处理中, says: "订单 {{ order }} 正在处理中。", because: 正在处理中 }
  on_hold: { label: 已暂停, says: "订单 {{ order }} 目前暂停处理。", because: 目前暂停处理 }
  shipped: { label: 已发货, says: "订单 {{ order }} 已发货。", because: 已发货 }
  delivered: { label: 已送达, says: "订单 {{ order }} 已送达。", because: 已送达 }
  cancelled: { label: 已取消, says: "订单 {{ order }} 已取消。", because: 已取消 }
  return_requested: { label: 已申请退货, says: "订单 {{ order }} 已申请退货。", because: 已申请退货 }
  exchange_requested: { label: 已申请换货, says: "订单 {{ order }} 已申请换货。", because: 已申请换货 }
  refunded: { label: 已退款, says: "订单 {{ order }} 已退款。", because: 已退款 }
  unknown:
    { label: 状态未记录, says: "找到了订单 {{ order }}，但没有记录它的状态。", because: 的状态没有记录 }

replies:
  approval:
    helped: [有帮助, 有用, 帮到我了, 帮了大忙, 解决了]
    thanks: [谢谢, 多谢, 感谢, 谢了, 谢啦, 太好了, thanks]
    beside:
      [
        好,
        好的,
        嗯,
        哦,
        ok,
        很,
        非常,
        太,
        真,
        这,
        问题,
        已经,
        你,
        您,
        的,
        了,
        啦,
        啊,
        帮助,
        解答,
        知道了,
        明白了,
        收到,
        辛苦,
        再见,
      ]
  units:
    business_days: [个工作日, 工作日]
    days: [天, 日]
    months: [个月]
    years: [年]
  starts:
    placed: [下单, 购买, 订购]
    expected: [预计, 预期]
    delivered: [签收, 收货, 收到商品, 送达, 到货]
  limits: [满, 以上, 以下, 超过, 低于, 不足]
  plainHeadings: [政策, 说明, 须知, 常见问题, 时间, 如何, 关于]
  subjects:
    - { names: [配送, 运送, 物流, 快递, 发货, 包裹] }
    - { names: [退货, 寄回] }
    - { names: [退款, 退钱] }
    - { names: [付款方式, 支付方式, 付款, 支付] }
    - { names: [保修, 保固, 质保] }
    - { names: [尺码表, 尺码, 尺寸] }
  asides: [，例如, ，比如]
  conditions: [不, 非, 没, 如果, 除, 但, 只, 仅, 其他]
  descriptions: { pronouns: [], articles: [], verbs: [] }
  plainQuestions:
    fillers: [请问, 您好, 你好, 我的, 我, 你们, 订单, 这个, 还, 已经, 现在, 目前, 的, 了]
    cancel: [可以取消吗, 能取消吗]
    readdress: [可以改地址吗, 可以修改地址吗, 能改地址吗]
    return: [可以退货吗, 可以退吗, 能退货吗, 能退吗]
    exchange: [可以换货吗, 能换货吗]
    inStock: [有货吗, 有吗]
    shipped: [发货吗]
    delivered: [送达吗, 送到吗, 到吗]
  ordinals:
    - [第一, 第1]
    - [第二, 第2]
    - [第三, 第3]
    - [第四, 第4]
    - [第五, 第5]
  latest: [最新, 最近那, 最近一, 上一笔, 上一单]
  other: [另, 其他, 别的]
  "yes": [是, 是的, 好, 好的, 好啊, 好吧, 要, 要的, 需要, 可以, 行, 嗯, 对, 麻烦了, 麻烦你了]
  "no": [不, 否, 不是, 不要, 不用, 不用了, 不需要, 不必]
  negations: [不, 别, 没, 无需]
  stop: [算了, 算了吧, 不用了, 不用了谢谢, 不查了, 取消, 停止, 跳过, 都不是]
  thanks: [谢, 再见, 拜拜, 辛苦, 好的, 知道了, 明白了]

problems:
  signs:
    not_received:
      [丢了, 丢件, 寄丢, 弄丢, 丢失, 遗失, "(送|投|放)错(地址|地方|门|人|了)", "找不到(包裹|快递)"]
    stolen: [被偷, 偷走, 偷了, 被盗, 失窃, "被[人|别人](拿走|拿了|冒领|取走)"]
    late:
      [
        一直不发货,
        一直不更新,
        怎么还不发货,
        延误,
        延迟,
        超时,
        逾期,
        迟迟,
        太慢,
        这么慢,
        那么慢,
        卡在,
        不动,
        没动静,
        早该到,
        "(本来|本该|应该)[昨天|前天|上周][就]到的",
      ]
    missing:
      [
        少了,
        少发,
        漏发,
        少寄,
        漏寄,
        缺了,
        缺少,
        少件,
        缺件,
        只收到,
        只发了,
        只寄了,
        空盒,
        空包,
        是空的,
        "(箱子|盒子|包裹)里[面]没有",
      ]
    wrong:
      [
        发错,
        寄错,
        出错货,
        装错,
        货不对板,
        "不是我(买|订|要|下单)的",
        "(发|寄)成",
        "(别人|他人)的(订单|包裹|东西)",
        "(与|和|跟)(描述|图片|订单)不符",
      ]
    damaged:
      - (坏|破|碎|裂|烂|断|瘪)(了|的|掉)
      - (破损|损坏|毁损|压坏|摔坏|压扁|裂开|裂痕|裂缝|划痕|刮伤|破洞|瑕疵|故障|漏水|开线|变形|发霉|质量问题|不良品)
      - (开不了机|充不了电|充不进电|用不了|不能用|无法使用|不亮|没声音|没有声音)
    not: [没, 没有, 未, 不是, 还不, 都不, 不想, 不要, 不用]
    never: [根本, 从来]
    nothing: [什么都没有, 没消息, 没有消息]
    arrival: [到, 收到, 拿到, 送到, 送达, 到货, 见到, 送来]
    movement: [更新, 动, 动过, 发货, 出货, 变化]
    gone: [不见了]
    mistaken: [不对, 错的, 错了]
    ordered: ["我(买|选|拍|填|订|下|写)"]
    claimed: ["(显示|写着|说|提示)[已|已经](签收|送达|送到|妥投)", 被签收]
    long: [天了, 周了, 星期, 礼拜, 个月, 这么久, 那么久, 好久, 很久, 一直, 好几天, 怎么还, 为什么还, 至今]
    waiting: [等了]
    yet: [还]
    parcel: [包裹, 快递, 订单, 物流, 货, 箱子]
    tracking: [物流]
    own: [我, 收到的, 怎么还, 为什么, 为什么还]
    elsewhere:
      [
        退款,
        钱,
        款项,
        验证码,
        邮件,
        短信,
        简讯,
        发票,
        收据,
        回复,
        通知,
        优惠券,
        优惠码,
        折扣码,
        积分,
        网站,
        网页,
        链接,
        连结,
        密码,
        账号,
        帐号,
        地址,
        单号,
        订单号,
        订单编号,
        价格,
        金额,
        信用卡,
        旧的,
      ]
    pause: [但是, 可是, 不过, 但, 却, 而且, 所以, 我要, 我想, 请, 麻烦]
    supposing: [如果, 假如, 要是, 万一, 若]
    inquiry: [是不是, 有没有, 会不会, 是否, 到没到, 容易]
    question: [吗, 怎么办, 怎么处理, 如何, 政策]
    harmless:
      [
        多少了,
        不错,
        不好意思,
        没问题,
        没关系,
        没事,
        找不到,
        查不到,
        看不到,
        想不到,
        没想到,
        不到,
        "(退货|换货|退换货|退款)政策",
        还有,
        到底,
      ]
    angry:
      [
        气死,
        太过分,
        离谱,
        骗子,
        骗人,
        诈骗,
        垃圾,
        太差,
        差劲,
        受够,
        忍无可忍,
        生气,
        火大,
        搞什么,
        什么破,
        他妈,
        无法接受,
        不能接受,
      ]
    dispute:
      [
        拒付,
        争议款,
        起诉,
        告你们,
        律师,
        消协,
        消保官,
        消基会,
        消费者协会,
        报警,
        "(找|向|跟)银行(申诉|投诉|申请)",
      ]
    remedy:
      [
        "[我](要|要求|想|申请)退(款|钱)",
        "(给|帮)我退(款|钱)",
        请退款,
        退钱,
        退我钱,
        把钱退,
        还我钱,
        赔偿,
        赔我,
        补发,
        补寄,
        重发,
        重寄,
      ]
    change: [退货, 换货, 退换, 退掉, 寄回, 取消, 换一个, 换一件, "(改|修改|更改)[收货|收件]地址"]
  searches:
    not_received: [包裹丢失, 包裹未收到]
    stolen: [包裹被偷, 包裹丢失]
    late: [包裹延误, 配送延迟]
    missing: [商品漏发, 少件]
    wrong: [发错商品]
    damaged: [商品破损, 商品坏了]
  send: [好的, 麻烦了, 请转, 提交]
  drop: [找到了, 刚收到, 再等等]
  skip: [跳过, 略过, 没有, 没有照片, 不确定, 不知道]

changeWords:
  confirm: 是 | 是的 | 对 | 对的 | 确认 | 确定 | 我确认 | 同意
  decline: 算了 | 不要 | 不用 | 不对 | 不是 | 不改 | 不退 | 不换 | 不取消 | 别 | 错了
  withdrawing: 撤销 | 撤回 | 恢复 | 不退了 | 不换了 | 不取消了 | 取消退货 | 取消换货 | 取消申请
  editing: 修改 | 更改 | 改一下 | 加一 | 去掉
  order: 订单
  returning: 退货 | 退款 | 退钱 | 退掉 | 退回
  exchanging: 换
  hypothetical: 如果 | 还能 | 还可以 | 之后 | 以后 | 账单 | 发票 | 邮箱
  everything: 全部 | 所有 | 都 | 整单
  except: 除了 | 但是 | 不过
  keeping: 保留 | 留着 | 留下 | 自己留 | 去掉 | 不退 | 不换
  others: 其他 | 其余 | 剩下 | 另一
  only: 只要 | 只有 | 只 | 仅
  noMore: 就这些 | 就这样 | 没有了 | 没了 | 没别的了
  adding: 也 | 还有 | 加上 | 再加
  correct: 正确 | 对的 | 没问题 | 确认
  beforeItem: 我的 | 这个 | 那个 | 那件 | 这件
  afterItem: 也 | 都 | 吧 | 一起 | 就好 | 就行
  choosing: 我要 | 我想 | 我选 | 请 | 吧
  replacing: 重发 | 补发
  partly: 其中 | 只 | 除了 | 保留 | 部分
  and: 和 | 跟 | 还有
  counts: [一个 | 一件 | 一只, 两个 | 两件 | 两只, 三个 | 三件, 四个 | 四件, 五个 | 五件]
  sizes: { S: 小码 | 小号, M: 中码 | 中号, L: 大码 | 大号, XL: 加大码 | 加大号 }
  beforeNew: 改为 | 改成 | 改到 | 寄到 | 送到 | 地址是 | 换成 | 换为
  politeness: 谢谢 | 好的 | 麻烦了
  same: 不变 | 一样 | 同上
  unsure: 不知道 | 不清楚 | 不确定 | 没有 | 等一下 | 取消
  code: 验证码
  resend: 重发 | 重新发 | 再发 | 没收到 | 收不到

# The English file explains each list.
periods:
  numbers:
    0.5: [半]
    1: [一]
    2: [二, 两, 俩, 一两]
    3: [三, 两三]
    4: [四]
    5: [五, 几]
    6: [六]
    7: [七]
    8: [八]
    9: [九]
    10: [十]
    20: [廿]
    100: [百]
  datesInWords: true

  units:
    day:
      name: [天, 日]
      this: [今天, 今日, 今早, 今晚]
      last: [昨天, 昨日, 昨晚]
      beforeLast: [前天]
    week:
      name: ["[个](周|星期|礼拜)"]
      this: ["(这|本)[个](周|星期|礼拜)[一共]"]
      last: ["上[一][个](周|星期|礼拜)[一共]"]
      beforeLast: ["上上[个](周|星期|礼拜)[一共]"]
    month:
      name: ["个[多]月"]
      this: ["(这|本)[个]月[份]"]
      last: ["上[个|一个]月[份]"]
      beforeLast: ["上上[个]月"]
    quarter:
      name: ["[个]季度"]
      this: ["(这|本)[个]季度", 本季]
      last: ["上[一][个]季[度]"]
      beforeLast: ["上上[个]季[度]"]
    year:
      name: [年]
      this: [今年, 本年度]
      last: [去年, "上[一]年度", 上一年]
      beforeLast: [前年]

  recent:
    - (最近|近|过去|这|前)[的]{count}{unit}
    - "{count}{unit}[之|以](内|来)"
  recentMonths: ["(最近|近|过去){count}月"]
  ago: ["{count}{unit}[之|以]前"]
  dates:
    - "{year}[年]"
    - "[{year}[年][的]]{monthNumber}月[份]"
    - "[{year}[年][的]]{monthNumber}月{day}[日|号]"
    # What follows the month here is no day.
    - "[{year}[年][的]]{monthNumber}月(一(共|些|直|起)|(一|两|几)(笔|单|个|件|次))"
    - "[{year}[年]]{monthNumber}月{day}[日|号](到|至|-|~){lastDay}[日|号]"
    - "[{year}[年]]{monthNumber}(到|至|-|~){lastMonthNumber}月[份]"
    - "[{year}[年]][第]{quarter}季度"
  since:
    [
      "{start}[初](以来|至今|到现在|到目前)",
      "{start}(初|及|或)(以后|之后)",
      "(从|自){start}(起|开始)",
      "自从{start}",
    ]
  after: ["{start}[底|末](以后|之后)"]
  before: ["{end}[初][以|之]前", "早于{end}"]
  until: ["(截至|截止[到]|直到){end}", "[到]{end}[底|末]为止", "{end}(底|末|及|或)[以|之]前"]
  between: ["{start}(到|至|-|~){end}", "{start}(和|与|跟){end}之间"]

  unreadable:
    - "(这|本|上|上上)[个](周|星期|礼拜)(一|二|三|四|五|六|日|天)"
    - "(上|这|本)[个]月{day}(日|号)"
    - "{start}[的][订单](以外|之外|除外)"
    - "(不是|不要|非){start}"
    - "{start}{day}(笔|单|个|件|次)"
    - "{start}前(一|两|三|四|五|六|几|半|{day})(天|周|个月|年)"
  exclusions: [除了, 除去, 除开, 排除, 不包括, 不包含, 不含, 不算]
  notPeriods:
    - (马|晚|早|网|线|加|以)上
    - (之|以|目|提)前
    - 大前(天|年)
    - (这|上)[个]月饼
    - 这[个]周边

  beforeOrderNumber: ["(订单|单)(号|号码|编号)[是|为]", "订单[是]"]
  beforeOtherNumber:
    - (人民币|金额|价格|花了|付了|扣了|数量)[是|为]
    - (电话|手机|尾号|型号)[号码][是|为]
  beforePlace: [住在, 我在, 寄到, 送到, 发到]
  afterOtherNumber:
    ["(元|块|美元|美金|人民币|港币|积分)", "(件|个|份|次|克|毫升|毫安)", "(年|天|小时|分钟|秒)", "(室|号楼)"]
  otherCodes:
    - (优惠|折扣|兑换|促销|邀请|错误)(码|代码)
    - (优惠券|代金券|礼品卡|会员号|会员卡|序列号)
    - (税号|纳税人识别号|邮编|邮政编码|电话号码|手机号|联系电话)
  beforeCodeValue: ["(号|码|号码|编号|代码)", "(是|为|改成|改为)"]
  afterCodeValue: ["是[我的|我们的]"]

asks:
  where: [在哪, 到哪, 哪了]
  progress: [状态, 进度, 发货了, 发了, 寄出, 到了, 送达了, 取消了, 成功, 查订单, 物流]
  when: [什么时候, 何时, 几时, 哪天, 多久, 几天, 几号]
  arrive: [到, 送达, 收到, 发货, 出货]
  ordered: [下单, 下的, 买的时间]
  orderDate: ["下单(日期|时间)"]
  tracking: ["(快递|物流|运)单号", 追踪号码]
  carrier: ["(哪家|什么)(快递|物流)"]
  destination: ["(寄|送|发)到哪个", "地址是(什么|哪)", 哪个地址]
  contents: [里有什么, 有哪些商品, 有什么东西, 明细]
  option: ["(什么|哪个)(颜色|尺码)"]
  bought: [我买的, 我买了, 我订的]
  orderNumber: ["订单(号|编号)是(多少|什么)"]
  money: [多少钱, 总额, 总价, 金额, 价格, 付了多少, 是多少钱]
  shipping: [运费, 邮费]
  tax: [税]
  discount: [优惠, 折扣]
  method: [付款方式, 支付方式, 怎么付的]
  refund: [退款, 退钱, 退的钱]
  deadline: ["还(能|可以)(退|换|取消|改)", 来得及]
  stock: [有货, 库存, 现货, 缺货, 有没有, 尺码, 颜色]
  quantity: [多少件]
  range: ["你们卖(什么|哪些)"]
  automated: ["你是(真人|机器人|人)"]
  mine: [我的, 我那]
  it: [它, 里面, 这个, 那个, 这笔, 那笔, 这单]
  past: [我付了, 我买的, 收了]
  general: [一般, 通常, 政策, 你们, 要多久]
  hypothetical: [如果, 假如, 要是]
  whatAbout: [呢]
  opener: [吗, 呢, 什么, 哪, 多少, 多久, 怎么, 我要, 我想, 帮我, 请]
  joiner: [还有, 另外, 顺便]
  contrast: [但是, 可是, 不过, 却]
  reported: [被取消, 已取消, 取消了, 已经取消]

router:
  scripts: [Han]
  concepts:
    order: 订单 | 单子 | 单 | 定单 | 包裹 | 快递 | 快件 | 订单号 | 订单编号 | 货 | 货物 | 我的件
    orders: 所有订单 | 全部订单 | 哪些订单 | 几笔 | 几单 | 多少单 | 几个订单 | 多少订单 | 订单列表 | 哪些单
    item: 东西 | 商品 | 产品 | 宝贝 | 物品 | 衣服 | 鞋子
    bought: |
      买的 | 买了 | 买过 | 下单 | 下的 | 下了 | 下过 | 订的 | 订了 | 订过 | 拍的 | 拍了 | 拍下 | 购买 | 订购
      购物 | 付了款 | 付过款 | 已付款 | 付完款
    history: |
      历史 | 记录 | 以前 | 之前 | 过去 | 以往 | 列出 | 列一下 | 清单 | 列表 | 所有 | 全部 | 最近的订单
      近期订单 | 最近订单 | 都买
    spend: 花了 | 消费 | 花费 | 花过 | 账单
    email: 邮箱是 | 我的邮箱是
    track: |
      物流 | 单号 | 快递单号 | 运单 | 运单号 | 追踪 | 跟踪 | 到哪 | 到哪里 | 到哪儿 | 走到哪 | 在路上 | 派送
      派件 | 揽收 | 运输中 | 查件 | 查单 | 快递员 | 哪了 | 哪里了 | 哪儿了 | 在途 | 快递信息
    arrive: |
      到 | 到货 | 送到 | 送达 | 能到 | 会到 | 到了 | 寄到 | 抵达 | 签收 | 送来 | 才到 | 没来 | 到手 | 送过来
      到家
    ship: |
      发货 | 发出 | 寄出 | 发了 | 寄了 | 配送 | 送货 | 寄 | 送 | 发 | 出库 | 邮寄 | 寄送 | 运送 | 发快递
      发什么快递 | 可以寄到 | 能寄到 | 能发到 | 可以发到 | 可以送到 | 可以配送
    late: |
      太慢 | 这么慢 | 好慢 | 这么久 | 好久 | 很久 | 延迟 | 延误 | 迟迟 | 不动 | 卡住 | 卡在 | 超时 | 丢了
      丢件 | 好几天 | 没动静 | 没更新
    hurry: 催 | 催单 | 加急 | 快点 | 尽快 | 赶紧 | 提前 | 急用
    contents: 详情 | 明细 | 总额 | 总价 | 金额 | 内容
    cancel: |
      取消 | 撤销 | 撤单 | 撤回 | 退单 | 退订 | 作废 | 关闭订单 | 撤掉 | 撤了 | 拦截 | 取消掉 | 被取消
      取消了吗 | 取消了没 | 已取消 | 已经取消 | 取消成功 | 关掉 | 删掉订单 | 终止
      删掉 | 删除订单 | 退掉订单
    unwanted: |
      不要了 | 不想要 | 不想要了 | 不买了 | 不想买 | 不需要了 | 买错 | 拍错 | 下错 | 订错 | 点错 | 重复 | 多拍
      多买 | 买多 | 拍多 | 后悔 | 反悔 | 不喜欢 | 不满意 | 误下 | 手滑 | 别发了 | 不用发了 | 别寄了
      不小心 | 改主意 | 误点 | 误按 | 用不上 | 用不到 | 买重
    address: |
      地址 | 收货地址 | 收件地址 | 配送地址 | 收货人 | 收件人 | 门牌 | 门牌号 | 邮编 | 收货信息 | 收件信息
      住址 | 收货地 | 楼号 | 地点
      楼层 | 我家 | 老家
    redirect: |
      改寄 | 改送 | 转寄 | 改派 | 别的地方 | 其他地方 | 另一个地址 | 别的地址 | 新地址 | 换个地方 | 到公司
      到学校 | 新家 | 改发
    return: |
      退货 | 换货 | 退换 | 退换货 | 退 | 退掉 | 退回去 | 寄回 | 退了 | 换一个 | 换一件 | 换个新 | 换新 | 调换
      售后 | 换码 | 换大 | 换小 | 补发 | 上门取件
      换颜色 | 换个颜色 | 换别的 | 换尺码 | 换个尺码 | 更换商品
    returned: 退回去了 | 寄回去了 | 寄回了 | 已退货 | 退货了 | 已经退 | 退的货 | 退完货 | 已寄回 | 退货的
    refund: 退款 | 退钱 | 退费 | 返款 | 赔偿 | 赔钱 | 还钱 | 仅退款 | 把钱退 | 退我钱 | 钱还我 | 退全款
    refunded: |
      到账 | 入账 | 退回来 | 退到 | 退回到 | 原路退回 | 退的钱 | 钱退了 | 退给我了 | 退款了 | 退下来 | 打回
      返还 | 退回
    damaged: |
      坏了 | 坏的 | 破损 | 损坏 | 破了 | 碎了 | 裂了 | 瑕疵 | 质量 | 质量问题 | 故障 | 不能用 | 用不了 | 漏了
      过期 | 压坏 | 摔坏 | 划痕 | 假货 | 开线 | 变形 | 破的 | 碎的 | 裂痕 | 烂了 | 脏了 | 破 | 坏 | 碎 | 破洞
      掉色 | 发霉 | 变质 | 少件 | 开不了机 | 有毛病
      少了 | 漏发 | 少发 | 缺件 | 不好用 | 难用
    misfit: |
      太大 | 太小 | 大了 | 小了 | 不合适 | 不合身 | 发错 | 寄错货 | 色差 | 不符 | 不一样 | 穿不下 | 穿不了
      货不对板 | 偏大 | 偏小
      差很多 | 差太多 | 不对版 | 太紧 | 太松 | 太长 | 太短 | 别的颜色
      尺寸不对 | 尺码不对 | 颜色不对 | 型号不对 | 尺码不合
    human: |
      人工 | 人工客服 | 真人 | 活人 | 客服 | 客服人员 | 工作人员 | 经理 | 主管 | 负责人 | 店长 | 老板 | 掌柜
      转人工 | 人工服务 | 专员 | 坐席 | 你们领导 | 回电 | 给我打电话 | 来个人 | 找个人 | 找人 | 换个人 | 叫人
      跟人 | 和人 | 店员 | 人类客服 | 投诉 | 客诉 | 你们的人 | 人来 | 上级
      做主的 | 管事的 | 客服电话 | 打电话给你们 | 你们的电话 | 你们电话 | 热线
    bot: 机器人 | 机器 | 自动回复 | 智能客服 | 机器客服
    policy: |
      政策 | 规定 | 规则 | 条款 | 条件 | 保修 | 质保 | 保质期 | 无理由 | 七天 | 期限 | 三包 | 营业时间
      上班时间 | 工作时间 | 服务时间 | 几点上班 | 几点下班 | 营业 | 隐私 | 保价 | 价保 | 关税 | 几天内
      多久内 | 多少天内 | 什么情况下 | 开发票 | 包退 | 包换 | 自提 | 拆封 | 有效期 | 退货期 | 多久可以退
      几天可以退 | 几天能退 | 多久能退 | 有发票 | 电子发票 | 开票 | 实体店 | 差价 | 范围 | 截单 | 标准
      专票 | 普票 | 特价商品 | 打折商品
    payment: |
      支付 | 付款 | 付款方式 | 支付方式 | 货到付款 | 到付 | 支付宝 | 微信 | 花呗 | 分期 | 信用卡 | 刷卡 | 银联
      转账 | 白条
    fee: |
      运费 | 邮费 | 包邮 | 免邮 | 快递费 | 配送费 | 手续费 | 运费险 | 免运费 | 谁承担 | 谁出 | 包不包邮
      配送费用 | 运送费用 | 额外收费 | 收费
    shopping: |
      买 | 卖 | 有货 | 库存 | 补货 | 现货 | 缺货 | 尺码 | 尺寸 | 颜色 | 材质 | 面料 | 优惠 | 优惠券 | 折扣
      打折 | 促销 | 购物车 | 正品 | 防水 | 适合 | 这款 | 款式 | 型号 | 礼物 | 便宜点 | 你们店 | 穿
    service: |
      密码 | 登录 | 注册 | 发票 | 收据 | 会员 | 积分 | 注销 | 订阅 | 邮箱 | 手机号 | 评价 | 数量 | 重复扣款
      扣了两次 | 礼品卡
    status: |
      状态 | 进度 | 进展 | 情况 | 怎么样了 | 咋样了 | 消息 | 处理 | 审核 | 通过 | 成功 | 哪一步 | 怎么回事
      好了吗 | 下来 | 信息
      失败 | 结果
    see: 查 | 查询 | 查看 | 查下 | 看 | 看看 | 看下 | 查查 | 告诉我 | 知道 | 显示 | 确认 | 看到 | 了解 | 找
    receive: 收到 | 收货 | 拿到 | 收
    waiting: 等 | 等了 | 等待 | 在等 | 预计 | 申请了 | 申请的 | 说好
    missing: 不见 | 没看到 | 没见 | 查不到 | 找不到 | 看不到
    change: 改 | 修改 | 更改 | 更换 | 换 | 变更 | 更新 | 改成 | 换成 | 改为 | 更正 | 改到 | 换到
    wrong: 错 | 错了 | 填错 | 写错 | 选错 | 不对 | 有误 | 错误 | 漏写 | 少写 | 忘了 | 旧
    moved: 搬家 | 搬了 | 搬到 | 搬走
    money: 钱 | 款项 | 款 | 货款 | 费用
    account: 账户 | 账号 | 银行卡 | 卡里 | 卡上 | 余额
    someone: 有人 | 人
    talk: 转 | 转接 | 联系 | 沟通 | 说话 | 聊 | 对话 | 接通 | 呼叫 | 谈 | 接入 | 说
    greeting: |
      你好 | 您好 | 你们好 | 大家好 | 嗨 | 哈喽 | 哈啰 | 哈罗 | 嘿 | 喂 | 在吗 | 在不在 | 在么 | 在不 | 在嘛
      早上好 | 上午好 | 中午好 | 下午好 | 晚上好 | 早 | 再见 | 拜拜 | 晚安 | 有人吗 | 有人在吗 | 客服你好
      客服您好 | 你好客服 | 回见
    thanks: |
      谢谢 | 感谢 | 多谢 | 谢了 | 谢啦 | 谢 | 辛苦 | 感激 | 太好了 | 太棒了 | 真棒 | 麻烦你了 | 麻烦您了
      帮大忙 | 没问题了 | 没事了 | 没有了 | 没有啦 | 就这些 | 没别的 | 没有别的 | 没有其他 | 没其他 | 不客气
      解决了 | 谢谢客服 | 费心 | 不用了谢谢 | 没了 | 有劳
    period: |
      上个月 | 上月 | 这个月 | 本月 | 上周 | 这周 | 本周 | 上星期 | 上个星期 | 今年 | 去年 | 最近 | 近期
      月份 | 月 | 个月 | 周 | 星期 | 半年 | 季度 | 昨天 | 前天 | 这几天 | 天 | 年 | 近 | 双十一
    latest: 最新 | 上次 | 最后 | 刚才 | 刚刚 | 刚 | 最近一笔 | 最近一单 | 最近 | 近期
    place: |
      国外 | 海外 | 境外 | 国际 | 港澳台 | 香港 | 澳门 | 台湾 | 新疆 | 西藏 | 偏远 | 美国 | 日本 | 加拿大
      澳洲 | 新加坡 | 马来西亚 | 地区 | 农村 | 外国 | 外地 | 内蒙古 | 韩国 | 英国 | 欧洲 | 全国 | 乡镇
    offer: |
      支持 | 提供 | 接受 | 方式 | 可以用 | 能用 | 你们有 | 哪家 | 哪种 | 顺丰 | 可以寄到 | 能寄到 | 能发到
      可以发到 | 可以送到 | 可以配送
    off_topic: |
      天气 | 笑话 | 写诗 | 首诗 | 作文 | 作业 | 星座 | 运势 | 彩票 | 股票 | 股市 | 比特币 | 汇率 | 总统 | 首都
      机票 | 火车票 | 酒店 | 餐馆 | 餐厅 | 饭店 | 景点 | 打车 | 出租车 | 地铁 | 翻译 | 唱歌 | 唱首 | 闹钟
      新闻 | 球赛 | 世界杯 | 写代码 | 人均消费 | 好玩 | 部电影 | 讲故事
      无聊 | 下雨 | 几岁
    where: 哪里 | 在哪 | 哪儿 | 哪 | 在哪里 | 去哪 | 何处
    when: |
      什么时候 | 啥时候 | 何时 | 几时 | 多会 | 哪天 | 几号 | 还要多久 | 还要几天 | 还有多久 | 什么时间
      还要等多久
      还要等几天 | 还得几天 | 还得多久
    how: 怎么 | 如何 | 怎样 | 咋 | 怎么办 | 流程 | 不知道
    question: 什么 | 啥 | 哪些 | 哪个 | 哪一 | 谁 | 为什么 | 为啥 | 为何 | 多少 | 几 | 多少钱 | 怎么样
    duration: 多久 | 几天 | 多长时间 | 多少天 | 一般 | 通常 | 时效
    if: 如果 | 要是 | 假如 | 万一 | 否则 | 不然 | 的话
    want: |
      要 | 想 | 想要 | 需要 | 申请 | 希望 | 要求 | 办理 | 打算 | 我要 | 我想 | 为什么不 | 怎么不 | 再不 | 还不
    unable: 不能 | 无法 | 不了 | 没法 | 问题 | 没用 | 听不懂 | 解决不了 | 答非所问
    done: 被取消 | 取消了吗 | 取消了没 | 已取消 | 已经取消 | 取消成功
    okay: 好的 | 好 | 嗯 | 行 | 明白 | 知道了 | 懂了 | 好吧
    yet: 还 | 已经 | 一直 | 仍然 | 至今 | 都
    not: 没 | 没有 | 未 | 不 | 尚未 | 为什么不 | 怎么不 | 再不 | 还不 | 没来
    refuse: |
      不要 | 别 | 不用 | 不想 | 不需要 | 不是 | 无需 | 不必 | 先不 | 先别 | 不打算 | 没说要 | 没有要 | 没想
      请勿 | 先不要 | 暂不 | 没让你 | 不找 | 不转 | 不退
    withdrawn: 不用了 | 就不用了 | 就算了 | 算了 | 就不必了 | 先不用了
    restart: 了 | 请 | 只 | 只是 | 就 | 直接 | 我要 | 我想 | 因为
    and: 另外 | 还有 | 顺便 | 并且 | 而且 | 然后 | 以及 | 同时 | 但是 | 不过 | 再 | 并 | 而是 | 和 | 但
    pronoun: 它 | 这个 | 那个 | 这件 | 这 | 那 | 这些
    context: |
      另一个 | 另一单 | 另一笔 | 另一件 | 另外一 | 另外那 | 其他的 | 剩下的 | 第一个 | 第二个 | 第三个
      第二单 | 第一笔 | 第二笔 | 上一个 | 前一个 | 那单 | 那笔 | 那件 | 那个呢 | 刚才那 | 也一样 | 那个订单
      另一 | 别的呢 | 第四个 | 第五个 | 第一单 | 第三单 | 第三笔 | 第2个 | 第2单 | 第2笔 | 最后一个
    pointer: |
      另一个 | 另一单 | 另一笔 | 另一件 | 另外一 | 另外那 | 第一个 | 第二个 | 第三个 | 第四个 | 第五个 | 第一单
      第二单 | 第三单 | 第一笔 | 第二笔 | 第三笔 | 第2个 | 第2单 | 第2笔 | 上一个 | 前一个 | 最后一个 | 那单 | 那笔
    mine: 我的 | 我们的
    filler: |
      我 | 我们 | 你 | 您 | 你们 | 的 | 了 | 吗 | 呢 | 啊 | 呀 | 吧 | 哦 | 噢 | 嗯 | 恩 | 哈 | 啦 | 嘛 | 么
      亲 | 是 | 有 | 在 | 给 | 把 | 帮 | 帮忙 | 帮助 | 麻烦 | 请问 | 问 | 一下 | 下 | 一 | 二 | 两 | 三 | 四
      五 | 六 | 七 | 八 | 九 | 十 | 个 | 件 | 笔 | 些 | 能 | 可以 | 能不能 | 可不可以 | 能否 | 是否 | 是不是
      有没有 | 要不要 | 会 | 好 | 好的 | 行 | 很 | 非常 | 太 | 真 | 真的 | 十分 | 特别 | 也 | 才 | 现在 | 目前
      今天 | 明天 | 到底 | 大概 | 过 | 得 | 来 | 去 | 跟 | 明白 | 知道了 | 不好意思 | 没关系 | 一共 | 总共
      这边 | 这里 | 里 | 上 | 掉 | 或 | 或者 | 马上 | 立刻 | 别的 | 不错 | 回答 | 解答 | 耐心 | 暂时 | 让 | 用
      号 | 我的 | 我们的 | 我是说 | 我说的是 | 应该是

  examples:
    order_status: |
      我的订单到哪了？ | 快递到哪儿了 | 查物流 | 查一下订单 | 订单状态 | 我的包裹在哪里 | 帮我看看A-2210
      发货了吗 | 发了没 | 啥时候给我发 | 都三天了还不发货 | 为什么一直没发出 | 我的货什么时候到
      还要多久才能收到 | 明天能送到吗 | 预计哪天送达 | 我的快递还有几天到 | 到哪了 | 东西还没收到
      快递一直没到 | 物流好几天不动了 | 显示签收了但我没拿到 | 包裹是不是丢了 | 快递单号给我一下 | 催一下发货
      能不能快点发 | 我买的鞋子发货没有 | 上周下的单怎么还没到 | 我昨天买的耳机到哪里了 | 订单处理得怎么样了
      下单成功了吗 | 我这单现在是什么情况 | 等了好久了 | 订单A-3001里有什么 | 订单88120总额多少 | 我的订单
      最新的订单到了没 | 什么时候到 | 告诉我在哪 | 我的东西呢 | 我的订单多久能到 | 怎么查快递 | 那另一个呢
      第二个呢 | 你好，我的快递到了吗，谢谢 | 618买的东西寄了没 | 我的货发哪家快递了 | 怎么还不到啊
      东西在路上了吗
    order_history: |
      我最近的订单 | 查上月订单 | 历史订单 | 购买记录 | 看下我的所有订单 | 我以前买过什么 | 这个月下了几单
      今年一共花了多少钱 | 列出最近三周的订单 | 八月份的订单 | 我去年都买了啥 | 帮我查查消费记录
      上周有哪些订单 | 订单列表在哪看 | 近半年的购物清单 | 我在你们这买过几次 | 之前的订单给我看看
      我想看上个月的订单 | 最近买了什么 | 查询过去30天的订单 | 那上个月呢 | 上个月的消费明细 | 我有几个订单
      十月我下过单吗 | 上个月 | 今年的呢 | 我都买过哪些商品 | 上月花了多少 | 把我的订单都列出来
      看看已取消的订单记录 | 查看被取消的订单
    refund_status: |
      退款进度 | 退款到哪了 | 我的退款呢 | 退款到账了吗 | 钱怎么还没退 | 退款啥时候能到 | 还没收到退款
      退的钱在哪 | 查询退款状态 | 退款成功了没有 | 申请了退款一直没处理 | 退款审核通过了吗
      货已经退了，钱还没到 | 卡里没看到退款 | 退款怎么这么慢 | 我的退款还要多久 | 钱退了没 | 退款多久到账
      订单取消了钱什么时候返还 | 退货你们收到了吗 | 退货进度怎么样了 | 说好的退款等了一周 | 什么时候给我退钱
      A-2210退款了吗 | 钱退到哪里去了 | 钱还没退给我 | 我的钱呢 | 上次退的东西钱到了吗
      退款有结果了吗
    return_or_refund: |
      我要退货 | 退款 | 申请退款 | 给我退钱 | 想换货 | 怎么退货 | 这个能退吗 | 帮我把订单A-2210退了
      衣服太小想换大一码 | 鞋子不合适，要退 | 收到是坏的，我要退款 | 发错颜色了 | 跟图片不一样，退掉
      不喜欢想退 | 用了两天就坏了 | 申请售后 | 给我换一个新的 | 如何办理退换货 | 把钱退给我
      东西收到了不想要了 | 我要求赔偿 | 可以换个尺码吗 | 买的杯子碎了要换货 | 退货退款 | 退货寄到哪个地址
      我想把上周买的裤子退回去 | 退款吧 | 不想等了，给我退款 | 衣服破了个洞 | 包裹到了但是东西坏了
      可以退货吗 | 能换货吗 | 东西有问题要退
      太难用了，退钱吧 | 到手发现少了配件 | 实物和图片差太多 | 能给我换个颜色吗
    cancel_order: |
      取消订单 | 帮我取消A-2210 | 我要取消 | 这单不要了 | 不想买了 | 拍错了帮我撤掉 | 怎么取消订单
      还能取消吗 | 买多了想退一单 | 别发货了 | 不要发了，我不想要了 | 还没发货就取消吧 | 刚下的单想撤回
      手滑点错了 | 把订单关了 | 订单取消不了 | 太慢了，取消吧 | 我后悔了，订单作废 | 下错单了 | 取消订单并退款
      我要退单 | 订单不要了 | 那个东西我不买了 | 订单能不能退掉，还没发货 | 这个订单帮我关掉
      不小心下了一单 | 把这个订单删掉 | 趁没发货帮我退掉
    change_address: |
      改地址 | 修改收货地址 | 地址填错了 | 我想换个地址 | 帮我把地址改成上海市浦东新区 | 我搬家了
      能送到别的地方吗 | 改送到学校 | 收件人写错了 | 门牌号漏写了 | 怎么更改配送地址 | 订单A-2210的地址不对
      还没发货能改地址吗 | 寄到我的新地址 | 默认地址是旧的 | 换个收货人 | 我想改一下收货信息 | 麻烦改到我家
      可以寄到另一个地址吗 | 可以送到我公司吗，地址要改
      直接送到我老家吧
    policy_question: |
      退货政策是什么 | 支持七天无理由吗 | 几天内可以退货 | 拆封了还能退吗 | 换货有什么条件 | 退货的邮费谁承担
      如果不合适可以退吗 | 退款一般要几天 | 运费多少 | 满多少免邮 | 新疆包不包邮 | 可以发海外吗 | 能送到香港吗
      你们发什么快递 | 一般几天到货 | 下单后多久发货 | 有哪些配送方式 | 周末送货吗 | 有什么付款方式
      能用花呗吗 | 可以分期吗 | 怎么付款 | 保修多久 | 有质保吗 | 你们几点上班 | 客服工作时间
      取消订单要手续费吗 | 能自提吗 | 可以寄到杭州吗 | 能不能发到我们县 | 你们有实体店吗 | 降价了能补差价吗
      退货有什么要求 | 发货要多久 | 什么快递 | 换货要多长时间 | 可以寄到高雄吗 | 送不送到县城
      打折商品可以退换吗 | 配送要几天 | 下单后几天能到
    human_agent: |
      转人工客服 | 人工 | 转人工 | 我要找客服 | 找真人 | 给我接人工服务 | 叫你们经理来 | 来个人 | 我要和人说话
      不想跟机器人聊 | 不要自动回复 | 怎么联系客服 | 有真人在吗 | 你听不懂，换个人 | 让工作人员给我回电
      人工客服在哪 | 你是机器人吗 | 机器人没用 | 我要投诉，找负责人 | 订单有问题帮我转人工 | 有没有人能帮我
      我要投诉 | 我要跟你们的人谈 | 有人工吗
      我讨厌跟机器人对话 | 你们的热线是多少
    greeting_or_thanks: |
      你好 | 您好啊 | 嗨 | 在不在 | 亲，在么 | 早上好 | 哈喽，有人吗 | 你好，想问一下 | 谢谢 | 太感谢了
      好的，多谢啦 | 辛苦了 | 明白了，谢谢您 | 没事了，再见 | 谢谢你的耐心解答 | 好的 | 嗯嗯 | 收到，谢了
      拜拜 | 就这些，感谢 | 没有别的问题了，谢谢 | 不用了，谢谢 | 问题解决了，真棒
    out_of_scope: |
      明天天气怎么样 | 说个笑话听听 | 帮我写首诗 | 订一张去成都的机票 | 附近有什么好吃的餐厅
      你好，帮我找个便宜的酒店 | 您好，推荐几个周末去玩的景点，谢谢 | 红烧肉怎么做 | 今天股市涨了吗
      法国的首都是哪里 | 地球到月亮有多远 | 帮我做数学作业 | 你喜欢什么动物 | 我失恋了 | 怎么才能减肥
      感冒了吃什么药 | 唐朝是什么时候建立的 | 世界上人口最多的国家是哪个 | 从机场到市区怎么走 | 放首歌
      现在几点了 | 我想学游泳 | 人为什么会做梦 | 查一下博物馆的地址和电话 | 多久以前人类开始用火
      最早的文字记录出现在哪里 | 这支球队过去拿过几次冠军 | 您好，麻烦给我介绍一家安静点的饭店，谢谢
      你好，我打算带孩子出去玩，哪个景点不收门票
    uncovered: |
      这款有黑色的吗 | 什么时候补货 | 我该选多大尺码 | 是什么材质 | 有优惠券吗 | 能便宜点吗 | 推荐个礼物
      你们卖不卖雨伞 | 这个多少钱 | 这个怎么用 | 忘记密码了 | 登录不上 | 注销账号 | 积分怎么用 | 改一下手机号
      订单的发票发我 | 订单想改数量 | 被扣了两次钱 | 取消订阅 | 我想买个书包 | 有货吗 | 我想修改订单
      订单能加一件吗
  # Common characters that Traditional Chinese writes differently.
  letters: |
    皑蔼碍爱肮袄奥坝罢摆败颁办绊帮绑镑谤剥饱宝报鲍辈贝钡狈备惫绷笔毕毙币痹闭边编贬变辩辫标鳖别瘪濒滨宾摈饼拨钵铂驳
    补财参蚕残惭惨灿苍舱仓沧厕侧册测层诧搀掺蝉馋谗缠铲产阐颤场尝长偿肠厂畅钞车彻尘陈衬撑称惩诚骋迟驰耻齿炽冲宠畴踌
    筹绸橱厨锄雏础储触处传疮闯创锤纯绰辞词赐聪葱囱从丛凑蹿窜错达带贷担单郸掸胆惮诞弹当挡党荡档捣岛祷导盗灯邓敌涤递
    缔颠点垫电淀钓调谍叠钉顶锭订丢东动栋冻犊独读赌镀锻断缎兑队对吨顿钝夺堕鹅额讹恶饿尔饵贰发罚阀珐矾钒烦贩饭访纺飞
    诽废费纷坟奋愤粪枫锋风疯冯缝讽凤肤辐抚辅赋复负讣妇缚该钙盖赶秆赣冈刚钢纲岗镐搁鸽阁铬个给龚宫巩贡钩沟构购够蛊顾
    剐关观馆惯贯广规归龟闺轨诡柜贵刽辊滚锅国过骇韩汉号阂鹤贺横恒轰鸿红壶护沪户哗华画话怀欢环还缓换唤痪焕涣黄谎挥辉
    毁贿秽会烩汇讳诲绘荤浑获货祸击机积饥迹讥鸡绩缉极辑级挤蓟剂济计记际继纪夹荚颊贾钾价驾歼监坚笺间艰缄茧检碱拣捡简
    俭减槛鉴践贱见键舰剑饯渐溅涧将浆蒋桨奖讲酱胶浇骄娇搅铰矫侥脚饺缴绞轿较阶节洁结诫届紧锦仅谨进晋烬尽劲荆茎鲸惊经
    颈静镜径痉竞净纠厩旧驹举据锯惧剧鹃绢觉决诀绝钧军骏开凯颗壳课垦恳抠库裤块侩宽矿旷况亏岿窥馈溃扩阔蜡腊莱来赖蓝栏
    拦篮阑兰澜谰揽览懒缆烂滥捞劳涝乐镭垒类泪棱厘篱离鲤礼丽厉励砾历沥隶俩联莲连镰怜涟敛脸链恋炼练粮凉两辆谅疗辽镣猎
    临邻鳞凛赁龄铃灵岭领馏刘龙聋咙笼垄拢陇楼娄搂篓芦卢颅庐炉掳卤虏鲁赂禄录陆驴吕铝侣屡缕虑滤绿峦挛孪滦乱抡轮伦仑沦
    纶论萝罗逻锣箩骡骆络妈玛码蚂马骂吗买麦卖迈脉瞒馒蛮满谩猫锚铆贸没镁门闷们锰梦谜弥觅幂绵缅庙灭悯闽鸣铭谬谋亩呐钠
    纳难挠脑恼闹馁内拟腻撵酿鸟聂啮镊镍柠狞宁拧泞钮纽脓浓农疟诺欧鸥殴呕沤盘庞抛赔喷鹏骗飘频贫苹凭评泼颇铺谱栖凄脐齐
    骑岂启气弃讫牵钎铅迁签谦钱钳潜浅谴堑枪呛墙蔷强抢锹桥乔侨翘窍窃钦亲寝轻氢倾顷请庆琼穷趋区躯驱龋颧权劝却鹊确让饶
    扰绕热韧认纫荣绒软锐闰润洒萨鳃赛叁伞丧骚扫涩杀刹纱筛删闪陕赡缮伤赏烧绍赊摄慑设绅审婶肾渗声绳胜圣师狮湿诗时蚀实
    识驶势适释饰视试寿兽枢输书赎属术树竖数帅双谁税顺说硕烁丝饲耸怂颂讼诵擞苏诉肃虽随绥岁孙损笋缩琐锁獭挞态摊贪瘫滩
    坛谭谈叹汤烫涛绦讨腾誊锑题体屉条贴铁厅烃铜统头秃图涂团颓蜕脱鸵驮驼椭洼袜弯湾顽万网韦违围为潍维苇伟伪纬谓卫温闻
    纹稳问瓮挝蜗涡窝卧呜钨乌诬无芜吴坞雾务误锡牺袭习铣戏细虾辖峡侠狭厦吓锨鲜纤贤衔闲显险现献县馅羡宪线厢镶乡详响项
    萧嚣销晓啸蝎协挟携胁谐写泻谢锌衅兴汹锈绣虚嘘须许叙绪续轩悬选癣绚学勋熏询寻驯训讯逊压鸦鸭哑亚讶阉烟盐严颜阎艳厌
    砚彦谚验鸯杨扬疡阳痒养样瑶摇尧遥窑谣药爷页业叶医铱颐遗仪蚁艺亿忆义诣议谊译异绎荫阴银饮隐樱婴鹰应缨莹萤营荧蝇赢
    颖哟拥痈踊咏优忧邮铀犹诱舆鱼渔娱与屿语狱誉预驭鸳渊辕园员圆缘远约跃钥粤悦阅郧匀陨运蕴酝晕韵杂灾载攒暂赞赃脏凿枣
    责择则泽贼赠轧铡闸栅诈斋债毡盏斩辗崭栈战绽张涨帐账胀赵蛰辙锗这贞针侦诊镇阵挣睁狰争帧郑证织职执纸挚掷帜质滞钟终
    种肿众诌轴皱昼骤猪诸诛烛瞩嘱贮铸驻专砖转赚桩庄装妆壮状锥赘坠缀谆着浊兹资渍踪综总纵邹诅组钻么
