claims:
  actions: ["已(為|幫)您(取消|轉接|退款)"]
