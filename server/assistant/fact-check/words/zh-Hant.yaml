# The English file explains each list. Replies and phrases are folded to Simplified characters, so every phrase
# of the Simplified file applies too, and this one adds only the words of Taiwan and Hong Kong.
claims:
  terms:
    您: [妳]
    客服: [服務人員, 同仁]
    更改: [退費, 刷退, 退刷, 異動]
    轉接: [轉由, 轉請]
    到: [配達, 送抵, 出貨, 寄達, 入帳]

  lists:
    trackingLabels: ["(貨運|託運|宅配|包裹|貨態|查詢)(單號|編號|號碼)[為|是]"]
    forNow: [備援]
    placed: [成立, 訂的]
    deliveries: [出貨, 配達]

  states:
    refunded: ["{了}(退費|刷退|退刷)", "(退款|款項)[{figure}]{了}入帳"]
    unshipped: ["[等]待出貨", "準備出貨"]
    shipped: ["{了}出貨", "出貨(了|囉|啦|完成)", "(於|是){figure}[{狀語}]出貨"]
    delivered: ["{了}(配達|送抵|寄達|取貨)", "配送完成"]
    processing: ["(理貨|揀貨)中"]
    on_hold: [保留中]

  units:
    businessDay: ["[個]工作天"]

  currencies:
    HKD: [蚊]
    JPY: [日圓, 日幣]

  carriers:
    TCat: ["黑貓[宅急便]"]
    HCT: [新竹物流]
    Pelican: [宅配通]
    ChunghwaPost: [中華郵政]
