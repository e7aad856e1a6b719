# Sample flow: takes down what arrived damaged, then hands the report to staff.
title:
  en: Report a damaged item
  zh-Hans: 报告商品损坏
  zh-Hant: 回報商品損壞
  es: "Informar de un artículo dañado"
  de: "Beschädigten Artikel melden"
  fr: "Signaler un article endommagé"
  ja: "商品の破損を報告する"

trigger:
  intent: damaged_item
  examples:
    - my item arrived damaged
    - it came broken
    - the package was crushed and the product is cracked
    - I received a defective item
    - the one you sent is torn
    - 收到的商品坏了
    - 东西到手就是破损的
    - 收到的商品損壞了
    - 包裹被壓爛，裡面的東西碎了

steps:
  - run: find_order
    with: { includeSettled: true }
    save: found
  - if: found.order == nil
    do:
      - end: true

  - ask:
      en: "I'm sorry about order {{ found.order.id }}. What is damaged, and how?"
      zh-Hans: "很抱歉订单 {{ found.order.id }} 出了问题。请问哪件商品损坏了，情况如何？"
      zh-Hant: "很抱歉訂單 {{ found.order.id }} 出了問題。請問哪件商品損壞了，情況如何？"
      es: "Lamento lo ocurrido con el pedido {{ found.order.id }}. ¿Qué está dañado y qué daño tiene?"
      de: "Das mit Bestellung {{ found.order.id }} tut mir leid. Was ist beschädigt, und wie?"
      fr: "Je suis désolé pour la commande {{ found.order.id }}. Qu'est-ce qui est endommagé, et comment ?"
      ja: "申し訳ございません。ご注文 {{ found.order.id }} のどの商品が、どのように破損していましたか？"
    save: damage

  - ask:
      en: Would you like a replacement or a refund?
      zh-Hans: 您希望换货还是退款？
      zh-Hant: 您希望換貨還是退款？
      es: "¿Prefiere un reemplazo o un reembolso?"
      de: "Möchten Sie Ersatz oder eine Erstattung?"
      fr: "Souhaitez-vous un remplacement ou un remboursement ?"
      ja: "交換と返金のどちらをご希望ですか？"
    choices:
      replacement:
        {
          en: A replacement,
          zh-Hans: 换货,
          zh-Hant: 換貨,
          es: Un reemplazo,
          de: Ersatz,
          fr: Un remplacement,
          ja: 交換,
        }
      refund:
        {
          en: A refund,
          zh-Hans: 退款,
          zh-Hant: 退款,
          es: Un reembolso,
          de: Erstattung,
          fr: Un remboursement,
          ja: 返金,
        }
    save: wish

  # A model helps staff sort their queue, but the report goes through without one.
  - classify: "{{ damage }}"
    into: [cosmetic, unusable, unsafe]
    save: severity
    timeout: 5s
    onError:
      - set: { severity: not assessed }

  - say:
      en: Thank you. I've written that down for our team.
      zh-Hans: 谢谢，我已经为客服人员记录下来了。
      zh-Hant: 謝謝，我已經為客服人員記錄下來了。
      es: "Gracias. Lo he anotado para nuestro equipo."
      de: "Vielen Dank. Ich habe das für unser Team notiert."
      fr: "Merci. Je l'ai noté pour notre équipe."
      ja: "ありがとうございます。担当者向けに記録いたしました。"
  - handOff: "Damaged item in {{ found.order.id }} ({{ severity }}); wants a {{ wish }}. In their words: {{ damage }}"
