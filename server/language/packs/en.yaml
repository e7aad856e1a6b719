# English. To add a language, copy this file under that language's tag and translate it.

# What stands between two sentences.
space: " "

says:
  greeting: "Hello{% if name %}, {{ name }}{% endif %}! {% if shop %}This is {{ shop }}. {% endif %}How can I help?"
  welcome: "You're welcome. I'm here if you need anything else."
  outOfScope: "Sorry, that's outside what this shop can help with. Here is what I can do."
  otherLanguage: "Sorry, I can only chat in {{ languages }}. Would you like to talk to a person?"
  unclear: "I couldn't find an answer to that. I can get you a person, or help with one of these."
  didNotCatch: "Sorry, I didn't catch that."
  fileReceived: "Thanks, I've kept that with this conversation. I can't look at it myself, but our team can. What is it about?"
  fileForPerson: "Thanks, I've kept what you sent. I can't look at it myself, but our team can. Shall I get a person?"
  fileKept: "Thanks, I've kept that for our team. Could you also answer my question above?"
  stopped: "All right. What else can I do for you?"

  handedOff: "I've asked for a member of our team, who will reply here. They can see this chat, so you won't need to explain again."
  handedOffInOutage: "We can't reach our order systems right now, so I've asked for a member of our team, who will reply here."

  placeInQueue: "You are number {{ place }} in the queue."
  closedUntil: "Our team is away until {{ moment }}."
  nobodyAvailable: "Nobody from our team is available at the moment."
  takingLonger: "Sorry, our team is taking longer than usual to answer."
  askForReplyEmail: "Leave your email address, and we can reach you there if you have to go."
  replyByEmail: "If you have to go, we'll send the reply to {{ email }}."
  emailNoted: "Our team will see {{ email }} as the address to reach you at."
  confirmEmail: "Should we reply to you at {{ email }}{% if current %} instead of {{ current }}{% endif %}?"
  useThatEmail: "Yes, use that address"
  notThatEmail: "No, not that address"
  emailKept: "We'll keep {{ email }} as your address."
  emailWithdrawn: "We won't email you{% if email %} at {{ email }}{% endif %} about this chat."
  emailAgain: "Replies will appear here. If you'd like them by email, type the address to use."
  retypeEmail: "I couldn't read that email address. Please type it again, by itself."
  secretHidden: "To keep you safe, what looked like card details or a password has been hidden and not saved. We never need those here, so please don't send them."
  botMeanwhile: "Meanwhile you can go back to the assistant, and keep your place."
  backWithBot: "You're back with the assistant, and you keep your place in the queue. What can it help with?"
  askForRating: "This conversation is resolved. How did we do?"
  thanksForRating: "Thank you for your rating."
  emailSubject: "A reply from {% if shop %}{{ shop }} {% endif %}support"
  emailQuote: "You wrote:"
  emailFooter: "To go on with the conversation, open the chat on our website again."
  mailReceived: "Thank you for your email. A member of our team will read it and reply to you."
  mailAutomatic: "{% if shop %}This is an automatic reply from {{ shop }}.{% else %}This is an automatic reply.{% endif %} To reach our team, reply and ask for a person."
  mailOrder: "Order {{ order }}: {{ status }}"
  mailTotal: "Total: {{ amount }}"
  mailSource: "Help page: {{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "Nothing has changed yet. We can't take a confirmation by email, so please use the link below."
  mailConfirm: "To confirm or decline, open this page by {{ moment }}:\n{{ link }}\n\nIf you did not ask for this, you need do nothing."
  answersByMail: "We have had an answer by email, so our team will reply by email and not here."
  pageConfirm: "Confirm"
  pageDecline: "No, leave it"
  pageConfirmed: "Your request is confirmed"
  pageOutcome: "We send you the outcome by email."
  pageDeclined: "{% if order %}Order {{ order }} stays as it is{% else %}Nothing has changed{% endif %}"
  pageExpired: "This link is no longer valid"
  pageAskAgain: "If you still want the change, reply to our email."

  fromBackup: "Our main order system isn't answering, so I used our backup copy, as of {{ moment }} ({{ age }})."
  fromSomeBackup: "This comes from a backup, as of {{ moment }} ({{ age }})."
  olderHidden: "Older orders may be missing, because I can only see the recent ones."
  outOfSight: "I couldn't find order {{ order }} with your details among the orders that I can see. Please check them. If it is an older order, a person can look it up."
  listOutOfSight: "I can't see any orders of yours{% if period %} {{ period }}{% endif %}, but not every order is open to me. Send me an order's number, or ask for a person."
  backAfterMaintenance: "It is under maintenance and should be back at {{ moment }}."
  listMayBeIncomplete: "The newest orders may be missing."

  tracking: "{% if number %}The {% if carrier %}{{ carrier }} {% endif %}tracking number{% if order %} for order {{ order }}{% endif %} is {{ number }}{% if url %}, and you can follow it at {{ url }}{% else %}.{% endif %}{% elsif url %}You can follow {% if order %}order {{ order }}{% else %}it{% endif %}{% if carrier %} with {{ carrier }}{% endif %} at {{ url }}{% else %}The carrier{% if order %} for order {{ order }}{% endif %} is {{ carrier }}.{% endif %}"
  allOnRecord: "That is all I have on record. If it doesn't answer your question, a person can look into it."
  whichOrder: "Which order do you mean?"
  seeOrder: "See order {{ order }}"
  askIfOrder: "Could you mean order {{ order }}?"
  askForOrderAndEmail: "What's the order number, and the email address used for that order? With those I can look it up for you."
  askForOrder: "What's the order number?"
  askForEmail: "Which email address was used for order {{ order }}?"
  notFound: "I couldn't find order {{ order }} with your details. Please check them and try again."
  unconfirmed: "I can't confirm order {{ order }} right now. Please try again shortly, or ask for a person."
  tooManyAttempts: "There have been too many attempts. Please sign in, try again in 15 minutes, or ask for a person."
  signInExpired: "Your sign-in has expired. Please sign in again to see your orders."
  signInForHistory: "Please sign in to see your order history. I can also look up one order, by its number and email address."

  period: "{% if from == to %}on {{ from }}{% else %}from {{ from }} to {{ to }}{% endif %}"
  periodUntil: "up to {{ to }}"
  history: "I found {{ count }} {{ count | plural: one: 'order', other: 'orders' }}{% if item %} with “{{ item }}”{% elsif hasItem %} with that item{% endif %}{% if period %} {{ period }}{% elsif hasItem == false %} in all{% endif %}:"
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "I don't see any orders {% if period %}{{ period }}{% else %}on your account{% endif %}."
  listUnconfirmed: "I can't confirm your orders {% if period %}{{ period }} {% endif %}right now. Please try again shortly, or ask for a person."
  more: "Older ones not shown: {{ count }}. Name a shorter period to see them."
  undated: "Orders with no date on record, which I couldn't place in a period: {{ count }}."

  refund: "A refund{% if amount %} of {{ amount }}{% endif %} was recorded{% if order %} for order {{ order }}{% endif %}{% if day %} on {{ day }}{% endif %}."
  noRefundOn: "No refund has been recorded for {% if order %}order {{ order }}{% else %}it{% endif %} so far."
  refundsUnconfirmed: "I can't confirm a refund from the orders that I can see. Send me the order number and I'll check that one."
  noRefunds: "I see no refund or return recorded on your recent orders."

  fromArticle: "From our help page “{{ title }}”:\n{{ text }}"
  notMentioned: "I don't see {{ topic }} mentioned there."
  underHeading: "As for {{ heading }}: {{ text }}"
  subheading: "{{ heading }} ({{ above }})"
  noArticle: "I couldn't find that in our help articles. Shall I get a person?"

  refundOwed: "A refund of {{ amount }} has been owed on order {{ order }} since {{ day }}. I see no payment of it recorded yet."

  askReturnOrExchange: "Would you like to return it for a refund, or exchange it for another size or color?"
  askForReason: "What is your reason for cancelling?"
  askForAddress: "What is the new address for order {{ order }}? Please give the street, the town and the postal code."
  askIfAddress: "I read the new address for order {{ order }} as: {{ address }}. Is that right? If not, please send it again, corrected."
  askForCity: "Which town or city is that in?"
  askForRegion: "Which state or region?"
  notInCountry: "That doesn't look right for this country."
  askForPostalCode: "And the postal code?"
  askForMoreItems: "So far: {{ items }}. Anything else from order {{ order }}? Please include it all in this request."
  askForQuantity: "{{ item }}: how many?"
  askForVariant: "{{ item }}: which one would you like instead?"
  noOtherVariant: "{{ item }}: no other size or color is in stock right now."

  pleaseConfirm: "Please check this and confirm. Nothing changes until you do."
  canChange: "{% case kind %}{% when 'cancel_order' %}I can cancel order {{ order }} for you.{% when 'change_address' %}I can send order {{ order }} to that address instead.{% when 'return_items' %}I can start a return{% if items %} of the {{ items }}{% endif %} from order {{ order }}.{% when 'swap_items' %}I can swap {% if items %}the {{ items }}{% else %}that{% endif %} in order {{ order }} for {{ replacements }}, which we have in stock.{% else %}I can start an exchange{% if items %} of the {{ items }}{% endif %} from order {{ order }} for {{ replacements }}, which we have in stock.{% endcase %}{% if day %} The last day to ask for it is {{ day }}.{% endif %}"
  useTheCard: "Nothing has changed yet. {% if request %}To go ahead with “{{ request }}”, press Confirm on its card or say yes.{% else %}Please use the buttons on each card to confirm or decline.{% endif %}"
  cardStillOpen: "You haven't confirmed “{{ request }}”, so that hasn't been done."
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "Reason: {{ reason }}"
  cardRefund: "Refund due: {{ amount }}"
  cardPayment: "Extra to pay: {{ amount }}"
  cardSamePrice: "No difference in price"
  cardUnpaid: "No payment on record"
  cardRefundUnknown: "Our team will check what was paid"
  cardDeclined: "All right. {% if order %}Order {{ order }} stays as it is.{% else %}Nothing has changed.{% endif %} Tell me if you would like something else."
  cardExpired: "That request was not confirmed in time, so {% if order %}order {{ order }} stays as it is{% else %}nothing has changed{% endif %}. Ask again if you still want it."
  cardReplaced: "The earlier card no longer applies."

  queued: "Your request is received, but not done yet. We'll tell you here as soon as it is."
  queuedInOutage: "Your request is received, but not done yet: our main order system isn't answering. We'll try it as soon as that is back, and tell you how it went."
  awaitingApproval: "Your request is received. Our team has to approve it first, and we'll tell you what they decide."
  approved: "Our team has approved it."
  turnedDown: "Sorry, our team has turned down this request{% if order %}, so order {{ order }} stays as it is{% endif %}.{% if reason %} Their reason: {{ reason }}{% endif %}"
  passedToStaff: "Your request is received, but not done yet. Our team has to make this change by hand, and we'll tell you when they have."
  outcomeUnknown: "I can't confirm whether your request went through. Our team will check, and we'll tell you. There is no need to ask again."
  callDone: "Your request “{{ request }}” is done."
  changePending: "Your request “{{ request }}” is received, but not done yet."
  refundToFollow: "You are owed a refund of {{ amount }}. Our team has been told, and will arrange it."
  nothingToRefund: "We have no payment on record for it. If you have paid, please tell our team."
  refundToWorkOut: "Our team will check what you have paid, and work out any refund."
  totalAltered: "Our order system changed the order's total along with the address. Our team has been told, and will look into it."
  paymentToFollow: "There is {{ amount }} more to pay. Our team will tell you how."
  notMade: "Sorry, that change was not made."
  staffTold: "Our team has been told."

  changeNeedsStaff: "I can't make that change to order {{ order }} myself."
  changeClashes: "An earlier request {% if order %}for order {{ order }} {% endif %}has to be finished first."
  pastWindow: "it was delivered on {{ day }}, more than {{ days }} days ago"
  stillOnItsWay: "it is still on its way"
  readyToCollect: "it is waiting to be collected"
  alreadyCollected: "it has already been collected"
  swappedBefore: "its items have been swapped once, and that is final"
  sameAddress: "Order {{ order }} is already going to that address."
  orderChanged: "it or its prices are no longer as they were on the card"
  refundAfterReturn: "The refund due for it is {{ amount }}, which our team will arrange."
  whatCanChange: "I can cancel a whole order, change its address, or swap, exchange or return its items. For any other change, our team can help."
  onlyWholeOrders: "I can only cancel order {{ order }} as a whole. To take something out of it, our team can help."
  withdrawWithStaff: "I can't take back a request that you have confirmed, but our team may be able to. Shall I get a person?"
  noSuchVariant: "{{ item }}: I can't change it to that."
  alreadyCancelled: "Order {{ order }} has already been cancelled."
  onceDelivered: "Once it has been delivered, you can ask me for {% if isExchange %}an exchange{% else %}a return{% endif %}{% if days %} within {{ days }} days{% endif %}."
  correction: "Our main order system is back, and order {{ order }} has changed since the backup copy that I showed."
  correctionGone: "Our main order system is back, and I can no longer find order {{ order }} there. Please ask for a person if that is unexpected."

  signInToChange: "To make that change, please sign in first, so that I know it's you, and then ask me again. If you can't sign in, I can get you a person."
  personToChange: "I can't make that change myself, because I can't confirm here that the order is yours. Our team can help with it."
  codeSent: "First I need to know that it's you. If an order has the address {{ email }}, a six-digit code is on its way there. Please enter it within 10 minutes."
  codeAccepted: "Thank you, that is the right code."
  codeWrong: "That is not the right code. You have {{ count }} more {{ count | plural: one: 'try', other: 'tries' }}."
  codeSpent: "That code can't be used. If you need a new one, ask for the change again."
  tooManyCodes: "Too many codes have been sent. Please sign in, try again later, or ask for a person."
  codeSubject: "Your code for {% if shop %}{{ shop }} {% endif %}support"
  codeLetter: "Your code is {{ code }}\n\nEnter it in the chat on our website within 10 minutes. It lets you change your orders, so give it to nobody else. If you did not ask for it, you need do nothing."

  hello: "Hi {% if name %}{{ name }}{% else %}there{% endif %}!"
  yes: "Yes."
  notYet: "Not yet."
  goodbye: "Thanks for getting in touch. Take care!"
  thanks: "Thanks for letting me know{% if name %}, {{ name }}{% endif %}."
  glad: "I'm glad to hear that!"
  understood: "I understand."
  sorry: "I'm sorry about that."
  sorryToHear: "I'm sorry to hear that{% if name %}, {{ name }}{% endif %}."
  sorryUpset: "I understand how frustrating this is, and I'm really sorry{% if name %}, {{ name }}{% endif %}."
  sorryWait: "I'm sorry for the wait{% if name %}, {{ name }}{% endif %}."
  sorryWorry: "I'm sorry for the worry{% if name %}, {{ name }}{% endif %}."
  sorryConfusion: "I'm sorry for the confusion{% if name %}, {{ name }}{% endif %}."
  sorryNotArrived: "I'm sorry {% if thing %}you haven't received your {{ thing }}{% else %}it hasn't reached you{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryDamaged: "I'm so sorry to hear {% if thing %}your {{ thing }}{% else %}it{% endif %} arrived damaged{% if name %}, {{ name }}{% endif %}."
  sorryFaulty: "I'm sorry {% if thing %}about the trouble with your {{ thing }}{% else %}it isn't working as it should{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryWrongItem: "I'm sorry you didn't get what you ordered{% if name %}, {{ name }}{% endif %}."
  sorryMissingItem: "I'm sorry {% if thing %}about the missing {{ thing }}{% else %}that something is missing{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryFit: "I'm sorry {% if thing %}the {{ thing }} didn't work out{% else %}it isn't right for you{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryAskedAgain: "I'm sorry you've had to ask again{% if name %}, {{ name }}{% endif %}."
  automated: "I'm an automated assistant, not a person. I can bring in someone from our team whenever you like."
  canDo: "I can look up your orders, help with changes, returns and exchanges, and answer questions about our products and policies."
  nothingChanged: "Nothing has been changed in this chat."
  contactDetails: "You can reach us at {{ details }}."

  withDetail: "{{ name }} ({{ detail }})"
  unnamedItem: "an item"
  moreItems: "{{ count }} more"
  shippedOn: "{% if order %}Order {{ order }}{% else %}It{% endif %} shipped on {{ day }}."
  deliveredOn: "{% if order %}Order {{ order }}{% else %}It{% endif %} was delivered on {{ day }}."
  parcelInTransit: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} is on its way."
  parcelDelayed: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} has been delayed, the carrier says."
  parcelAttempted: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} could not be handed over at the carrier's last try."
  parcelFailed: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} could not be delivered."
  parcelReady: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} is ready to be collected."
  parcelCollected: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} has been collected."
  parcelDelivered: "{% if items %}The parcel with {{ items }}{% elsif order %}Order {{ order }}{% else %}It{% endif %} has been delivered."
  partlyShipped: "Part of {% if order %}order {{ order }}{% else %}it{% endif %} has shipped."
  stillToShip: "Still to be sent: {{ items }}."
  parcelSent: "One parcel has {{ items }}."
  parcelInTrouble: "The carrier reports a problem with one parcel."
  isDue: "{% if order %}Order {{ order }}{% else %}It{% endif %} should arrive by {{ day }}."
  noDelay: "I see no sign of a delay{% if order %} with order {{ order }}{% endif %}."
  wasDue: "{% if order %}Order {{ order }}{% else %}It{% endif %} was expected by {{ day }}, and isn't marked as delivered yet."
  carrierIs: "{{ carrier }} is the carrier{% if order %} for order {{ order }}{% endif %}."
  dueTooLate: "That's after {{ by }}, so I'm afraid it may not reach you in time."
  dueInTime: "{% if days == 0 %}That's just in time{% else %}That leaves {{ days }} {{ days | plural: one: 'day', other: 'days' }} to spare before {{ by }}{% endif %}, though the date is an estimate."
  notShippedYet: "{% if order %}Order {{ order }}{% else %}It{% endif %} hasn't shipped yet{% if lacksDate or lacksTracking %}, so there's no {% if lacksDate %}delivery date{% endif %}{% if lacksDate and lacksTracking %} or {% endif %}{% if lacksTracking %}tracking number{% endif %} so far{% endif %}."
  shippedWithout: "I don't have a {% if lacksDate %}delivery date{% endif %}{% if lacksDate and lacksTracking %} or {% endif %}{% if lacksTracking %}tracking number{% endif %} for it{% if isTracked %}, but the carrier's tracking will show the latest{% endif %}."
  orderHas: "{% if isAll %}You ordered {{ items }}{% if order %} in order {{ order }}{% endif %}{% else %}{% if order %}Order {{ order }}{% else %}It{% endif %} includes {{ items }}{% endif %}."
  orderSummary: "{% if order %}In order {{ order }}, you{% else %}You{% endif %} ordered {{ items }}{% if day %} on {{ day }}{% endif %}{% if total %}, for a total of {{ total }}{% endif %}."
  orderHasList: "{% if order %}Order {{ order }}{% else %}It{% endif %} {% if isAll %}contains{% else %}includes{% endif %}:"
  itemAtPrice: "{{ item }} at {{ price }}{% if quantity != 1 %} each ({{ total }} in all){% endif %}"
  orderTotal: "The total{% if order %} for order {{ order }}{% endif %} is {{ amount }}."
  orderAllItems: "The total of {{ total }}{% if order %} for order {{ order }}{% endif %} is just the price of the items, with nothing added."
  orderBreakdown: "The total of {{ total }}{% if order %} for order {{ order }}{% endif %} is {{ goods }} for the items{% if shipping %}, plus {{ shipping }} for shipping{% endif %}{% if tax %}, plus {{ tax }} in tax{% endif %}{% if discount %}, less a discount of {{ discount }}{% endif %}.{% if isShippingCovered %} So the discount cancels out the shipping fee.{% endif %}"
  orderPaid: "{% if isZero %}I see no payment recorded{% else %}You paid {{ amount }}{% endif %}{% if order %} for order {{ order }}{% endif %}."
  paymentNotShown: "I can't see the payment itself."
  orderShippingCost: "Shipping{% if order %} on order {{ order }}{% endif %} was {% if isZero %}free{% else %}{{ amount }}{% endif %}."
  orderDiscount: "{% if isZero %}No discount{% else %}A discount of {{ amount }}{% endif %} was applied{% if order %} to order {{ order }}{% endif %}."
  orderTax: "{% if isZero %}No tax was charged{% if order %} on order {{ order }}{% endif %}{% else %}The tax{% if order %} on order {{ order }}{% endif %} was {{ amount }}{% endif %}."
  placedOn: "{% if order %}Order {{ order }}{% else %}It{% endif %} was placed on {{ day }}."
  orderNumberIs: "Your order number{% if items %} for the {{ items }}{% endif %} is {{ order }}."
  paidWith: "{% if isPaid %}You paid{% if order %} for order {{ order }}{% endif %} with{% else %}The payment method{% if order %} for order {{ order }}{% endif %} is{% endif %} {{ method }}."
  addressedTo: "The delivery address{% if order %} for order {{ order }}{% endif %} is {{ address }}."
  signInToSee: "For privacy, I can show the address and payment details of order {{ order }} only to the person who placed it, once they're signed in."
  notOnRecord: "I don't have {{ field }} on record{% if order %} for order {{ order }}{% endif %}."
  fieldItems: "the items"
  fieldPrices: "every item's price"
  fieldTotal: "the total"
  fieldPaid: "the amount paid"
  fieldShippingCost: "the shipping cost"
  fieldDiscount: "a discount"
  fieldTax: "the tax"
  fieldPlaced: "the order date"
  fieldPaymentMethod: "the payment method"
  fieldAddress: "the delivery address"
  someOrders: "Here {% if count == 1 %}is the order{% else %}are the {{ count }} orders{% endif %} I found:"
  noOrderWith: "I don't see {% if item %}“{{ item }}”{% else %}that item{% endif %} in {% if isSure %}any of your orders{% else %}the orders that I can see right now{% endif %}{% if period %} {{ period }}{% endif %}."

  inStock: "We have {% if count %}{{ count }} of {% endif %}the {{ item }} in stock{% if price %}, at {{ price }}{% endif %}."
  stockUnknown: "I can't see whether the {{ item }} is in stock."
  onBackOrder: "The {{ item }} can be ordered, but is on back order, so it may take longer to ship."
  enoughFor: "{% if missing > 0 %}That's {{ missing }} short of the {{ wanted }} you need, I'm afraid{% else %}That's enough for the {{ wanted }} you need{% endif %}."
  stockCount: "{% if price %}{{ price }}, {% endif %}{{ count }} available"
  soldOut: "I'm afraid we're sold out of the {{ item }} at the moment."
  alsoSoldOut: "We're sold out of {{ variants }} at the moment."
  comesIn: "We {% if isInstead %}do have it{% else %}have the {{ product }} in stock{% endif %} in {{ variants }}{% if price %}, {% if count == 2 %}both {% elsif count > 2 %}all {% endif %}at {{ price }}{% endif %}."
  comesInList: "{% if isInstead %}We do have these in stock{% else %}Here is what we have in stock for the {{ product }}{% endif %}{% if price %}, at {{ price }}{% endif %}:"
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "The price of the {{ item }} is {{ price }}."
  noPrice: "I don't have a price on record for the {{ item }}."
  noSuchOption: "I don't see {% if option %}“{{ option }}”{% else %}that{% endif %} among the options for the {{ item }}."
  fromDescription: "About the {{ item }}: {{ text }}"
  productIs: "The {{ item }} is {{ text }}"
  productDoes: "The {{ item }} {{ text }}"
  productHas: "For the {{ item }}, {{ text }}"
  notInDescription: "Our details for the {{ item }} don't mention “{{ topic }}”, so I can't say for sure."
  noMoreDetail: "I don't have more detail than that, so I can't say for sure."
  noDescription: "I don't have further details on the {{ item }}."
  noSuchProduct: "I'm sorry, I don't see {% if topic %}any {{ topic }}{% else %}that{% endif %} in our range."
  rangeIncludes: "Our range includes {{ products }}."
  rangeList: "Our range includes:"
  fromPrice: "from {{ price }}"
  soldOutLabel: "sold out"
  productUnconfirmed: "I can't confirm right now whether we have {% if topic %}“{{ topic }}”{% else %}that{% endif %}."

  theOrder: "order {{ order }}"
  theOrders: "orders {{ orders }}"
  theProduct: "the {{ item }}"
  yourItem: "your {{ item }}"
  times: "{{ quantity }} of {{ item }}"
  sumOf: "The total for {{ things }} is {{ amount }}{% if side %}, which is {% case side %}{% when 'under' %}under{% when 'over' %}over{% else %}exactly{% endcase %} {{ mark }}{% endif %}."
  withFee: "With the {{ fee }} added, that comes to {{ amount }}."
  beforeRefunds: "That is before any refunds or cancellations."
  afterRefunds: "After {{ refunded }} in refunds, that is {{ amount }}."
  difference: "The difference is {{ amount }}: {{ high }} for {{ dearer }}, against {{ low }} for {{ cheaper }}."
  noDifference: "There's no difference in price: {{ cheaper }} and {{ dearer }} are both {{ low }}."
  cheapest: "{% if isWholeRange %}Of the options for the {{ product }}, the{% elsif things %}Of {{ things }}, the{% else %}Of the {{ count }} that I compared, the{% endif %} cheapest{% if inStock %} in stock{% endif %} {{ ties | plural: one: 'is', other: 'are' }} {{ winners }}, at {{ amount }}."
  dearest: "{% if isWholeRange %}Of the options for the {{ product }}, the{% elsif things %}Of {{ things }}, the{% else %}Of the {{ count }} that I compared, the{% endif %} most expensive{% if inStock %} in stock{% endif %} {{ ties | plural: one: 'is', other: 'are' }} {{ winners }}, at {{ amount }}."
  countOf: "That makes {{ count }} in all: {{ things }}."
  dayAfter: "{% if isForecast %}If order {{ order }} arrives on {{ from }} as expected,{% else %}For order {{ order }}, {% case after %}{% when 'placed' %}placed on{% when 'expected' %}expected by{% else %}delivered on{% endcase %} {{ from }},{% endif %} {{ count }} {% case unit %}{% when 'business_days' %}business day{% when 'days' %}day{% when 'months' %}month{% else %}year{% endcase %}{{ count | plural: one: '', other: 's' }} {% if standing == 'past' %}ran out on{% else %}takes you to{% endif %} {{ day }}{% if unit == 'business_days' %}, holidays aside{% endif %}{% if standing == 'within' %}, so you're still within that{% endif %}."
  countOfOptions: "{% if isWholeRange %}There {{ count | plural: one: 'is', other: 'are' }} {{ count }} {{ count | plural: one: 'option', other: 'options' }} for the {{ product }}{% else %}That makes {{ count }} of the options for the {{ product }}{% endif %}, with {{ inStock }} in stock right now."

  sendTheRest: "If you asked about something else too, please send that by itself."
  wouldRefund: "You would get {{ amount }} back{% if count > 1 %} for {% if count == 2 %}both{% else %}all {{ count }}{% endif %} items{% endif %}."
  wouldPay: "There would be {{ amount }} more to pay."
  wouldNeedApproval: "Our team would have to approve it first."
  needsSignIn: "You'll need to sign in first, or otherwise show that the order is yours."
  offerChange: "Would you like me to {% case kind %}{% when 'cancel_order' %}start the cancellation{% when 'return_items' %}start the return{% when 'exchange_items' %}start the exchange{% when 'swap_items' %}make the swap{% else %}change it{% endcase %}?"
  sendBackInstead: "You can {% if isExchange %}exchange items from it{% else %}return it{% endif %} instead."
  cancelInstead: "You can cancel it instead."
  confirmRequest: "This is the request that I would send for you."

  dataFound: "Here is what I found:"
  noData: "I checked, and found nothing on record for that."
  valueYes: "Yes"
  valueNo: "No"
  noInformation: "I'm sorry, I couldn't find {% if topic %}any information on {{ topic }}{% else %}that information{% endif %}."
  noBankDetail: "I can't see your bank or card statement."
  noShipDate: "I can't see the exact day on which it ships."
  noParcelDetail: "I can't see exactly where the parcel is or what time it will come, but the carrier's tracking may show that."
  noReturnProgress: "I can't see whether a return has reached us."
  noDelayReason: "I can't see the reason for any delay."
  noCancelReason: "I can't see why orders are cancelled, or by whom."
  noRestockDate: "I'm afraid I don't have a date for when it will be back."
  noSignature: "I can't see whether a delivery needs a signature, but the carrier can tell you."
  noFutureOffers: "I don't have any information on current or upcoming offers."
  noOutageEnd: "We're having trouble with our order system at the moment, and I don't know yet when it will be fixed. I can still look up orders for you here."
  cannotRefund: "I can't issue a refund myself."
  cannotReplace: "I can't send a replacement myself."
  cannotDiscount: "I'm afraid I can't give discounts, apply codes or adjust prices myself."
  cannotAddItems: "I'm afraid I can't add anything to an order that has been placed."
  cannotRemoveItems: "I'm afraid I can only cancel an order as a whole, and can't take single items out of it myself."
  cannotChangeDelivery: "I'm afraid I can't change how or when an order is delivered."
  cannotContactCarrier: "I can't contact the carrier myself."
  cannotChangePayment: "I'm afraid I can't change how an order is paid or refunded."
  cannotChangeAccount: "I'm afraid I can't change your account or its details from this chat."
  cannotChangeEmails: "I can't change your email preferences myself, though a marketing email usually has an unsubscribe link at the bottom."
  cannotPlaceOrder: "I can't place an order for you from this chat, but you can do that on our website."
  cannotSendDocument: "I'm afraid I can't send receipts or invoices myself."
  cannotSendLabel: "I can't send a label myself."
  cannotAlert: "I'm afraid I can't tell when it will be back, or set up a stock alert."
  cannotUndo: "I'm afraid I can't undo that myself."
  cannotSwapProduct: "I'm afraid I can only swap an item for another size or color, and not for a different product."
  cannotCombine: "I'm afraid I can't combine or split orders."
  cannotGiftWrap: "I'm afraid I can't add gift wrapping or a note to an order myself."
  cannotReserve: "I'm afraid I can't hold or reserve items."
  cannotMessage: "I'm afraid I can't call, text or email you myself."
  cannotDeleteAccount: "I can't delete your account or data myself."
  cannotWithdraw: "I'm afraid I can't withdraw a return or exchange request myself."
  cannotReinstate: "I'm afraid I can't reinstate a cancelled order."
  cannotInstruct: "I'm afraid I can't add delivery instructions to an order."
  cannotSpeedUp: "I'm afraid I can't speed up an order or upgrade its shipping myself."
  cannotMakeException: "I'm afraid I can't make an exception to that myself."
  cannotCompensate: "I'm afraid I can't offer compensation, credit or free items myself."
  cannotDo: "I'm afraid that isn't something I can do myself."
  cannotShowOthers: "I'm sorry, but for privacy I can only discuss your own orders and details. Whoever placed that order can check it here themselves."
  mayBeOutOfDate: "What I see of order {{ order }} is from our backup copy, so it wouldn't show anything that has changed since that was made."
  isUpToDate: "That's up to date: I've just checked order {{ order }} in our order system."
  adviseConfirmCard: "{% if request %}The card above is for “{{ request }}”{% if items %}, and covers only the {{ items }}{% endif %}. {% endif %}Nothing changes until you press Confirm on {% if request %}it{% else %}a card{% endif %}."
  adviseReorder: "If you'd rather, I can cancel order {{ order }}, so that you can place a new one with just what you want."
  adviseNoPromise: "I can't promise a particular date, though."
  adviseBusinessDays: "Bear in mind that weekends and public holidays aren't business days."
  adviseKeepPhoto: "If you can, attach a photo here so that our team can see it."
  adviseAskGiver: "Whoever bought it for you may have the order number on their receipt."
  adviseCheckBack: "Ask me again once it has shipped, and I'll look up the latest for you."
  adviseNoReorder: "We have your order {{ order }}, so there's no need to order again."
  adviseAskCarrier: "You could ask {% if carrier %}{{ carrier }}{% else %}the carrier{% endif %} about delivery options, such as redirecting or holding the parcel{% if number %}, using tracking number {{ number }}{% endif %}."
  adviseTellMe: "If that doesn't settle it, tell me and I'll pass this to our team."
  adviseCheckStatement: "If your statement shows something different, tell me and I'll pass this to our team."
  adviseStopUsing: "To be safe, please stop using it for now."
  adviseAskBank: "Your bank or card provider may be able to tell you more."
  adviseCheckSpam: "It's worth checking your spam folder too."
  adviseLostNumber: "The order number is usually in the confirmation email. If you have an account, you can sign in instead."
  adviseOrderSeparately: "You can place a new order on our website."
  adviseLookAround: "It's worth checking around your door and with your neighbors, in case it was left nearby."

  problemItem: "Which item from order {{ order }} is it about? You can say “skip”."
  problemPhoto: "Please attach a photo{% if item %} of the {{ item }}{% else %} of what arrived{% endif %}, and I'll pass this to our team with it. Or say “skip”, and I'll pass it on without one."
  problemNoted: "I've noted that."
  problemFiled: "I've written this up for our team{% if order %}, under order {{ order }}{% endif %}{% if hasFiles %}, with what you attached{% endif %}."

  askForOrderEmail: "Which email address did you use for the order? With that I can look it up for you."
  askToSignIn: "Could you sign in first? I need to know it's you for that."
  askForProduct: "Which product do you have in mind?"
  askForNewAddress: "What's the full new address, with the street, town and postal code?"
  askForItems: "Which item from order {{ order }}{% if items %} do you mean: {{ items }}{% endif %}?"
  askWhichVariant: "Which option of the {{ item }} would you like?"
  askForPhoto: "Could you attach a photo here, so that our team can see it?"
  askForDetails: "Could you tell me a little more?"
  askWhatHelp: "What can I help you with?"
  askForPerson: "{% case purpose %}{% when 'find_out' %}Would you like me to check with our team?{% when 'chase' %}Would you like me to ask our team to chase it?{% when 'put_right' %}Shall I pass this to our team now, so that they can look into putting it right?{% when 'decide' %}I can put it to our team, though I can't promise what they'll decide. Would you like me to?{% when 'check_payment' %}Would you like me to ask our team to check the payment?{% when 'check_refund' %}Would you like me to ask our team to check where your refund stands?{% when 'do_it' %}Our team may be able to help with that. Shall I pass it to them now?{% else %}Would you like me to pass this to our team?{% endcase %}"
  orPerson: "Otherwise, I can pass this to our team."
  askAnythingElse: "Is there anything else I can help with?"

  labelStreet: "Street address"
  labelUnit: "Apartment or unit"
  labelCity: "Town or city"
  labelRegion: "State or region"
  labelPostalCode: "Postal code"
  labelCountry: "Country"
  labelRecipient: "New recipient"
  labelItems: "These items:"

  chooseCancel: "Cancel an order"
  chooseAddress: "Change the delivery address"
  chooseReturnOrExchange: "Return or exchange an item"
  chooseReturn: "Return for a refund"
  chooseExchange: "Exchange"
  chooseEverything: "Everything"
  chooseNoMore: "That's all"
  chooseCorrect: "That's right"
  chooseSkip: "Skip"
  chooseNoPhoto: "Send without a photo"
  chooseSendReport: "Yes, pass it on"
  chooseOrderStatus: "Where is my order?"
  chooseOrderHistory: "My recent orders"
  chooseRefundStatus: "Refund status"
  chooseNo: "No, thanks"
  choosePerson: "Talk to a person"

# A title heads a card and is a quick reply too, so the router must be sure of it.
changes:
  cancel_order:
    title: "Cancel order {{ order }}"
    can: "You can still cancel order {{ order }}{% if untilShipped %}, as long as it hasn't shipped{% endif %}."
    done: "Order {{ order }} is now cancelled."
    cannot: "I'm afraid I can't cancel order {{ order }}, as {{ because }}."
  change_address:
    title: "Change the address of order {{ order }}"
    can: "You can still change the delivery address of order {{ order }}{% if untilShipped %}, as long as it hasn't shipped{% endif %}."
    done: "Order {{ order }} now has the new address."
    cannot: "I'm afraid I can't change the address of order {{ order }}, as {{ because }}."
  swap_items:
    title: "Swap items in order {{ order }}"
    can: "You can still swap {% if items %}the {{ items }}{% else %}items{% endif %} in order {{ order }} for another size or color{% if untilShipped %}, as long as it hasn't shipped{% endif %}."
    done: "The items in order {{ order }} are swapped."
    cannot: "I'm afraid I can't swap items in order {{ order }}, as {{ because }}."
  return_items:
    title: "Return items from order {{ order }}"
    can: "You can still return {% if items %}the {{ items }}{% else %}items{% endif %} from order {{ order }}{% if day %}, until {{ day }}{% endif %}."
    done: "Your return from order {{ order }} is registered. Our team will tell you how to send it back."
    cannot: "I'm afraid I can't start a return for order {{ order }}{% if isTooEarly %} yet{% endif %}, as {{ because }}."
  exchange_items:
    title: "Exchange items from order {{ order }}"
    can: "You can still exchange {% if items %}the {{ items }}{% else %}items{% endif %} from order {{ order }} for another size or color{% if day %}, until {{ day }}{% endif %}."
    done: "Your exchange on order {{ order }} is registered. Our team will tell you how to send it back."
    cannot: "I'm afraid I can't start an exchange for order {{ order }}{% if isTooEarly %} yet{% endif %}, as {{ because }}."

statuses:
  pending:
    label: Pending
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} has been received and is pending."
    because: "it is still pending"
  processing:
    label: Processing
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} is being processed."
    because: "it is being processed"
  on_hold:
    label: On hold
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} is on hold."
    because: "it is on hold"
  shipped:
    label: Shipped
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} has shipped."
    because: "it has already shipped"
  delivered:
    label: Delivered
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} has been delivered."
    because: "it has already been delivered"
  cancelled:
    label: Cancelled
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} was cancelled."
    because: "it was cancelled"
  return_requested:
    label: Return requested
    says: "A return has been requested for {% if isKnown %}it{% else %}order {{ order }}{% endif %}."
    because: "a return has already been requested"
  exchange_requested:
    label: Exchange requested
    says: "An exchange has been requested for {% if isKnown %}it{% else %}order {{ order }}{% endif %}."
    because: "an exchange has already been requested"
  refunded:
    label: Refunded
    says: "{% if isKnown %}It{% else %}Order {{ order }}{% endif %} was refunded."
    because: "it has already been refunded"
  unknown:
    label: Status not recorded
    says: "I found order {{ order }}, but its status isn't recorded."
    because: "its status isn't recorded"

# Words by which a short reply is understood.
replies:
  # Reports take a message as approval only if it has `helped` or `thanks`, and no word that is not listed here.
  approval:
    helped:
      [
        that helped,
        that helps,
        this helped,
        this helps,
        it helped,
        you helped,
        you've helped,
        helpful,
        useful,
        big help,
        great help,
        solved it,
        solved,
        sorted,
        that worked,
        it worked,
        it works,
        that answers it,
        that answers my question,
        that answered my question,
        what I needed,
        what I wanted to know,
      ]
    thanks:
      [
        thanks,
        thank you,
        thank u,
        thankyou,
        thx,
        thanx,
        ty,
        tysm,
        cheers,
        appreciate it,
        appreciate,
        appreciated,
        perfect,
        great,
        brilliant,
        excellent,
        awesome,
        wonderful,
        lovely,
      ]
    beside:
      [
        ok,
        okay,
        oh,
        ah,
        "yes",
        yeah,
        yep,
        cool,
        good,
        nice,
        got it,
        I see,
        alright,
        all right,
        so,
        very,
        much,
        many,
        really,
        a lot,
        a ton,
        a million,
        again,
        and,
        I,
        that,
        that's,
        thats,
        this,
        it,
        is,
        was,
        just,
        exactly,
        super,
        all,
        everything,
        you,
        you were,
        you've been,
        a,
        for,
        the,
        your,
        help,
        helping,
        checking,
        explaining,
        info,
        information,
        answer,
        update,
        quick,
        reply,
        bye,
        goodbye,
        have a nice day,
        have a good day,
      ]
  # What follows the figure of a period in a help article.
  units:
    business_days: [business day, business days, working day, working days]
    days: [day, days, calendar days]
    months: [month, months]
    years: [year, years]
  # How a help article names the day of an order from which a period counts.
  starts:
    placed:
      [
        purchase,
        purchased,
        purchasing,
        buy,
        buying,
        bought,
        ordered,
        ordering,
        placed,
        placing,
        order date,
        date of your order,
      ]
    expected: [due, expected, estimated]
    delivered:
      [
        delivered,
        of delivery,
        after delivery,
        from delivery,
        delivery date,
        receipt,
        receiving,
        you receive,
        you received,
        arrival,
        arrives,
      ]
  # Beside one of these, an amount in a help article is a limit and no fee.
  limits:
    [over, under, above, below, least, more than, less than, or more, or less, up to, from, minimum, maximum]
  # Words of a heading that narrow nothing, so that a quotation from under it can do without them.
  plainHeadings:
    [
      policy,
      policies,
      time,
      times,
      information,
      info,
      details,
      about,
      general,
      overview,
      faq,
      help,
      guide,
      questions,
      how,
      what,
      when,
      to,
      the,
      a,
      an,
      and,
      or,
      of,
      our,
      your,
      we,
      something,
      making,
    ]
  # A heading may lose a subject's `names` where the quotation or the question has one of them, or one of its `signs`.
  # No name may narrow another: "lost" is no name for shipping.
  subjects:
    - names: [shipping, delivery, deliveries, postage, package, packages, parcel, parcels]
      signs: [ship, ships, deliver, carrier, carriers, warehouse]
    - { names: [cost, costs, fee, fees, price, prices, rates], signs: [how much] }
    - {
        names: [return, returns, send something back, send it back],
        signs: [returned, send back, exchange, exchanges],
      }
    - { names: [refund, refunds], signs: [refunded, money back, money goes back] }
    - { names: [exchange, exchanges], signs: [swap] }
    - { names: [cancellation, cancellations], signs: [cancel, cancelled] }
    - { names: [payment methods, payment, payments], signs: [pay, paying, prices, charged] }
    - { names: [warranty covers, warranty, guarantee, claim], signs: [faulty, defects] }
    - { names: [opening hours, hours], signs: [open, closed] }
    - { names: [contact us, contact], signs: [support, customer service, phone, email] }
    - { names: [size chart, size guide, sizing], signs: [size, sizes] }
  # These begin a last clause that only explains, so that a quotation can do without it.
  asides: [", so that is ", ", such as ", ", for example "]
  # With one of these, a clause or a question may set a condition or a contrast.
  conditions:
    [
      "no",
      not,
      never,
      without,
      if,
      unless,
      except,
      but,
      only,
      when,
      where,
      provided,
      other,
      instead,
      "isn't",
      "aren't",
      "don't",
      non,
    ]
  # How a sentence of a product's description can be given the product's name as its subject.
  descriptions:
    # These stand for the product: "It weighs 2 kg."
    pronouns: ["It ", "They "]
    # A first sentence that starts with one of these, and has none of the verbs, names the product: "A light tent."
    articles: ["A ", "An "]
    verbs: [is, are, has, have, was, will, can, makes, keeps, lets, gives, adds, holds, comes]
  # Whole messages that a yes answers, once the fillers and the names of what is asked about are left out.
  plainQuestions:
    fillers:
      [
        my,
        the,
        a,
        this,
        that,
        these,
        those,
        it,
        them,
        order,
        from,
        on,
        in,
        of,
        any,
        still,
        yet,
        already,
        now,
        right now,
        at the moment,
        currently,
        i bought,
        i ordered,
        size,
        color,
        colour,
        colored,
        coloured,
        there,
        please,
        hi,
        hey,
        hello,
        thanks,
      ]
    cancel: [can i cancel, could i cancel, can you cancel, is it possible to cancel, can be cancelled]
    readdress:
      [
        can i change the address,
        could i change the address,
        can you change the address,
        is it possible to change the address,
        can i change the delivery address,
        could i change the delivery address,
        can you change the delivery address,
        is it possible to change the delivery address,
        can i change the shipping address,
        could i change the shipping address,
        can you change the shipping address,
        is it possible to change the shipping address,
      ]
    return:
      [
        can i return,
        could i return,
        can you return,
        is it possible to return,
        can i send back,
        could i send back,
        can you send back,
        is it possible to send back,
        can be returned,
        is returnable,
        are returnable,
      ]
    exchange:
      [
        can i exchange,
        could i exchange,
        can you exchange,
        is it possible to exchange,
        can i swap,
        could i swap,
        can you swap,
        is it possible to swap,
        can be exchanged,
      ]
    inStock:
      [
        do you have,
        do you have in stock,
        have you got,
        have you got in stock,
        do you sell,
        do you stock,
        is in stock,
        are in stock,
        in stock,
        is available,
        are available,
        does come in,
        do come in,
      ]
    shipped:
      [
        shipped,
        has shipped,
        have shipped,
        has been shipped,
        did ship,
        have you shipped,
        has been sent,
        has been dispatched,
      ]
    delivered:
      [
        delivered,
        has arrived,
        have arrived,
        has been delivered,
        have been delivered,
        was delivered,
        did arrive,
      ]
  # The first choice, the second, and so on.
  ordinals:
    - [first, 1st, number 1, option 1]
    - [second, 2nd, number 2, option 2]
    - [third, 3rd, number 3, option 3]
    - [fourth, 4th, number 4, option 4]
    - [fifth, 5th, number 5, option 5]
  latest: [latest, newest, most recent, last order, last one, last time, just placed]
  other: [other, another, different]
  # A whole message that agrees or declines.
  "yes":
    [
      "yes",
      y,
      yeah,
      yep,
      yup,
      sure,
      ok,
      okay,
      please,
      yes please,
      please do,
      do it,
      go ahead,
      of course,
      sure thing,
    ]
  "no": ["no", n, nope, nah, no thanks, no thank you, not now, no need]
  # With one of these, a reply that names a choice may be turning it down.
  negations: ["no", not, never, without, "don't", dont, neither]
  # A whole message that drops a question.
  stop:
    [
      never mind,
      nevermind,
      forget it,
      stop,
      cancel,
      skip,
      no thanks,
      no thank you,
      none,
      neither,
      none of these,
    ]
  # What marks a pleasantry as the end of a chat and not its start.
  thanks:
    [
      bye,
      goodbye,
      that will be all,
      thats everything,
      that's everything,
      that's all,
      thats all,
      thank,
      thanks,
      thankyou,
      thx,
      ty,
      cheers,
      appreciate,
      appreciated,
      bye,
      goodbye,
      great,
      perfect,
      ok,
      okay,
    ]

# How customers report a problem with an order. Of phrases that start at one word, the longest is read.
problems:
  signs:
    # Each of these six reports its kind, unless a denial comes just before it.
    not_received:
      - (is|its|been|got|was|gets|seems|be|you|they|have|has|courier|carrier) lost
      - lost (my|our) (parcel|package|shipment)
      - lost (in|by|parcel|package|order|shipment)
      - (delivered|left|went|dropped off) [it] (to|at) (the|a) (wrong|different) (address|house|door|place|building)
      - (at|to) (someone|somebody) elses (house|door|address)
      - (no sign of|nowhere to be found|misdelivered|vanished|disappeared|returned to sender)
      - (cant|cannot|can not) find (it anywhere|the parcel|the package|my parcel|my package)
    stolen:
      - (stolen|stole|theft|thief|thieves|nicked|swiped|porch pirate|porch pirates)
      - (someone|somebody|guy|man|woman) [has] (took|taken|take)
      - taken (from|off) (my|our|the) (porch|doorstep|door|mailbox|lobby)
    late:
      - (late|delayed|overdue|held up)
      - stuck (in|at|on) (transit|customs|the depot|the warehouse|processing|pending|shipped|label created|the same)
      - (taking|taken|takes) (so long|too long|forever|ages|this long)
      - (should|shouldve) [have] (arrived|come|been here|been delivered)
      - (was|were) (supposed|meant) to (arrive|come|be here|be delivered)
      - (was|were) due
      - past [the|its] (due|delivery|estimated|expected) [delivery] date
    missing:
      - missing (from|in|a|an|the|one|two|some|its|my|item|items|part|parts|piece|pieces)
      - (wasnt|isnt|werent|arent|not) (included|inside|in the box|in the package|in the parcel|in my order)
      - only (got|received|sent)
      - only (one|two|half|part) [of them|of it] (came|arrived)
      - (there was|there were|it contained|box had) only
      - (came|arrived|delivered) (without|empty|incomplete)
      - (box|package|parcel) (was|is) empty
      - (empty box|left out|forgot to include|forgot to send|forgot to pack|one short)
    wrong:
      - (wrong|incorrect) (item|items|product|products|thing|goods)
      - (not|isnt|arent) what (i|we) (ordered|bought|asked for)
      - (sent|shipped|gave) (me|us) [the|a] (wrong|different|incorrect)
      - (is|are|its|theyre) the wrong (size|color|colour|model)
      - (someone|somebody) elses (order|parcel|package|item|items|stuff)
      - (not as described|not as pictured)
    damaged:
      - (damaged|broken|broke|defective|faulty|cracked|smashed|shattered|torn|ripped|dented|scratched|stained)
      - (leaking|leaked|leaks|crushed|chipped|bent|snapped|spoiled|mouldy|moldy|in pieces|dead on arrival)
      - (fell|falling|came|coming) (apart|off)
      - (has|have|had|with|theres|there is) [a] [big|small|huge] (hole|holes|crack|dent|tear|rip|scratch|scratches|stain|defect|leak)
      - (stopped|quit) (working|charging)

    # A denial, and what it makes a report of: "never came", "hasn't moved in days", "won't charge".
    not:
      [
        not,
        no,
        didnt,
        hasnt,
        havent,
        hadnt,
        isnt,
        wasnt,
        arent,
        doesnt,
        wont,
        dont want,
        do not want,
        dont want to,
        do not want to,
        yet to,
      ]
    # Before `ordered`, this says that something else came.
    isNot:
      [
        "(isnt|arent|is not|are not|its not) the (one|ones|size|color|colour)",
        "(this|these|that) (isnt|arent|is not|are not) the",
      ]
    never: [never]
    nothing:
      [
        nothing,
        no parcel,
        no package,
        "(there is|there was|still) no",
        empty handed,
        dont have it,
        do not have it,
      ]
    arrival:
      - (arrive|arrived|came|come|receive|received|get|got|gotten|delivered|here|there|reached)
      - (show|showed|shown|turn|turned) up
      - (get|got|receive|received) a (parcel|package|delivery)
    movement:
      [moved, moving, movement, update, updates, updated, updating, changed, shipped, dispatched, progress]
    working: [work, works, working, charge, charging, "(turn|switch|power|turning) on"]
    # Of a parcel this means that it never came, and of anything else that it was left out.
    gone: [missing]
    # This is the shop's mistake after an `arrival`, and the customer's after `ordered`.
    mistaken: [wrong, incorrect, instead of]
    ordered:
      ["(i|we|ive) [accidentally|have|just] (ordered|picked|chose|selected|bought|put|entered|added|clicked)"]
    # After `ordered` or before it, this tells of something else that came.
    sent: ["(sent|shipped) (me|us)", "you sent", "but [i|we] (got|received) [a|an]"]
    # The carrier calls it delivered.
    claimed:
      - (says|said|shows|showing|marked|claims|listed) [as|it as|its|it is|it was|its been|it has been|that it was] delivered
      - (says|said|claims|claim) (they|he|it was) (delivered|dropped|left)
      - supposedly delivered
      - (was|were|been|marked|as|saying) delivered
    long: [still, days, week, weeks, month, months, fortnight, ages, since, forever]
    waiting: [waiting, waited, label created]
    yet: [yet]

    parcel: [order, parcel, package, shipment, delivery, box, tracking]
    tracking: [tracking]
    own: [my, our, mine, it, "i (received|got|ordered|bought)", why]
    # What is no goods, so that nothing said of it is a problem with an order.
    elsewhere:
      - (refund|refunded|money|payment|credit|card|charged|price|total|amount|points|voucher|coupon|discount|promo|code)
      - (email|emails|confirmation|receipt|invoice|label|reply|response|answer|notification|newsletter|restock|chart|guide)
      - (website|site|page|link|app|button|checkout|cart|login|password|account|chat|bot|address|name|postcode|zip code)
      - (order|tracking|phone) (number|link|history|details|info)
      - my (old|return|exchange)
      - (get|got) [the|my] (shipping|postage|tax) back
      - (got|receive|received|for) [my|the] money back
      - get [my|the] money back
      - (get|got|receive|received|for) a [full] refund

    # These begin a clause.
    pause:
      [
        and,
        but,
        so,
        because,
        though,
        hi,
        hello,
        hey,
        please,
        "(i|we) (want|need|demand|would like)",
        id like,
        "(can|could) (i|you)",
      ]
    supposing: [if, in case, suppose, unless, what happens when, whether]
    # A clause that opens with one of these asks whether, and reports nothing.
    inquiry:
      - (is|are|was|were|has|have|did|does|will|would|can|could) (my|the|it|this|that|these|they|there|order|a|an|your)
      - (do|does|did|have|will|would) (you|u)
    # A clause that opens with one of these reports only what is the customer's `own`.
    question: [what, whats, how, who, when, which, are, is, "(can|could) (i|you)", policy, any]
    # These hide a shorter phrase that would be misread.
    harmless:
      - (too late|how late|late reply|im running late|im late|im broke|broken in|broken down by)
      - (whats|what is|something|something is|anything|went) wrong
      - (am i|im|i am) missing
      - (i|ive|i have|we have) lost
      - get (that|you|what|why|how|to|around)
      - (get|got|receive|received) (a|an)
      - (come|came) in (a|other|any)
      - (work|working) (for me|out)
      - (that|this|it) didnt work
      - (that|this) (doesnt|wont) work
      - (im not|i am not|were not|we are not|i wont be|we wont be|i wasnt) (here|there)
      - (return|returns|exchange|cancellation|refund) (policy|window|period)
      - (not|no) (sure|problem|worries|rush)

    angry:
      - (ridiculous|unacceptable|outrageous|disgrace|disgraceful|disgusting|appalling|pathetic|furious|livid|angry|pissed)
      - (fed up|sick of|had enough|scam|scammers|scammed|rip off|ripoff|ripped off|ripped me off|never again|thanks for nothing)
      - (worst|terrible|awful|horrible) [customer] (service|company|shop|store|experience)
      - (is|what) a joke
      - (fuck|fucking|wtf|bullshit|shit)
    dispute:
      - (chargeback|charge back|charge it back|lawyer|attorney|legal action|small claims|sue you|trading standards|better business bureau|bbb)
      - (dispute|disputing|reverse|reversing) (the|this|that|my) (charge|charges|payment|transaction)
      - (dispute|disputing|claim) [it|this] (with|through) (my|the|paypal)
      - (open|opening|file|filing|raise|raising) a [paypal] dispute
      - (call|calling|contact|contacting|going to) my (bank|card company|credit card company)
      - (report|reporting) you
      - (charged|billed) [me|us] [my card] (twice|double|two times)
      - (double charged|double billed|overcharged)
    remedy:
      - "[my] money back"
      - get [my|the] money back
      - "[get] a [full] refund"
      - (refund me|refund it|refund please|want refund|want my money|replacement|replace|resend|reship|a new one|another one)
    change:
      - (return|returning|exchange|exchanging|swap|cancel|redirect)
      - (send|sending|ship|mail) [it|them|this|these] back
      - take [it|them] back
      - (change|update) [the|my] [delivery|shipping] address

  # What the help articles are searched for, in this order, until a passage fits.
  searches:
    not_received: [lost package, package not received]
    # Tried first for a parcel that has not come although its status says so. The passage's heading must have the last word.
    delivered: [parcel not there but marked delivered, tracking says delivered]
    # For a question on when money comes back.
    refund: [how long does a refund take]
    cancelled: [how long does the refund for a cancelled order take]
    stolen: [stolen package, lost package]
    late: [late package, delayed delivery]
    missing: [item missing from order, incomplete order]
    wrong: [wrong item, incorrect item]
    damaged: [arrives damaged, faulty item]
  # Short answers to the flow's questions, besides a plain yes or no.
  send: ["yes", yeah, yep, go ahead, please do, send it, pass it on, report it]
  drop:
    [
      found it,
      turned up,
      just arrived,
      just came,
      "i'll wait",
      i will wait,
      "don't send",
      dont send,
      do not send,
    ]
  skip: [skip, none, no photo, no picture, no camera, not sure, "don't know", dont know]

# The words of changing an order, with `|` between them.
changeWords:
  # A whole message that confirms a card. "ok" and "sure" are too easily said of something else.
  confirm: yes | yeah | yep | yes please | confirm | confirmed | I confirm | yes confirm
  # A short message with one of these declines it.
  decline: |
    no | nope | nah | don't | dont | do not | never mind | nevermind | forget it | leave it | keep it | wrong
    changed my mind | not now
  # Taking back a request that has been confirmed.
  withdrawing: undo | after all | keep it | keep them | my return | my exchange | request | withdraw | reverse
  # Some change, without saying which.
  editing: change | modify | edit | amend | add | remove
  order: order | purchase
  returning: return | returning | refund | refunded | money back | send back | send it back | send them back
  exchanging: exchange | exchanging | swap | trade it | trade them | switch | different | change the size | change the color | change the colour | change an item | change the item
  # With no order named, these make a message a question, or one about some other address.
  hypothetical: if | after | before | once | what's | what is | billing | invoice | email address
  everything: all | everything | both | whole | entire
  # What follows is not meant.
  except: except | but | apart from | other than
  # An item in a clause with one of these stays with the customer.
  keeping: keep | keeping | kept | remove | unpick | untick | leave out | take off | take out | hold on to
  # The items besides those that are named.
  others: the other | the others | the rest | everything else
  # These items and no others, and the end of a list.
  only: only | just | instead
  noMore: that's all | thats all | that is all | that will be all | thats everything | that's it | thats it | that is it | that's everything | thats everything | nothing else | no more | all done | done
  # An item on top of those that are picked.
  adding: also | too | as well | add | plus
  # Agreeing to how an address was read.
  correct: correct | that's correct | that is correct | that is right | yes correct | yes that's right | looks good | looks right | confirm
  # What may stand before an item's name in a list, and what may follow it there.
  beforeItem: the | a | an | my | this | that | these | those | of | also | actually
  afterItem: from | in | for | too | also | as well | only | please | thanks | back | because | instead
  # What adds nothing to a button's label.
  choosing: I want | I'd like | id like | I would like | I'll take | I prefer | option
  # An exchange, where the question is whether to return or exchange.
  replacing: replace | replacement | replaced
  # Less than the whole order.
  partly: one of | only | except | keep the | part of | some of
  and: and | plus
  # One, two, and so on.
  counts: [one | single, two | pair, three, four, five]
  sizes:
    XS: extra small
    S: small
    M: medium
    L: large
    XL: extra large | x-large
  # What a new address or variant follows, and what may stand around an address.
  beforeNew: "to | for | into | is | it's | please use | make it | should be | :"
  politeness: thanks | thank you | please | instead | sure | ok | yes
  # A part of an address that stays, and one that is not known.
  same: same | unchanged | as before
  unsure: don't know | dont know | not sure | no idea | none | cancel | wait
  # What marks six digits as an emailed code, in a conversation that has asked for none.
  code: my code | the code | verification code | your code
  resend: resend | new code | another code | again | didn't get | didnt get | did not get | not received | no code | no email

# How customers name periods, and the words that they put around numbers. Every list is optional.
# In a phrase, (a|b) is one of the choices, [a|b] is one of them or nothing, and {name} is a slot.
# Letter case, character width and the spaces around digits and punctuation do not matter.
periods:
  # Words combine by themselves, as "twenty" "one" and "three" "hundred" do.
  numbers:
    0.5: ["half [a]"]
    1: [one, a, an]
    2: [two, "[a] couple [of]"]
    3: [three]
    4: [four]
    # A vague number is read generously, so that no order is missed.
    5: [five, "[a] few", several]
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
    20: ["twenty[-]"]
    30: ["thirty[-]"]
    40: ["forty[-]"]
    50: ["fifty[-]"]
    60: ["sixty[-]"]
    70: ["seventy[-]"]
    80: ["eighty[-]"]
    90: ["ninety[-]"]
    100: ["hundred [and]"]
  # Whether those words may stand for the day or the month of a date.
  datesInWords: false
  # Whether 03/04/2026 is always the third of April.
  dayFirst: false

  # `name` is what fills {unit}. The other three are whole calendar units.
  units:
    day:
      name: ["day[s]"]
      this: ["today[s]", tonight, "this (morning|afternoon|evening)"]
      last: ["yesterday[s]", "last (night|nights|nite)"]
      beforeLast: ["[the] day before yesterday"]
    week:
      name: ["week[s]", "wk[s]"]
      this: ["(this|current) week[s]"]
      last: ["(last|previous) (week|weeks|weekend|wk)"]
      beforeLast: ["[the] week before last"]
    month:
      name: ["month[s]"]
      this: ["(this|current) month[s]"]
      last: ["(last|previous) month[s]"]
      beforeLast: ["[the] month before last"]
    quarter:
      name: ["quarter[s]"]
      this: ["(this|current) quarter"]
      last: ["(last|previous) quarter"]
      beforeLast: ["[the] quarter before last"]
    year:
      name: ["year[s]", "yr[s]"]
      this: ["(this|current) year[s]"]
      last: ["(last|previous) year[s]"]
      beforeLast: ["[the] year before last"]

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
  recent:
    ["(last|past|previous|recent) {count} {unit}", "[this] past {unit}", "(in|within|over) the last {unit}"]
  # The same, for a short word for "month" that would be misread as a {unit} elsewhere.
  recentMonths: ["(last|past) {count} mo[s]"]
  # The day, week, month or year that was so long ago.
  ago: ["{count} {unit} (ago|back)"]
  # {year} is digits or one of the named years above. {quarter}, {monthNumber} and {day} are numbers.
  # {lastDay} and {lastMonthNumber} end a short range. Dates such as 2026-09-15 need no phrase.
  dates:
    - "{year} [order|orders|purchases]"
    - "{month} [[,|.|-|of] {year}]"
    - "{month}[.] [the] {day}[st|nd|rd|th] [[,] {year}]"
    - "[the] {day}[st|nd|rd|th] [of] {month} [[,] {year}]"
    - "{day}-{month}-{year}"
    - "{month} {day}[st|th] (-|to) {lastDay}[st|nd|rd|th] [[,] {year}]"
    - "{day}[st|th] (-|to) {lastDay}[st|nd|rd|th] {month} [{year}]"
    - "q{quarter} [[of] {year}]"
  # The latest such month before this one.
  lastNamedMonth: ["last {month}"]
  # {start} and {end} are any of the periods above.
  since:
    - "since [the (start|beginning) of] {start}"
    - "{start} ((to|until|till) (now|date)|onward[s]|(or|and) (later|after))"
    - "(not before|no earlier than|(in|on) or after) {start}"
  # `after` and `before` leave the named period out. `since` and `until` take it in.
  after: ["(after|later than|newer than|(after|since) the end of) {start}"]
  before: ["(before|prior to|earlier than|older than) [the (start|beginning) of] {end}"]
  until:
    - "([up] (until|till|til)|up (to|through)) [the end of] {end}"
    - "(before the end of|not after|no later than|(in|on) or before) {end}"
    - "{end} (or|and) (earlier|before)"
  between: ["{start} (to|until|till|through|thru|-|~) {end}", "between {start} and {end}"]

  # Times that give no period, because the part that can be read would give the wrong one.
  unreadable:
    - "not [in|from|during|for|since] {start}"
    - "(more than|less than|at least) {start}"
    - "{start} (excluded|excepted)"
    - "(mon|tues|wednes|thurs|fri|satur|sun)day [of] (this|last) week"
    - "(this|last) week [on] (mon|tues|wednes|thurs|fri|satur|sun)day"
  # These rule out every period in the rest of their clause.
  exclusions: [except, excluding, exclude, other than, apart from, aside from, but not, outside of, leave out]

  # These single words, and a year in digits, are a period only after one of the prepositions.
  doubtful: [may, mar, march, jan, april, june, august]
  prepositions: [in, during, from, for, of, this, early, mid, late, around]
  # Such a word is also a period when the rest of the message is one of these, as in "no, June".
  leadIns: ["[no|nope|sorry|actually] [i meant|i mean]", "[and] [what about|how about]"]
  # Phrases that only look like a period.
  notPeriods:
    - last (day|week|month|quarter) of
    - this may (be|have|not|take|sound|seem)
    - "{day} may (be|need|take)"

  # What announces an order number, even with no space after it.
  beforeOrderNumber:
    - (order|purchase) [number|num|no|nr|n|id|code|ref|reference] [is]
    - confirmation (number|no|code) [is]
  # What shows that a number is something else: money, a quantity, a phone number, an address.
  beforeOtherNumber:
    - (usd|eur|gbp|cad|aud|cny|rmb|twd|ntd|hkd|jpy)
    - (paid|cost|costs|charged|charged me|spent|worth|qty|quantity)
    - (phone|mobile|tel) [is]
    - (phone|mobile) number to
    - (zip|zip code|postcode|postal code) to
    - (call|text) me (at|on)
    - (ending|ends) (in|with)
    - (apt|apartment|suite|room|po box|model|sku)
  # Words before a place. Digits after one, or after it and a town's name, are a postal code.
  beforePlace: [in, to, near, around]
  afterOtherNumber:
    - (dollar|buck|euro|pound|cent|point)[s]
    - (usd|eur|gbp|cad|aud|cny|rmb|twd|ntd|hkd|jpy|yuan|yen)
    - (piece|unit|pc|pack)[s]
    - (items|times|copies|boxes)
    - (second|minute|min|hour|hr|day|week|month|year)[s]
    - (kg|g|ml|mm|cm|km|mah|gb|lbs|oz|miles)
  # The names of other codes, which may have letters, and the words between such a name and its code, either way round.
  otherCodes:
    - (discount|promo|promotion|promotional|coupon|voucher|referral|offer|gift|gift card|error|the|my|this|that) code
    - (coupon|voucher|promo|gift card)
    - (vat|gst|ein|abn|tax id|tax number|tax code)
    - (zip|zip code|postcode|post code|postal code)
    - (phone|mobile|cell|telephone|contact|whatsapp|fax) (number|no)
    - (sku|item code|product code|article number|part number)
    - (serial|account|member|membership|loyalty|company|house) (number|no|id)
  beforeCodeValue:
    - (number|no|nr|id|code|registration|reg)
    - (is|s|was|as|now|should be|changed to|(i|we) (used|got|have|entered|tried))
  afterCodeValue: ["(is|was|as) (my|our|the) [new]"]
  # Where "order" is a verb, so that a word in capitals after it is a thing to buy.
  beforeGoods: ["(to|i|we) (order|purchase)"]
  # What shows that letters in capitals are a word, although these lists lack it.
  wordEndings: [ed, ing, ly]

# The phrases for each cue in server/language/asking/cues.ts, with choices as in `periods`. Phrases may overlap.
asks:
  where: [where, wheres, whereabouts, locate]
  progress:
    - (status|progress|shipped|mailed|dispatched|despatched|posted|arrived|delivered|cancelled|canceled|pending|processing|processed|confirmed)
    - (update|updates|news|happening|happened|coming|track)
    - (sent|gone|go|going|went) out
    - (go|gone|went) (through|thru)
    - (been sent|has it left|left yet|going on with|check on|look up|did it work)
    - on (its|the|their) way
    - left (the|your) warehouse
    - (drop|dropped) off
    - (check|find|see) [on] (my|this|that|the) order
    - did (it|my order|they) (ship|arrive)
    - order get there
    - (check|checking) in on
    - (havent|have not|not) heard
  when: [when, whens, wen, "(what|which) (day|date)", "how (long|soon|much longer)"]
  arrive:
    - (arrive|arrives|arrived|arriving|come|comes|coming|delivered|delivery|deliver|due|expect|expected|receive|ship|ships|shipped|shipping|land)
    - (get|be|getting|gets|got) (here|there|to me)
    - (turn|turning|show|showing|go|going) (up|out)
    - (drop|dropped) off
    - (reach|reaches|left it)
    - (get|getting) (it|them|my|the)
    - will (it|that|they) take
  eta:
    - (eta|in time)
    - (delivery|arrival|estimated|expected|due) (date|dates|estimate|delivery|day)
    - (arrive|come|here|delivered|have it|get it) (by|before|tomorrow|today|this week|next week)
  ordered: ["did i [even|actually] (order|place|buy|make|purchase)", "(placed|ordered)"]
  orderDate: ["(order|purchase) date", "date of (the|my|that|this) order"]
  tracking:
    [
      tracking,
      "(track|ups|usps|fedex|dhl) (number|link)",
      "i track (it|them|my|this|that)",
      "to (track|follow) (it|them)",
      "i (can|could) (track|follow)",
    ]
  carrier:
    - (carrier|courier)
    - (shipping|delivery|which|what) company
    - (who|whos|who is) [it] coming with
    - (who|whos|who is) (delivering|shipping|carrying|bringing|delivers|has it)
    - (ups|usps|fedex|dhl) or
    - or (ups|usps|fedex|dhl)
    - (by|with|via|coming|sent|shipped) (ups|usps|fedex|dhl)
  destination:
    - (what|which) [delivery|shipping] address
    - (whats|what is|confirm|check|tell me) (the|my) [delivery|shipping] address
    - address (is|on|for|did|do you have)
    - (who|whos) [is] (it|that) (going|addressed) to
    - (wheres it|where is it|where are they) (going|headed|being sent|being delivered|being shipped)
    - (the|my) [delivery|shipping] address
    - where (is it|its|are they|is that|will it be|was it) (going|headed|being sent|being delivered|being shipped|delivered|sent)
    - (right|correct) address
    - (on|in) the address
    - (apartment|apt|unit|flat) number on
    - where did you (send|ship|deliver|leave)
    - (whose|what|which) name (is|was|did)
  sentTo:
    [
      "(being|getting) (sent|delivered|shipped)",
      sending,
      headed,
      heading,
      "(going|delivered|sent|shipped) to",
      "(was it|were they) (sent|shipped)",
    ]
  collect: [pickup, pick up, "pick (it|them) up", collect, collection]
  # With "instead", these ask for another address.
  goTo: ["(go|sent|delivered|shipped|straight) (to|there)", "(send|ship|deliver) (it|them) (to|there)"]
  contents:
    - (whats|what is|what was|what all is|what all was|what else is|what else was|what came) in
    - what [else|exactly|items] did i (order|buy|get|pick|choose)
    - what i (ordered|bought)
    - (what|which) (items|things) (are|were|is|was|in|on)
    - (whats|what is|what was|what all is|what all was) (in|on) (my|the|that|this|order|it)
    - (put|had|is|was) (in|inside) it
    - (contents|contain|contains|included in)
    - did i (order|pick|choose|buy) (one|two|the|a)
  option: ["(what|which) (size|color|colour|option|one|flavor|flavour)", "the (color|colour) (on|of)"]
  bought:
    - did (i|we) (order|buy|get|pick|choose|go for|go with)
    - (i|we) went (with|for)
    - (i|we|ive) (ordered|bought|picked|chose|got)
    - (in|on) (my|the|that) order
  orderNumber:
    ["(whats|what is|what was|need|forgot|lost|remind me of|tell me) (the|my) order (number|no|id)"]
  money:
    [
      how much,
      "(total|price|prices|cost|costs|amount|charged|charge|fee)",
      "(pay|paid)",
      come to,
      came to,
      apiece,
      "(go|goes|sell|sells|asking) for",
    ]
  total: [total, in all, all in, altogether, "(full|final) amount"]
  # These ask for the whole sum, although they may name a part of it.
  sum: ["(with|including|incl|plus) (shipping|tax|postage|delivery)"]
  # With this, a price is that of the whole order even if an item is named.
  charged: [charge, charged]
  price: [what did i pay]
  why: [why, how come]
  shipping: [shipping, postage, "(for|on) delivery", "delivery (fee|charge|cost)"]
  tax: [tax, taxes, vat]
  discount: [discount, coupon, promo, voucher, "code (apply|applied|work)"]
  method:
    - (which|what) card
    - how was (it|that|that one) paid
    - (payment method|how did i pay|paid with|pay with)
    - (paypal|card) or [my] (card|paypal)
    - (use|used|take|took) [my] (apple pay|paypal|my card|visa|my visa|mastercard|amex)
  refund:
    [
      "(get|got|getting) back",
      refund,
      refunds,
      refunded,
      money back,
      "(see|seen|get|got|received) (the|my) money",
      "money (come|sent|paid) back",
      "(im|i am) returning",
      reimbursed,
      "(wheres|where is) my money",
      my return,
    ]
  deadline:
    [
      too late,
      "still (in|inside|within|time|able|return|returnable|cancel|change|exchange|swap|send|eligible)",
      how long do i have,
      deadline,
      until when,
      last day,
    ]
  stock:
    - (stock|available|availability|sold out|sizes|colors|colours|options|restock)
    - (do you|do u|you guys|have you) [still] (have|sell|carry|got|stock)
    - (come|comes) in
    - (you|u) still (have|sell|got) (it|them|these|those|any)
    - (got any|any left)
  quantity: [how many]
  size:
    [
      "how (big|large|long|wide|tall|small) (is|are)",
      the size of,
      dimensions,
      measurements,
      measure,
      measures,
    ]
  weight: [how heavy, weigh, weighs, weight]
  material: ["made (of|from)", material, fabric is]
  otherAddress: [billing, "(invoice|email|account) address"]
  # A question about a thing asks for no change, whatever words it has: "Are the headphones noise cancelling?"
  ofAThing: ["(is|are|does|do) (the|these|those|they|your)"]
  abilities: ["what (can|do) (you|u) (do|help)"]
  instead: [instead of, rather than, "trade (it|them|those|that|this|these)"]
  range:
    [
      "what [else|kind of things|kind of stuff|products|sort of things] do (you|u) [guys] (sell|have|stock|carry)",
      "your (range|catalog|catalogue)",
    ]
  automated:
    - (are|r) (you|u) [a|an] [real|actual|live] (person|human|bot|robot|ai|machine|computer|chatbot|real|automated)
    - (is this|am i talking to|am i speaking to|am i chatting with|am i talking with) [a|an] [real|actual|live] (person|human|bot|robot|ai|machine|computer|chatbot|automated)
  mine: [my, our, mine]
  the: [the, that, those, these, this]
  it: [it, its, them, they, theyre, that, this, those, these]
  past:
    [
      "(did|was|have|had) (i|we)",
      "i (was|paid|ordered|bought|got|used|placed)",
      was,
      were,
      "did (you|it|that|the)",
      when did,
      "(have|has) (you|it|that|the)",
    ]
  # With one of these, a question may be about the shop and no order.
  general:
    - (usually|normally|typically|generally|policy|in general)
    - (do|can) (you|u) [guys] (ship|deliver|offer|accept|take|charge|use|provide|give|send)
    - how long (do|does|is)
    - (how|where) (do|can|would|should) (i|you)
    - (is|are) there (a|an|any)
    - how (do|does) (returns|refunds|exchanges|shipping|delivery|that|it) work
    - will (the|my|a) refund
    - (do|are) (refunds|returns|exchanges|orders)
    - how many days (do|does)
    - (do|dont) you refund
    - for a (cancellation|return|exchange)
    - (will|do|would) i (get|receive|have to) [a|an]
  hypothetical:
    [
      "if (i|we|it|my|the|something|an|a|they)",
      "(what|how much|how long) would",
      what if,
      what happens,
      "when (i|we) (cancel|return|send)",
    ]
  whatAbout: [what about, how about, and, same for]
  # How a question or a request begins.
  opener:
    - (what|whats|where|wheres|when|whens|which|who|whos|why|how|hows)
    - (is|are|was|were|do|does|did|has|have|can|could|will|would|may|should|am|any)
    - (tell me|show me|send me|give me|remind me|let me know|check|track)
    - (cancel|return|exchange|swap|change|update|refund)
    - "[i|id|we] (want|need|would like|like to|wanna)"
    - (send|ship|deliver) (it|them|that)
    - (please|pls|plz|just|lets) (cancel|return|exchange|swap)
  subject: [i, we, there, you, he, she, that, it]
  # How a request to do something goes, even with a question mark.
  wish:
    - (id|i would|we would|wed) like to (return|cancel|exchange|swap|change|send)
    - (want|need|wanna|like) [to] (return|cancel|exchange|swap|change|send) (it|them|that|this|the|my)
    - (can|could|would|will) (you|u) [please|just] (cancel|start|return|exchange|swap)
    - (please|pls|plz|just|lets) (cancel|return|exchange|swap)
    - (cancel|return) (please|pls|plz)
    - (want|need|like) a refund
    - can i (get|have) (my money back|a refund)
    - lets do the (return|exchange)
  joiner: [and, also, plus, but, btw]
  contrast: [but, though, although, however, except, instead of]
  # With one of these, a change is spoken of, and not asked for.
  reported:
    [
      "(is|was|been|got|are|were|it|you|already|i|order) (cancelled|canceled|returned|refunded)",
      "cancellation (go|went|gone)",
    ]
  # With one of these, a cancellation is only weighed, or hangs on a condition.
  hedge: [if, unless, maybe, might, "thinking (of|about)"]
  # A phrase that hides the cues within it.
  idiom: ["if (possible|you|u|thats|that is)", "(sorry|wondering|wonder|ask|see) if"]
  # Words that change nothing about a request.
  # People are no things that an order could hold.
  aside:
    [
      "(wife|husband|partner|mom|mum|mother|dad|father|sister|brother|son|daughter|friend|cousin|neighbor|neighbour)[s]",
      whole,
      entire,
      originally,
      (he|she|him|her|his|their|lets),
      open,
      oops,
      idea,
      ever,
      even,
      kinda,
      tho,
      smaller,
      larger,
      bigger,
      big,
      small,
      cheaper,
      ones,
      exactly,
      currently,
      right,
      guys,
      else,
      remind,
      supposed,
      actually,
      roughly,
      approximately,
      still,
      just,
      again,
      moment,
      far,
      use,
      used,
    ]

router:
  scripts: [Latin]
  international: ok | okay | k | kk | id | no | email | sku
  # Words of other languages that are understood here too, and that leave the choice of language to those.
  borrowed: hola | gracias | bonjour | merci | hallo
  emailAt: at
  emailDot: dot
  gestures: 👍 | 👌 | 🙏 | 👋 | 👏 | 🙌 | 🤝 | 🙂 | 😊 | ☺ | 😀 | 😃 | 😄 | 😁 | 🥰 | 😍 | 🤗 | ❤ | ♥ | 💕 | 💯 | ✅ | 🎉 | 🌹
  lookalikes: |
    incoming | upcoming | income | outcome | become | overcome | welcome | infuse | inlet | onset | outlet | leaving
    upset | within | cancer | older | odder | truck | trucks | trick | tricks | trade | tract | trail | parent
    partial | parade | shopper | slipping | skipping | snipping | humane | humor | humour | agenda | statue
    states | state | stats | chance | charge | remind | refine | retire | rerun | refill | resume | police
    polish | tanks | think | thinks | thing | things | shirt | sheep | sharp | stiff | stuff | start | stars
    store | story | speed | spend | steak | spear | cheek | chick | chair | plane | plant | plans | prince
    pride | prize | movie | monkey | mercy | water | later | lease | least | leather | wrote | write | white
    while | whale | broker | brown | brake | brakes | strain | train | tired | bread | flight | curious
    contract | contest | content | correct | collect | manage | recipe | recipes | cards | hours | house
    horse | other | offer | olive | plate | phase | black | block | bands | banks | fight | light | might
    night | right
  concepts:
    order: |
      order | purchase | parcel | parcels | package | packages | shipment | shipments | consignment | packet
      my delivery | confirmation number | order number | order id | order no | ordr | oder | odr | pkg | my box | my stuff
      my things
    orders: |
      orders | purchases | transactions | everything i bought | everything i ordered | everything ive ordered
    item: item | items | product | products | goods | merchandise
    bought: |
      ordered | bought | purchased | placed | did i buy | did i order | did i purchase | paid for | booked
      brought
    history: |
      history | past | previous | earlier | previously | so far | list | records | record | ever | to date
      all my | all of my | prior | old orders | recent orders | recent purchases | latest orders | last few
    spend: spend | spent | spending
    email: email is | my email is | e mail is | email address is
    track: |
      track | tracking | tracked | trace | tracing | locate | locating | whereabouts | eta | awb | waybill
      tracking number | tracking id | tracking link | in transit | out for delivery | on its way | on the way
      en route | wismo | docket | estimated time of arrival | delivery date | arrival date | delivery status
      shipping status | courier | where it is | where is it | wheres it | where they are | where are they
    arrive: |
      arrive | arrives | arrived | arriving | arrival | delivered | come | comes | came | coming | reach
      reached | reaching | get here | getting here | be here | got here | turn up | turned up | show up
      showed up | shown up | showing up | here yet
    ship: |
      ship | ships | shipped | shipping | dispatch | dispatched | despatch | despatched | deliver | delivers
      delivery | deliveries | delivering | send | sent | posted | post | mailed | sent out
      left the warehouse | packed | ship to | shipping to | deliver to | delivery to | deliveries to
      shipments to | shipment options | shipment methods
    late: |
      late | delay | delayed | delays | overdue | stuck | taking so long | taking forever | taking too long
      too long | so long | held up | ages | supposed to | should have | lost | hold up | many days | long time
    hurry: hurry | expedite | faster | sooner | early | speed up | rush | quicker | reschedule
    contents: total | what was in | whats in | what is in | details | detail | summary | contain | contents
    # List no misspelling that is one slip from its word. The speller mends those, and would mend "candle" to "cancle".
    cancel: |
      cancel | cancels | cancelling | canceling | cancelled | canceled | cancellation | cancelation
      cancellations | cncl | call off | void | abort | revoke | annul | scrap
      withdraw my | withdraw the | undo | terminate
    unwanted: |
      changed my mind | change of mind | no longer want | no longer need | no longer needed
      no longer required | afford | dont want it | dont need it | do not want it anymore | by mistake
      by accident | accidentally | mistakenly | duplicate | anymore | any more | not interested
      second thoughts | dont like | do not like | didnt like | not satisfied | not happy | cant pay for
      cannot pay for | can no longer
    address: |
      address | addresses | adress | addres | addr | shipping address | delivery address | mailing address
      billing address | postal address | home address | postcode | post code | zip | zip code | pincode
      pin code | street | house number | flat number | apartment number | unit number | delivery location
      destination | recipient | shipping details | delivery details | shipping information | shipping info
    redirect: |
      redirect | reroute | divert | somewhere else | elsewhere | different place | another place
      different location | another location | to my office | to my work | to my parents
      to my new place | to my new house | to my new home | to my new apartment
      different address | another address | new address | other address
    return: |
      return | returns | returning | send back | send it back | send this back | send them back
      send these back | sending back | ship it back | give it back | take it back | take back | take them back
      exchange | exchanges | exchanging | exchanged | replace | replacement | replacing | replaced | swap
      rma | return label | reverse pickup
      change the size | change size | change the colour | change the color | change an item | change the item
    returned: |
      returned | sent back | sent it back | sent them back | shipped it back | posted it back | my return
      picked up
    refund: |
      refund | refunds | refunding | money back | reimburse | reimbursement | reimbursements | reimbursing
      rebate | rebates | compensation | compensations | compensate | restitution | restitutions | repay
      repayment | pay me back | my cash back | payment back | amount back | chargeback | reversal
      return my money | return the money | back my money | refnd
    refunded: |
      refunded | reimbursed | credited | reversed | repaid | paid back | compensated | money returned
      money been returned
    damaged: |
      damaged | damage | broken | broke | defective | defect | faulty | cracked | crack | smashed | shattered
      torn | ripped | dented | scratched | stained | stain | leaking | leaked | crushed | expired
      not working | doesnt work | does not work | stopped working | bad quality | poor quality | in pieces
      fell apart | chipped | bent | spoiled | fake | hole
    misfit: |
      too small | too big | too large | too tight | too loose | too short | doesnt fit | dont fit
      does not fit | do not fit | didnt fit | wrong size | wrong colour | wrong color | wrong item
      wrong product | not as described | not what i ordered | different size | another size
      different product | different item | bigger size | smaller size | larger size
    human: |
      human | humans | human being | agent | agents | operator | operators | representative | representatives
      rep | advisor | adviser | real person | live person | actual person | a person | an person | real people
      someone real | somebody real | staff | employee | manager | supervisor | executive | customer service
      customer support | customer care | support team | helpdesk | help desk | live chat | live support
      call me | call back | callback | phone me | escalate | your team | your boss | associate | real one
      flesh and blood | contact support | helpline | hand off | handoff | an assistant | support agent
      support staff | team member | humanbeing | customer assistance | customer agent | anyone available
      anybody available | someone available | complaint | complain | speak to people | talk to people
      in charge | your phone number | your number | contact number | call you | phone you | higher up
    bot: bot | bots | robot | robots | chatbot | machine | automated | ai | auto reply | automatic replies
    policy: |
      policy | policies | terms | conditions | rules | warranty | warranties | guarantee | guaranteed
      return window | return period | trial | trial period | eligible | eligibility | qualify | qualifies
      which cases | what cases | which situations | what situations | circumstances | opening hours
      business hours | working hours | your hours | are you open | do you open | do you close | timings
      privacy | price match | customs | duties | returnable | refundable | cooling off | final sale
      minimum order | allowed | place an order from | possible to order from | can i order from
    payment: |
      payment | payments | pay | paying | pay with | pay by | cod | cash on delivery | pay on delivery
      paypal | visa card | mastercard | amex | apple pay | google pay | gpay | paytm | upi | klarna | afterpay
      emi | instalments | installments | installment | net banking | bank transfer | payment method
      payment methods | payment options | credit cards
    fee: |
      fee | fees | charges | postage | free shipping | free delivery | free returns | shipping cost
      shipping costs | delivery cost | delivery charge | shipping charge | shipping rates | cost to ship
      who pays | restocking | vat | sales tax | how much is shipping | how much is delivery | shipping free
      delivery free | ship for free | extra charge
    shopping: |
      buy | buying | sell | selling | stock | in stock | restock | sold out | size | sizes | sizing | colour
      colours | color | material | made of | discount | discounts | coupon | voucher | promo | sale | cart
      basket | checkout | catalogue | catalog | shop | store | brand | waterproof | washable | compatible
      gift | wear | suitable | good for | do you carry | do you make | cold weather | wet weather
      hot weather | warm weather | bad weather | all weather | weather proof | weather resistant
    service: |
      password | log in | login | sign in | sign up | invoice | receipt | newsletter | unsubscribe
      subscription | membership | loyalty | points | gift card | gift wrap | charged twice | double charged
      overcharged | email address | phone number | mobile number | review | quantity | add | remove | delete
    status: |
      status | progress | update on | updates on | updates | any update | an update | update me
      status update | news | stage | happening | happened | going on with | processed | processing | approved
      confirmed | issued | gone through | go through | went through | initiated | how far | follow up | chase
      chasing | ready
    see: |
      see | seeing | check | checking | show | view | look | look up | find | tell me | know | pull up
      display | verify | confirm | let me know | information | info | showing | shows | shown | appear
      appears | appeared | appearing | reflect | reflected | reflecting | visible | listed | seen | checked
    receive: receive | received | receiving | recieve | recieved | get | getting | got | gotten | obtain
    waiting: |
      waiting | wait | waited | awaiting | expect | expecting | expected | pending | promised | owed | due
      requested | applied
    missing: missing | no sign | nothing | nowhere | isnt there | not there | disappeared
    change: |
      change | changes | changing | changed | update | updating | updated | edit | editing | modify
      modifying | modification | correct | correcting | correction | amend | alter | fix | switch | revise
      adjust | set up | instead
    wrong: wrong | incorrect | mistake | typo | mistyped | misspelled | error | outdated | old | forgot
    moved: moved | moving | relocated | relocating | shifted | shifting | moving house | moved house
    money: |
      money | amount | funds | cash | dollars | dollar | pounds | euros | rupees | rs | bucks | paid | credit
    account: |
      account | statement | statements | bank | card | balance | wallet | profile | credit card | debit card
    someone: |
      someone | somebody | anyone | anybody | person | assistant | support | team | member | lady | guy
      expert
    talk: |
      talk | talking | speak | speaking | chat | chatting | contact | contacting | connect | transfer
      put me through | get in touch | get through | get hold of | call | communicate | hand me over
      forward me | pass me | a word with | connect me | transfer me | direct me
    greeting: |
      hi | hii | hiii | hello | helo | hallo | hullo | hey | heya | hiya | heyy | howdy | yo | sup | greetings
      hola | aloha | namaste | bonjour | ahoy | salutations | good morning | good afternoon | good evening
      good day | gday | morning | afternoon | evening | how are you | how are u | how r u | hows it going
      how is it going | how do you do | how you doing | how are things | howre you | how have you been
      how ya doing | how are ya | hows life | how is life | hows everything | how is everything
      hows your day | how is your day | how was your day | how you been | whats up | what up | wassup
      whats new | whats good | meet you | to see you | see you | see ya | are you there | you there
      are you ok | are you okay | are you well | you alright | are you doing | you feeling | are you good
      bye | goodbye | good night | take care | nice day | great day | hope you | whats going on
      whats happening there | hows it | hows things | hows by you | how goes it | how are we | how is it
      how you are | how youve been | how youre doing | how you feel | how do you feel
      long time no see
    thanks: |
      thanks | thank | thank you | thank u | thankyou | thx | thnx | thanx | tks | ty | tysm | cheers | ta
      appreciate | appreciated | appreciation | appreciative | grateful | thankful | gratitude | obliged
      helpful | big help | great help | helped | gracias | merci | kudos | well done | good job | great job
      nice work | lifesaver | youre the best | youre a star | awesome | perfect | brilliant | excellent
      wonderful | fantastic | amazing | great | lovely | thats all | that is all | that helps | glad | owe you
      that will be all | thats everything
      you rock | nice one | good work | great work | means a lot | pleased | so kind | very kind | indebted
      props | thanks for | thank you for
    period: |
      last month | this month | last week | this week | last year | this year | months | weeks | days | month
      week | year | quarter | yesterday | recently | lately | since | january | february | march | april
      in may | june | july | august | september | october | november | december | jan | feb | aug | sept | oct
      nov | dec | fortnight | summer | winter
    latest: last | latest | recent | most recent | newest | current | currently | recently | lately
    place: |
      international | internationally | abroad | overseas | worldwide | country | countries | outside
      my area | my city | po box | po boxes | canada | usa | united states | america | uk | united kingdom
      europe | australia | new zealand | india | china | japan | korea | germany | france | spain | italy
      ireland | mexico | brazil | singapore | malaysia | taiwan | hong kong | dubai | uae | africa | asia
      sweden | norway | denmark | finland | netherlands | poland | portugal | russia | turkey | switzerland
      argentina | alaska | hawaii | scotland | london | delhi | mumbai | bangalore | chennai | nepal
      pakistan | place an order from | possible to order from | can i order from
    offer: |
      do you | do u | do ya | do you have | do you offer | offer | accept | accepted | accepts | available
      availability | option | options | method | methods | modes | mode | ways | modalities | provide | types
      express | next day | same day | standard | ship to | shipping to | deliver to | delivery to
      deliveries to | shipments to | shipment options | shipment methods
    off_topic: |
      weather | forecast | joke | jokes | riddle | poem | essay | homework | horoscope | lottery | president
      prime minister | election | politics | capital of | population of | who won | who invented | who wrote
      who discovered | meaning of life | stock market | stock price | bitcoin | crypto | exchange rate
      mortgage | book a flight | flight to | flights to | a hotel | restaurant | taxi | uber | traffic
      translate | recipe for | square root | equation | python script | write code | set an alarm
      set a timer | remind me | sing | play music | play a song | play some | what time is it | headlines
    where: where | wheres | whr | where is | location
    when: when | whens | what time | what day | which day | what date | how soon | how much longer
    how: |
      how | how to | how do i | how can i | dont know | do not know | no idea | not sure | dont understand
      process | procedure | steps
    question: what | whats | which | who | whos | why | how much | how many | is there | are there | explain
    duration: |
      how long | how many days | how fast | how quickly | usually | normally | typically | take | takes
      on average | delivery time | delivery times | shipping time | shipping times
    if: what if | unless | otherwise | in case | if not | if it | if its | if i | if the | happens if
    want: |
      want | wants | wanted | wanna | need | needs | needed | would like | id like | wish | looking to
      looking for | give me | get me | request | requesting | demand | demanding | ask | asking | asked
      claim | apply | start | initiate | require | prefer | let me | why dont you | why dont u | if you dont
      why not | why wont you
    unable: |
      cant | cannot | can not | unable | couldnt | trouble | troubles | problem | problems | issue | issues
      useless | not helping | not helpful
    done: cancelled | canceled | thanks for | thank you for
    okay: ok | okay | alright | got it | cool | understood | noted | sounds good | i see | fine
    yet: yet | still | already | ago
    not: |
      not | didnt | did not | hasnt | has not | havent | have not | isnt | wasnt | doesnt | does not | never
      no | arent | wont | dont see | do not see | dont have | do not have
    refuse: |
      dont | do not | no need | not a | not an | not want | not looking | not asking | not trying
      not going to | rather not | never mind | nevermind | without | instead of | rather than | dont think i
      didnt ask | did not ask | never asked | didnt want | no longer want to | no longer need to
      no longer need a | not to | wont need | wont be | no thanks to | forget the | forget about | shouldnt
      should not | dont want it to be | stop the | stop
    withdrawn: |
      not needed | not required | not necessary | isnt needed | is not needed | is not required
      is not necessary | isnt necessary
    restart: |
      i | im | please | pls | plz | just | only | so | because | can | could | kindly | get me | give me
      let me | tell me | connect me | transfer me
    and: and | also | plus | but | then | as well as | besides | btw | by the way | additionally
    pronoun: |
      it | its | this | that | them | they | these | those | this one | where it is | where is it | wheres it
      where they are | where are they
    context: |
      what about | how about | other one | the other | others | that one | first one | second one | third one
      last one | next one | the same | same for | same thing | previous one | one before | before that
      that order | those orders | which one | both | the rest | the second | the first | the third
      the latter | as well | the fourth | the fifth | fourth one | fifth one
    pointer: |
      other one | the other | that one | first one | second one | third one | fourth one | fifth one | last one
      next one | previous one | one before | the first | the second | the third | the fourth | the fifth
      the latter | the 2nd one
    mine: my | our
    filler: |
      i | im | ive | id | ill | me | my | mine | myself | we | us | our | you | u | ya | your | ur | yours
      youre | youve | a | an | the | is | are | am | was | were | be | been | being | do | does | did | done
      doing | have | has | had | having | will | would | should | shall | may | might | must | to | of | for
      in | on | at | by | with | from | about | as | or | if | up | out | off | into | over | regarding
      there | theres | here | heres | now | today | right now | any | some | all | one | very | really | much
      lot | lots | many | more | again | please | pls | plz | ok | okay | yes | yeah | yep | yup | sure | oh
      ah | um | hmm | well | alright | fine | good | nice | cool | got it | sir | madam | mam | maam | dear
      mate | buddy | friend | bro | guys | sorry | help | helping | assist | assistance | try | trying | tried
      like | make | made | go | going | able | possible | way | wondering | question | thats | answer
      answering | answers | response | reply | time | everything | something | anything | damn | bloody
      goddamn | fucking | freaking | hell | asap | urgent | urgently | immediately | quick | quickly | soon
      online | number | new | real | live | actual | actually | give | giving | given | put | too | back
      seem | seems | think | thing | day | after | before | kind | bunch | million | effort | efforts | gotta
      through | this morning | this afternoon | this evening | feel | feeling | happy | input | info on
      useful | meant | i mean | the 2nd one

  examples:
    order_status: |
      Where is my order? | wheres my parcel | where has my package got to | order status | order update pls
      tracking | status | track order | track A-2210 for me | any news on order 558812
      can I get a tracking link | need the awb no for my shipment | has my order been dispatched
      did you ship it | has it left the warehouse yet | is my parcel on its way | is it out for delivery
      when will it get here | when do I get my stuff | what day should the package turn up | eta on #7731
      how much longer until my items arrive | how long until my order gets here
      how long will my package take to arrive | my order hasn't arrived | parcel never came
      still waiting for my delivery | I have not got my product till now | order not received
      item not delivered | nothing has turned up and it's been two weeks
      I paid ten days ago and still nothing | my shipment is late
      delivery is delayed again | tracking has been stuck for days | it says delivered but I don't have it
      I think the courier lost my parcel | package missing | it should have come on Monday
      I ordered a lamp last week, when does it arrive | bought some trainers on Friday, have they shipped
      where are the boots I ordered | where are my headphones | when will my sofa be delivered
      have my books shipped | my blender has not come yet
      kindly let me know the present status of my consignment | sir when will I receive my product
      please do the needful, order is not reached | what's happening with my purchase
      did my order go through | is my order confirmed | check order 99120 | look up my latest order
      what's the status of my most recent purchase | show me order B-7781
      order details | about my order | what was in order A-3001 | what's the total of order 77120
      which courier has my package | expected delivery date please | I can't find where my order is
      no idea how to follow my shipment | how do I track what I bought | help finding purchase 4410021
      will my parcel come today | am I getting my order by Friday | can you speed up my delivery
      I need my order sooner | I'd like to know how far along my order is
      give me information about my package | when are you going to send my order
      hi, could you see whether my things have been sent | order is still showing processing
      I placed an order and heard nothing | where are my orders | have my orders shipped
      I want to see when order 30018 is expected | not received yet | I ordered on the 3rd
      tell me where it is | I want to know where it is | when will it be shipped | my order | delivery update
      I want my order | I made an order last week | what is my status
      I ordered in June and it is not here
      was it delivered to my address | you have not shipped my order | and the other one?
      what about the second one | thanks! where's my package
      hello, good morning, has my parcel shipped, thank you | how much was order 66120
    order_history: |
      My recent orders | Show me my orders from last month | order history | my orders | list my purchases
      purchase history please | what have I ordered before | what did I buy in March
      what did I order last week | everything I bought this year | can I see my previous orders
      pull up all my orders | orders from the past three weeks | orders placed in October
      how many orders have I placed | what's my total spend since January | how much have I spent here
      what have I bought from you so far | I'd like a list of what I purchased recently | view old orders
      my last five orders | did I order anything in June | where can I find my purchase records
      check my transactions for the last 30 days | last month's orders | summary of my orders
      which items did I buy last year | I want to look at my earlier purchases
      show the products I ordered over the summer | what about last month | my order last month and this month
      any orders this week | latest orders | past order list | last month | and this year? | in July
      how about last week | list my cancelled purchases | which of my orders were cancelled
    refund_status: |
      Refund status | where's my money | refund update | any news on my refund | has my refund been issued
      track my reimbursement | when will I get my refund | when is the money coming back
      when do I get my money back | refund not received | no refund yet | still waiting for my money back
      I am expecting a refund of $40 | awaiting compensation for order 8812 | refund pending since Monday
      I haven't been refunded | amount not credited to my bank | have you refunded me
      was order A-2210 refunded | money has not come back
      I returned the shoes two weeks ago and have no refund | sent it back, when do I get paid
      did you receive my return | status of my return | I don't see the refund on my card
      the refund isn't on my bank statement | my balance doesn't show the refund | refund missing from account
      can't find the refund you promised | why is my refund taking so long | refund is late
      how long until my refund arrives | check on my refund | I'd like to see if my rebate went through
      is the refund approved | what happened to my refund | look up my refund
      I asked for a refund last week and nothing has arrived | I requested a refund but it never appeared
      I was told I would be refunded, nothing so far
      the shop said they refunded me but the money isn't there
      order was cancelled but I didn't get the amount back | should the refund be showing by now
      I keep checking my account and the refund is nowhere | is there anything new on the reimbursement
      when will the refund show up in my account | how can I check whether I got my refund
      you still owe me a refund | my refund | refund didn't come
      I returned an item but the money is not in my account | how long will my refund take
      there's a problem with my refund, it's not here | I need my refund, when will I get it
      I want to know when I get the refund | expecting compensation of 90 dollars
      hi, has the refund gone through? thank you
      hello, I am chasing a refund | I asked for my money back days ago and still have nothing
      the store agreed to pay my money back but they still haven't, what now
      I have written to them twice about my refund and nobody has paid me
      why won't you release my refund, I have waited long enough
    return_or_refund: |
      refund | return | exchange | I want a refund | refund me please | give me my money back
      I need my money back now | return my money | I'd like to send this back | how do I return these jeans
      start a return | return order A-2210 | can I return my order | return request
      please refund order 55120 | how can I claim a refund | I want to request reimbursement
      help me get compensation | I demand a refund of $25 | can I have a refund for the kettle
      could I get my cash back | no idea how to apply for a refund | where do I ask for a refund
      I want to be refunded | need help getting a refund | what do I do to receive a rebate
      trying to get a refund on a purchase | the coat is too small, can I swap it | exchange for a larger size
      these don't fit | you sent the wrong item | I received a different product
      the screen is cracked, I want a replacement | it's faulty and I want to return it
      product is defective, please refund | it stopped working | I don't like it and want to send it back
      not happy with the quality, take it back | changed my mind about the dress, I'd like to return it
      I bought a bag last week and need to return it | my order arrived and it's the wrong colour
      kindly arrange return pickup | need a return label | replace my item | I got an expired product
      the mug is chipped | I wish to exchange the goods I received | I ordered boots but want a refund
      refund the amount | I want a refund of my money | how to get a reimbursement of what I paid
      refund 30 pounds | help obtaining a refund of the money | where can I request a refund of my cash
      can I receive compensation for the amount | how do I receive a rebate | reimburse my money
      I paid 80 euros and I want it refunded | is there a way to get a refund of the funds
      what should I do to get my money refunded | my package came damaged | the order arrived smashed
      I received a broken product | it was delivered torn | hi, I need a refund, thanks
      where do I go to get my cash back | could I get a refund
    cancel_order: |
      cancel | cancel it | cancel my purchase | please cancel A-2210 | order cancellation
      I need to cancel order 77120 | can I still cancel | how do I cancel what I ordered
      is it too late to cancel my order | call off the order | void my last order | stop my order
      stop the shipment | I ordered by mistake | accidentally placed the order twice
      I changed my mind, cancel the order | I no longer want this order | I don't want my order anymore
      I don't need order 5512 | don't ship it | do not send my parcel | can't afford it now, please cancel
      kindly cancel the same | trouble cancelling a purchase
      cancel the shoes I bought yesterday | cancel one item | it's taking too long, just cancel
      cancel before it ships | cancel my order and refund me | found it cheaper, want to cancel
      where do I go to cancel an order | information on cancelling order 88213 | I want my order cancelled
      delivery is late so cancel my order
      I will cancel and order again | cancel so I can get another size
      cancel this, I will buy from a shop | better to cancel | I have decided to cancel
    change_address: |
      change address | update my address | edit shipping address
      I need to amend the delivery address on A-2210 | address change request | I put the wrong address
      my address is incorrect | there's a typo in my postcode | forgot my flat number
      the street name is wrong | I've moved | we're moving house next week, update my details
      I have a new address | my order is going to my old address | send it to my office instead
      can you deliver to a different address | ship my order somewhere else | redirect my parcel
      how do I set up another delivery address | can't update my address | problem with my shipping address
      help with my address | fix the address on my profile
      kindly change my pincode | change the recipient | change where my order is going
      please change it to 14 Elm Road, Leeds | change my delivery location | add a new address
      update the address to 22 Baker Street London | I shifted recently so need to correct my mailing address
      check how to modify my address
    policy_question: |
      returns policy? | what's your refund policy | explain the cancellation terms
      how many days do I have to return something | do you accept returns | are returns free
      who pays for return postage | can sale items be returned | do you do exchanges | what if it doesn't fit
      can I return it if I open the box | in which situations do you give refunds | do you offer refunds
      I'd like to see your money back guarantee | check the conditions for a refund
      how long do refunds usually take | is there a cancellation fee | is there a warranty
      how long is the guarantee on laptops | is there a trial period | does the warranty cover damage
      how much is shipping | what are the delivery charges | is delivery free over $50
      minimum order for free shipping | will I pay customs | do you ship to Australia | can you deliver abroad
      international shipping | which countries do you send to | can I order from Norway
      is delivery available in my area | shipments to Ireland
      is it possible to buy from Spain | do you deliver on Sundays | how long does shipping take
      what are your delivery times | what shipping options are there | do you have express delivery
      show me the delivery methods | I want to check the delivery period | which couriers do you use
      how many days for delivery | how can I pay | what payment types do you take | can I pay with PayPal
      is cash on delivery possible | emi available? | do you take Amex
      I'd like to see the accepted payment options | list the ways to pay | which cards do you accept
      can I pay in instalments | no cod option | what are your opening hours | are you open on weekends
      privacy policy | do you price match | does my basket get free delivery
      when is customer service available | what are customer support working hours | shipping to Leeds?
      can you ship to Denver | can I order from Lisbon
      what shipment methods can I choose
      how long does a return take | what payment can I use to buy
    human_agent: |
      Talk to a person | human | agent | operator please | representative | real person now | customer service
      live chat | staff please | get me a human | I need an agent | put me through to someone
      transfer me to your team | connect with customer care executive | can I speak with somebody
      is there anyone I can talk to | I'd like a word with your manager | escalate this | supervisor
      how do I contact a member of staff | how can I reach customer support | I can't get hold of anyone
      please call me | arrange a call back | I want someone to call me
      is a real human there | any humans around | can someone help me
      no more robots | stop the automated replies | this bot is useless | I'm sick of chatting with a machine
      you're not helping, get me someone who can | I want a person, not a bot
      I would prefer to chat to real people | hand me over to support
      I need to speak to an agent about my order | let me talk to someone about a refund
      how do I get in touch with you | need a person to help | are you a real person | is anybody available
      I want to talk to the owner | where can I contact an advisor | I want to make a complaint
      hello, can I talk to someone please, thanks | hi, is someone available
      I refuse to keep chatting with a robot | don't make me speak to a machine | what is your contact number
    greeting_or_thanks: |
      hi | hello there | hey hey | good morning to you | evening all | hiya mate | yo | hello, anyone there?
      hi, I need some help | hello sir | how are you today | hey, how's it going | what's up buddy
      nice to meet you | hope you are well | are you doing ok | how has your day been
      how are things with you | what's going on | hello bot
      hi assistant | thanks | thank you so much | many thanks for the quick reply
      cheers | thx a lot | ok thanks | great, that's all | no thanks, that's it | I appreciate it
      much obliged | I'm thankful for your support | that was really useful, thanks | you've helped a lot
      perfect | thanks for checking | thank you for the information | I want to thank you
      thanks for sorting that out | thanks for the update | glad you could help | well done | bye
      goodbye, have a nice day | ok | got it | alright cool | I'm grateful for what you did
      thanks, I got my parcel | I need to say thanks for explaining | thanks bot | how are you, robot
      how is my favourite chatbot doing | thank you machine | how is the bot today | hey ai, you there
      thanks for the refund | thank you for cancelling it | my order arrived, thank you | hello Sam
      hey there champ | thanks a ton pal
    out_of_scope: |
      what's the weather tomorrow | tell me a joke | write a poem about autumn | who won the match last night
      what is the capital of Peru | book me a flight to Rome | find a restaurant nearby | set an alarm for six
      play some jazz | translate cat into French | what time is it | help with my maths homework
      write a python script | should I invest in bitcoin | how tall is Everest | why is the sky blue
      when did the war end | where do penguins live | where is the nearest petrol station
      how do I bake sourdough | how to fix a dripping tap | how long do elephants live
      how long should I boil an egg | who is the richest person alive | can dogs eat grapes
      is coffee bad for the heart | give me a workout plan | I need a dentist | I want to learn guitar
      show me pictures of volcanoes | look up the history of jazz | find me a good podcast
      check my bank balance | what's my credit score | call my mum | text Dave that I'm running late
      contact my landlord | how do I change a tyre | change my ringtone | update my calendar
      what's the latest news in Brazil | what happened in the last episode | when does the new season come out
      how much money do pilots earn | transfer money to my savings | how do I pay off my student loan
      which country has the most people | do you believe in ghosts | what's your favourite animal
      what is the status of the road works | track my steps | send a letter to the council
      cancel my dentist appointment | list the planets | what's the best way to get rid of ants
      my car won't start | my knee hurts | what are the rules of chess
      what's the address of the city library | tell me about ancient Egypt | are there any concerts this month
      how do I get a passport | turn off the lights | what year did the Beatles split
      can you teach me to talk Spanish | banana | purple monkey | how are clouds formed
      what do I need to start a garden | where can I get my hair cut | how much does a whale weigh
      is it going to snow in Canada | what do people eat in Japan | how do you clean an oven
      how do you say hello in Greek | how do I replace a fuse in my car
      what is the interest rate on my credit card | I need someone to fix my roof
      who is the manager of Arsenal
    uncovered: |
      do you have this in blue | is the jacket waterproof | what size should I get
      when will it be back in stock | do you sell batteries | how much is the red one
      can you recommend a gift | which product is best for dry skin | is this compatible with my phone
      what is it made of | how do I use this product | I want to buy a desk | how do I place an order
      any discount codes | my coupon isn't working | I forgot my password | can't log in | delete my account
      change my email address | update my phone number | unsubscribe me from the newsletter
      I need an invoice for my order | send me the receipt | I was charged twice | my payment failed
      add an item to my order | change the size on my order | change the quantity | cancel my subscription
      how do I use my points | can you gift wrap it | I have a problem | does it come with a charger
      how do I wash it | do you have tents | can I change my order | I need to modify my purchase
      edit order A-2210
