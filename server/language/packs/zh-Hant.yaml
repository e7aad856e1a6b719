# Traditional Chinese. en.yaml explains each part.

space: ""

says:
  greeting: "{% if name %}{{ name }}，{% endif %}您好！{% if shop %}這裡是 {{ shop }}。{% endif %}請問有什麼可以為您服務的？"
  welcome: "不客氣，還有需要請隨時告訴我。"
  outOfScope: "抱歉，這超出了本店能協助的範圍。我可以為您處理下面這些事。"
  otherLanguage: "抱歉，我只能使用以下語言：{{ languages }}。需要為您轉接真人客服嗎？"
  unclear: "這個問題我沒有找到答案。我可以為您轉接真人客服，或處理下面這些事。"
  didNotCatch: "抱歉，我沒有看懂。"
  fileReceived: "收到，檔案已保存在本次對話中。我無法查看它，但客服人員可以。請問是關於什麼問題？"
  fileForPerson: "收到，檔案已保存。我無法查看它，但客服人員可以。要為您轉接嗎？"
  fileKept: "收到，檔案已為客服人員保存。也請回答一下上面的問題。"
  stopped: "好的。還有什麼可以為您服務的？"

  handedOff: "已為您轉接真人客服，客服人員會在這裡回覆您。他們能看到本次對話，您不必再重複說明。"
  handedOffInOutage: "訂單系統暫時無法連線，已為您轉接真人客服，客服人員會在這裡回覆您。"

  placeInQueue: "您目前排在第 {{ place }} 位。"
  closedUntil: "現在是非服務時間，客服人員將於 {{ moment }} 上線。"
  nobodyAvailable: "目前沒有客服人員在線上。"
  takingLonger: "抱歉，客服人員暫時還無法回覆，讓您久等了。"
  askForReplyEmail: "請留下您的電子郵件，如果您需要離開，我們可以透過郵件聯絡您。"
  replyByEmail: "如果您需要離開，我們會把回覆寄到 {{ email }}。"
  emailNoted: "已記下您的電子郵件 {{ email }}，客服人員可以透過它聯絡您。"
  confirmEmail: "要把給您的回覆寄到 {{ email }}{% if current %}，而不是 {{ current }} {% else %} {% endif %}嗎？"
  useThatEmail: "是，使用這個信箱"
  notThatEmail: "不，不用這個信箱"
  emailKept: "您的聯絡信箱仍是 {{ email }}。"
  emailWithdrawn: "我們不會就這次對話寄信{% if email %}到 {{ email }}{% else %}給您{% endif %}。"
  emailAgain: "回覆會顯示在這裡。如需透過郵件接收，請輸入要使用的信箱。"
  retypeEmail: "無法辨識這個電子郵件地址，請單獨再輸入一次。"
  secretHidden: "為保障您的安全，疑似信用卡資料或密碼的內容已被隱藏，不會儲存。我們不需要這些資料，請勿傳送。"
  botMeanwhile: "等候期間您可以先回到智慧助理，排隊順位會為您保留。"
  backWithBot: "已回到智慧助理，您的排隊順位仍然保留。請問需要什麼協助？"
  askForRating: "本次對話已結束。請問您對我們的服務滿意嗎？"
  thanksForRating: "感謝您的評價。"
  emailSubject: "{% if shop %}{{ shop }} {% endif %}客服的回覆"
  emailQuote: "您的留言："
  emailFooter: "如需繼續對話，請再次開啟我們網站上的線上客服。"
  mailReceived: "感謝您的來信。我們的客服人員會閱讀並回覆您。"
  mailAutomatic: "{% if shop %}這是{{ shop }}的自動回覆。{% else %}這是一封自動回覆。{% endif %}如需真人客服，請回覆本郵件說明。"
  mailOrder: "訂單 {{ order }}：{{ status }}"
  mailTotal: "合計：{{ amount }}"
  mailSource: "說明頁面：{{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "目前尚未做任何變更。回覆郵件無法完成確認，請使用下方連結。"
  mailConfirm: "如需確認或拒絕，請在 {{ moment }} 前開啟此頁面：\n{{ link }}\n\n如果這不是您的請求，無需任何操作。"
  answersByMail: "我們已收到郵件回覆，因此客服人員將透過郵件答覆，不再在這裡回覆。"
  pageConfirm: "確認"
  pageDecline: "不，維持原樣"
  pageConfirmed: "您的請求已確認"
  pageOutcome: "我們會透過郵件告知您結果。"
  pageDeclined: "{% if order %}訂單 {{ order }} 維持不變{% else %}未做任何變更{% endif %}"
  pageExpired: "此連結已失效"
  pageAskAgain: "如果您仍需變更，請回覆我們的郵件。"

  fromBackup: "主訂單系統暫時沒有回應，以上資訊來自備份，資料截至 {{ moment }}（{{ age }}）。"
  fromSomeBackup: "以上資訊來自備份，資料截至 {{ moment }}（{{ age }}）。"
  olderHidden: "我只能查到近期的訂單，較早的可能不在其中。"
  outOfSight: "在我能查到的訂單裡，沒有找到與您的資料相符的訂單 {{ order }}，請再核對一下。如果是較早的訂單，可以轉接真人客服查詢。"
  listOutOfSight: "我沒有查到您{% if period %}在{{ period }}{% endif %}的訂單，不過有些訂單我查不到。請告訴我訂單編號，或轉接真人客服。"
  backAfterMaintenance: "主系統正在維護，預計 {{ moment }} 恢復。"
  listMayBeIncomplete: "最新的訂單可能還不在其中。"

  tracking: "{% if number %}{% if order %}訂單 {{ order }} 的{% if carrier %} {% endif %}{% endif %}{% if carrier %}{{ carrier }} {% endif %}物流單號是 {{ number }}{% if url %}，可在 {{ url }} 查看物流{% endif %}{% elsif url %}{% if order %}訂單 {{ order }} 的{% endif %}物流進度可在 {{ url }} 查看{% if carrier %}，物流業者是 {{ carrier }}{% endif %}{% else %}{% if order %}訂單 {{ order }} 的{% endif %}物流業者是 {{ carrier }}{% endif %}。"
  allOnRecord: "目前的紀錄只有這些。如果沒有解答您的問題，可以請客服人員進一步查看。"
  whichOrder: "請問您指的是哪一筆訂單？"
  seeOrder: "檢視訂單 {{ order }}"
  askIfOrder: "您指的是訂單 {{ order }} 嗎？"
  askForOrderAndEmail: "請告訴我訂單編號，以及下單時使用的電子郵件。"
  askForOrder: "請問訂單編號是多少？"
  askForEmail: "請問訂單 {{ order }} 下單時使用的是哪個電子郵件？"
  notFound: "根據您的資料，沒有找到訂單 {{ order }}。請核對後再試一次。"
  unconfirmed: "暫時無法確認訂單 {{ order }}。請稍後再試，或轉接真人客服。"
  tooManyAttempts: "嘗試次數過多。請登入、15 分鐘後再試，或轉接真人客服。"
  signInExpired: "您的登入已過期，請重新登入後查看訂單。"
  signInForHistory: "請先登入再查看歷史訂單。您也可以提供訂單編號和電子郵件，查詢單筆訂單。"

  period: "{% if from == to %}{{ from }}{% else %}{{ from }}至{{ to }}{% endif %}"
  periodUntil: "截至{{ to }}"
  history: "{% if period %}{{ period }}{% endif %}共查到 {{ count }} 筆{% if item %}含「{{ item }}」的{% elsif hasItem %}含該商品的{% endif %}訂單："
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "{% if period %}{{ period }}{% else %}您的帳戶{% endif %}沒有查到訂單。"
  listUnconfirmed: "暫時無法確認您{% if period %}在{{ period }}{% endif %}的訂單。請稍後再試，或轉接真人客服。"
  more: "還有 {{ count }} 筆較早的訂單未列出，縮短時間範圍即可查看。"
  undated: "另有 {{ count }} 筆訂單沒有日期紀錄，無法判斷是否在這段期間內。"

  refund: "{% if order %}訂單 {{ order }} {% endif %}{% if day %}{% if order %}在 {% endif %}{{ day }} {% endif %}有一筆{% if amount %} {{ amount }} 的{% endif %}退款紀錄。"
  noRefundOn: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}目前還沒有退款紀錄。"
  refundsUnconfirmed: "從目前能看到的訂單裡無法確認退款。請告訴我訂單編號，我再為您查詢。"
  noRefunds: "您最近的訂單沒有查到退款或退貨紀錄。"

  fromArticle: "說明文章「{{ title }}」的內容如下：\n{{ text }}"
  notMentioned: "其中沒有提到「{{ topic }}」。"
  underHeading: "關於「{{ heading }}」：{{ text }}"
  subheading: "{{ above }}：{{ heading }}"
  noArticle: "說明文章裡沒有找到相關內容，要為您轉接真人客服嗎？"

  refundOwed: "訂單 {{ order }} 自 {{ day }} 起有 {{ amount }} 待退款，目前還沒有已支付的紀錄。"

  askReturnOrExchange: "您想退貨退款，還是換一個尺寸或顏色？"
  askForReason: "請問取消的原因是什麼？"
  askForAddress: "請問訂單 {{ order }} 的新地址是什麼？請寫明縣市、街道和郵遞區號。"
  askIfAddress: "訂單 {{ order }} 的新地址我理解為：{{ address }}。請問正確嗎？如有錯誤，請更正後重新傳送。"
  askForCity: "請問在哪個城市？"
  askForRegion: "請問在哪個省或州？"
  notInCountry: "這與該國家或地區的地址格式不符。"
  askForPostalCode: "請問郵遞區號是多少？"
  askForMoreItems: "已選：{{ items }}。訂單 {{ order }} 中還有其他商品要一起處理嗎？請一次選齊。"
  askForQuantity: "{{ item }}：請問幾件？"
  askForVariant: "{{ item }}：您想換成哪一款？"
  noOtherVariant: "{{ item }}：目前沒有其他有現貨的款式。"

  pleaseConfirm: "請核對後確認，確認之前不會有任何變動。"
  canChange: "{% case kind %}{% when 'cancel_order' %}我可以為您取消訂單 {{ order }}。{% when 'change_address' %}我可以把訂單 {{ order }} 改寄到這個地址。{% when 'return_items' %}我可以為訂單 {{ order }} {% if items %}中的 {{ items }} {% endif %}申請退貨。{% when 'swap_items' %}我可以把訂單 {{ order }} 中的{% if items %} {{ items }} {% else %}這件商品{% endif %}換成 {{ replacements }}，目前有現貨。{% else %}我可以為訂單 {{ order }} {% if items %}中的 {{ items }} {% endif %}申請換貨，換成 {{ replacements }}，目前有現貨。{% endcase %}{% if day %}最晚可在 {{ day }} 提出申請。{% endif %}"
  useTheCard: "訂單還沒有變動。{% if request %}如要「{{ request }}」，請按卡片上的確認按鈕，或回覆「確認」。{% else %}請用每張卡片上的按鈕確認或放棄。{% endif %}"
  cardStillOpen: "您還沒有確認「{{ request }}」，所以這項操作尚未執行。"
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "原因：{{ reason }}"
  cardRefund: "應退金額：{{ amount }}"
  cardPayment: "需補差額：{{ amount }}"
  cardSamePrice: "無差額"
  cardUnpaid: "沒有付款紀錄"
  cardRefundUnknown: "客服人員會核對已付金額"
  cardDeclined: "好的，{% if order %}訂單 {{ order }} 維持不變{% else %}沒有做任何變動{% endif %}。如有其他需要請告訴我。"
  cardExpired: "該申請未及時確認，{% if order %}訂單 {{ order }} 維持不變{% else %}沒有做任何變動{% endif %}。如仍需要，請重新提出。"
  cardReplaced: "先前的卡片已失效。"

  queued: "已收到您的申請，但尚未完成。完成後會立即在這裡通知您。"
  queuedInOutage: "已收到您的申請，但主訂單系統暫時沒有回應，所以尚未完成。系統恢復後我們會立即處理，並告訴您結果。"
  awaitingApproval: "已收到您的申請，需要先由客服人員審核，有結果後會通知您。"
  approved: "客服人員已審核通過。"
  turnedDown: "抱歉，客服人員沒有通過這項申請{% if order %}，訂單 {{ order }} 維持不變{% endif %}。{% if reason %}原因：{{ reason }}{% endif %}"
  passedToStaff: "已收到您的申請，但尚未完成。這項變更需要客服人員手動處理，完成後會通知您。"
  outcomeUnknown: "暫時無法確認您的申請是否已生效。客服人員核實後會通知您，不必重複提出。"
  callDone: "您的申請「{{ request }}」已完成。"
  changePending: "您的申請「{{ request }}」已收到，但尚未完成。"
  refundToFollow: "應退給您 {{ amount }}，已通知客服人員安排。"
  nothingToRefund: "我們沒有這筆訂單的付款紀錄。如果您已付款，請告訴客服人員。"
  refundToWorkOut: "客服人員會核對您已付的金額，再確定是否需要退款。"
  totalAltered: "訂單系統在更改地址時也更動了訂單總額。客服人員已收到通知，會進行查核。"
  paymentToFollow: "需補差額 {{ amount }}，客服人員會告訴您如何付款。"
  notMade: "抱歉，這項變更沒有完成。"
  staffTold: "已通知客服人員。"

  changeNeedsStaff: "訂單 {{ order }} 的這項變更我無法直接處理。"
  changeClashes: "{% if order %}訂單 {{ order }} {% endif %}有一項申請需要先處理完。"
  pastWindow: "已於 {{ day }} 送達，至今超過 {{ days }} 天"
  stillOnItsWay: "還在運送途中"
  readyToCollect: "已備妥，正等待取貨"
  alreadyCollected: "已取貨"
  swappedBefore: "的商品已更換過一次"
  sameAddress: "訂單 {{ order }} 的收件地址已經是這個地址。"
  orderChanged: "或其價格已與卡片上的不同"
  refundAfterReturn: "應退金額為 {{ amount }}，將由客服人員安排。"
  whatCanChange: "我可以幫您取消整筆訂單、修改地址，或辦理換貨、退貨。其他變更請聯絡真人客服。"
  onlyWholeOrders: "我只能取消整筆訂單 {{ order }}。如只想取消部分商品，請聯絡真人客服。"
  withdrawWithStaff: "已確認的申請我無法撤回，客服人員或許可以處理。要為您轉真人客服嗎？"
  noSuchVariant: "{{ item }}：無法換成這一款。"
  alreadyCancelled: "訂單 {{ order }} 先前已經取消了。"
  onceDelivered: "送達後{% if days %} {{ days }} 天內{% endif %}，您可以找我申請{% if isExchange %}換貨{% else %}退貨{% endif %}。"
  correction: "主訂單系統已恢復，訂單 {{ order }} 與先前備份中的資訊有所不同。"
  correctionGone: "主訂單系統已恢復，但已查不到訂單 {{ order }}。如有疑問，請聯絡真人客服。"

  signInToChange: "如需辦理這項變更，請先登入，再告訴我一次。如果無法登入，我可以為您轉接真人客服。"
  personToChange: "我在這裡無法確認訂單是您本人的，所以不能直接辦理這項變更。真人客服可以為您處理。"
  codeSent: "需要先驗證您的身分。如果有訂單使用 {{ email }}，六位數驗證碼會寄到該信箱，請在 10 分鐘內輸入。"
  codeAccepted: "謝謝，驗證成功。"
  codeWrong: "驗證碼不正確，還可以再試 {{ count }} 次。"
  codeSpent: "該驗證碼無法使用。如需新的驗證碼，請重新提出修改申請。"
  tooManyCodes: "驗證碼寄送次數過多。請登入、稍後再試，或聯絡真人客服。"
  codeSubject: "{% if shop %}{{ shop }} {% endif %}客服驗證碼"
  codeLetter: "您的驗證碼是 {{ code }}\n\n請在 10 分鐘內於我們網站的對話視窗中輸入。憑此驗證碼可以修改您的訂單，請勿告訴他人。如果不是您本人操作，請忽略本郵件。"

  hello: "您好！"
  yes: "是的。"
  notYet: "還沒有。"
  goodbye: "感謝您的來訊，祝您順心！"
  thanks: "謝謝您告訴我。"
  glad: "那太好了！"
  understood: "我了解了。"
  sorry: "實在抱歉。"
  sorryToHear: "很遺憾您遇到這樣的情況。"
  sorryUpset: "非常能體會您的心情，真的很抱歉。"
  sorryWait: "抱歉讓您久等了。"
  sorryWorry: "抱歉讓您擔心了。"
  sorryConfusion: "抱歉造成您的困擾。"
  sorryNotArrived: "很抱歉您還沒有收到商品。"
  sorryDamaged: "非常抱歉，您收到的商品有損壞。"
  sorryFaulty: "很抱歉商品無法正常使用。"
  sorryWrongItem: "很抱歉您收到的商品與訂單不符。"
  sorryMissingItem: "很抱歉您收到的商品有缺漏。"
  sorryFit: "很抱歉這件商品不適合您。"
  sorryAskedAgain: "抱歉讓您又問了一次。"
  automated: "我是智慧助理，不是真人。如有需要，我隨時可以為您轉接真人客服。"
  canDo: "我可以幫您查詢訂單、修改訂單、辦理退換貨，也可以解答商品和本店政策方面的問題。"
  nothingChanged: "本次對話中沒有做任何變動。"
  contactDetails: "您可以透過 {{ details }} 聯絡我們。"

  withDetail: "{{ name }}（{{ detail }}）"
  unnamedItem: "某件商品"
  moreItems: "另外 {{ count }} 款"
  shippedOn: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}已於 {{ day }} 出貨。"
  deliveredOn: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}已於 {{ day }} 送達。"
  parcelInTransit: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}正在運送途中。"
  parcelDelayed: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}據物流業者回報已延誤。"
  parcelAttempted: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}在上次配送時未能交付。"
  parcelFailed: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}未能送達。"
  parcelReady: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}已可以取貨。"
  parcelCollected: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}已取貨。"
  parcelDelivered: "{% if items %}裝有 {{ items }} 的包裹{% elsif order %}訂單 {{ order }} {% else %}包裹{% endif %}已送達。"
  partlyShipped: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}已部分出貨。"
  stillToShip: "尚未出貨：{{ items }}。"
  parcelSent: "其中一個包裹裝有 {{ items }}。"
  parcelInTrouble: "物流業者回報其中一個包裹有異常。"
  isDue: "{% if order %}訂單 {{ order }} {% endif %}預計在 {{ day }} 前送達。"
  noDelay: "{% if order %}訂單 {{ order }} {% endif %}目前沒有延誤的跡象。"
  wasDue: "{% if order %}訂單 {{ order }} {% endif %}原本預計在 {{ day }} 前送達，但目前還沒有顯示已送達。"
  carrierIs: "{% if order %}訂單 {{ order }} 的{% endif %}物流業者是 {{ carrier }}。"
  dueTooLate: "這比 {{ by }} 晚，恐怕不一定趕得上。"
  dueInTime: "{% if days == 0 %}剛好趕得上{% else %}比 {{ by }} 早 {{ days }} 天{% endif %}，不過這只是預計日期。"
  notShippedYet: "{% if order %}訂單 {{ order }} {% endif %}目前還沒有出貨{% if lacksDate or lacksTracking %}，所以暫時沒有{% if lacksDate %}預計送達日期{% endif %}{% if lacksDate and lacksTracking %}和{% endif %}{% if lacksTracking %}物流單號{% endif %}{% endif %}。"
  shippedWithout: "我這邊沒有這筆訂單的{% if lacksDate %}預計送達日期{% endif %}{% if lacksDate and lacksTracking %}和{% endif %}{% if lacksTracking %}物流單號{% endif %}{% if isTracked %}，最新進度可以向物流業者查詢{% endif %}。"
  orderHas: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isAll %}的商品是{% else %}中有{% endif %} {{ items }}。"
  orderSummary: "您{% if day %}於 {{ day }} {% endif %}訂購了 {{ items }}{% if total %}，總額 {{ total }}{% endif %}{% if order %}，訂單編號是 {{ order }}{% endif %}。"
  orderHasList: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isAll %}的商品如下{% else %}中有以下商品{% endif %}："
  itemAtPrice: "{{ item }} {% if quantity != 1 %}每件 {{ price }}（共 {{ total }}）{% else %}價格 {{ price }}{% endif %}"
  orderTotal: "訂單{% if order %} {{ order }} 的{% endif %}總額為 {{ amount }}。"
  orderAllItems: "訂單{% if order %} {{ order }} 的{% endif %}總額 {{ total }} 就是商品的價格，沒有其他費用。"
  orderBreakdown: "訂單{% if order %} {{ order }} 的{% endif %}總額為 {{ total }}：商品 {{ goods }}{% if shipping %}，加運費 {{ shipping }}{% endif %}{% if tax %}，加稅額 {{ tax }}{% endif %}{% if discount %}，減優惠 {{ discount }}{% endif %}。{% if isShippingCovered %}優惠正好抵掉了運費。{% endif %}"
  orderPaid: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isZero %}沒有查到付款紀錄{% else %}您已支付 {{ amount }}{% endif %}。"
  paymentNotShown: "我看不到付款紀錄本身。"
  orderShippingCost: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isZero %}免運費{% else %}的運費為 {{ amount }}{% endif %}。"
  orderDiscount: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isZero %}沒有使用優惠{% else %}優惠了 {{ amount }}{% endif %}。"
  orderTax: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isZero %}沒有收取稅金{% else %}的稅額為 {{ amount }}{% endif %}。"
  placedOn: "{% if order %}訂單 {{ order }} 的{% endif %}下單日期為 {{ day }}。"
  orderNumberIs: "您{% if items %}購買 {{ items }} {% endif %}的訂單編號是 {{ order }}。"
  paidWith: "{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}{% if isPaid %}是用 {{ method }} 付款的{% else %}的付款方式是 {{ method }}{% endif %}。"
  addressedTo: "{% if order %}訂單 {{ order }} 的{% endif %}收件地址是 {{ address }}。"
  signInToSee: "為保護隱私，訂單 {{ order }} 的地址和付款資料只有訂購人登入後才能查看。"
  notOnRecord: "我這邊沒有查到{% if order %}訂單 {{ order }} {% else %}這筆訂單{% endif %}的{{ field }}。"
  fieldItems: "商品明細"
  fieldPrices: "部分商品價格"
  fieldTotal: "總額"
  fieldPaid: "已付金額"
  fieldShippingCost: "運費"
  fieldDiscount: "優惠紀錄"
  fieldTax: "稅額"
  fieldPlaced: "下單日期"
  fieldPaymentMethod: "付款方式"
  fieldAddress: "收件地址"
  someOrders: "為您查到{% if count == 1 %}這筆{% else %}以下 {{ count }} 筆{% endif %}訂單："
  noOrderWith: "{% if isSure %}您{% if period %}在{{ period }}{% endif %}的訂單裡{% else %}我目前能查到的{% if period %}{{ period }}的{% endif %}訂單裡{% endif %}沒有{% if item %}「{{ item }}」{% else %}這件商品{% endif %}。"

  inStock: "{{ item }} 目前有現貨{% if count %}，庫存 {{ count }} 件{% endif %}{% if price %}，售價 {{ price }}{% endif %}。"
  stockUnknown: "我查不到 {{ item }} 是否有現貨。"
  onBackOrder: "{{ item }} 可以下單，但需要等待補貨，出貨可能會晚一些。"
  enoughFor: "{% if missing > 0 %}很抱歉，比您要的 {{ wanted }} 件少 {{ missing }} 件{% else %}足夠您要的 {{ wanted }} 件{% endif %}。"
  stockCount: "{% if price %}{{ price }}，{% endif %}庫存 {{ count }} 件"
  soldOut: "很抱歉，{{ item }} 目前缺貨。"
  alsoSoldOut: "{{ variants }} 目前缺貨。"
  comesIn: "{% if isInstead %}不過還有{% else %}{{ product }} 目前有{% endif %} {{ variants }} 可選{% if price %}，售價 {{ price }}{% endif %}。"
  comesInList: "{% if isInstead %}不過以下款式有現貨{% else %}{{ product }} 目前有現貨的款式如下{% endif %}{% if price %}，售價 {{ price }}{% endif %}："
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "{{ item }} 的售價是 {{ price }}。"
  noPrice: "我這邊沒有查到 {{ item }} 的價格。"
  noSuchOption: "在 {{ item }} 的款式中，我沒有看到{% if option %}「{{ option }}」{% else %}這一款{% endif %}。"
  fromDescription: "關於 {{ item }}：{{ text }}"
  productIs: "{{ item }} 是 {{ text }}"
  productDoes: "{{ item }} {{ text }}"
  productHas: "關於 {{ item }}：{{ text }}"
  notInDescription: "{{ item }} 的商品介紹中沒有提到「{{ topic }}」，所以我無法確定。"
  noMoreDetail: "我這邊沒有更詳細的資訊，所以無法確定。"
  noDescription: "我這邊沒有 {{ item }} 的更多介紹。"
  noSuchProduct: "抱歉，我在本店的商品中沒有找到{% if topic %}「{{ topic }}」{% else %}您要的這一款{% endif %}。"
  rangeIncludes: "本店的商品包括 {{ products }}。"
  rangeList: "本店的商品包括："
  fromPrice: "{{ price }} 起"
  soldOutLabel: "缺貨"
  productUnconfirmed: "暫時無法確認本店是否有{% if topic %}「{{ topic }}」{% else %}這件商品{% endif %}。"

  theOrder: "訂單 {{ order }}"
  theOrders: "訂單 {{ orders }}"
  theProduct: "{{ item }}"
  yourItem: "您購買的 {{ item }}"
  times: "{{ item }} × {{ quantity }}"
  sumOf: "{{ things }} 合計 {{ amount }}{% if side %}，{% case side %}{% when 'under' %}低於{% when 'over' %}高於{% else %}正好是{% endcase %} {{ mark }}{% endif %}。"
  withFee: "加上 {{ fee }} 後共 {{ amount }}。"
  beforeRefunds: "這個金額沒有扣除退款或已取消的部分。"
  afterRefunds: "扣除 {{ refunded }} 的退款後為 {{ amount }}。"
  difference: "兩者相差 {{ amount }}：{{ dearer }} 是 {{ high }}，{{ cheaper }} 是 {{ low }}。"
  noDifference: "兩者價格相同：{{ cheaper }} 和 {{ dearer }} 都是 {{ low }}。"
  cheapest: "在{% if isWholeRange %} {{ product }} 的各個款式{% elsif things %} {{ things }} {% else %}我比較的 {{ count }} 項{% endif %}中，{% if inStock %}有現貨且{% endif %}最便宜的是 {{ winners }}，{% if ties == 1 %}金額為{% else %}都是{% endif %} {{ amount }}。"
  dearest: "在{% if isWholeRange %} {{ product }} 的各個款式{% elsif things %} {{ things }} {% else %}我比較的 {{ count }} 項{% endif %}中，{% if inStock %}有現貨且{% endif %}最貴的是 {{ winners }}，{% if ties == 1 %}金額為{% else %}都是{% endif %} {{ amount }}。"
  countOf: "一共 {{ count }} 項：{{ things }}。"
  dayAfter: "{% if isForecast %}如果訂單 {{ order }} 如期在 {{ from }} 送達{% else %}訂單 {{ order }} {% case after %}{% when 'placed' %}於 {{ from }} 下單{% when 'expected' %}預計在 {{ from }} 前送達{% else %}於 {{ from }} 送達{% endcase %}{% endif %}，從那天往後算 {{ count }} {% case unit %}{% when 'business_days' %}個工作日{% when 'days' %}天{% when 'months' %}個月{% else %}年{% endcase %}是 {{ day }}{% if unit == 'business_days' %}（未考慮節假日）{% endif %}{% if standing == 'within' %}，目前仍在期限內{% elsif standing == 'past' %}，這一天已經過了{% endif %}。"
  countOfOptions: "{{ product }} {% if isWholeRange %}共有{% else %}的這些款式共{% endif %} {{ count }} 款，目前{% if inStock == 0 %}都沒有現貨{% else %}有 {{ inStock }} 款有現貨{% endif %}。"

  sendTheRest: "如果您還問了別的事，請單獨再傳一次。"
  wouldRefund: "辦理後，{% if count > 1 %}這 {{ count }} 件商品共{% endif %}可退還您 {{ amount }}。"
  wouldPay: "需要補付 {{ amount }}。"
  wouldNeedApproval: "這需要先由客服人員審核。"
  needsSignIn: "您需要先登入，或以其他方式證明這是您的訂單。"
  offerChange: "需要我現在為您辦理嗎？"
  sendBackInstead: "您可以改為申請{% if isExchange %}換貨{% else %}退貨{% endif %}。"
  cancelInstead: "您可以改為取消這筆訂單。"
  confirmRequest: "這是我準備為您送出的申請。"

  dataFound: "為您查到以下資訊："
  noData: "我查過了，沒有找到相關紀錄。"
  valueYes: "是"
  valueNo: "否"
  noInformation: "抱歉，我沒有查到{% if topic %}關於「{{ topic }}」{% else %}這方面{% endif %}的資訊。"
  noBankDetail: "我看不到您的銀行或信用卡帳單。"
  noShipDate: "我這邊看不到具體的出貨日期。"
  noParcelDetail: "我這邊看不到包裹的具體位置和送達時間，物流業者的貨態查詢或許能查到。"
  noReturnProgress: "我這邊看不到退回的商品是否已經寄到。"
  noDelayReason: "如有延誤，我這邊看不到原因。"
  noCancelReason: "我這邊看不到訂單取消的原因或操作人。"
  noRestockDate: "我這邊沒有補貨日期的資訊。"
  noSignature: "我這邊看不到是否需要本人簽收，物流業者可以告訴您。"
  noFutureOffers: "我這邊沒有當前或之後的優惠活動資訊。"
  noOutageEnd: "我們的訂單系統目前出了點問題，還不知道何時恢復。我仍然可以在這裡幫您查詢訂單。"
  cannotRefund: "我無法直接為您退款。"
  cannotReplace: "我無法直接為您補寄商品。"
  cannotDiscount: "抱歉，我無法直接為您打折、使用折扣碼或調整價格。"
  cannotAddItems: "抱歉，下單後我無法再把商品加進訂單。"
  cannotRemoveItems: "抱歉，我只能取消整筆訂單，無法單獨取消其中的商品。"
  cannotChangeDelivery: "抱歉，我無法更改訂單的配送方式或時間。"
  cannotContactCarrier: "我無法直接聯絡物流業者。"
  cannotChangePayment: "抱歉，我無法更改訂單的付款或退款方式。"
  cannotChangeAccount: "抱歉，我無法在對話中更改您的帳戶或帳戶資料。"
  cannotChangeEmails: "我無法直接更改您的郵件訂閱設定，不過行銷郵件的底部通常有取消訂閱連結。"
  cannotPlaceOrder: "我無法在對話中替您下單，您可以在我們的網站上下單。"
  cannotSendDocument: "抱歉，我無法直接為您寄送收據或發票。"
  cannotSendLabel: "我無法直接為您提供託運單。"
  cannotAlert: "抱歉，我無法確定何時補貨，也無法設定貨到通知。"
  cannotUndo: "抱歉，我無法直接復原這項操作。"
  cannotSwapProduct: "抱歉，我只能更換同一商品的尺寸或顏色，無法換成別的商品。"
  cannotCombine: "抱歉，我無法合併或拆分訂單。"
  cannotGiftWrap: "抱歉，我無法直接為訂單新增禮品包裝或留言。"
  cannotReserve: "抱歉，我無法為您預留商品。"
  cannotMessage: "抱歉，我無法直接給您打電話、發簡訊或郵件。"
  cannotDeleteAccount: "我無法直接刪除您的帳戶或資料。"
  cannotWithdraw: "抱歉，我無法直接撤回退換貨申請。"
  cannotReinstate: "抱歉，我無法恢復已取消的訂單。"
  cannotInstruct: "抱歉，我無法為訂單新增配送備註。"
  cannotSpeedUp: "抱歉，我無法直接為訂單加急或升級配送方式。"
  cannotMakeException: "抱歉，我無法直接為您破例。"
  cannotCompensate: "抱歉，我無法直接為您提供補償、代金券或贈品。"
  cannotDo: "抱歉，這件事我無法直接處理。"
  cannotShowOthers: "抱歉，為保護每位顧客的隱私，我只能提供您本人的訂單和資訊。下單人可以自己在這裡查詢。"
  mayBeOutOfDate: "我看到的訂單 {{ order }} 的資訊來自備份，不包含備份之後的變動。"
  isUpToDate: "這是最新的資訊，我剛在訂單系統中查過訂單 {{ order }}。"
  adviseConfirmCard: "{% if request %}上方的卡片是「{{ request }}」{% if items %}，只包含 {{ items }}{% endif %}。{% endif %}按下卡片上的確認按鈕之前，不會有任何變動。"
  adviseReorder: "我還可以為您取消訂單 {{ order }}，您再按需要重新下單即可。"
  adviseNoPromise: "不過我無法保證具體日期。"
  adviseBusinessDays: "請留意，週末和節假日不算工作日。"
  adviseKeepPhoto: "方便的話，請在這裡上傳一張照片，給客服人員看一下。"
  adviseAskGiver: "送您禮物的人或許能在收據上找到訂單號。"
  adviseCheckBack: "出貨後再來問我，我會幫您查最新進度。"
  adviseNoReorder: "不需要重新下單，我們已經收到您的訂單 {{ order }}。"
  adviseAskCarrier: "您可以{% if number %}憑物流單號 {{ number }} {% endif %}詢問{% if carrier %} {{ carrier }}{% else %}物流業者{% endif %}，看能否改寄或暫時保管包裹。"
  adviseTellMe: "如果還是沒有解決，請告訴我，我會轉給客服人員處理。"
  adviseCheckStatement: "如果您的帳單與此不符，請告訴我，我會轉給客服人員處理。"
  adviseStopUsing: "為了安全起見，請先暫停使用。"
  adviseAskBank: "您也可以洽詢銀行或發卡機構，他們或許能提供更多資訊。"
  adviseCheckSpam: "建議您也看一下垃圾郵件匣。"
  adviseLostNumber: "訂單號通常在訂單確認郵件裡。如果您有帳戶，也可以直接登入。"
  adviseOrderSeparately: "您可以在我們的網站上另外下單。"
  adviseLookAround: "建議您看看門口，也問問鄰居，包裹有可能放在附近。"

  problemItem: "請問是訂單 {{ order }} 中的哪件商品？也可以回覆「略過」。"
  problemPhoto: "請上傳一張{% if item %}「{{ item }}」{% else %}所收商品{% endif %}的照片，我會一併轉給客服人員。也可以回覆「略過」，不附照片直接送出。"
  problemNoted: "已為您記下。"
  problemFiled: "我已把{% if order %}訂單 {{ order }} 的{% endif %}情況{% if hasFiles %}和您上傳的檔案{% endif %}整理給客服人員。"

  askForOrderEmail: "請問您下單時使用的是哪個電子郵件？告訴我之後就能為您查詢。"
  askToSignIn: "可以請您先登入嗎？這需要先確認是您本人。"
  askForProduct: "請問您想了解哪件商品？"
  askForNewAddress: "請問完整的新地址是什麼？請寫明縣市、街道和郵遞區號。"
  askForItems: "請問是訂單 {{ order }} 中的哪件商品{% if items %}：{{ items }}{% endif %}？"
  askWhichVariant: "請問 {{ item }} 您想要哪一款？"
  askForPhoto: "方便在這裡上傳一張照片，給客服人員看一下嗎？"
  askForDetails: "可以請您再說得詳細一些嗎？"
  askWhatHelp: "請問有什麼可以為您服務的？"
  askForPerson: "要為您轉真人客服{% case purpose %}{% when 'find_out' %}查一下{% when 'chase' %}催一下{% when 'put_right' %}看看怎麼解決{% when 'decide' %}，請他們考慮一下（不能保證一定可以）{% when 'check_payment' %}核對付款{% when 'check_refund' %}檢視退款進度{% when 'do_it' %}協助處理{% endcase %}嗎？"
  orPerson: "或者，我也可以為您轉真人客服。"
  askAnythingElse: "請問還有什麼可以為您服務的？"

  labelStreet: "街道地址"
  labelUnit: "樓層或房號"
  labelCity: "縣市"
  labelRegion: "省或州"
  labelPostalCode: "郵遞區號"
  labelCountry: "國家或地區"
  labelRecipient: "新收件人"
  labelItems: "所選商品："

  chooseCancel: "取消訂單"
  chooseAddress: "修改收件地址"
  chooseReturnOrExchange: "我要退貨或換貨"
  chooseReturn: "退貨退款"
  chooseExchange: "換貨"
  chooseEverything: "全部商品"
  chooseNoMore: "就這些"
  chooseCorrect: "沒錯"
  chooseSkip: "略過"
  chooseNoPhoto: "不附照片，直接送出"
  chooseSendReport: "好，請轉給客服"
  chooseOrderStatus: "我的訂單到哪了？"
  chooseOrderHistory: "我最近的訂單"
  chooseRefundStatus: "退款進度"
  chooseNo: "不用了"
  choosePerson: "轉接真人客服"

changes:
  cancel_order:
    title: "取消訂單 {{ order }}"
    can: "{% if untilShipped %}只要還沒出貨，{% endif %}訂單 {{ order }} 仍可以取消。"
    done: "訂單 {{ order }} 已取消。"
    cannot: "很抱歉，訂單 {{ order }} {{ because }}，我{% if isTooEarly %}暫時{% endif %}無法為您取消。"
  change_address:
    title: "修改訂單 {{ order }} 的地址"
    can: "{% if untilShipped %}只要還沒出貨，{% endif %}訂單 {{ order }} 仍可以修改收件地址。"
    done: "訂單 {{ order }} 的收件地址已更新。"
    cannot: "很抱歉，訂單 {{ order }} {{ because }}，我{% if isTooEarly %}暫時{% endif %}無法為您修改地址。"
  swap_items:
    title: "訂單 {{ order }} 更換商品"
    can: "{% if untilShipped %}只要還沒出貨，{% endif %}訂單 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以換成其他尺寸或顏色。"
    done: "訂單 {{ order }} 的商品已更換。"
    cannot: "很抱歉，訂單 {{ order }} {{ because }}，我{% if isTooEarly %}暫時{% endif %}無法為您更換商品。"
  return_items:
    title: "訂單 {{ order }} 退貨"
    can: "訂單 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以退貨{% if day %}，最晚可在 {{ day }} 申請{% endif %}。"
    done: "訂單 {{ order }} 的退貨申請已登記，客服人員會告訴您如何寄回。"
    cannot: "很抱歉，訂單 {{ order }} {{ because }}，我{% if isTooEarly %}暫時{% endif %}無法為您申請退貨。"
  exchange_items:
    title: "訂單 {{ order }} 換貨"
    can: "訂單 {{ order }} 中的{% if items %} {{ items }} {% else %}商品{% endif %}仍可以換成其他尺寸或顏色{% if day %}，最晚可在 {{ day }} 申請{% endif %}。"
    done: "訂單 {{ order }} 的換貨申請已登記，客服人員會告訴您如何寄回。"
    cannot: "很抱歉，訂單 {{ order }} {{ because }}，我{% if isTooEarly %}暫時{% endif %}無法為您申請換貨。"

statuses:
  pending: { label: 待處理, says: "訂單 {{ order }} 已收到，正在等待處理。", because: 正在等待處理 }
  processing: { label: 處理中, says: "訂單 {{ order }} 正在處理中。", because: 正在處理中 }
  on_hold: { label: 已暫停, says: "訂單 {{ order }} 目前暫停處理。", because: 目前暫停處理 }
  shipped: { label: 已出貨, says: "訂單 {{ order }} 已出貨。", because: 已出貨 }
  delivered: { label: 已送達, says: "訂單 {{ order }} 已送達。", because: 已送達 }
  cancelled: { label: 已取消, says: "訂單 {{ order }} 已取消。", because: 已取消 }
  return_requested: { label: 已申請退貨, says: "訂單 {{ order }} 已申請退貨。", because: 已申請退貨 }
  exchange_requested: { label: 已申請換貨, says: "訂單 {{ order }} 已申請換貨。", because: 已申請換貨 }
  refunded: { label: 已退款, says: "訂單 {{ order }} 已退款。", because: 已退款 }
  unknown:
    { label: 狀態未記錄, says: "找到了訂單 {{ order }}，但沒有記錄它的狀態。", because: 的狀態沒有記錄 }

replies:
  approval:
    helped: [有幫助, 有用, 幫到我了, 幫了大忙, 解決了]
    thanks: [謝謝, 多謝, 感謝, 謝了, 謝啦, 唔該, 太好了, thanks]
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
        這,
        問題,
        已經,
        你,
        您,
        的,
        了,
        啦,
        啊,
        幫助,
        幫忙,
        解答,
        知道了,
        了解,
        收到,
        辛苦,
        再見,
      ]
  units:
    business_days: [個工作天, 個工作日, 工作天]
    days: [天, 日]
    months: [個月]
    years: [年]
  starts:
    placed: [下單, 購買, 訂購]
    expected: [預計, 預期]
    delivered: [簽收, 收貨, 收到商品, 送達, 到貨]
  limits: [滿, 以上, 以下, 超過, 低於, 未滿]
  plainHeadings: [政策, 說明, 須知, 常見問題, 時間, 如何, 關於]
  subjects:
    - { names: [配送, 運送, 物流, 快遞, 出貨, 包裹] }
    - { names: [退貨, 寄回] }
    - { names: [退款, 退錢] }
    - { names: [付款方式, 支付方式, 付款, 支付] }
    - { names: [保固, 質保] }
    - { names: [尺寸錶, 尺寸] }
  asides: [，例如, ，比如]
  conditions: [不, 非, 沒, 如果, 除, 但, 只, 僅, 其他]
  descriptions: { pronouns: [], articles: [], verbs: [] }
  plainQuestions:
    fillers: [請問, 您好, 你好, 我的, 我, 你們, 訂單, 這個, 還, 已經, 現在, 目前, 的, 了]
    cancel: [可以取消嗎, 能取消嗎]
    readdress: [可以改地址嗎, 可以修改地址嗎, 能改地址嗎]
    return: [可以退貨嗎, 可以退嗎, 能退貨嗎, 能退嗎]
    exchange: [可以換貨嗎, 能換貨嗎]
    inStock: [有貨嗎, 有嗎]
    shipped: [出貨嗎]
    delivered: [送達嗎, 送到嗎, 到嗎]
  ordinals:
    - [第一, 第1]
    - [第二, 第2]
    - [第三, 第3]
    - [第四, 第4]
    - [第五, 第5]
  latest: [最新, 最近那, 最近一, 上一筆, 上一單]
  other: [另, 其他, 別的]
  "yes": [是, 是的, 好, 好的, 好啊, 好吧, 要, 要的, 需要, 可以, 行, 嗯, 對, 麻煩了, 麻煩你了]
  "no": [不, 否, 不是, 不要, 不用, 不用了, 不需要, 不必, 唔使]
  negations: [不, 別, 沒, 無需, 唔]
  stop: [算了, 算了吧, 不用了, 不用了謝謝, 不查了, 取消, 停止, 跳過, 都不是]
  thanks: [謝, 再見, 掰掰, 拜拜, 辛苦, 好的, 知道了, 了解, 唔該]

# The Simplified pack's signs are read in both scripts, so only regional ones are here.
problems:
  signs:
    not_received: [寄失, 唔見咗]
    damaged: [壞咗, 爛咗]
    not: [冇, 唔]
    parcel: [貨件, 宅配]
  searches:
    not_received: [包裹遺失, 包裹未收到]
    stolen: [包裹被偷, 包裹遺失]
    late: [包裹延誤, 配送延遲]
    missing: [商品漏寄, 缺件]
    wrong: [寄錯商品]
    damaged: [商品破損, 商品壞了]
  send: [好的, 麻煩了, 請轉, 送出]
  drop: [找到了, 剛收到, 再等等]
  skip: [跳過, 略過, 沒有, 沒有照片, 不確定, 不知道]

changeWords:
  confirm: 是 | 是的 | 對 | 對的 | 確認 | 確定 | 我確認 | 同意
  decline: 算了 | 不要 | 不用 | 不對 | 不是 | 不改 | 不退 | 不換 | 不取消 | 別 | 錯了
  withdrawing: 撤銷 | 撤回 | 恢復 | 不退了 | 不換了 | 不取消了 | 取消退貨 | 取消換貨 | 取消申請
  editing: 修改 | 更改 | 改一下 | 加一 | 去掉
  order: 訂單
  returning: 退貨 | 退款 | 退錢 | 退掉 | 退回
  exchanging: 換
  hypothetical: 如果 | 還能 | 還可以 | 之後 | 以後 | 帳單 | 發票 | 信箱
  everything: 全部 | 所有 | 都 | 整筆
  except: 除了 | 但是 | 不過
  keeping: 保留 | 留著 | 留下 | 自己留 | 去掉 | 不退 | 不換
  others: 其他 | 其餘 | 剩下 | 另一
  only: 只要 | 只有 | 只 | 僅
  noMore: 就這些 | 就這樣 | 沒有了 | 沒了 | 沒別的了
  adding: 也 | 還有 | 加上 | 再加
  correct: 正確 | 對的 | 沒問題 | 確認
  beforeItem: 我的 | 這個 | 那個 | 那件 | 這件
  afterItem: 也 | 都 | 吧 | 一起 | 就好 | 就行
  choosing: 我要 | 我想 | 我選 | 請 | 吧
  replacing: 重寄 | 補寄
  partly: 其中 | 只 | 除了 | 保留 | 部分
  and: 和 | 跟 | 還有
  counts: [一個 | 一件 | 一隻, 兩個 | 兩件 | 兩隻, 三個 | 三件, 四個 | 四件, 五個 | 五件]
  sizes: { S: 小碼 | 小號, M: 中碼 | 中號, L: 大碼 | 大號, XL: 加大碼 | 加大號 }
  beforeNew: 改為 | 改成 | 改到 | 寄到 | 送到 | 地址是 | 換成 | 換為
  politeness: 謝謝 | 好的 | 麻煩了
  same: 不變 | 一樣 | 同上
  unsure: 不知道 | 不清楚 | 不確定 | 沒有 | 等一下 | 取消
  code: 驗證碼
  resend: 重寄 | 重發 | 重新寄 | 再寄 | 沒收到 | 收不到

# The English file explains each list.
periods:
  numbers:
    0.5: [半]
    1: [一]
    2: [二, 兩, 倆, 一兩]
    3: [三, 兩三]
    4: [四]
    5: [五, 幾]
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
      name: ["[個](週|周|星期|禮拜)"]
      this: ["(這|本)[個](週|周|星期|禮拜)[一共]"]
      last: ["上[一][個](週|周|星期|禮拜)[一共]"]
      beforeLast: ["上上[個](週|周|星期|禮拜)[一共]"]
    month:
      name: ["個[多]月"]
      this: ["(這|本)[個]月[份]"]
      last: ["上[個|一個]月[份]"]
      beforeLast: ["上上[個]月"]
    quarter:
      name: ["[個]季[度]"]
      this: ["(這|本)[個]季[度]"]
      last: ["上[一][個]季[度]"]
      beforeLast: ["上上[個]季[度]"]
    year:
      name: [年]
      this: [今年, 本年度]
      last: [去年, "上[一]年度", 上一年]
      beforeLast: [前年]

  recent:
    - (最近|近|過去|這|前)[的]{count}{unit}
    - "{count}{unit}[之|以](內|來)"
  recentMonths: ["(最近|近|過去){count}月"]
  ago: ["{count}{unit}[之|以]前"]
  dates:
    - "{year}[年]"
    - "[{year}[年][的]]{monthNumber}月[份]"
    - "[{year}[年][的]]{monthNumber}月{day}[日|號]"
    # What follows the month here is no day.
    - "[{year}[年][的]]{monthNumber}月(一(共|些|直|起)|(一|兩|幾)(筆|單|個|件|次))"
    - "[{year}[年]]{monthNumber}月{day}[日|號](到|至|-|~){lastDay}[日|號]"
    - "[{year}[年]]{monthNumber}(到|至|-|~){lastMonthNumber}月[份]"
    - "[{year}[年]](第{quarter}季[度]|{quarter}季度)"
  since:
    [
      "{start}[初](以來|至今|到現在|到目前)",
      "{start}(初|及|或)(以後|之後)",
      "(從|自){start}(起|開始)",
      "自從{start}",
    ]
  after: ["{start}[底|末](以後|之後)"]
  before: ["{end}[初][以|之]前", "早於{end}"]
  until: ["(截至|截止[到]|直到){end}", "[到]{end}[底|末]為止", "{end}(底|末|及|或)[以|之]前"]
  between: ["{start}(到|至|-|~){end}", "{start}(和|與|跟){end}之間"]

  unreadable:
    - "(這|本|上|上上)[個](週|周|星期|禮拜)(一|二|三|四|五|六|日|天)"
    - "(上|這|本)[個]月{day}(日|號)"
    - "{start}[的][訂單](以外|之外|除外)"
    - "(不是|不要|非){start}"
    - "{start}{day}(筆|單|個|件|次)"
    - "{start}前(一|兩|三|四|五|六|幾|半|{day})(天|周|個月|年)"
  exclusions: [除了, 除去, 除開, 排除, 不包括, 不包含, 不含, 不算]
  notPeriods:
    - (馬|晚|早|網|線|加|以)上
    - (之|以|目|提)前
    - 大前(天|年)
    - (這|上)[個]月餅
    - 這[個](週|周)邊

  beforeOrderNumber: ["(訂單|單)(號|號碼|編號)[是|為]", "訂單[是]"]
  beforeOtherNumber:
    - (臺幣|台幣|港幣|人民幣|金額|價格|花了|付了|扣了|數量)[是|為]
    - (電話|手機|末四碼|尾號|型號)[號碼][是|為]
  beforePlace: [住在, 我在, 寄到, 送到, 發到]
  afterOtherNumber:
    [
      "(元|塊|美元|美金|人民幣|港幣|臺幣|台幣|積分|點數)",
      "(件|個|份|次|克|毫升|毫安)",
      "(年|天|小時|分鐘|秒)",
      "(室|號樓)",
    ]
  otherCodes:
    - (優惠|折扣|兌換|促銷|邀請|錯誤)(碼|代碼)
    - (優惠券|折價券|禮品卡|會員編號|會員卡|序號)
    - (統編|統一編號|稅號|郵遞區號|電話號碼|手機號|聯絡電話)
  beforeCodeValue: ["(號|碼|號碼|編號|代碼)", "(是|為|改成|改為)"]
  afterCodeValue: ["是[我的|我們的]"]

router:
  scripts: [Han]
  # Both Chinese files are folded to Simplified and pooled, so this adds Taiwan's and Hong Kong's usage.
  concepts:
    order: 貨件 | 貨品 | 張單 | 速遞 | 件貨 | 包裏
    item: 嘢 | 品項
    bought: 落單 | 下訂 | 下標 | 買咗 | 訂咗 | 買嘅
    history: 紀錄 | 過往 | 歷來
    email: 信箱是 | 電郵是
    track: 貨態 | 貨運 | 追蹤碼 | 託運單號 | 物流編號 | 配送中 | 去到邊 | 到邊
    arrive: 到店 | 配達 | 送抵 | 到門市 | 到超商
    ship: 出貨 | 宅配 | 寄件 | 寄貨 | 出咗 | 寄咗 | 備貨
    late: 咁耐 | 好耐 | 延遲 | 那麼久
    cancel: 棄單 | 抽單 | 刪單
    unwanted: 唔想要 | 唔要喇 | 唔買 | 按錯 | 不用出貨了 | 不用寄了
    address: |
      取貨門市 | 取件門市 | 門市 | 郵遞區號 | 收件資料 | 收件資訊 | 寄送地址 | 送貨地址 | 取貨地點
      超商門市 | 間超商 | 家超商 | 別間
    return: 辦退 | 退換貨 | 換尺寸 | 收回
    refund: 退刷 | 回水 | 退返錢
    refunded: 刷退 | 入帳 | 到帳 | 匯回 | 退咗
    damaged: 壞掉 | 破掉 | 碎掉 | 裂開 | 毀損 | 刮傷 | 品質 | 壞咗 | 爛咗 | 不良品
    misfit: 唔啱 | 尺寸不合 | 不合 | 出錯貨
    human: 專人 | 真人客服 | 服務人員 | 客服專員 | 小編 | 職員 | 客戶服務 | 人員
    bot: 機械人 | 自動回覆 | 罐頭回覆 | 罐頭訊息
    policy: 鑑賞期 | 猶豫期 | 保固 | 保養期 | 個資 | 須知 | 統編 | 超商取貨 | 超取 | 店到店 | 自取 | 辦法
    payment: 匯款 | 轉帳 | 取貨付款 | 街口 | 八達通 | 轉數快 | 行動支付 | line pay
    fee: 免運 | 郵資 | 誰負擔 | 誰付
    shopping: 折價券 | 折扣碼 | 特價 | 預購 | 存貨
    service: 登入 | 點數 | 信箱 | 電郵 | 電子報 | 手機號碼
    status: 狀況 | 點樣 | 資訊
    see: 睇 | 睇下 | 搵
    account: 帳戶 | 帳號 | 戶口 | 帳單
    change: 轉地址 | 異動
    wrong: |
      打錯 | 寫錯咗
      少打 | 漏打
    talk: 講 | 傾 | 聯絡 | 聯繫 | 洽詢
    greeting: |
      早安 | 午安 | 哈囉 | 安安 | 早晨 | 掰掰 | 妳好
      嗨嗨
    thanks: 感恩 | 唔該 | 唔該晒 | 多謝晒 | 謝囉 | 甘溫
    period: 上禮拜 | 上個禮拜 | 這禮拜 | 禮拜 | 今個月 | 舊年 | 上週
    place: 離島 | 外島 | 金門 | 澎湖 | 馬祖 | 大陸
    offer: 支援 | 黑貓
    off_topic: 捷運 | 計程車 | 的士 | 高鐵 | 樂透 | 寫程式 | 颱風 | 西元
    where: 邊度 | 喺邊 | 哪邊
    when: 甚麼時候 | 幾時
    question: 甚麼 | 為甚麼 | 點解 | 咩 | 乜 | 幾多
    duration: 幾耐 | 工作天
    yet: 仲
    not: 冇 | 唔
    refuse: 唔好 | 唔使 | 唔想 | 唔要 | 唔係 | 毋須
    context: 另一張 | 那張 | 另外嗰
    pointer: 另一張 | 那張
    filler: |
      喔 | 耶 | 囉 | 欸 | 唷 | 妳 | 嘅 | 咗 | 喇 | 呀 | 係 | 啲 | 我哋 | 你哋 | 有冇 | 可唔可以 | 張 | 協助
      瞭解了

  examples:
    order_status: |
      我的訂單到哪了？ | 出貨了沒 | 幫我查貨態 | 請問包裹何時會送達 | 怎麼還沒出貨呢 | 貨到門市了嗎
      想確認訂單的配送進度 | 我訂的外套寄了嗎 | 一直顯示備貨中 | 等了一個禮拜還沒收到貨 | 可以給我物流編號嗎
      我張單去到邊 | 幾時送貨 | 仲未收到貨 | 件貨寄咗未 | 這禮拜會到貨嗎
    order_history: |
      我最近的訂單 | 上個月的訂單 | 查詢歷史訂單 | 我的訂購紀錄 | 上禮拜買了什麼 | 今年總共消費多少
      列出過往所有訂單 | 我今個月買咗啲咩 | 想看三月的訂單明細
    refund_status: |
      退款進度 | 刷退了嗎 | 退款什麼時候入帳 | 信用卡帳單沒看到退刷 | 退貨的錢還沒匯回 | 想查退費處理狀況
      幾時退返錢 | 仲未收到退款 | 商品已寄回，請問退款了嗎
    return_or_refund: |
      我想辦退貨 | 尺寸不合想換 | 收到就壞掉了，要退 | 請幫我退費 | 要怎麼申請退換貨 | 寄來的顏色不對
      件衫唔啱想換 | 我要回水 | 請派人來收回商品 | 請幫我刷退
    cancel_order: |
      我想取消這筆訂單 | 不小心重複下單 | 按錯了請幫我取消 | 不用出貨了 | 請不要寄出，我不需要了 | 唔想要張單
      還沒出貨可以取消嗎 | 訂錯了想重訂
    change_address: |
      我要更改收件地址 | 地址打錯了 | 想換取貨門市 | 可以改寄別的地址嗎 | 收件資料需要變更 | 門市選錯了
      我想改送貨地址 | 搬家了要更新住址
      想改到另一家超商
    policy_question: |
      有鑑賞期嗎 | 滿多少免運 | 可以超商取貨嗎 | 離島有配送嗎 | 保固期多長 | 可以刷卡或匯款嗎 | 退換貨規定
      通常幾個工作天出貨 | 可以打統編嗎 | 運費幾多 | 送貨要幾耐
    human_agent: |
      轉接真人客服 | 請專人協助 | 我要找客服人員 | 有小編在嗎 | 不要罐頭回覆 | 請服務人員跟我聯絡
      我想搵真人傾 | 唔想同機械人講
    greeting_or_thanks: 哈囉 | 早安 | 午安您好 | 感恩 | 謝謝你的協助 | 唔該晒 | 好喔，謝囉 | 瞭解了，掰掰
    out_of_scope: |
      颱風會來嗎 | 捷運末班車幾點 | 幫我訂高鐵票 | 這期樂透開幾號 | 玉山有多高 | 鄭成功是哪一年來台灣的
      這座城市以前叫做什麼名字 | 誰發明了電話 | 光合作用需要哪些物質 | 哪一個朝代的歷史最長
      羅馬帝國在何時改用基督教作為國教 | 長江發源於何處 | 該組織的總部設在哪裡 | 戰爭結束後由誰負責管理當地
    uncovered: |
      請問還有現貨嗎 | 折扣碼不能用 | 無法登入會員 | 這件有其他顏色嗎 | 點數怎麼折抵 | 可以機洗嗎
      想修改訂單的尺寸
  # Common characters that Simplified Chinese writes differently, and those of written Cantonese.
  letters: |
    內勻弔戶冊朮氾丟亙兇汙汎佇佔佈兌別刪吳呂吶囪壯夾妝決沖沒災禿見貝車並亞來併侖兒兩協卹姍屆岡彿拋昇東歿況爭狀秈糾
    羋臥軋長門俠侶係侷兗冑剎剋則勁卻奐姦屍帥彥恆柵枴洶洩為牴盃紂紅紀紉紇約紆苧計訂訃貞負軍軌閂韋頁風飛倖倆們倀個倫
    倉凍剛剝員娛孫宮峽島峴師庫徑恥悅挾時晉書氣涇浹烏狹狽畝皰祕紡紗紋純紐紕級紜納紙紛脅脈芻荊茲記訐討訌訕訊託訓訖訏
    豈財貢軒軔軏迴釘針釗釙閃陣陝陘陞隻飢馬鬥偽偉偵側務動區參啞問唸國堅堊執夠婁婦專將屜崢崑崙崗帶帳張強彫從徠悽悵捲
    掃掛捫掄掙採捨敗啟敘斬晝桿棄梔條梟殺氫涼淺淵淒淚淪淨牽猙現產畢異眾硃絆絃統紮紹紼絀細紳組終紲紱缽習脣脫脩莢莖莊
    莧處術袞覓規訪訝訣訥許設訟訛訢販責貫貨貪貧軛軟這連逕釵釦釣釧釩閉陳陸陰頂頃魚鳥鹵麥傢備傑傖傘凱剴創勞勝勛喪單喲
    喚喬喫圍堯場報堝壺媧尋嵐幀幃幾廁廂廄復惡悶愜惻惱揀揮換揚棗棟棧棲欽殘殼氬湧湊減渦湯測渾渙無猶琺畫痙痠發盜睏硯稈
    稅筆筍絞結絨絕絲絡給絢絰絳肅腎脹華菴萊萇虛視註詠評詞証詁詔詛詐詆訴診訶詖貯貼貳貽賁費賀貴買貶貿貸軻軸軼週進郵鄉
    鈔鈕鈣鈉鈞鈍鈐鈇鈑閔閏開閑間閒閎隊階陽雲韌項順須飪飯飩飲飭馮馭黃亂傭債傳僅傾傷傯剷勢勣匯嗎嗇嗚嗆園圓塗塚塊塢塒
    塋奧媽媼幹廈弒彙愛慄慍愾愴愷損搶搖搗暉暈暘會業極楊楨楓歲毀溝滅溼溫準滄煙煩煉煬煥爺獅琿當痺盞睞睪睜祿萬稜稟節筧
    粵經絹綑綁綏絛義羨聖腸腳腫腦葷葦葉萵虜號蛻蜆補裝裡裊詫該詳試詩詰誇詼詣誠話誅詭詢詮詬賊資賈賄貲賃賂賅跡較載軾輊
    農運遊達違過鄒鈷鉗鈸鈽鉀鈾鉛鉋鉤鉑鈴鉉鉍鉅鈹鈿鉚閘隕雋電預頑頓頊頒頌飼飴飽飾馳馱馴鳩僥僕僑僱劃匱厭嘗嘔嘆嘍嘖嗶
    團圖塵墊塹壽夢奪奩嫗寧實寢對屢嶄嶇幣幗彆徹態慣慟慚慘摟摑摻暢榮槓構槍榦氳滾漬漢滿滯漸漲漣滬漁滲滌滷熒爾犖獄瑤瑣
    瑪瘧瘍瘋瘓盡監碩禎禍種稱窪窩箋箏箇綻綰綜綽綾綠緊綴網綱綺綢綿綵綸維緒緇綬罰聞臺與蓆蒞蓋蓀蒐蒼蝕製誦誌語誣認誡誤
    說誥誨誘誑誚貍賓賑賒趙趕輔輒輕輓遠遜遙遞鉸銀銅銘銖鉻銓銜銨銑閡閨閩閣閥閤際頗領颯颱餃餅餌餉駁骯鳴鳶鳳麼齊億儀價
    儂儈儉凜劇劉劍劊厲嘮嘩噓噴嘯嘰墳墜墮嫻嬋嫵嬌嬈寬審寫層嶔幟廢廚廟廝廣廠彈慶慮憂慼慫慾憐憫憚憤憮摯撲撈撐撥撓撫撳
    敵數暫樣槨樁樞標樓槳樂樅樑歐歎殤毆漿潑潔澆潛潰潤澗潯熱犛獎瑩瘡皚皺盤確碼穀窯窮範締練緯緻緘緬緝編緣線緞緩綞緙緲
    緹罵罷膠膚蓮蔭蔣蔔蔥蝦蝸蝨衛衝複誼諒談諄誕請諸課諉諂調誰論諍誶誹諛豎豬賠賞賦賤賬賭賢賣賜質賡踐輝輛輟輩輦輪輜輞
    輥適遷鄰鄭鄧醃鋅銻銷鋪銬鋤鋁銳銼鋒鋇鋰閭閱鞏頡頫頜颳養餓餒餘駝駐駟駛駑駕駒駙髮鬧魷魯鴆鴉麩齒儘儔儐儕冪劑勳噹噸
    噥噯墾壇奮學導憲憑憊懍憶戰擁擋撻據擄擇撿擔撾曆曉曄曇樸樺橫樹橢橋機橈歷澱濃澤濁澦澠熾燉燒燈燙燜獨璣甌瘺盧瞞磚磧
    禦積穎穌窺簑築篤篩縊縑縈縛縣縞縝縉縐膩興艙蕩蕭蕪螞螢褲親覦諦諺諫諱謀諜諧諮諾謁謂諷諭諳諶諼貓賴踴輻輯輸輳辦選遲
    遼遺鄴錠錶鋸錳錯錢鋼錫錄錚錐錦錡錕錮錙閻隨險霑靜靦頰頸頻頷頭頹頤館餞餛餡餚駭駢駱鬨鮑鴕鴣鴦鴨鴒鴛龍龜優償儲勵嚀
    嚐嚇壓壎嬰嬪嬤尷屨嶼嶺嶽嶸幫彌應懇戲擊擠擰擬擱斂斃曖檔檢檜櫛檣殮氈濘濱濟濛濤濫澀濕濰營燦燭燬燴牆獰獲環璦癆療盪
    矯磯禪簍篠糞糝縮績繆縷縲繃縫總縱繅縴縹縵縯聲聰聯聳膿膽臉膾臨舉艱薑薔薊虧螻蟈褻褸覬謎謗謙講謊謠謝謄謐谿賺賽購賻
    趨轄輾轂轅輿還邁醞醜鍍鎂錨鍵鍊鍥鍋錘鍾鍬鍛鍰鍚鍔闊闋闌闈闆隱隸雖韓顆颶餵騁駿鮮鮫鮪鮭鴻鴿點齋叢嚕嚮壙壘嬸懣擴擲
    擾攆擺擻擷斷檳櫃檻檸檮檯歟歸殯瀉瀋濾瀆濺瀏燻燼燾獷獵璿甕癘癒瞼礎禮穡穢穠竄竅簫簞簣簡糧織繕繞繚繡繒罈翹職聶臍臏
    舊薩藍薺薦蟯蟬蟲覲觴謨謹謬謫豐贅蹣蹤蹟蹕軀轉轍邇醫醬釐鎔鎊鎖鎢鎳鎮鎬鎰鎘鎚闔闖闐闕離雜雙雛雞鞦額顏題顎顓颺餾餿
    騎鬆魎鯊鯉鯽鯀鵑鵝鵠鼕嚥壞壟壢寵龐廬懲懷懶攏曠櫥櫝櫚櫓瀟瀨瀝瀕瀘爍牘犢獸獺璽瓊疇癟癡矇礙禱穫穩簾簽簷繫繭繹繩繪
    羅繳羶臘藝藪藥蟻蠅蠍襠襖譁譜識證譚譎譏譙贈贊蹺轔轎辭邊醱鏡鏑鏟鏃鏈鏜鏝鏢鏍鏘鏤鏗鏨關隴難霧韜韻類願顛颼饅饉騖騙
    鬍鯨鯧鯖鯛鶉鵡鵲鵪鵬麗勸嚨嚶嚴孃寶懸懺攔攙朧櫬瀾瀰瀲爐獻瓏癢癥礦礪礬礫竇競籌籃糰辮繽繼罌臚艦藹藺蘆蘋蘇蘊蠔襤覺
    觸議譯譟譫贏贍躉躂釋鐘鐃鏽闡飄饒饑騫騰騷騵鰓鰍鹹麵黨齟齣齡儷儸囁囀囂屬懼懾攝攜斕櫻欄殲爛犧瓔癩矓纏續蘭蘚蠣蠟襪
    襬覽譴護譽贓躊躍躋轟辯鐮鐳鐵鐺鐸鐲鐫闢響顧顥饗驅驃驀騾髏鰭鰥鶯鶴鷂齜齦齧儼儻囈囉孿巔巒彎攤權歡灑灘玀疊癮癬籠籟
    聾聽臟襲襯讀贖贗躑躓轡酈鑄鑑鑒霽韃韁顫驕驍髒鬚鱉鰱鰾鰻鷓鷗鼴齬齪龔囌巖戀攣攪曬瓚竊籤纓纖纔臢蘿蠱變邐邏鑣鑠靨顯
    饜驚驛驗體鱔鱗鱖鷥黴囑壩攬癱癲羈蠶讓讒讖艷贛釀鑪靂靈靄韆顰驟鬢魘鱟鷹鷺鹼鹽齷齲廳欖灣籬籮蠻觀躡釁鑲鑰顱饞髖黌灤
    矚讚鑷韉驢驥纜讜躪釅鑽鑾鑼鱷鱸黷豔鑿鸚驪鬱鸛鸞籲後裏麽妳嘅咗喺唔冇啲嘢哋
