router:
  examples:
    order_status: [我的订单到哪了？, 到哪了]
    order_history: [我最近的订单, 我想查询上个月的订单]
    refund_status: [退款进度]
    human_agent: [转人工客服]
    greeting_or_thanks: [你好, 谢谢]
    cancel_order: [取消订单]
    change_address: [修改地址]
    return_or_refund: [我要退货]
