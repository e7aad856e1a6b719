# Sample flow: the shop's system reports a delay, and the bot follows it up.
#   POST /api/v1/events  { "name": "delivery.delayed", "customerId": "c_17", "data": { "orderId": "A-1042" } }
trigger:
  event: delivery.delayed

steps:
  - say:
      en: "Order {{ event.orderId }} is running late, and we're sorry. I'll check on it again in three days."
      zh-Hans: "很抱歉，订单 {{ event.orderId }} 的配送有所延误。我会在三天后再为您查看。"
      zh-Hant: "很抱歉，訂單 {{ event.orderId }} 的配送有所延誤。我會在三天後再為您查看。"
      es: "El pedido {{ event.orderId }} lleva retraso, y lo sentimos. Volveré a comprobarlo dentro de tres días."
      de: "Bestellung {{ event.orderId }} verspätet sich leider. Ich sehe in drei Tagen noch einmal nach."
      fr: "La commande {{ event.orderId }} a du retard, et nous en sommes désolés. Je vérifierai de nouveau dans trois jours."
      ja: "申し訳ございません。ご注文 {{ event.orderId }} の配送が遅れております。3日後に再度確認いたします。"
  - set: { orderId: "{{ event.orderId }}" }

  - waitFor: delivery.arrived
    where: event.orderId == orderId
    timeout: 3d
    onError:
      - run: chase-order
        with: { orderId: "{{ orderId }}" }
      - end: true

  - say:
      en: "Order {{ orderId }} has now arrived. Thank you for your patience."
      zh-Hans: "订单 {{ orderId }} 已经送达，感谢您的耐心等待。"
      zh-Hant: "訂單 {{ orderId }} 已經送達，感謝您的耐心等候。"
      es: "El pedido {{ orderId }} ya ha llegado. Gracias por su paciencia."
      de: "Bestellung {{ orderId }} ist jetzt angekommen. Vielen Dank für Ihre Geduld."
      fr: "La commande {{ orderId }} est arrivée. Merci de votre patience."
      ja: "ご注文 {{ orderId }} が到着しました。お待ちいただきありがとうございました。"
