# Sample sub-flow: if an order is still not delivered, offers to have staff chase it.
inputs: [orderId]

steps:
  - tool: get_order
    with: { orderId: "{{ orderId }}" }
    save: lookup
  - if: lookup.order.status == "shipped" or lookup.order.status == "processing"
    do:
      - ask:
          en: "{{ lookup.order | describe }} It isn't marked as delivered yet. Shall our team chase it?"
          zh-Hans: "{{ lookup.order | describe }}目前还没有送达记录，需要客服人员帮您跟进吗？"
          zh-Hant: "{{ lookup.order | describe }}目前還沒有送達紀錄，需要客服人員幫您追蹤嗎？"
          es: "{{ lookup.order | describe }} Aún no consta como entregado. ¿Quiere que nuestro equipo lo reclame?"
          de: "{{ lookup.order | describe }} Die Zustellung ist noch nicht vermerkt. Soll unser Team nachforschen?"
          fr: "{{ lookup.order | describe }} La livraison n'est pas encore enregistrée. Voulez-vous que notre équipe se renseigne ?"
          ja: "{{ lookup.order | describe }}まだ配達の記録がございません。担当者が確認いたしましょうか？"
        choices:
          "yes":
            {
              en: "Yes, please",
              zh-Hans: 需要,
              zh-Hant: 需要,
              es: "Sí, por favor",
              de: "Ja, bitte",
              fr: "Oui, merci",
              ja: はい、お願いします,
            }
          "no":
            {
              en: "No, it's fine",
              zh-Hans: 不用,
              zh-Hant: 不用,
              es: "No, está bien",
              de: "Nein, danke",
              fr: "Non, merci",
              ja: "いいえ、結構です",
            }
        save: wish
      - if: wish == "yes"
        do:
          - handOff: "Order {{ orderId }} is late, and the customer wants it chased."
        else:
          - say:
              {
                en: "All right.",
                zh-Hans: 好的。,
                zh-Hant: 好的。,
                es: "De acuerdo.",
                de: "In Ordnung.",
                fr: "Très bien.",
                ja: "承知いたしました。",
              }
