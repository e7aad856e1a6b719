claims:
  actions: ["i('ve| have) (cancelled|refunded)", "i('m| am) transferring"]
