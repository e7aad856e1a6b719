# The English file explains each list.
periods:
  numbers:
    0.5: [半]
    1: [一]
    2: [二, 兩, 倆, 一兩]
    3: [三, 兩三]
    4: [四]
    5: [五, 幾]
    6: [六]
    7: [七]
    8: [八]
    9: [九]
    10: [十]
    20: [廿]
    100: [百]
  datesInWords: true

  units:
    day:
      name: [天, 日]
      this: [今天, 今日, 今早, 今晚]
      last: [昨天, 昨日, 昨晚]
      beforeLast: [前天]
    week:
      name: ['[個](週|周|星期|禮拜)']
      this: ['(這|本)[個](週|周|星期|禮拜)']
      last: ['上[一][個](週|周|星期|禮拜)']
      beforeLast: ['上上[個](週|周|星期|禮拜)']
    month:
      name: ['個[多]月']
      this: ['(這|本)[個]月[份]']
      last: ['上[個|一個]月[份]']
      beforeLast: ['上上[個]月']
    quarter:
      name: ['[個]季[度]']
      this: ['(這|本)[個]季[度]']
      last: ['上[一][個]季[度]']
      beforeLast: ['上上[個]季[度]']
    year:
      name: [年]
      this: [今年, 本年度]
      last: [去年, '上[一]年度', 上一年]
      beforeLast: [前年]

  recent:
    - (最近|近|過去|這|前)[的]{count}{unit}
    - '{count}{unit}[之|以](內|來)'
  recentMonths: ['(最近|近|過去){count}月']
  ago: ['{count}{unit}[之|以]前']
  dates:
    - '{year}[年]'
    - '[{year}[年][的]]{monthNumber}月[份]'
    - '[{year}[年][的]]{monthNumber}月{day}(日|號)'
    - '[{year}[年]]{monthNumber}月{day}[日|號](到|至|-|~){lastDay}(日|號)'
    - '[{year}[年]]{monthNumber}(到|至|-|~){lastMonthNumber}月[份]'
    - '[{year}[年]](第{quarter}季[度]|{quarter}季度)'
  since: ['{start}[初](以來|至今|到現在|到目前|以後|之後)', '(從|自){start}(起|開始)', '自從{start}']
  between: ['{start}(到|至|-|~){end}', '{start}(和|與|跟){end}之間']

  notPeriods:
    - (馬|晚|早|網|線|加|以)上
    - (之|以|目|提)前
    - 大前(天|年)
    - (這|上)[個]月餅
    - 這[個](週|周)邊

  beforeOrderNumber: ['(訂單|單)(號|號碼|編號)[是|為]', '訂單[是]']
  beforeOtherNumber:
    - (臺幣|台幣|港幣|人民幣|金額|價格|花了|付了|扣了|數量)[是|為]
    - (電話|手機|手機號|郵遞區號|末四碼|尾號|型號)[號碼][是|為]
  afterOtherNumber: ['(元|塊|美元|美金|人民幣|港幣|臺幣|台幣|積分|點數)', '(件|個|份|次|克|毫升|毫安)', '(年|天|小時|分鐘|秒)', '(室|號樓)']
