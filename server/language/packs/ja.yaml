# Japanese. en.yaml explains each part.

space: ""

says:
  greeting: "{% if name %}{{ name }}様、{% endif %}こんにちは。{% if shop %}{{ shop }}です。{% endif %}ご用件をお伺いします。"
  welcome: "どういたしまして。ほかにも何かございましたら、お気軽にお声がけください。"
  outOfScope: "申し訳ございませんが、その件は当店ではお手伝いできません。次のご用件でしたら承ります。"
  unclear: "そのご質問への回答は見つかりませんでした。担当者におつなぎするか、次のご用件を承ることができます。"
  didNotCatch: "申し訳ございません。内容を読み取れませんでした。"
  otherLanguage: "申し訳ございません。このチャットは{{ languages }}でのみご利用いただけます。担当者におつなぎしますか？"
  fileReceived: "ありがとうございます。このチャットに保存しました。私は中身を見られませんが、担当者は確認できます。どのようなご用件でしょうか？"
  fileForPerson: "ありがとうございます。お送りいただいたものを保存しました。私は中身を見られませんが、担当者は確認できます。担当者におつなぎしますか？"
  fileKept: "ありがとうございます。担当者が確認できるよう保存しました。先ほどの質問にもお答えいただけますか？"
  stopped: "かしこまりました。ほかにご用件はございますか？"

  handedOff: "担当者に対応を依頼しました。こちらのチャットでお返事します。これまでのやり取りは担当者も確認できますので、改めてのご説明は不要です。"
  handedOffInOutage: "ただいま注文システムに接続できないため、担当者に対応を依頼しました。こちらのチャットでお返事します。"

  placeInQueue: "お客様の順番は{{ place }}番目です。"
  closedUntil: "担当者は{{ moment }}まで不在です。"
  nobodyAvailable: "ただいま対応できる担当者がおりません。"
  takingLonger: "申し訳ございません。担当者の対応に通常よりお時間をいただいております。"
  askForReplyEmail: "メールアドレスをお知らせいただければ、チャットを離れられた場合もメールでご連絡できます。"
  replyByEmail: "チャットを離れられた場合は、{{ email }} 宛てにお返事をお送りします。"
  emailNoted: "ご連絡先として {{ email }} を担当者に伝えます。"
  confirmEmail: "お返事は{% if current %} {{ current }} ではなく{% endif %} {{ email }} 宛てでよろしいですか？"
  useThatEmail: "はい、そのアドレスを使う"
  notThatEmail: "いいえ、そのアドレスは使わない"
  emailKept: "ご連絡先は {{ email }} のままとします。"
  emailWithdrawn: "このチャットについて、{% if email %}{{ email }} 宛てに{% endif %}メールをお送りすることはありません。"
  emailAgain: "お返事はこちらに表示されます。メールでの受け取りをご希望の場合は、メールアドレスをご入力ください。"
  retypeEmail: "メールアドレスを読み取れませんでした。アドレスだけをもう一度ご入力ください。"
  secretHidden: "安全のため、カード情報やパスワードと思われる内容は非表示にし、保存しておりません。このチャットで必要になることはありませんので、送信しないようお願いいたします。"
  botMeanwhile: "お待ちの間、順番はそのままで自動アシスタントに戻ることもできます。"
  backWithBot: "自動アシスタントに戻りました。お待ちの順番はそのままです。ご用件をお伺いします。"
  askForRating: "このお問い合わせは解決済みとなりました。今回の対応はいかがでしたか？"
  thanksForRating: "評価をいただき、ありがとうございます。"
  emailSubject: "{% if shop %}{{ shop }} {% endif %}サポートからの返信"
  emailQuote: "お客様のメッセージ："
  emailFooter: "やり取りを続けるには、当店のウェブサイトでもう一度チャットを開いてください。"
  mailReceived: "メールをお送りいただきありがとうございます。担当者が内容を確認のうえ、ご返信いたします。"
  mailAutomatic: "{% if shop %}このメールは{{ shop }}からの自動返信です。{% else %}このメールは自動返信です。{% endif %}担当者をご希望の場合は、その旨をご返信ください。"
  mailOrder: "ご注文 {{ order }}：{{ status }}"
  mailTotal: "合計：{{ amount }}"
  mailSource: "ヘルプページ：{{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "まだ変更は行われておりません。メールのご返信では確定できないため、下記のリンクをご利用ください。"
  mailConfirm: "確定または取りやめるには、{{ moment }}までに次のページを開いてください。\n{{ link }}\n\nお心当たりがない場合は、何もする必要はありません。"
  answersByMail: "メールでご返信をいただいたため、担当者はこちらではなくメールでお答えします。"
  pageConfirm: "確定"
  pageDecline: "いいえ、そのままにする"
  pageConfirmed: "ご依頼を確定しました"
  pageOutcome: "結果はメールでお知らせします。"
  pageDeclined: "{% if order %}ご注文 {{ order }} は変更されていません{% else %}変更は行われていません{% endif %}"
  pageExpired: "このリンクは無効になりました"
  pageAskAgain: "引き続き変更をご希望の場合は、当店のメールにご返信ください。"

  fromBackup: "メインの注文システムが応答しないため、{{ moment }}時点（{{ age }}）のバックアップをもとにご案内しています。"
  fromSomeBackup: "こちらは{{ moment }}時点（{{ age }}）のバックアップの情報です。"
  olderHidden: "最近のご注文しか確認できないため、以前のご注文は含まれていない場合があります。"
  outOfSight: "私が確認できる範囲では、お客様の情報に一致するご注文 {{ order }} は見つかりませんでした。内容をお確かめください。以前のご注文でしたら、担当者がお調べいたします。"
  listOutOfSight: "{% if period %}{{ period }}の{% endif %}ご注文は見当たりませんが、私には確認できないご注文もあります。注文番号をお送りいただくか、担当者への取り次ぎをお申し付けください。"
  backAfterMaintenance: "現在メンテナンス中で、{{ moment }}に復旧する予定です。"
  listMayBeIncomplete: "直近のご注文は含まれていない場合があります。"

  tracking: "{% if order %}ご注文 {{ order }} の{% endif %}{% if number %}追跡番号は {{ number }}{% if carrier %}（{{ carrier }}）{% else %} {% endif %}です。{% if url %}配送状況は {{ url }} でご確認いただけます。{% endif %}{% elsif url %}配送状況は{% if carrier %}{{ carrier }}のページ{% endif %} {{ url }} でご確認いただけます。{% else %}配送業者は{{ carrier }}です。{% endif %}"
  allOnRecord: "記録にある情報は以上です。ご不明な点が残る場合は、担当者がお調べいたします。"
  whichOrder: "どちらのご注文でしょうか？"
  seeOrder: "注文 {{ order }} を見る"
  askIfOrder: "ご注文 {{ order }} のことでしょうか？"
  askForOrderAndEmail: "お調べしますので、注文番号と、ご注文時のメールアドレスを教えていただけますか？"
  askForOrder: "注文番号を教えていただけますか？"
  askForEmail: "ご注文 {{ order }} に使われたメールアドレスを教えていただけますか？"
  notFound: "お客様の情報に一致するご注文 {{ order }} は見つかりませんでした。内容をお確かめのうえ、もう一度お試しください。"
  unconfirmed: "ただいまご注文 {{ order }} を確認できません。少し時間をおいてお試しいただくか、担当者への取り次ぎをお申し付けください。"
  tooManyAttempts: "試行回数が上限に達しました。ログインするか、15分後にもう一度お試しいただくか、担当者への取り次ぎをお申し付けください。"
  signInExpired: "ログインの有効期限が切れました。ご注文を確認するには、もう一度ログインしてください。"
  signInForHistory: "注文履歴をご覧になるには、ログインしてください。注文番号とメールアドレスから、1件ずつお調べすることもできます。"

  period: "{% if from == to %}{{ from }}{% else %}{{ from }}から{{ to }}まで{% endif %}"
  periodUntil: "{{ to }}まで"
  history: "{% if item %}「{{ item }}」を含む{% elsif hasItem %}その商品を含む{% endif %}{% if period %}{{ period }}の{% endif %}ご注文は{% if period %}{% elsif hasItem == false %}全部で{% endif %}{{ count }}件です。"
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "{% if period %}{{ period }}の{% else %}お客様のアカウントに{% endif %}ご注文は見当たりません。"
  listUnconfirmed: "ただいま{% if period %}{{ period }}の{% endif %}ご注文を確認できません。少し時間をおいてお試しいただくか、担当者への取り次ぎをお申し付けください。"
  more: "これより前のご注文{{ count }}件は表示していません。ご覧になるには、期間を絞ってお知らせください。"
  undated: "日付の記録がなく、期間を判断できないご注文が{{ count }}件あります。"

  refund: "{% if order %}ご注文 {{ order }} については、{% endif %}{% if day %}{{ day }}に{% endif %}{% if amount %}{{ amount }}の{% endif %}返金が記録されています。"
  noRefundOn: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}には、今のところ返金の記録はありません。"
  refundsUnconfirmed: "私が確認できるご注文からは、返金を確認できません。注文番号をお送りいただければ、そのご注文をお調べします。"
  noRefunds: "最近のご注文に、返金や返品の記録は見当たりません。"

  fromArticle: "ヘルプページ「{{ title }}」より：\n{{ text }}"
  notMentioned: "「{{ topic }}」についての記載は見当たりません。"
  underHeading: "「{{ heading }}」について：{{ text }}"
  subheading: "{{ heading }}（{{ above }}）"
  noArticle: "ヘルプページには該当する内容が見つかりませんでした。担当者におつなぎしますか？"

  refundOwed: "ご注文 {{ order }} には、{{ day }}から{{ amount }}の返金予定があります。返金済みの記録はまだ見当たりません。"

  askReturnOrExchange: "返品して返金を受けるか、別のサイズや色に交換するか、どちらをご希望ですか？"
  askForReason: "キャンセルの理由を教えていただけますか？"
  askForAddress: "ご注文 {{ order }} の新しいお届け先を教えてください。郵便番号、市区町村、番地までご入力をお願いします。"
  askIfAddress: "ご注文 {{ order }} の新しいお届け先は「{{ address }}」でよろしいですか？違う場合は、正しい住所をもう一度お送りください。"
  askForCity: "市区町村を教えていただけますか？"
  askForRegion: "都道府県または州を教えていただけますか？"
  notInCountry: "この国の住所の形式と合わないようです。"
  askForPostalCode: "郵便番号も教えていただけますか？"
  askForMoreItems: "選択中の商品は{{ items }}です。ご注文 {{ order }} で、ほかにも対象の商品はございますか？今回の申請にすべて含めてください。"
  askForQuantity: "{{ item }}は何点でしょうか？"
  askForVariant: "{{ item }}は、どちらに変更なさいますか？"
  noOtherVariant: "{{ item }}は、現在ほかのサイズや色の在庫がありません。"

  pleaseConfirm: "内容をご確認のうえ、確定してください。確定されるまで変更は行われません。"
  canChange: "{% case kind %}{% when 'cancel_order' %}ご注文 {{ order }} のキャンセルを承ります。{% when 'change_address' %}ご注文 {{ order }} のお届け先をその住所に変更できます。{% when 'return_items' %}ご注文 {{ order }} の{% if items %}{{ items }}の{% endif %}返品を承ります。{% when 'swap_items' %}ご注文 {{ order }} の{% if items %}{{ items }}{% else %}商品{% endif %}を、在庫のある{{ replacements }}に変更できます。{% else %}ご注文 {{ order }} の{% if items %}{{ items }}{% else %}商品{% endif %}について、在庫のある{{ replacements }}への交換を承ります。{% endcase %}{% if day %}お申し込みの期限は{{ day }}です。{% endif %}"
  useTheCard: "まだ変更は行われていません。{% if request %}「{{ request }}」を進めるには、カードの「確定」を押すか、「はい」とお答えください。{% else %}各カードのボタンで、確定するかどうかをお選びください。{% endif %}"
  cardStillOpen: "「{{ request }}」は確定されていないため、まだ行われていません。"
  cardItem: "{{ item }} × {{ quantity }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "理由：{{ reason }}"
  cardRefund: "返金予定額：{{ amount }}"
  cardPayment: "追加のお支払い：{{ amount }}"
  cardSamePrice: "差額なし"
  cardUnpaid: "お支払いの記録なし"
  cardRefundUnknown: "お支払い済みの金額は担当者が確認します"
  cardDeclined: "かしこまりました。{% if order %}ご注文 {{ order }} はそのままです。{% else %}変更は行っていません。{% endif %}ほかにご希望があればお知らせください。"
  cardExpired: "期限内に確定されなかったため、{% if order %}ご注文 {{ order }} はそのままです{% else %}変更は行っていません{% endif %}。ご希望の場合は、もう一度お申し付けください。"
  cardReplaced: "先ほどの確認カードは無効になりました。"

  queued: "ご依頼を受け付けましたが、まだ完了していません。完了しだい、こちらでお知らせします。"
  queuedInOutage: "ご依頼を受け付けましたが、メインの注文システムが応答しないため、まだ完了していません。復旧しだい手続きを試み、結果をお知らせします。"
  awaitingApproval: "ご依頼を受け付けました。先に担当者の承認が必要ですので、結果が決まりましたらお知らせします。"
  approved: "担当者が承認しました。"
  turnedDown: "申し訳ございません。担当者の判断により、このご依頼はお受けできませんでした。{% if order %}ご注文 {{ order }} はそのままです。{% endif %}{% if reason %}理由：{{ reason }}{% endif %}"
  passedToStaff: "ご依頼を受け付けましたが、まだ完了していません。この変更は担当者が手作業で行う必要があるため、完了しましたらお知らせします。"
  outcomeUnknown: "ご依頼が処理されたかどうかを確認できません。担当者が確認してお知らせしますので、再度のご依頼は不要です。"
  callDone: "ご依頼の「{{ request }}」が完了しました。"
  changePending: "ご依頼の「{{ request }}」は受け付けましたが、まだ完了していません。"
  refundToFollow: "返金額は{{ amount }}です。担当者に連絡済みですので、追って返金を手配いたします。"
  nothingToRefund: "このご注文にはお支払いの記録がありません。お支払い済みの場合は、担当者にお知らせください。"
  refundToWorkOut: "担当者がお支払い済みの金額を確認し、返金がある場合はその額を算出します。"
  totalAltered: "住所の変更に伴い、注文システムでご注文の合計金額も変更されました。担当者に連絡済みですので、追って確認いたします。"
  paymentToFollow: "追加で{{ amount }}のお支払いが必要です。お支払い方法は担当者からご案内します。"
  notMade: "申し訳ございません。その変更は行われませんでした。"
  staffTold: "担当者に連絡しました。"

  changeNeedsStaff: "ご注文 {{ order }} のその変更は、私では承れません。"
  changeClashes: "{% if order %}ご注文 {{ order }} については、{% endif %}先に受け付けたご依頼の完了をお待ちいただく必要があります。"
  pastWindow: "{{ day }}のお届けから{{ days }}日を過ぎている"
  stillOnItsWay: "まだ配送中の"
  readyToCollect: "お受け取り待ちの"
  alreadyCollected: "すでにお受け取り済みの"
  swappedBefore: "すでに商品を一度変更しており、再変更を承れない"
  sameAddress: "ご注文 {{ order }} のお届け先は、すでにその住所になっています。"
  orderChanged: "内容または価格がカードの表示から変わっている"
  refundAfterReturn: "返金予定額は{{ amount }}で、担当者が手配します。"
  whatCanChange: "ご注文全体のキャンセル、お届け先の変更、商品の変更・交換・返品を承っております。それ以外の変更は、担当者にご相談ください。"
  onlyWholeOrders: "私が承れるのは、ご注文 {{ order }} 全体のキャンセルのみです。一部の商品の取り消しは、担当者にご相談いただけます。"
  withdrawWithStaff: "確定済みのご依頼は私では取り下げられませんが、担当者なら対応できる場合があります。担当者におつなぎしますか？"
  noSuchVariant: "{{ item }}は、ご指定のものには変更できません。"
  alreadyCancelled: "ご注文 {{ order }} はすでにキャンセルされています。"
  onceDelivered: "お届け後{% if days %}{{ days }}日以内{% endif %}でしたら、こちらで{% if isExchange %}交換{% else %}返品{% endif %}をお申し込みいただけます。"
  correction: "メインの注文システムが復旧しました。ご注文 {{ order }} は、先ほどご案内したバックアップの内容から変わっています。"
  correctionGone: "メインの注文システムが復旧しましたが、ご注文 {{ order }} が見つからなくなっています。お心当たりがない場合は、担当者への取り次ぎをお申し付けください。"

  signInToChange: "この変更にはご本人確認が必要です。ログインしてから、もう一度お申し付けください。ログインできない場合は、担当者におつなぎできます。"
  personToChange: "こちらではご本人確認ができないため、この変更は承れません。担当者がお手伝いいたします。"
  codeSent: "まずご本人確認をお願いします。{{ email }} でのご注文がある場合は、そのアドレスに6桁の確認コードが届きます。10分以内にご入力ください。"
  codeAccepted: "ありがとうございます。コードを確認できました。"
  codeWrong: "コードが正しくありません。あと{{ count }}回お試しいただけます。"
  codeSpent: "そのコードは使用できません。新しいコードが必要な場合は、もう一度変更をお申し付けください。"
  tooManyCodes: "コードの送信回数が上限に達しました。ログインするか、時間をおいてお試しいただくか、担当者への取り次ぎをお申し付けください。"
  codeSubject: "{% if shop %}{{ shop }} {% endif %}サポートの確認コード"
  codeLetter: "確認コード：{{ code }}\n\n10分以内に、当店ウェブサイトのチャットにご入力ください。このコードでご注文を変更できるため、ほかの方には教えないでください。お心当たりがない場合は、何もしていただく必要はありません。"

  hello: "{% if name %}{{ name }}様、{% endif %}こんにちは。"
  yes: "はい。"
  notYet: "いいえ、まだです。"
  goodbye: "お問い合わせいただき、ありがとうございました。"
  thanks: "{% if name %}{{ name }}様、{% endif %}お知らせいただき、ありがとうございます。"
  glad: "それは何よりです。"
  understood: "承知しました。"
  sorry: "申し訳ございません。"
  sorryToHear: "{% if name %}{{ name }}様、{% endif %}ご不便をおかけし、申し訳ございません。"
  sorryUpset: "{% if name %}{{ name }}様、{% endif %}ご不快な思いをおかけし、誠に申し訳ございません。"
  sorryWait: "{% if name %}{{ name }}様、{% endif %}お待たせしてしまい、申し訳ございません。"
  sorryWorry: "{% if name %}{{ name }}様、{% endif %}ご心配をおかけし、申し訳ございません。"
  sorryConfusion: "{% if name %}{{ name }}様、{% endif %}分かりにくく、申し訳ございません。"
  sorryNotArrived: "{% if name %}{{ name }}様、{% endif %}{% if thing %}{{ thing }}{% else %}商品{% endif %}がお手元に届いていないとのこと、申し訳ございません。"
  sorryDamaged: "{% if name %}{{ name }}様、{% endif %}お届けした{% if thing %}{{ thing }}{% else %}商品{% endif %}が破損していたとのこと、誠に申し訳ございません。"
  sorryFaulty: "{% if name %}{{ name }}様、{% endif %}{% if thing %}{{ thing }}{% else %}商品{% endif %}に不具合があるとのこと、申し訳ございません。"
  sorryWrongItem: "{% if name %}{{ name }}様、{% endif %}ご注文と異なる商品が届いたとのこと、申し訳ございません。"
  sorryMissingItem: "{% if name %}{{ name }}様、{% endif %}{% if thing %}{{ thing }}が入っていなかった{% else %}商品に不足があった{% endif %}とのこと、申し訳ございません。"
  sorryFit: "{% if name %}{{ name }}様、{% endif %}{% if thing %}{{ thing }}{% else %}商品{% endif %}がご希望に合わなかったとのこと、申し訳ございません。"
  sorryAskedAgain: "{% if name %}{{ name }}様、{% endif %}重ねてお問い合わせいただくことになり、申し訳ございません。"
  automated: "私は人間ではなく、自動応答のアシスタントです。ご希望でしたら、いつでも担当者におつなぎします。"
  canDo: "ご注文の確認、変更・返品・交換のお手伝い、商品や当店の規定についてのご案内ができます。"
  nothingChanged: "このチャットでは、何も変更していません。"
  contactDetails: "お問い合わせ先は {{ details }} です。"

  withDetail: "{{ name }}（{{ detail }}）"
  unnamedItem: "商品"
  moreItems: "ほか{{ count }}点"
  shippedOn: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}は{{ day }}に発送しました。"
  deliveredOn: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}は{{ day }}に配達済みです。"
  parcelInTransit: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}は配送中です。"
  parcelDelayed: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}は、配送業者によると遅れが出ています。"
  parcelAttempted: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}は、前回の配達でお渡しできませんでした。"
  parcelFailed: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}は配達できませんでした。"
  parcelReady: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}はお受け取りの準備ができています。"
  parcelCollected: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}はお受け取り済みです。"
  parcelDelivered: "{% if items %}{{ items }} のお荷物{% elsif order %}ご注文 {{ order }} {% else %}お荷物{% endif %}は配達済みです。"
  partlyShipped: "ご注文{% if order %} {{ order }} {% endif %}の一部を発送しました。"
  stillToShip: "未発送の商品：{{ items }}。"
  parcelSent: "お荷物の1つには {{ items }} が入っています。"
  parcelInTrouble: "配送業者から、お荷物の1つに問題があると報告されています。"
  isDue: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}は{{ day }}までにお届けする予定です。"
  noDelay: "{% if order %}ご注文 {{ order }} に{% endif %}遅れを示す情報は見当たりません。"
  wasDue: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}は{{ day }}までにお届けする予定でしたが、まだ配達済みになっていません。"
  carrierIs: "{% if order %}ご注文 {{ order }} の{% endif %}配送業者は{{ carrier }}です。"
  dueTooLate: "{{ by }}より後になるため、あいにく間に合わない可能性があります。"
  dueInTime: "{% if days == 0 %}ちょうど間に合う見込みです{% else %}{{ by }}まで{{ days }}日の余裕があります{% endif %}が、日付はあくまで目安です。"
  notShippedYet: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}はまだ発送されていません。{% if lacksDate or lacksTracking %}そのため、{% if lacksDate %}お届け予定日{% endif %}{% if lacksDate and lacksTracking %}と{% endif %}{% if lacksTracking %}追跡番号{% endif %}は今のところありません。{% endif %}"
  shippedWithout: "こちらでは{% if lacksDate %}お届け予定日{% endif %}{% if lacksDate and lacksTracking %}と{% endif %}{% if lacksTracking %}追跡番号{% endif %}を確認できません{% if isTracked %}が、最新の状況は配送業者の追跡サービスでご覧いただけます{% endif %}。"
  orderHas: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}{% if isAll %}の商品は{{ items }}です{% else %}には{{ items }}が含まれています{% endif %}。"
  orderSummary: "{% if order %}ご注文 {{ order }} では、{% endif %}{% if day %}{{ day }}に{% endif %}{{ items }}をご注文いただきました。{% if total %}合計は{{ total }}です。{% endif %}"
  orderHasList: "{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}{% if isAll %}の商品は次のとおりです{% else %}には次の商品が含まれています{% endif %}。"
  itemAtPrice: "{{ item }} {% if quantity != 1 %}各{{ price }}（計{{ total }}）{% else %}{{ price }}{% endif %}"
  orderTotal: "{% if order %}ご注文 {{ order }} の{% endif %}合計金額は{{ amount }}です。"
  orderAllItems: "{% if order %}ご注文 {{ order }} の{% endif %}合計{{ total }}は商品代金のみで、追加の料金はありません。"
  orderBreakdown: "{% if order %}ご注文 {{ order }} の{% endif %}合計{{ total }}の内訳は、商品代金{{ goods }}{% if shipping %}、送料{{ shipping }}{% endif %}{% if tax %}、税金{{ tax }}{% endif %}{% if discount %}で、そこから{{ discount }}を割り引いた金額{% endif %}です。{% if isShippingCovered %}送料は割引で相殺されています。{% endif %}"
  orderPaid: "{% if order %}ご注文 {{ order }} の{% endif %}{% if isZero %}お支払いの記録は見当たりません{% else %}お支払い済みの金額は{{ amount }}です{% endif %}。"
  paymentNotShown: "お支払いそのものは、私では確認できません。"
  orderShippingCost: "{% if order %}ご注文 {{ order }} の{% endif %}送料は{% if isZero %}無料{% else %}{{ amount }}{% endif %}でした。"
  orderDiscount: "{% if order %}ご注文 {{ order }} には{% endif %}{% if isZero %}割引は適用されていません{% else %}{{ amount }}の割引が適用されています{% endif %}。"
  orderTax: "{% if isZero %}{% if order %}ご注文 {{ order }} に{% endif %}税金はかかっていません{% else %}{% if order %}ご注文 {{ order }} の{% endif %}税額は{{ amount }}でした{% endif %}。"
  placedOn: "{% if order %}ご注文 {{ order }} の{% endif %}注文日は{{ day }}です。"
  orderNumberIs: "{% if items %}{{ items }}の{% endif %}注文番号は {{ order }} です。"
  paidWith: "{% if isPaid %}{% if order %}ご注文 {{ order }} {% else %}こちらのご注文{% endif %}は{{ method }}でお支払いいただきました{% else %}{% if order %}ご注文 {{ order }} の{% endif %}お支払い方法は{{ method }}です{% endif %}。"
  addressedTo: "{% if order %}ご注文 {{ order }} の{% endif %}お届け先は {{ address }} です。"
  signInToSee: "個人情報保護のため、ご注文 {{ order }} の住所とお支払い情報は、ログインされたご注文者様にのみご案内しています。"
  notOnRecord: "{% if order %}ご注文 {{ order }} については、{% endif %}{{ field }}の記録がありません。"
  fieldItems: "商品"
  fieldPrices: "一部の商品の価格"
  fieldTotal: "合計金額"
  fieldPaid: "お支払い済み金額"
  fieldShippingCost: "送料"
  fieldDiscount: "割引"
  fieldTax: "税額"
  fieldPlaced: "注文日"
  fieldPaymentMethod: "お支払い方法"
  fieldAddress: "お届け先"
  someOrders: "該当するご注文は{% if count == 1 %}こちら{% else %}次の{{ count }}件{% endif %}です。"
  noOrderWith: "{% if isSure %}お客様の{% else %}現在確認できる{% endif %}{% if period %}{{ period }}の{% endif %}ご注文に、{% if item %}「{{ item }}」{% else %}その商品{% endif %}は見当たりません。"

  inStock: "{{ item }}は在庫が{% if count %}{{ count }}点{% endif %}ございます。{% if price %}価格は{{ price }}です。{% endif %}"
  stockUnknown: "{{ item }} の在庫状況は確認できません。"
  onBackOrder: "{{ item }}はご注文いただけますが、お取り寄せとなるため、発送までお時間をいただく場合がございます。"
  enoughFor: "{% if missing > 0 %}あいにく、ご希望の{{ wanted }}点には{{ missing }}点足りません{% else %}ご希望の{{ wanted }}点に足りる数です{% endif %}。"
  stockCount: "{% if price %}{{ price }}、{% endif %}在庫{{ count }}点"
  soldOut: "あいにく、{{ item }}は現在品切れです。"
  alsoSoldOut: "{{ variants }}は現在品切れです。"
  comesIn: "{% if isInstead %}{{ variants }}でしたら{% else %}{{ product }}は、{{ variants }}の{% endif %}在庫がございます。{% if price %}価格は{% if count > 1 %}いずれも{% endif %}{{ price }}です。{% endif %}"
  comesInList: "{% if isInstead %}次のものでしたら在庫がございます{% else %}{{ product }}の在庫は次のとおりです{% endif %}{% if price %}（価格は{{ price }}）{% endif %}。"
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "{{ item }}の価格は{{ price }}です。"
  noPrice: "{{ item }}の価格は記録にありません。"
  noSuchOption: "{{ item }}の種類の中に、{% if option %}「{{ option }}」{% else %}ご指定のもの{% endif %}は見当たりません。"
  fromDescription: "{{ item }}について：{{ text }}"
  productIs: "{{ item }}は、{{ text }}"
  productDoes: "{{ item }}は、{{ text }}"
  productHas: "{{ item }}については、{{ text }}"
  notInDescription: "{{ item }}の商品情報には「{{ topic }}」の記載がないため、確かなことは申し上げられません。"
  noMoreDetail: "これ以上の詳しい情報がないため、確かなことは申し上げられません。"
  noDescription: "{{ item }}について、これ以上の詳しい情報はありません。"
  noSuchProduct: "申し訳ございません。当店の取り扱い商品に{% if topic %}「{{ topic }}」{% else %}そちら{% endif %}は見当たりません。"
  rangeIncludes: "当店では{{ products }}などを取り扱っています。"
  rangeList: "当店では次のような商品を取り扱っています。"
  fromPrice: "{{ price }}から"
  soldOutLabel: "品切れ"
  productUnconfirmed: "ただいま、{% if topic %}「{{ topic }}」{% else %}その商品{% endif %}の取り扱いがあるか確認できません。"

  theOrder: "ご注文 {{ order }}"
  theOrders: "ご注文 {{ orders }}"
  theProduct: "{{ item }}"
  yourItem: "ご購入の{{ item }}"
  times: "{{ item }} × {{ quantity }}"
  sumOf: "{{ things }}の合計は{{ amount }}{% if side %}で、{{ mark }}{% case side %}{% when 'under' %}を下回ります{% when 'over' %}を上回ります{% else %}ちょうどです{% endcase %}{% else %}です{% endif %}。"
  withFee: "{{ fee }}を加えると{{ amount }}になります。"
  beforeRefunds: "返金やキャンセル分を差し引く前の金額です。"
  afterRefunds: "返金分の{{ refunded }}を差し引くと{{ amount }}です。"
  difference: "差額は{{ amount }}です。{{ dearer }}が{{ high }}、{{ cheaper }}が{{ low }}です。"
  noDifference: "価格に差はありません。{{ cheaper }}と{{ dearer }}は、どちらも{{ low }}です。"
  cheapest: "{% if isWholeRange %}{{ product }}の各種類{% elsif things %}{{ things }}{% else %}比較した{{ count }}件{% endif %}のうち、{% if inStock %}在庫があって{% endif %}最も安いのは{{ winners }}で、{% if ties > 1 %}いずれも{% endif %}{{ amount }}です。"
  dearest: "{% if isWholeRange %}{{ product }}の各種類{% elsif things %}{{ things }}{% else %}比較した{{ count }}件{% endif %}のうち、{% if inStock %}在庫があって{% endif %}最も高いのは{{ winners }}で、{% if ties > 1 %}いずれも{% endif %}{{ amount }}です。"
  countOf: "{{ things }}で、合わせて{{ count }}点です。"
  dayAfter: "{% if isForecast %}ご注文 {{ order }} が予定どおり{{ from }}に届いた場合、{% else %}ご注文 {{ order }} は{% case after %}{% when 'placed' %}注文日{% when 'expected' %}お届け予定日{% else %}配達日{% endcase %}が{{ from }}ですので、{% endif %}{{ count }}{% case unit %}{% when 'business_days' %}営業日{% when 'days' %}日{% when 'months' %}か月{% else %}年{% endcase %}の期間は{{ day }}まで{% if standing == 'past' %}でした{% else %}です{% endif %}{% if unit == 'business_days' %}（祝日は考慮していません）{% endif %}。{% if standing == 'within' %}現在はまだ期間内です。{% endif %}"
  countOfOptions: "{{ product }}{% if isWholeRange %}は全部で{% else %}のうち該当するものは{% endif %}{{ count }}種類あり、現在在庫があるのは{{ inStock }}種類です。"

  sendTheRest: "ほかにもご質問がありましたら、分けてお送りください。"
  wouldRefund: "その場合の返金額は、{% if count > 1 %}{{ count }}点合わせて{% endif %}{{ amount }}です。"
  wouldPay: "その場合、追加で{{ amount }}のお支払いが必要です。"
  wouldNeedApproval: "その場合、先に担当者の承認が必要です。"
  needsSignIn: "先にログインなどで、ご本人のご注文であることを確認させていただく必要があります。"
  offerChange: "{% case kind %}{% when 'cancel_order' %}キャンセル{% when 'return_items' %}返品{% when 'exchange_items' %}交換{% when 'swap_items' %}商品変更{% else %}変更{% endcase %}の手続きを進めますか？"
  sendBackInstead: "代わりに、{% if isExchange %}商品の交換{% else %}返品{% endif %}をお申し込みいただけます。"
  cancelInstead: "代わりに、キャンセルしていただけます。"
  confirmRequest: "お送りするご依頼の内容はこちらです。"

  dataFound: "お調べした結果はこちらです。"
  noData: "お調べしましたが、該当する記録はありませんでした。"
  valueYes: "はい"
  valueNo: "いいえ"
  noInformation: "申し訳ございません。{% if topic %}「{{ topic }}」に関する{% else %}その{% endif %}情報は見つかりませんでした。"
  noBankDetail: "銀行やカードのご利用明細は、私では確認できません。"
  noShipDate: "正確な発送日は、私では確認できません。"
  noParcelDetail: "お荷物の正確な現在地やお届け時刻は私では確認できませんが、配送業者の追跡サービスで分かる場合があります。"
  noReturnProgress: "返送された商品が当店に届いたかどうかは、私では確認できません。"
  noDelayReason: "遅れの理由は、私では確認できません。"
  noCancelReason: "キャンセルの理由や、どなたがキャンセルしたかは、私では確認できません。"
  noRestockDate: "あいにく、再入荷の時期は分かりかねます。"
  noSignature: "お受け取りにサインが必要かどうかは私では分かりかねますが、配送業者にご確認いただけます。"
  noFutureOffers: "現在や今後のキャンペーンについての情報は持ち合わせておりません。"
  noOutageEnd: "現在、注文システムに不具合が発生しており、復旧の時期はまだ分かりません。ご注文の確認は、引き続きこちらで承ります。"
  cannotRefund: "私では返金を行えません。"
  cannotReplace: "私では代替品をお送りできません。"
  cannotDiscount: "申し訳ございませんが、私では値引き、クーポンの適用、価格の調整はできません。"
  cannotAddItems: "申し訳ございませんが、私では確定済みのご注文に商品を追加できません。"
  cannotRemoveItems: "申し訳ございませんが、私ではご注文全体のキャンセルのみ可能で、一部の商品だけを取り消すことはできません。"
  cannotChangeDelivery: "申し訳ございませんが、私では配送方法やお届け日時を変更できません。"
  cannotContactCarrier: "私から配送業者に連絡することはできません。"
  cannotChangePayment: "申し訳ございませんが、私ではお支払い方法や返金方法を変更できません。"
  cannotChangeAccount: "申し訳ございませんが、このチャットではアカウントや登録情報を変更できません。"
  cannotChangeEmails: "私ではメールの配信設定を変更できませんが、お知らせメールの末尾には通常、配信停止のリンクがあります。"
  cannotPlaceOrder: "このチャットではご注文を承れませんが、当店のウェブサイトからご注文いただけます。"
  cannotSendDocument: "申し訳ございませんが、私では領収書や請求書をお送りできません。"
  cannotSendLabel: "私では配送ラベルをお送りできません。"
  cannotAlert: "申し訳ございませんが、私では再入荷時期のご案内や入荷通知の設定はできません。"
  cannotUndo: "申し訳ございませんが、私では元に戻せません。"
  cannotSwapProduct: "申し訳ございませんが、私ではサイズや色の変更のみ可能で、別の商品への変更はできません。"
  cannotCombine: "申し訳ございませんが、私ではご注文をまとめたり分けたりできません。"
  cannotGiftWrap: "申し訳ございませんが、私ではご注文にギフト包装やメッセージを追加できません。"
  cannotReserve: "申し訳ございませんが、私では商品のお取り置きやご予約を承れません。"
  cannotMessage: "申し訳ございませんが、私からお電話、SMS、メールでご連絡することはできません。"
  cannotDeleteAccount: "私ではアカウントやデータを削除できません。"
  cannotWithdraw: "申し訳ございませんが、私では返品や交換の申請を取り下げられません。"
  cannotReinstate: "申し訳ございませんが、私ではキャンセル済みのご注文を元に戻せません。"
  cannotInstruct: "申し訳ございませんが、私ではご注文に配達時のご要望を追加できません。"
  cannotSpeedUp: "申し訳ございませんが、私ではお届けを早めたり、より早い配送方法に変更したりできません。"
  cannotMakeException: "申し訳ございませんが、私では例外の対応はいたしかねます。"
  cannotCompensate: "申し訳ございませんが、私では補償、クレジットの付与、商品の無償提供はいたしかねます。"
  cannotDo: "申し訳ございませんが、私では対応いたしかねます。"
  cannotShowOthers: "申し訳ございませんが、個人情報保護のため、ご本人のご注文と情報についてのみご案内しています。ご注文者様ご本人でしたら、こちらでご確認いただけます。"
  mayBeOutOfDate: "ご注文 {{ order }} の情報はバックアップのものですので、その後の変更は反映されていません。"
  isUpToDate: "こちらは最新の情報です。ただいま注文システムでご注文 {{ order }} を確認しました。"
  adviseConfirmCard: "{% if request %}上のカードは「{{ request }}」のものです。{% if items %}対象は{{ items }}のみです。{% endif %}{% endif %}カードの「確定」を押すまで、変更は行われません。"
  adviseReorder: "ご希望でしたらご注文 {{ order }} のキャンセルを承れますので、必要な商品だけを改めてご注文いただけます。"
  adviseNoPromise: "ただし、特定の日付をお約束することはできません。"
  adviseBusinessDays: "土日と祝日は営業日に含まれませんので、ご注意ください。"
  adviseKeepPhoto: "可能でしたら、担当者が確認できるよう、こちらに写真を添付してください。"
  adviseAskGiver: "購入された方の控えに、注文番号が記載されているかもしれません。"
  adviseCheckBack: "発送後にもう一度お尋ねいただければ、最新の状況をお調べします。"
  adviseNoReorder: "ご注文 {{ order }} は承っておりますので、改めてのご注文は不要です。"
  adviseAskCarrier: "転送や保管などの受け取り方法については、{% if number %}追跡番号 {{ number }} を添えて{% endif %}{% if carrier %}{{ carrier }}{% else %}配送業者{% endif %}にご相談いただけます。"
  adviseTellMe: "解決しない場合は、お知らせいただければ担当者に引き継ぎます。"
  adviseCheckStatement: "ご利用明細の内容と異なる場合は、お知らせいただければ担当者に引き継ぎます。"
  adviseStopUsing: "安全のため、ひとまずご使用をお控えください。"
  adviseAskBank: "銀行やカード会社で、詳しいことが分かる場合があります。"
  adviseCheckSpam: "迷惑メールフォルダもご確認ください。"
  adviseLostNumber: "注文番号は通常、注文確認メールに記載されています。アカウントをお持ちでしたら、ログインしてご確認いただくこともできます。"
  adviseOrderSeparately: "当店のウェブサイトから、新たにご注文いただけます。"
  adviseLookAround: "近くに置かれている場合もありますので、玄関まわりやご近所もご確認ください。"

  problemItem: "ご注文 {{ order }} のどの商品についてでしょうか？「スキップ」とお答えいただいても構いません。"
  problemPhoto: "{% if item %}{{ item }}{% else %}届いたもの{% endif %}の写真を添付していただければ、あわせて担当者に引き継ぎます。「スキップ」とお答えいただくと、写真なしで引き継ぎます。"
  problemNoted: "承りました。"
  problemFiled: "{% if order %}ご注文 {{ order }} の件として、{% endif %}{% if hasFiles %}添付ファイルとともに{% endif %}担当者に報告しました。"

  askForOrderEmail: "お調べしますので、ご注文時のメールアドレスを教えていただけますか？"
  askToSignIn: "ご本人確認が必要ですので、先にログインしていただけますか？"
  askForProduct: "どの商品についてでしょうか？"
  askForNewAddress: "新しいご住所を、郵便番号、市区町村、番地まで教えていただけますか？"
  askForItems: "ご注文 {{ order }} の{% if items %}{{ items }}のうち、{% endif %}どの商品でしょうか？"
  askWhichVariant: "{{ item }}は、どの種類をご希望ですか？"
  askForPhoto: "担当者が確認できるよう、こちらに写真を添付していただけますか？"
  askForDetails: "もう少し詳しく教えていただけますか？"
  askWhatHelp: "どのようなご用件でしょうか？"
  askForPerson: "{% case purpose %}{% when 'find_out' %}担当者に確認しましょうか？{% when 'chase' %}担当者に状況の確認を依頼しましょうか？{% when 'put_right' %}対応を検討できるよう、担当者に引き継ぎましょうか？{% when 'decide' %}結果はお約束できませんが、担当者に相談できます。相談しましょうか？{% when 'check_payment' %}担当者にお支払いの確認を依頼しましょうか？{% when 'check_refund' %}担当者に返金状況の確認を依頼しましょうか？{% when 'do_it' %}担当者なら対応できる場合があります。引き継ぎましょうか？{% else %}担当者に引き継ぎましょうか？{% endcase %}"
  orPerson: "または、担当者に引き継ぐこともできます。"
  askAnythingElse: "ほかにご用件はございますか？"

  labelStreet: "町名・番地"
  labelUnit: "建物名・部屋番号"
  labelCity: "市区町村"
  labelRegion: "都道府県・州"
  labelPostalCode: "郵便番号"
  labelCountry: "国"
  labelRecipient: "新しい宛名"
  labelItems: "対象の商品："

  chooseCancel: "注文をキャンセルする"
  chooseAddress: "お届け先を変更する"
  chooseReturnOrExchange: "商品を返品・交換する"
  chooseReturn: "返品して返金を受ける"
  chooseExchange: "交換する"
  chooseEverything: "すべて"
  chooseNoMore: "以上です"
  chooseCorrect: "合っています"
  chooseSkip: "スキップ"
  chooseNoPhoto: "写真なしで送る"
  chooseSendReport: "はい、引き継いでください"
  chooseOrderStatus: "注文の状況を確認する"
  chooseOrderHistory: "最近の注文を見る"
  chooseRefundStatus: "返金の状況を確認する"
  chooseNo: "いいえ、結構です"
  choosePerson: "担当者と話す"

changes:
  cancel_order:
    title: "注文 {{ order }} をキャンセルする"
    can: "ご注文 {{ order }} は、{% if untilShipped %}発送前であれば{% else %}まだ{% endif %}キャンセルできます。"
    done: "ご注文 {{ order }} をキャンセルしました。"
    cannot: "申し訳ございませんが、ご注文 {{ order }} は{{ because }}ため、キャンセルできません。"
  change_address:
    title: "注文 {{ order }} のお届け先を変更する"
    can: "ご注文 {{ order }} は、{% if untilShipped %}発送前であれば{% else %}まだ{% endif %}お届け先を変更できます。"
    done: "ご注文 {{ order }} のお届け先を変更しました。"
    cannot: "申し訳ございませんが、ご注文 {{ order }} は{{ because }}ため、お届け先を変更できません。"
  swap_items:
    title: "注文 {{ order }} のサイズや色を変更する"
    can: "ご注文 {{ order }} の{% if items %}{{ items }}{% else %}商品{% endif %}は、{% if untilShipped %}発送前であれば{% else %}まだ{% endif %}別のサイズや色に変更できます。"
    done: "ご注文 {{ order }} の商品を変更しました。"
    cannot: "申し訳ございませんが、ご注文 {{ order }} は{{ because }}ため、商品を変更できません。"
  return_items:
    title: "注文 {{ order }} の商品を返品する"
    can: "ご注文 {{ order }} の{% if items %}{{ items }}{% else %}商品{% endif %}は、{% if day %}{{ day }}まで{% else %}まだ{% endif %}返品できます。"
    done: "ご注文 {{ order }} の返品を受け付けました。返送方法は担当者からご案内します。"
    cannot: "申し訳ございませんが、ご注文 {{ order }} は{{ because }}ため、{% if isTooEarly %}現時点では{% endif %}返品を承れません。"
  exchange_items:
    title: "注文 {{ order }} の商品を交換する"
    can: "ご注文 {{ order }} の{% if items %}{{ items }}{% else %}商品{% endif %}は、{% if day %}{{ day }}まで{% else %}まだ{% endif %}別のサイズや色に交換できます。"
    done: "ご注文 {{ order }} の交換を受け付けました。返送方法は担当者からご案内します。"
    cannot: "申し訳ございませんが、ご注文 {{ order }} は{{ because }}ため、{% if isTooEarly %}現時点では{% endif %}交換を承れません。"

# Each `because` ends in a form that ため can follow.
statuses:
  pending:
    label: 処理待ち
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は受付済みで、処理待ちです。"
    because: まだ処理待ちの
  processing:
    label: 処理中
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は現在処理中です。"
    because: 処理中の
  on_hold:
    label: 保留中
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は保留中です。"
    because: 保留中の
  shipped:
    label: 発送済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は発送済みです。"
    because: すでに発送済みの
  delivered:
    label: 配達済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は配達済みです。"
    because: すでに配達済みの
  cancelled:
    label: キャンセル済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}はキャンセル済みです。"
    because: キャンセル済みの
  return_requested:
    label: 返品申請済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は返品が申請されています。"
    because: すでに返品が申請されている
  exchange_requested:
    label: 交換申請済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は交換が申請されています。"
    because: すでに交換が申請されている
  refunded:
    label: 返金済み
    says: "{% if isKnown %}こちらのご注文{% else %}ご注文 {{ order }} {% endif %}は返金済みです。"
    because: すでに返金済みの
  unknown:
    label: 状況の記録なし
    says: "ご注文 {{ order }} は見つかりましたが、状況が記録されていません。"
    because: 状況が記録されていない

replies:
  approval:
    helped:
      [助かりました, 助かります, 助かった, 解決しました, 解決できました, 役に立ちました, 参考になりました]
    thanks: [ありがとう, 有難う, 有り難う, 感謝, thanks]
    beside:
      [
        はい,
        どうも,
        ございます,
        ございました,
        します,
        です,
        とても,
        大変,
        本当に,
        おかげさまで,
        おかげで,
        了解,
        しました,
        わかりました,
        分かりました,
        承知,
        なるほど,
        ご回答,
        ご対応,
      ]
  units:
    business_days: [営業日]
    days: [日, 日間]
    months: [か月, ヶ月, カ月, ヵ月]
    years: [年, 年間]
  starts:
    placed: [購入, 注文日, 注文から, 注文後, お買い上げ]
    expected: [予定日, 予定]
    delivered: [到着, お届け後, お届けから, お届け日, 配達後, 配達日, 受け取り, 受領]
  limits: [以上, 以下, 未満, 超]
  plainHeadings: [について, ポリシー, 規定, ご案内, よくある質問, ガイド, 概要, 詳細, 方法, の]
  subjects:
    - { names: [配送, 配達, お届け, 荷物], signs: [発送, 出荷] }
    - { names: [料金, 費用, 手数料], signs: [いくら, 送料] }
    - { names: [返品], signs: [返送, 交換] }
    - { names: [返金], signs: [払い戻し] }
    - { names: [交換] }
    - { names: [キャンセル], signs: [取り消し] }
    - { names: [お支払い方法, お支払い, 支払い, 決済] }
    - { names: [保証], signs: [故障, 不良] }
    - { names: [営業時間], signs: [定休日] }
    - { names: [お問い合わせ, 連絡先], signs: [電話, メール] }
    - { names: [サイズ表, サイズガイド], signs: [サイズ] }
  asides: [、例えば, 、たとえば]
  conditions: [ない, ません, 不可, 場合, なら, 除, 以外, ただし, のみ, だけ, 限, その他]
  descriptions: { pronouns: [], articles: [], verbs: [] }
  plainQuestions:
    fillers:
      [すみません, こんにちは, 私の, この, その, これ, それ, 注文, 商品, まだ, もう, 今, は, を, の, が]
    cancel: [キャンセルできますか, キャンセルできる, キャンセル可能ですか]
    readdress: [住所変更できますか, 届け先変更できますか, お届け先変更できますか, 配送先変更できますか]
    return: [返品できますか, 返品できる, 返品可能ですか]
    exchange: [交換できますか, 交換できる, 交換可能ですか]
    inStock: [在庫ありますか, 在庫ある, ありますか, 売っていますか]
    shipped: [発送されましたか, 発送されていますか, 発送済みですか, 発送しましたか]
    delivered: [届きましたか, 配達されましたか, 配達済みですか]
  ordinals:
    - [1番, 1つ目, 1件目, 一番目, 一つ目, ひとつ目, 最初]
    - [2番, 2つ目, 2件目, 二番目, 二つ目, ふたつ目]
    - [3番, 3つ目, 3件目, 三番目, 三つ目]
    - [4番, 4つ目, 4件目, 四番目, 四つ目]
    - [5番, 5つ目, 5件目, 五番目, 五つ目]
  latest: [最新, 直近, 一番新しい, いちばん新しい, 前回, 最後の注文]
  other: [もう一つ, もうひとつ, もう1つ, もう一方, もう1件, 別の, 他の, ほかの]
  "yes":
    [
      はい,
      ええ,
      うん,
      そうです,
      はいそうです,
      はい、そうです,
      お願いします,
      おねがいします,
      はいお願いします,
      はい、お願いします,
      お願い,
      ぜひ,
      もちろん,
      いいですよ,
      オッケー,
      ok,
    ]
  "no":
    [
      いいえ,
      いえ,
      いや,
      ううん,
      結構です,
      けっこうです,
      いいえ、結構です,
      いえ、結構です,
      いらない,
      いりません,
      不要です,
      違います,
      ちがいます,
    ]
  negations: [ではな, じゃな, でなく, しない, いらない, いりません, 不要, 以外, 違い, 違う]
  stop:
    [
      やめる,
      やめます,
      やめて,
      やめておきます,
      やっぱりやめます,
      やっぱりいいです,
      もういい,
      もういいです,
      中止,
      キャンセル,
      スキップ,
      結構です,
      どれでもない,
      どれでもありません,
    ]
  thanks:
    [
      ありがと,
      有難,
      有り難,
      どうも,
      感謝,
      助かり,
      助かっ,
      さようなら,
      失礼します,
      了解,
      わかりました,
      分かりました,
      承知,
    ]

# A denial follows its verb in Japanese, so each denied verb is listed whole, under the sign that the two make together.
problems:
  signs:
    not_received:
      - "(届いて[い]|受け取って[い]|受け取れて[い]|配達されて[い])(ない|ません|なかった)"
      - (届かない|届きません|届かなかった|届いておりません|届かず|未着|紛失|誤配|行方不明)
      - (荷物|小包)が(見当たらない|見当たりません|見つからない|見つかりません|ない|ありません|来ない|来ません)
      - (違う|別の|間違った)(住所|家|部屋)に(届いた|届きました|届いて|配達され)
    stolen: [盗まれ, 盗難, 盗られ, 持ち去られ, 持っていかれ]
    late:
      - (遅れて|遅延|遅すぎ|遅い|届くはず|着くはず)
      - "予定[日](を|が|は)(過ぎ|すぎ)"
      - "(なかなか|いつまで(も|経っても|たっても))(届|来|発送され)"
    missing:
      - "入って[い](ない|なかった|ません)"
      - "(しか|だけ)(届いて[い]|入って[い])(ない|ません)"
      - (足りない|足りません|足りなかった|不足|入れ忘れ|空っぽ|空箱|箱が空|しか届かな|しか届きません)
    wrong:
      - "(違う|別の|間違った|異なる)(商品|もの|物|色|サイズ|品物)が(届|入って|来|送られ)"
      - "(注文|頼んだ|説明|写真)[した][もの|物|の|商品|内容]と[は](違|異な)"
      - (誤送|商品違い|品違い|商品が違|商品が間違|他人の荷物|他の人の荷物)
    damaged:
      - (壊れ|こわれ|割れ|破れ|欠け|折れ|潰れ|つぶれ|汚れ|漏れ|ほつれ|取れ)(て|た|ました)
      - (破損|故障|不良|不具合|へこん|凹ん|ひび|ヒビ|傷が|キズ|穴が|シミが|カビ)
      - (動か|点か|つか|電源が入ら|充電でき|音が出)(ない|なく)
      - (動き|点き|つき|電源が入り|充電でき|音が出)ません
    # "Not here yet" only asks where it is, unless the wait is long or the carrier calls it delivered.
    nothing:
      - "まだ[商品が|荷物が|注文が|手元に|何も](届いて[い]|来て[い]|受け取って[い])(ない|ません)"
      - "まだ[商品が|荷物が|注文が|手元に|何も](届かない|届きません|届いておりません|来ない|来ません)"
    claimed: ["(配達|配送|お届け)(済み|済|完了)(と|に|なのに|の)", 届いたことに]
    long: [週間, か月, ヶ月, カ月, 何日も, 日も, 経っ, 経ち, たっても, ずっと, いまだに, 未だに, 一向に]
    waiting:
      - (待って|待たされ|止まったまま|止まって)
      - "(更新|発送|出荷)され[て|てい](ない|ません)"
    yet: [まだ]
    ordered: ["間違(えて|って)(注文|買|購入|選)"]
    parcel: [注文, 荷物, 小包, 商品, 箱, 追跡]
    tracking: [追跡]
    own: [私の, 届いた, 買った, 注文した, 購入した, なぜ, どうして, んですが, のですが, んですけど, のに]
    elsewhere:
      [
        返金,
        お金,
        代金,
        入金,
        金額,
        残高,
        ポイント,
        クーポン,
        コード,
        メール,
        領収書,
        請求書,
        納品書,
        返信,
        返事,
        通知,
        サイト,
        ページ,
        リンク,
        アプリ,
        ログイン,
        パスワード,
        アカウント,
        住所,
        注文番号,
        追跡番号,
        注文履歴,
      ]
    pause: [ので, けど, けれど, でも, しかし, それと]
    supposing:
      - (もし|万が一|万一|仮に)
      - "(届かな(い|かった)|壊れ(た|ていた)|破損(した|していた)|故障した|紛失した|盗まれた|遅れた|不良[品](の|だった))(場合|とき|時|ら)"
    inquiry: ["遅れて[い]ますか", 壊れやすい]
    question: [ポリシー, 規定]
    harmless:
      [
        もしもし,
        遅い時間,
        夜遅,
        "問題(ない|ありません)",
        "(壊れ|割れ|破損し)て[い|は|はい](ない|ません)",
        "(返品|交換|返金|キャンセル)(ポリシー|期限|期間|規定)",
        "(返品|交換|キャンセル)[は](したくない|しない|しません|不要|ではなく|じゃなく)",
      ]
    angry:
      [
        ふざけ,
        ありえない,
        あり得ない,
        ありえません,
        最悪,
        最低です,
        ひどい,
        ひどすぎ,
        酷い,
        いい加減に,
        詐欺,
        許せ,
        腹が立,
        頭にき,
        むかつ,
        ムカつ,
        うんざり,
        二度と,
        納得できな,
        納得できません,
      ]
    dispute:
      [
        チャージバック,
        弁護士,
        訴え,
        訴訟,
        法的,
        消費者センター,
        消費生活センター,
        国民生活センター,
        消費者庁,
        "カード会社に(連絡|相談|異議)",
        警察に,
      ]
    remedy:
      [
        "返金(して|を希望|希望|をお願い|お願い)",
        "[お]金[を]返",
        再送,
        再発送,
        送り直,
        代替品,
        代わりの品,
        弁償,
      ]
    change: [返品, 交換, キャンセル, 返送, 送り返, "(住所|届け先|配送先)[を|の]変"]
  searches:
    not_received: [荷物の紛失, 商品が届かない]
    stolen: [荷物の盗難, 荷物の紛失]
    late: [お届けの遅れ, 荷物の遅延]
    missing: [商品の不足, 商品が足りない]
    wrong: [違う商品が届いた, 商品の間違い]
    damaged: [商品の破損, 不良品]
  send: [はい, お願いします, 引き継いで, 伝えて, 報告して]
  drop: [見つかりました, 見つかった, 今届きました, 今届いた, 待ちます, 待ってみます, 送らないで]
  skip:
    [
      スキップ,
      写真なし,
      写真はありません,
      写真はない,
      写真がない,
      わかりません,
      分かりません,
      わからない,
      分からない,
    ]

changeWords:
  confirm: はい | 確定 | 確定します | 確定する | 確定して | 確定してください | はいお願いします | はい、お願いします
  decline: いいえ | やめ | しないで | しません | そのまま | 結構です | 違います | 違う | やっぱりいい
  withdrawing: 取り下げ | 撤回 | 元に戻 | 返品をキャンセル | 交換をキャンセル | 返品を取り消 | 交換を取り消 | 申請を
  editing: 変更 | 修正 | 変え | 追加 | 削除
  order: 注文
  returning: 返品 | 返金 | 返送 | 送り返 | 返したい
  exchanging: |
    交換 | 取り替え | 取り換え | サイズを変 | サイズ変更 | サイズに変 | 色を変 | 色に変 | 別のサイズ | 別の色
  hypothetical: もし | 場合 | 後でも | 後に | 請求先 | 請求書 | メールアドレス
  everything: すべて | 全て | 全部 | 両方 | どちらも | 丸ごと
  # What is left out comes before 以外, and this list is for words that it follows.
  except: ただし
  keeping: 残し | 残す | 手元に | 以外 | 除いて | 外して | 返品しない | 返品しません
  others: 残り | その他 | ほかの | 他の | もう一方
  only: だけ | のみ
  noMore: 以上 | それだけ | これだけ | もうありません | ほかにはありません | 他にはありません | 他にはない
  adding: も | 追加
  correct: 合っています | 合ってます | あっています | 正しいです | 間違いありません | それでお願いします | 確定
  beforeItem: この | その | あの | 私の | の | あと
  afterItem: を | も | の | だけ | のみ | です | で | お願いします
  choosing: でお願いします | をお願いします | お願いします | にします | がいいです | を希望します | です
  replacing: 代替品 | 新品 | 再送
  partly: 一部 | だけ | のみ | 以外 | 片方 | のうち
  and: と | および | それと | ので | けど | ですが | ますが
  counts:
    [
      一つ | ひとつ | 一個 | 一点,
      二つ | ふたつ | 二個 | 二点,
      三つ | 三個 | 三点,
      四つ | 四個 | 四点,
      五つ | 五個 | 五点,
    ]
  sizes: { XS: XSサイズ, S: Sサイズ, M: Mサイズ, L: Lサイズ, XL: XLサイズ | LLサイズ }
  beforeNew: "住所は | 住所を | 届け先は | 届け先を | 配送先は | 配送先を | 送り先を | :"
  politeness: |
    に変更してください | に変更したいです | に変更したい | に変更して | に送ってください | にお願いします
    でお願いします | お願いします | ありがとうございます | です | はい
  same: 同じ | 変更なし | そのまま
  unsure: わかりません | 分かりません | わからない | 分からない | 不明 | 待って | キャンセル
  code: 確認コード | 認証コード | コードは
  resend: 再送 | もう一度 | 新しいコード | 届かない | 届きません | 届いていません | 届いてない | 来ない

periods:
  numbers:
    0.5: [半]
    1: [一, ひと]
    2: [二]
    3: [三]
    4: [四]
    5: [五, 数]
    6: [六]
    7: [七]
    8: [八]
    9: [九]
    10: [十]
    100: [百]
  datesInWords: true
  units:
    day:
      name: ["日[間]"]
      this: [今日, 本日, 今朝]
      last: [昨日, きのう, 昨夜, 昨晩]
      beforeLast: [一昨日, おととい]
    week:
      name: ["週[間]"]
      this: [今週]
      last: [先週]
      beforeLast: [先々週, 先先週]
    month:
      name: ["(か|ヶ|ケ|カ|ヵ|箇)月[間]"]
      this: [今月]
      last: [先月, 前月]
      beforeLast: [先々月, 先先月]
    quarter:
      name: [四半期]
      this: [今四半期]
      last: [前四半期]
    year:
      name: ["年[間]"]
      this: [今年, 本年]
      last: [去年, 昨年]
      beforeLast: [一昨年, おととし]
  recent: ["(過去|直近|最近|ここ|この)[の]{count}{unit}", "{count}{unit}以内"]
  ago: ["{count}{unit}[ほど|くらい|ぐらい]前"]
  dates:
    - "{year}[年]"
    - "[{year}[年][の]]{monthNumber}月"
    - "[{year}[年][の]]{monthNumber}月{day}日"
    - "[{year}[年]]{monthNumber}月{day}[日](から|-|~|〜){lastDay}日[まで]"
    - "[{year}[年]]{monthNumber}(から|-|~|〜){lastMonthNumber}月[まで]"
    - "[{year}[年][の]]第{quarter}四半期"
  since: ["{start}(以降|以後|以来|から)", "{start}から(今|現在)まで"]
  after: ["{start}より(後|あと)"]
  before: ["{end}より[も](前|まえ|以前)"]
  until: ["{end}[末](まで|以前)"]
  between: ["{start}(から|-|~|〜){end}[まで]", "{start}と{end}の間"]
  unreadable:
    - "(今|先|先々)週[の](月|火|水|木|金|土|日)曜"
    - "(今|先|先々)月[の]{day}日"
    - "{start}[の注文](以外|を除|は除|ではなく|じゃなく)"
    - "{start}年度"
  leadIns: ["[いえ|いいえ|では|じゃあ]"]
  beforeOrderNumber: ["(注文|オーダー|受注)[番号|id|no][は|が]"]
  beforeOtherNumber: ["(金額|価格|値段|合計|数量)[は|が]", "(電話|携帯|型番|品番|下4桁)[番号][は|が]", 〒]
  afterOtherNumber:
    ["(円|ドル|ユーロ|ポイント)", "(個|点|枚|回|グラム)", "(年|日間|時間|分|秒)", "(号室|番地|丁目)"]
  otherCodes:
    - (クーポン|割引|プロモ|紹介|招待|エラー)コード
    - (クーポン|ギフトカード|会員番号|シリアル番号|製造番号|郵便番号|電話番号|携帯番号)
  beforeCodeValue: ["(番号|コード)", "(は|が|を)"]
  afterCodeValue: ["が[私の]"]

asks:
  where: [どこ, どのあたり, どの辺]
  progress:
    - (状況|状態|ステータス|進捗|どうなって|どうなり)
    - (発送|出荷|配達|キャンセル)(され|済|しました|したか|したの)
    - (届きました|届いてますか|届いていますか|まだですか|まだ届|追跡したい)
    - 注文[を|の]確認
  when: [いつ, 何日, 何曜日, "あとど(の|れ)(くらい|ぐらい)"]
  arrive: [届く, 届き, 届い, 着く, 着き, 到着, 来る, 来ます, 配達, 発送, 出荷, 受け取れ]
  eta: ["(届け|到着|配達|配送)(予定|日)", 間に合, までに届, "(今日|明日)[中に|には]届"]
  ordered: ["(注文|購入)(した|しました)(の|か|っけ|ん)", "買(った|いました)(の|か|っけ)"]
  orderDate: ["(注文|購入)[した]日"]
  tracking: ["(追跡|伝票|送り状|問い合わせ)(番号|リンク|url)", トラッキング]
  carrier: ["(配送|配達|運送|宅配)(業者|会社)", どこの業者]
  destination:
    - "(届け先|配送先|送り先|住所)(は|を教え|を確認|を知り|って)"
    - (どの住所|どこに届|どこに送|どこ宛)
    - (届け先|配送先|送り先|住所)どこ
  contents: [中身, 内容, 明細, 何が入って, "(何|なに)を(注文|買|購入|頼)"]
  option: [何色, 何サイズ, "どの(色|サイズ)", "(色|サイズ)は(何|どれ)"]
  bought: ["(注文|購入)(した|しました)", 買った, 買いました, 頼んだ]
  orderNumber: ["注文番号(を教え|を忘れ|を知り|は何|がわから|が分から)"]
  money: [いくら, 合計, 総額, 金額, 値段, 価格, 代金, 支払額, 請求額]
  shipping: [送料, 配送料]
  tax: [税]
  discount: [割引, 値引, クーポン]
  method: ["(支払い|支払|決済)方法", どのカード, "何で[支]払"]
  refund: [返金, 払い戻]
  deadline: ["まだ(返品|交換|キャンセル|変更)", いつまで, 期限, "今から[でも](返品|交換|キャンセル|変更)"]
  stock: [在庫, 入荷, 売り切れ, 品切れ, 売って, 取り扱, 扱って, 色違い, サイズ展開, 何色が]
  quantity: [何個, 何点, いくつ, 何枚]
  range: ["(何|なに)を(売って|扱って|販売)", "どんな(商品|もの)(が|を)", 品揃え]
  automated: ["(人間|ロボット|ボット|ai|bot|機械|自動応答)(ですか|なの|でしょうか)"]
  mine: [私の, わたしの, 僕の, 自分の, 注文した, 購入した, 買った, 頼んだ]
  the: [この, その, あの]
  it: [それ, これ, あれ, その注文, この注文]
  past: [でした, ましたか, だった, 払った, 買った, 注文した, 購入した, かかった]
  general:
    [
      通常,
      普通,
      一般的,
      普段,
      ポリシー,
      規定,
      対応して,
      使えます,
      "(何日|どのくらい|どれくらい)[くらい|ぐらい]かかり",
    ]
  hypothetical: [もし, 場合, 仮に, としたら]
  whatAbout: [はどう, のほうは, の方は, じゃあ]
  opener:
    - (ですか|ますか|ましたか|でしたか|ませんか|でしょうか|っけ)
    - (いつ|どこ|いくら|何|なぜ|どう|どの|どれ)
    - (ください|下さい|たい|ほしい|欲しい|お願い|教えて)
  joiner: [それと, それから, あと、, ついでに]
  contrast: [のに, しかし, ではなく, じゃなく]
  reported: ["(キャンセル|返品|返金)(され|済|した注文|した商品|しました|になっ)"]
  aside: [ちなみに, 結局, 正確, 具体的, だいたい, 大体, 一応, 念のため, 改めて]
  hedge:
    - (なら|たら|れば|場合|もし)
    - (しようか|しようと|かも|迷|悩|検討|ところでした|ところだった|つもり)
    - (という|と言|って言|と書|たがって|だそう|誰が|だれが|なぜ|なんで|どうして)
    - (以外|残して|そのまま)
    - (するな|はなし|は無し|はナシ)
    - キャンセル(を|の)(取り消|取消|撤回|キャンセル)
    - キャンセル(にな|と|か|って|すべき|する(か|と|って|らし|そう))
    - (と|って)聞
  idiom:
    - (でき|出来|よけ|よろしけ|可能であ|いただけ|もらえ)れば
    - (でき|出来|いただけ|頂け|もらえ|可能でし|よかっ)たら
    - 可能なら
    - (もし|もしも)(可能なら|できれば|可能であれば)
    - もしもし
    - ならない
    - たらしく
    - キャンセルと(返金|払い戻)
  abilities:
    - (何|なに)が(でき|出来)
  otherAddress:
    - 請求先
    - (前の|古い|旧)住所は

# Verbs are listed by their stems, and `filler` holds the endings and particles. The longest match wins, so a phrase
# must not run into the next word: 返品した would misread 返品したい, and はい would misread 返金はいつ.
router:
  scripts: [Han, Hiragana, Katakana]
  emailAt: アット | アットマーク
  emailDot: ドット
  concepts:
    order: 注文 | ちゅうもん | オーダー | 荷物 | 小包 | 注文番号 | 注文品 | 配送物 | 宅配便
    orders: 注文一覧 | 注文履歴 | 購入履歴 | すべての注文 | 全ての注文 | 全部の注文 | 何件 | 何回注文
    item: 商品 | 品物 | 製品 | アイテム
    bought: 注文した | 注文しました | 購入 | 買った | 買いました | 買って | 頼んだ | 頼みました | 買い物 | ポチった
    history: 履歴 | 一覧 | 過去 | これまで | 今まで | 以前 | リスト | 記録 | 最近の注文 | 注文履歴 | 購入履歴
    spend: いくら使 | 使った金額 | 利用額 | 支出
    email: メールアドレスは | メールは | メアドは
    track: |
      追跡 | 追跡番号 | 伝票番号 | 送り状番号 | 問い合わせ番号 | トラッキング | 配送状況 | 配達状況 | 発送状況
      配送中 | 配達中 | 輸送中 | 届け予定 | 到着予定 | 配達予定 | 配送予定 | 届け日 | 到着日 | 配達日 | 配送業者
      配送会社 | 運送会社
    arrive: 届 | とど | 到着 | 着く | 着き | 着い | 着か | 来る | 来ま | 来て | 来 | 配達済 | 配達完了
    ship: 発送 | 出荷 | 配送 | 配達 | 送 | 届け | 郵送
    late: 遅 | 遅延 | 過ぎ | なかなか | 止まって | 止まった | 紛失 | いつまで経っても | 何日も
    hurry: 急いで | 急ぎ | 早く | 早め | 前倒し
    contents: 内容 | 中身 | 明細 | 詳細 | 合計 | 総額
    cancel: |
      キャンセル | きゃんせる | 取り消 | 取消 | とりけ | 取りやめ | 取り止め | 中止 | 注文をやめ | 購入をやめ
      キャンセルされ | キャンセル済 | キャンセルになっ
    unwanted: |
      いらなくな | 要らなくな | 不要にな | 必要なくな | もういらない | もういりません | 気が変わ | 間違えて | 間違って注文
      誤って | 二重に | 重複 | 気に入ら | 気に入りません
    address: |
      住所 | 届け先 | 配送先 | 送り先 | 送付先 | 配達先 | 発送先 | 宛先 | 宛名 | 受取人 | 郵便番号 | 番地 | 部屋番号
      建物名 | マンション名
    redirect: 転送 | 別の住所 | 違う住所 | 新しい住所 | 別の場所 | 他の住所 | 会社に | 職場に | 実家に | 新居
    return: |
      返品 | 返送したい | へんぴん | 返送 | 送り返 | 返したい | 交換 | 取り替え | 取り換え | サイズを変 | サイズ変更 | サイズに変
      色を変 | 色に変 | サイズや色を変更 | サイズを変更 | サイズに変更 | 色を変更 | 色に変更
    returned: 返品したの | 返品した商品 | 返品したもの | 返品したん | 返品しました | 返送した | 返送しました | 送り返した | 返品済 | 返送済
    refund: 返金 | へんきん | 払い戻 | 払戻 | 金を返 | 金返 | 弁償 | 補償
    refunded: 返金され | 返金済 | 入金 | 振り込まれ | 戻って | 戻り | 戻る | 返ってこ | 返ってき | 返ってく
    damaged: |
      壊れ | こわれ | 破損 | 故障 | 不良 | 不良品 | 割れ | 破れ | 欠け | 傷 | キズ | 汚れ | ひび | へこ | 潰れ | 漏れ
      不具合 | 動かな | 動きません | 穴 | 偽物
    misfit: |
      大きすぎ | 小さすぎ | 大きかった | 小さかった | きつ | ぶかぶか | 合わな | 合いません | サイズが合わな
      サイズが合いません | サイズ違い | サイズが違 | 色が違 | 違う商品 | 別のサイズ | 違うサイズ | 別の色
      大きいサイズ | 小さいサイズ | イメージと違 | 写真と違 | サイズが小さ | サイズが大き
    human: |
      担当者 | 担当 | オペレーター | オペレータ | スタッフ | 人間 | 有人 | 店員 | 店長 | 責任者 | 上司 | 係の
      カスタマーサポート | カスタマーサービス | サポートセンター | 窓口 | 人と話 | 人に代わ | 人につな | 人に繋
      電話して | 電話がほしい | 電話で | 折り返し | 苦情 | クレーム
    bot: ボット | チャットボット | ロボット | 自動応答 | 自動返信 | 機械 | ai | bot
    policy: |
      ポリシー | 規定 | 規約 | 条件 | ルール | 保証 | 営業時間 | 受付時間 | 定休日 | 営業 | 個人情報 | 関税 | 何日以内
      返品期限 | 返品期間 | 開封 | セール品 | クーリングオフ
    payment: 支払 | 決済 | 払え | 代引 | 代金引換 | 後払い | 分割 | 銀行振込 | コンビニ払い | クレジットカード | クレカ | paypal | paypay
    fee: 送料 | 配送料 | 返送料 | 手数料 | 無料 | キャンセル料 | 負担 | 消費税
    shopping: |
      買いたい | 購入したい | 注文したい | 買え | 売って | 販売 | 在庫 | 入荷 | 再入荷 | 売り切れ | 品切れ | サイズ | 色 | カラー | 素材
      割引 | クーポン | セール | カート | 防水 | おすすめ | ギフト | プレゼント | 取り扱 | 値段 | 価格
    service: |
      パスワード | ログイン | 会員 | 退会 | 領収書 | 請求書 | 納品書 | メルマガ | 定期購入 | 定期便 | ポイント | ラッピング
      二重請求 | メールアドレス | 電話番号 | レビュー | 数量 | 個数 | 追加 | 削除
    status: 状況 | 状態 | ステータス | 進捗 | どうなって | どうなり | どうなった | 処理 | 完了 | 承認
    see: 確認 | 見 | 教え | おしえ | 知り | 調べ | 表示 | 照会 | 反映 | チェック
    receive: 受け取 | 受取 | 受領 | 受け
    waiting: 待 | 予定 | はず | 申請した | 依頼した
    missing: 見当たら | 見当たりません | 見つから | 見つかりません | 行方不明
    change: 変更 | へんこう | 変え | 修正 | 訂正 | 直し | 更新
    wrong: 間違 | まちが | 誤り | 違 | ミス | 忘れ | 古い
    moved: 引っ越 | 引越 | 転居
    money: 金 | 代金 | 金額 | 料金 | 円
    account: 口座 | 銀行 | カード | 残高 | アカウント | 利用明細
    someone: 誰か | だれか | どなたか | 人 | サポート
    talk: 話 | つな | 繋 | 代わ | かわって | 連絡 | 相談 | 問い合わせ | 問合せ | 呼ん | チャット
    greeting: |
      こんにちは | こんにちわ | こんばんは | おはよう | はじめまして | もしもし | やあ | ハロー | お世話になります
      お世話になっております | さようなら | 失礼します | バイバイ | お疲れ様 | おつかれさま | 元気
    thanks: |
      ありがとう | ありがと | 有難う | 有り難う | どうも | 感謝 | 助かり | 助かった | たすかり | サンキュー | 解決しました
      以上です | よかった | 良かった
    period: |
      先月 | 今月 | 先々月 | 先週 | 今週 | 今年 | 去年 | 昨年 | 昨日 | 一昨日 | 最近 | か月 | ヶ月 | カ月 | ヵ月 | 週間
      日間 | 半年 | 四半期 | 月 | 年
    latest: 最新 | 直近 | 最近 | 前回 | 最後 | さっき | 先ほど | 先日 | この前 | 一番新しい
    place: 海外 | 国外 | 国際 | 国内 | 離島 | 沖縄 | 北海道 | 日本 | アメリカ | カナダ | 韓国 | 台湾 | 中国 | ヨーロッパ | 地域
    offer: 対応して | 使え | 利用でき | 種類 | 配送方法 | 支払い方法 | 支払方法 | 速達 | 即日 | 日時指定
    off_topic: |
      天気 | 冗談 | ジョーク | 俳句 | 詩を | 宿題 | 占い | 宝くじ | 株価 | ビットコイン | 為替 | 総理 | 大統領 | 首都
      航空券 | ホテル | レストラン | タクシー | 翻訳 | レシピ | ニュース | 試合 | 歌って | アラーム
    where: どこ | 何処 | どのあたり | どの辺
    when: いつ | いつ頃 | 何時 | あと何日 | あとどのくらい | あとどれくらい
    how: どうやって | どうすれば | どうしたら | どのように | 方法 | やり方 | 仕方 | 手順 | 手続き | わからな | 分からな | わかりません | 分かりません
    question: 何 | なに | どれ | どの | どんな | どう | なぜ | なんで | どうして | いくら | いくつ | 誰
    duration: 何日 | どのくらい | どれくらい | どのぐらい | どれぐらい | 日数 | 通常 | 普通 | かかり | かかる | 目安
    if: もし | 場合 | 万が一 | 仮に
    want: たい | したい | ほしい | 欲しい | 希望 | 申請 | 申請したい | 依頼したい | 申し込 | 依頼 | 必要
    unable: できない | できません | 出来ない | 出来ません | 問題 | 困って | 役に立たない | 話にならない
    done: キャンセルされ | キャンセル済 | キャンセルになっ
    okay: 了解 | りょうかい | わかりました | 分かりました | わかった | 承知 | なるほど | オッケー | ok | 大丈夫
    yet: まだ | 未だ | いまだ | もう | すでに | 既に
    not: ない | ません | なかった | なくて
    # Japanese turns a request down after naming it, which is what `withdrawn` reads.
    withdrawn: |
      しないで | はしないで | しない | はしない | しません | はしません | したくない | はしたくない | したくありません
      はしたくありません | せず | はせず | しなくて | はしなくて | 不要 | は不要 | はいらない | はいりません | は結構
      ではなく | じゃなく | ではありません | じゃない | はやめ | をやめ | さないで | は必要ありません | は必要ない
      したいわけでは | したいわけじゃ
    restart: |
      ので | ただ | から | ため
    and: それと | それから | そして | また | ついでに | しかし
    pronoun: それ | これ | あれ | その | この | あの | そちら | こちら
    context: もう一つ | もうひとつ | もう一方 | つ目 | 番目 | 件目 | 最初の | その注文 | 残り | 両方 | じゃあ | のほうは | の方は
    pointer: もう一つ | もうひとつ | もう一方 | つ目 | 番目 | 件目 | 最初の
    mine: 私の | わたしの | 僕の | 自分の
    filler: |
      私 | わたし | 僕 | 自分 | あなた | 私の | わたしの | 僕の | 自分の | 御 | 様 | 方 | 今 | 現在 | 今日 | 明日 | 頃 | 中 | 済
      件 | 分 | 日 | 前 | 時 | 個 | 点 | 一 | 二 | 三 | 物 | 全部 | 全て | 番号 | 可能 | 出来 | 下さい | 願 | 頂 | 致 | 思
      本当 | 大変 | 少し | 至急 | 質問 | 聞 | 伺 | 対応 | 丁寧 | 情報 | 手元 | 宜しく | 申し訳 | 恐れ入ります | 新しい | ー
      すみません | すいません | いただけません | もらえません | くれません | できませんか | 申し訳ありません | ください
      お願いします | お願いいたします | いたします | いただ | ございます | よろしく | です | ます | ました | でした | でしょう
      して | した | します | する | され | でき | ている | ています | あり | ある | について | から | まで | けど | けれど
      いいえ | やっぱり | やはり | ちょっと | すぐ | もの | こと | くらい | ぐらい | もらえ | もらい
      あ | い | う | え | お | か | が | き | ぎ | く | け | げ | こ | ご | さ | し | じ | す | ず | せ | そ | ぞ | た | だ | ち | っ
      つ | て | で | と | ど | な | に | ね | の | は | ば | へ | べ | ほ | ま | み | む | め | も | や | ゃ | ょ | よ | ら | り | る
      れ | ろ | わ | を | ん

  examples:
    order_status: |
      注文の状況を確認する | 注文はどこですか | 荷物は今どこにありますか | いつ届きますか | 商品はいつ届く？ | もう発送されましたか
      発送はいつですか | 注文状況を確認したい | 追跡番号を教えてください | まだ届いていません | 荷物がなかなか届かない
      注文 A-2210 を見る | A-2210はどうなっていますか | 先週買った靴はまだですか | お届け予定日を知りたいです
      注文した商品が届きません | 注文の内容を教えて | 注文の合計はいくらでしたか | 私の注文 | もう一つのほうは？
      最新の注文はどうなってる | 配送業者はどこですか | 注文を確認したいです
    order_history: |
      最近の注文を見る | 注文履歴を見せて | 購入履歴を確認したい | 過去の注文を見たい | 先月の注文 | 今年の注文を教えてください
      これまでに何を買いましたか | 注文一覧 | 先月は何を注文しましたか | 今年いくら使いましたか | 9月の注文を見せてください
      過去3か月の注文 | 先週は？ | すべての注文を表示して | 今月は何件注文した？ | 最近の注文 | 去年買ったもの
    refund_status: |
      返金の状況を確認する | 返金はまだですか | いつ返金されますか | 返金されていません | 返金はどうなっていますか | お金が戻ってこない
      返品したのに返金がない | 返金を確認したい | カードに返金が反映されていません | 返金は完了しましたか | 返金を待っています
      A-2210は返金されましたか | 返送した商品は届きましたか | 返金が遅い | 返金はいつになりますか | 口座に入金がありません
    return_or_refund: |
      商品を返品・交換する | 返品したい | 返品をお願いします | 返金してください | 返金してほしい | 交換したいです | 返品
      注文 A-2210 の商品を返品する | 注文 A-2210 の商品を交換する | 注文 A-2210 のサイズや色を変更する | 返品して返金を受ける
      サイズが合わないので交換したい | 別の色に交換できますか | これは返品できますか | 返品の手続きをしたい | お金を返して
      壊れていたので返品します | 気に入らないので送り返したい | 先週買った靴を返品したいです | 交換する
    cancel_order: |
      注文をキャンセルする | 注文 A-2210 をキャンセルする | キャンセル | キャンセルしたいです | 注文を取り消してください
      キャンセルをお願いします | まだキャンセルできますか | 間違えて注文しました | 注文をやめたい | もういらないのでキャンセルして
      二重に注文してしまった | 昨日買った靴をキャンセルしたい | 発送前に取り消したい | 遅いのでキャンセルします
      注文のキャンセル方法を教えて | 気が変わったので注文を中止したい
    change_address: |
      お届け先を変更する | 注文 A-2210 のお届け先を変更する | 住所変更 | 住所を変更したい | 配送先を変えてください
      住所を間違えました | 引っ越したので送り先を変えたい | 別の住所に送ってほしい | 部屋番号を入れ忘れました
      郵便番号が違います | 職場に届けてもらえますか | 届け先の変更はできますか | 宛名を修正したい | 古い住所になっています
      新しい住所に転送してください
    policy_question: |
      返品ポリシーを教えてください | 返品は何日以内ならできますか | 返品の条件は | 開封後でも返品できますか | 返送料は誰の負担ですか
      送料はいくらですか | いくらから送料無料ですか | 海外に発送できますか | 沖縄にも配送していますか | 配送には何日かかりますか
      どんな支払い方法がありますか | 代引きは使えますか | 保証はありますか | 営業時間を教えて | キャンセル料はかかりますか
      返金には通常どのくらいかかりますか | サイズが合わない場合は交換できますか | 配送方法の種類
    human_agent: |
      担当者と話す | オペレーター | オペレーターにつないでください | 人と話したい | 担当者に代わって | スタッフをお願いします
      有人チャット希望 | 人間と話せますか | 責任者を出して | 誰かと相談したい | ボットでは話にならない | 電話で話したい
      カスタマーサポートに連絡したい | 苦情があります | 注文の件で担当の方を呼んでください
    greeting_or_thanks: |
      こんにちは | おはようございます | こんばんは | はじめまして | お世話になっております | ありがとう | どうも
      ありがとうございました | 助かりました | わかりました、ありがとうございます | 了解です | 解決しました | さようなら
      ご丁寧にありがとうございます | 以上です、失礼します | よろしくお願いします
    out_of_scope: |
      明日の天気は | 冗談を言って | 俳句を作ってください | フランスの首都はどこですか | 航空券を予約したい | 近くのレストランを教えて
      カレーの作り方 | 宿題を手伝って | 昨日の試合は誰が勝った | 富士山の高さは | 英語に翻訳して | 株価はどうなっていますか
      駅はどこですか | 好きな動物は何ですか | 頭が痛いです | 戦争はいつ終わりましたか
    uncovered: |
      これの青はありますか | 在庫はありますか | 再入荷はいつですか | どのサイズがいいですか | 素材は何ですか | クーポンが使えません
      パスワードを忘れました | ログインできない | 退会したい | 領収書を発行してください | メールアドレスを変更したい
      注文に商品を追加したい | 数量を変更したい | 二重請求されています | ラッピングできますか | 注文を変更したい
      傘は売っていますか | 定期便をキャンセルしたい
