router:
  examples:
    human_agent: [轉接真人客服]
