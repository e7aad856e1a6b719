# How customers name periods, and the words that they put around numbers. Every list is optional.
# In a phrase, (a|b) is one of the choices, [a|b] is one of them or nothing, and {name} is a slot.
# Letter case, character width and the spaces around digits and punctuation do not matter.
periods:
  # Words combine by themselves, as "twenty" "one" and "three" "hundred" do.
  numbers:
    0.5: ['half [a]']
    1: [one, a, an]
    2: [two, '[a] couple [of]']
    3: [three]
    4: [four]
    # A vague number is read generously, so that no order is missed.
    5: [five, '[a] few', several]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [eleven]
    12: [twelve]
    13: [thirteen]
    14: [fourteen]
    15: [fifteen]
    16: [sixteen]
    17: [seventeen]
    18: [eighteen]
    19: [nineteen]
    20: ['twenty[-]']
    30: ['thirty[-]']
    40: ['forty[-]']
    50: ['fifty[-]']
    60: ['sixty[-]']
    70: ['seventy[-]']
    80: ['eighty[-]']
    90: ['ninety[-]']
    100: ['hundred [and]']
  # Whether those words may stand for the day or the month of a date.
  datesInWords: false

  # `name` is what fills {unit}. The other three are whole calendar units.
  units:
    day:
      name: ['day[s]']
      this: ['today[s]', tonight, 'this (morning|afternoon|evening)']
      last: ['yesterday[s]', last night]
      beforeLast: ['[the] day before yesterday']
    week:
      name: ['week[s]', 'wk[s]']
      this: ['(this|current) week[s]']
      last: ['(last|previous) (week|weeks|weekend|wk)']
      beforeLast: ['[the] week before last']
    month:
      name: ['month[s]']
      this: ['(this|current) month[s]']
      last: ['(last|previous) month[s]']
      beforeLast: ['[the] month before last']
    quarter:
      name: ['quarter[s]']
      this: ['(this|current) quarter']
      last: ['(last|previous) quarter']
      beforeLast: ['[the] quarter before last']
    year:
      name: ['year[s]', 'yr[s]']
      this: ['(this|current) year[s]']
      last: ['(last|previous) year[s]']
      beforeLast: ['[the] year before last']

  # What fills {month}, from January on. Leave it out if months are only numbered.
  months:
    - jan[uary]
    - feb[ruary]
    - mar[ch]
    - apr[il]
    - may
    - jun[e]
    - jul[y]
    - aug[ust]
    - sep[t|tember]
    - oct[ober]
    - nov[ember]
    - dec[ember]

  # From so long ago until today. Without a {count}, it is one.
  recent: ['(last|past|previous|recent) {count} {unit}', '[this] past {unit}', '(in|within|over) the last {unit}']
  # The same, for a short word for "month" that would be misread as a {unit} elsewhere.
  recentMonths: ['(last|past) {count} mo[s]']
  # The day, week, month or year that was so long ago.
  ago: ['{count} {unit} (ago|back)']
  # {year} is digits or one of the named years above. {quarter}, {monthNumber} and {day} are numbers.
  # {lastDay} and {lastMonthNumber} end a short range. Dates such as 2026-09-15 need no phrase.
  dates:
    - '{year} [order|orders|purchases]'
    - '{month} [[,|.|-|of] {year}]'
    - '{month}[.] [the] {day}[st|nd|rd|th] [[,] {year}]'
    - '[the] {day}[st|nd|rd|th] [of] {month} [[,] {year}]'
    - '{day}-{month}-{year}'
    - '{month} {day}[st|th] (-|to) {lastDay}[st|nd|rd|th] [[,] {year}]'
    - '{day}[st|th] (-|to) {lastDay}[st|nd|rd|th] {month} [{year}]'
    - 'q{quarter} [[of] {year}]'
  # The latest such month before this one.
  lastNamedMonth: ['last {month}']
  # {start} and {end} are any of the periods above.
  since: ['since [the (start|beginning) of] {start}', '{start} ((to|until|till) (now|date)|onward[s])']
  between: ['{start} (to|until|till|through|thru|-|~) {end}', 'between {start} and {end}']

  # These single words, and a year in digits, are a period only after one of the prepositions.
  doubtful: [may, mar, march, jan, april, june, august]
  prepositions: [in, during, from, for, of, this, early, mid, late, around]
  # Phrases that only look like a period.
  notPeriods:
    - last (day|week|month|quarter) of
    - this may (be|have|not|take|sound|seem)
    - '{day} may (be|need|take)'

  # What announces an order number, even with no space after it.
  beforeOrderNumber: ['(order|purchase) [number|num|no|id] [is]']
  # What shows that a number is something else: money, a quantity, a phone number, an address.
  beforeOtherNumber:
    - (usd|eur|gbp|cad|aud|cny|rmb|twd|ntd|hkd|jpy)
    - (paid|cost|costs|charged|charged me|spent|worth|qty|quantity)
    - (phone|mobile|tel) [number] [is]
    - (call|text) me (at|on)
    - (zip|zip code|postcode|postal code) [is]
    - (ending|ends) (in|with)
    - (apt|apartment|suite|room|po box|model|sku)
  afterOtherNumber:
    - (dollar|buck|euro|pound|cent|point)[s]
    - (usd|eur|gbp|cad|aud|cny|rmb|twd|ntd|hkd|jpy|yuan|yen)
    - (piece|unit|pc|pack)[s]
    - (items|times|copies|boxes)
    - (second|minute|min|hour|hr|day|week|month|year)[s]
    - (kg|g|ml|mm|cm|km|mah|gb|lbs|oz|miles)
