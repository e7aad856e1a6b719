# The English file explains each list.
periods:
  numbers:
    0.5: [半]
    1: [一]
    2: [二, 两, 俩, 一两]
    3: [三, 两三]
    4: [四]
    5: [五, 几]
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
      name: ['[个](周|星期|礼拜)']
      this: ['(这|本)[个](周|星期|礼拜)']
      last: ['上[一][个](周|星期|礼拜)']
      beforeLast: ['上上[个](周|星期|礼拜)']
    month:
      name: ['个[多]月']
      this: ['(这|本)[个]月[份]']
      last: ['上[个|一个]月[份]']
      beforeLast: ['上上[个]月']
    quarter:
      name: ['[个]季度']
      this: ['(这|本)[个]季度', 本季]
      last: ['上[一][个]季[度]']
      beforeLast: ['上上[个]季[度]']
    year:
      name: [年]
      this: [今年, 本年度]
      last: [去年, '上[一]年度', 上一年]
      beforeLast: [前年]

  recent:
    - (最近|近|过去|这|前)[的]{count}{unit}
    - '{count}{unit}[之|以](内|来)'
  recentMonths: ['(最近|近|过去){count}月']
  ago: ['{count}{unit}[之|以]前']
  dates:
    - '{year}[年]'
    - '[{year}[年][的]]{monthNumber}月[份]'
    - '[{year}[年][的]]{monthNumber}月{day}(日|号)'
    - '[{year}[年]]{monthNumber}月{day}[日|号](到|至|-|~){lastDay}(日|号)'
    - '[{year}[年]]{monthNumber}(到|至|-|~){lastMonthNumber}月[份]'
    - '[{year}[年]][第]{quarter}季度'
  since: ['{start}[初](以来|至今|到现在|到目前|以后|之后)', '(从|自){start}(起|开始)', '自从{start}']
  between: ['{start}(到|至|-|~){end}', '{start}(和|与|跟){end}之间']

  notPeriods:
    - (马|晚|早|网|线|加|以)上
    - (之|以|目|提)前
    - 大前(天|年)
    - (这|上)[个]月饼
    - 这[个]周边

  beforeOrderNumber: ['(订单|单)(号|号码|编号)[是|为]', '订单[是]']
  beforeOtherNumber:
    - (人民币|金额|价格|花了|付了|扣了|数量)[是|为]
    - (电话|手机|手机号|邮编|尾号|型号)[号码][是|为]
  afterOtherNumber: ['(元|块|美元|美金|人民币|港币|积分)', '(件|个|份|次|克|毫升|毫安)', '(年|天|小时|分钟|秒)', '(室|号楼)']
