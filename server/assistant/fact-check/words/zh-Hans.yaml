claims:
  actions: ["已(为|帮)您(取消|转接|退款)"]
