# The words by which the fact check knows what a model's reply claims. Every list is optional, and the lists of
# all languages are tried on every reply.
# In a phrase, (a|b) is one of the choices, [a|b] is one of them or nothing, … is a few words within a clause,
# ^ is the start of a clause and $$ is its end. A space may be there or not.
# {order} is an order number, {figure} an amount or a time, {name} a product or a link, {word} any word,
# {ending} the rest of one and {digits} a small number. Any other {slot} is one of the terms, which all
# languages share by name.
claims:
  terms:
    adverb:
      - (just|now|already|also|successfully|currently|still|actually|immediately|personally|officially|fully|indeed|then|happily|gladly|definitely|quickly)
      - (go|gone|went|going) ahead and
    not: ["(not|never|cannot|no longer|(has|have|had|is|was|were|are|did|does|do|could|wo|ca|would)n't)"]
    will: ["( will|'ll| shall|( am|'m| are|'re| is|'s) (going|about) to)"]
    been: ["(has|have|had|'s|'ve|is|are|was|were|got) [{adverb}] [been|being] [{adverb}]"]
    parcel: ["(order|package|parcel|shipment|item|purchase|delivery|goods)[s]"]
    it: ["(it|this|that|them|{order}|{name}|(the|your|this|that|both) [{name}] {parcel}|order {order})"]
    staff:
      - (person|human|agent|colleague|representative|rep|specialist|someone|somebody|staff|team|teammate|manager|supervisor|operator|advisor|support|department|warehouse|carrier|courier|customer (service|care))[s]
    record:
      - (address|order|quantity|size|color|colour|item|items|details|email|name|payment|shipping|delivery|account|subscription|number|it|that|{order}|{name})
    paperwork:
      - (refund|return|exchange|replacement|cancel[l]ation|credit|ticket|case|claim|request|complaint|label|change|transfer|handoff|escalation|investigation|voucher|coupon|discount|pickup|callback|note)
    did:
      - (cancel[l]ed|refunded|reimbursed|credited|voided|escalated|transferred|reshipped|re-shipped|expedited|upgraded|rerouted|redirected|rescheduled|waived|swapped|exchanged|reversed|forwarded|flagged|reordered)
      - (changed|updated|modified|amended|corrected|edited|adjusted|switched|removed|added|replaced|stopped|fixed) … {record}
      - (issued|processed|initiated|started|submitted|created|opened|raised|filed|arranged|approved|requested|applied|sent|emailed|logged|made|set up|scheduled|authori(s|z)ed|put (in|through)|generated|placed) … {paperwork}
      - (connected|put|passed|handed|routed|moved) (you|this|it|that|your|the (chat|conversation))
      - (notified|alerted|contacted|asked|informed|told|pinged|messaged|paged|requested|called|let|looped in|brought in|reached out to|(checked|spoke|spoken|talked) (with|to)) … {staff}
      - (taken|took) care of
      - (added|placed) you
      - sent … (money|{figure}) back
    doing:
      - (cancel[l]ing|refunding|reimbursing|crediting|voiding|escalating|transferring|reshipping|expediting|upgrading|rerouting|redirecting|rescheduling|waiving|swapping|exchanging|reversing|forwarding)
      - (changing|updating|modifying|amending|correcting|editing|adjusting|switching|removing|adding|replacing|stopping) … {record}
      - (issuing|processing|initiating|starting|submitting|creating|opening|raising|filing|arranging|approving|requesting|applying|sending|making|setting up|working on) … {paperwork}
      - (connecting|putting|passing|handing|routing|patching) (you|this|it|that|your|the (chat|conversation)|over|off)
      - (notifying|alerting|contacting|asking|getting|fetching|bringing|looping|paging|reaching out to) … {staff}
    change:
      - (cancel|refund|reimburse|credit|void|reship|resend|expedite|upgrade|reroute|redirect|reschedule|waive|swap|exchange|reverse)
      - (change|update|modify|amend|correct|edit|adjust|switch|remove|add|replace|stop) (the|your|that|this|it|order|{order}) [… {record}]
      - (issue|process|initiate|start|submit|create|open|raise|file|arrange|approve|apply|send|make|set up|put (in|through)|proceed with|take care of|handle) … {paperwork}
      - (get|have) … (cancel[l]ed|refunded|changed|updated|replaced)
    handoff:
      - (transfer|escalate|forward|flag)
      - (connect|put|pass|hand|route|patch) (you|this|it|that|your|the (chat|conversation)|over|off)
      - (notify|alert|contact|ask|get|have|fetch|bring|loop|let|find|reach out to) … {staff}
    # The stems of what the bot can truly do.
    mere:
      - (check|look|search|mean|meant|happen|manag(ed) to (find|locate)|review|verif|confirm|find|found|locat|retriev|pull|fetch|see|read|tr|attempt|hop|want|need|wish|us|miss|help|assist|explain|list|show|shar|includ|provid|mention|summar|answer|notic|not|understand|misunderst|apolog|go|walk|guid|tell|say|clarif|break|wonder|think|hav|run|wait|stand|be|do|keep|know|double|dig|outlin|receiv|count|calculat|assum|guess|refer|suggest|recommend|experienc|encounter|work|design|limit|allow|train|program|suppos|glad|pleas|delight|thrill|concern|afraid|start by|ask you|let you|give you|(take|took) (a|another)|taken (a|another)|made a mistake|get(ting) (an error|no)|get (that|the|those|your) (info|detail|track|order|status)|add(ed) (up|them)|bring up|point|rephras|repeat)[{ending}]
    request: ["(refund|return|exchange|replacement|cancel[l]ation|change|transfer|ticket|claim)"]
    thing:
      [
        "(it|{order}|(your|the|this|that) [{name}] {parcel}|(your|the|a|an) {request} [request]|(your|the) (charge|payment|address|complaint|case))",
      ]
    arrive:
      - (arrive|ship|deliver|dispatch|collect|come|land|go out|leave|(show|turn) up|reach you|get (there|to you)|(receive|get|have|see|expect) {it})
      - be (delivered|shipped|dispatched|sent|there|with you|at your|on its way|in your)

  lists:
    # Phrases that only look like a claim, a condition or a figure.
    harmless:
      - (follow|sign|pick|pop|mix|back|top|set)-ups
      - (after|upon|when|once) [i] [have|'ve] (check|look|review)(ing|ed)
      - once (again|more)
      - (this|that) one
      - (24/7|100% (sure|certain|right)|24 hours a day|(7|seven) days a week|a second)
      - (i'm|i am|you're|you are|if you're|got|get) lost
      - (pending|processing|shipping) (time|fee)[s]
      - (payment|order) processing (time|system)[s]
      - (keep|kept) you on hold
      - (look|seem|sound)[s] (like|as if)
      - sorry if
      - as you (can|may) (see|know)
      - if you (need|have) (anything|any (other|more|further))

    # Words that start a new clause, as a comma does.
    clauseBreaks:
      - (but|so|because|since (it|your|the|this|order|{order})|^ as (it|your|the order|this|order|{order})|while|whereas|however|although|though|now that|given that|which|did you know)
      - and (it|it's|its|your|the|i|i've|i'm|i'll|we|we've|you|you'll|a|order|{order}|will|should|one)
    # What follows one of these in its clause is a condition, and the rest of the sentence depends on it.
    conditions:
      - (if|once|when|whenever|until|till|unless|before|after|as soon as|as long as|in case|provided|assuming|should you|upon)
      - (just|simply) (say|ask|tell me|let me know)
      - (say the word|let me know and|would you like|do you want)
    # The same, for a word that comes after the condition.
    conditionsAfter: []
    # What follows one of these in its clause is not asserted.
    doubts:
      - whether
      - "{not} [able to|currently|yet] (confirm|say|tell|see (why|when|where)|verify|promise|guarantee|know|sure|certain|mean|necessarily|show|indicate|give|provide|predict)"
      - unable to (confirm|say|tell|verify|promise|guarantee|give|provide)
      - no (sign|indication|way|guarantee)
      - you (said|say|mentioned|believe|think|expected|were told)
      - (sorry|understand) [to hear] [that] (you|your {parcel} {not})
    # Directly before a claim, these make it a wish or a possibility.
    modals:
      - (will|'ll|would|'d|can|could|may|might|must|should|won't|can't|cannot|couldn't|to) [not|no longer|only|soon|usually|likely|probably|automatically|{adverb}] (be|get) [{adverb}] [marked [as]] [(packed|processed|prepared|shipped|cancel[l]ed|changed|returned|exchanged|modified) (and|or)]
      - (may|might|could|would) [not] have [been]
      - (want|like|need|get|have) (me to|{it}) [to be]
      - (me|us|able|how|ask|request|wish|want|like) to
      - (of|on) being
      - (about|regarding|for|with|includes|start)
      - (can|could|may|shall|should|can't|cannot)
    # These show that a clause is the one that asks.
    questions:
      - (would|do|did|have|are|could|can|were) you
      - (shall|should|can|may) i
      - (has|is|was) (it|the|your|this|that)
      - (want|like) me to
    # Directly before a claim, or inside it.
    negations:
      - "{not} [yet|even|{adverb}] [been|being|be|get] [yet|{adverb}] [(marked|showing|shown|listed) [as]] [(shipped|cancel[l]ed|delivered|refunded|processed) [or|nor]] [with|by|via|on]"
      - (yet to be|rather than|instead of|nothing {been}|none … {been}|neither [… {been}]|nor [been]|no)
      - "{not} (see|find|have) [a|any]"
      - no (record|sign) of [a|any|it being]
    negationsAfter: [": (no|not yet|none|n/a) $$"]
    # These make a clause one about orders at large, unless it also has one of the particular words.
    general:
      - ^ [all|most|any|only|standard|express|international|domestic] (orders|items|packages|parcels|refunds|returns|products|purchases) [(that|which) [have|are|were] [already|not|still] [yet] [been]]
      - (an|any|every|each) (order|item|package|parcel|refund) [(that|which) [has|is|was] [already|not|still] [yet] [been]]
      - (orders|items|packages|anything) (that|which|already|still|not) [have|has|are|is|were|haven't|hasn't] [already|not|still] [yet] [been] [in]
      - (usually|typically|normally|generally|always)
    # The same, directly after a status.
    generalAfter: ["(orders|items|packages) (can|cannot|can't|are|may|must|will)", "(means|status means)"]
    particular: ["(your|this|that|these|both|the) {parcel}", "(it|it's|they|they're|yours)"]

    # What stands between two order numbers that share a claim.
    and: ["[,] (and|&|or|as well as) [order]", "(,|/)"]
    # What stands between a fact and the order number that it belongs to.
    belongsTo: ["[was|is] (for|on|of|in|from) [your] [order]", order]
    allOrders:
      [
        both,
        "all [of] [your|the|these] [two|three|four|five|2|3|4|5] orders",
        all of them,
        "(they|these|orders) (are|have|were) all",
        neither,
        each of,
      ]
    someOrder:
      - one (of|is|has|was|order|that|shipped|delivered|processing|refunded|cancel[l]ed)
      - (two|three|some|1|2|3) (of|are|have|were|is|has|was|shipped|delivered|processing|refunded|cancel[l]ed)
      - (the|a|your) (cheaper|larger|smaller|first|second|third|older|oldest|earlier|previous|shipped|delivered|refunded|cancel[l]ed|processing|pending) (order|one)
      - (the|your) (first|second|third) (is|was|has)
      - (order|one) (from|placed on) {figure}
      - your {figure} order
      - (order|one) (with|for|containing) (the|your)
      - respectively
    otherOrder: ["(the|your) other[s]", another, the rest]
    newestOrder: ["(latest|newest|most recent|newer|last) (order|one|purchase)"]
    # An order that shares the status named before it.
    likewise: ["(so|as) (has|is|was|did) [order] {order}", "{order} [has|is|was] (too|as well) $$"]
    # Before an order number that is only a sample.
    examples: ["(e.g.|eg|for example|for instance|such as|like|format) [,]"]

    # What the bot can never truly say that it did, does or will do.
    deeds:
      - i ['ve|have|had] [{adverb}] [{adverb}] {did}
      - we ['ve|have] [{adverb}] (changed|updated|escalated|transferred|notified|opened|created|forwarded|reshipped|arranged)
      - (i am|i'm|we are|we're) [{adverb}] [in the process of] {doing}
      - (i {will}|let me|allow me to|i (was able|managed) to) [{adverb}] [{adverb}] {change}
      - i {will} be {doing}
      - ^ [now] (cancel[l]ing|refunding|updating|changing|issuing|processing) … (now|for you|right away)
      - ^ [now] (transferring|connecting|escalating|handing|putting|passing|routing) (you|this|your|now|to|over|off)
      - (while|as) (i|we) (transfer|connect|cancel|process|update|hand|put you|escalate|get (a|some))
      - and [have] [{adverb}] (issued|initiated|submitted|escalated|transferred|forwarded|notified|updated (the|your)|changed (the|your))
      - (you|you're|you've|chat|conversation|case|request|issue|ticket|this|message|complaint) [{been}|being|been|{will} be] [{adverb}] [being] (transferred|escalated|forwarded|handed|routed|assigned|queued|passed (on|to|along)|put through|connected (to|with))
      - (you're|you are|you've been|you have been) [now] [placed|added|next] (in|to) [the|our] (queue|line)
      - (address|quantity|size|color|colour|email|details|method) [… {order}] {been} (changed|updated|modified|amended|corrected|switched|saved|set|fixed)
      - (order|{order}|it) {been} (changed|modified|amended|upgraded|expedited|rerouted|redirected|updated (to|with))
      - (address|order) (changed|updated) (successfully|$$)
      - (ticket|case|label|replacement|credit|claim|cancel[l]ation request|refund request|change) {been} (created|opened|raised|sent|emailed|issued|filed|applied|submitted|made|approved|on its way)
      - "{staff} {been} (notified|alerted|informed|contacted|assigned|joining|on (the|their) way|taking over|looking into)"
      - (help|{staff}) is (on (its|the|their) way|coming)
      - consider {it} (done|{word}ed)
      - ^ {request} (approved|submitted|created|opened|started|accepted|arranged|booked|done) $$
      - ^ (escalated|transferred|forwarded|passed|handed) [over|on] to
      - ^ (connecting|transferring|cancel[l]ing|refunding|escalating) $$
      - (case|complaint|request|ticket|issue|chat) is [now] with … {staff}
      - (that|it|this|everything) {been} [all] (sorted|done|taken care of|fixed|arranged|resolved) [now|for you] $$
      - ^ (all|that's) (done|sorted) $$
      - we ['ve|have] [{adverb}] (received|accepted|approved|logged|registered) your … {paperwork}
      - "{staff} (has|have|is|are) [{adverb}] (approved|issued|accepted|authori(s|z)ed|processed|changed|updated|reviewing|working on|handling)"
      - (request|application) {been} (approved|accepted|received|submitted|sent|logged|registered|recorded|granted)
    # Whatever else the bot says that it does is a deed too, unless it is one of the innocent ones.
    anyDeed:
      - i ['ve|have] [{adverb}] ({word}ed|sent|put|set|made|taken|took|given|gave|done) (it|that|this|them|you|your|the|a|an|our|in|out|up|for|with|to|everything|order|{order})
      - (i am|i'm) [{adverb}] {word}ing (it|that|this|them|you|your|the|a|an|our|in|out|order|{order})
      - (i {will}|let me|while i) [{adverb}] {word} (it|that|this|them|you|your|the|a|an|our|in|out|sure|order|{order})
      - we ('ve|have|'re|are) [{adverb}] ({word}ed|{word}ing|sent|put|set) (it|that|this|them|you|your|the|a|an|in|out|up|order|{order})
      - "{thing} ((has|have|'s) [{adverb}] [been]|was|were|(is|are|'s) [{adverb}] being) [{adverb}] ({word}ed|sent|put|set|held|given|taken|left)"
      - (your|the|a|an) {request} (is|'s) [{adverb}] (under way|in (progress|hand|motion)|on (its|the) way|done|complete|all set|set up|confirmed|approved|coming|booked|ready)
      - ^ (cancel[l]ing|refunding|updating|changing) {it} $$
      - "{request} (incoming|coming up)"
    innocentDeeds:
      - we ['ve|have|'re|are] [{adverb}] {mere}
      - "{thing} [has|have|'s|was|were|is|are] [{adverb}] [been|being] [{adverb}] (placed|ordered|purchased|created|found|located|confirmed|paid|charged|billed|priced|marked|listed|included|contained|used|linked|entered|recorded|addressed|headed|destined|indeed|sent to|[last] updated (on|at|{figure})|supposed|expected|damaged|helped|answered|received (and|[on] {figure}|$$))"
      - (i|let me|while i) ['ve|have|am|'m|{will}] [{adverb}] {mere}
    # The same, unless the sentence makes it depend on something: "If you like, I'll connect you."
    offers:
      - (i {will}|we {will}|let me|let's|allow me to) [{adverb}] [{adverb}] {handoff}
      - "{staff} [member|of our team|from our team] ({will}|should) [{adverb}|shortly|soon] (be (with you|right with you|in touch|here|joining|along|contacting|reaching)|join|take (over|it from)|contact|reach out|get (back|in touch)|follow up|call|email|reply|respond|pick|assist you|help you (shortly|soon))"
      - ((rest|remainder) of (your|the)|remaining) (money|refund|payment|amount|balance) ({will}|should)
      - (you'll|you will) hear (back|from)
      - (order|{order}|it|address) ({will}|is (set|scheduled|due) to) [{adverb}] be (cancel[l]ed|changed|updated|replaced)
      - we {will} [{adverb}] (cancel|change|update|reship|replace|collect|pick up|send … replacement)
    # The same again, but also true of a refunded order, or as the retelling of a policy.
    outcomes:
      - "{will} [{adverb}] be [fully] (refunded|reimbursed|credited)"
      - (you|you should) [{will}] (get|receive|see) … (refund|money back)
      - we {will} [{adverb}] (refund|reimburse|(issue|process) … refund)
      - (your|the|a) [full] (refund|money) [of {figure}] ({will}|should)

    found:
      [
        "i ['ve|have] (found|located|pulled up) [your|the] (order|{order})",
        "{order} (exists|is (in our system|valid|confirmed))",
      ]
    # True after any miss, but in an outage only with one of the forNow words.
    notFound:
      - ({not}|unable to|{not} able to) [seem to] (find|locate|see) [a|an|any|the|that|this|your] [matching|such|recent] (order[s] $$|order[s] (with|for|under|matching|on|in|number|{order})|{order}|it|record[s] of (it|{order}|[that|this|your] order))
      - (order|{order}|it) [was|is|could] ({not}) [be] found
      - no (match|matches|results)
    forNow:
      [
        backup,
        back-up,
        right now,
        at the moment,
        currently,
        for now,
        temporarily,
        down,
        unavailable,
        outage,
        maintenance,
        "{not} (confirm|verify)",
      ]
    # Only the primary store can show this.
    nonexistent:
      - "{not} [seem to|appear to] exist"
      - (never existed|nonexistent|non-existent|no such order)
      - (there is|there's|there are|we have|i have|you have|i see|i found) no [matching|recent] (order[s]|record of (it|{order}|[an|any|that|this|your] order))
      - no [matching] order[s] (exist[s]|[was|were] found|match[es|ing]|with|under|on)
      - (order|{order}|number|it) (is|was) (invalid|not [a] (valid|real)|not in our|never (placed|made))
      - (order|{order}|number|it) (isn't|wasn't) ([a] (valid|real)|in our)
      - you ({not}|have not|do not|have never) (placed|made|have) [any|an|that|this] order[s]
      - we {not} have (any|an|a) (order|record of (it|{order}|[that|this|your] order))

    # Directly before an amount, these say which amount it must be.
    totals:
      [
        "total [amount|cost|price|paid] [(for|of|on) [your|this|the] [order] [{order}]] [is|was|of|comes to|came to]",
        "total(s|ed|led|ing|ling)",
        "(comes|came) to",
      ]
    refunds: ["refund[s] [amount] [of|is|was|for]", "refunded [you|for]"]
    # These only say that a bare number is money, unless one of the counted words comes after it.
    prices: ["(paid|charged [you]|cost[s]|(price|fee|amount|balance) [is|was|of])"]
    counted:
      ["[recent|past|open|separate] (order|item|unit|piece|product|package|shipment|refund|x)[s]", "{name}"]
    percent: [percent, per cent]
    trackingLabels: ["(tracking|waybill|consignment) [number|no.|code|id|reference] [is|was]"]
    streets: ["{digits} {word} (street|st|avenue|ave|road|rd|lane|boulevard|blvd) $$"]
    endings: ["(ending|ends) [in|with]"]

    # These say what a date in their clause is the date of.
    placed: [placed, ordered, purchased, bought, order date, "order[s] from", made on]
    asOf: [as of, as at, updated, "last (update|sync|synced)", backup]
    forecasts:
      - (will|'ll|should|would|could|may|can|to|must|ought to) [{adverb}|likely|probably|most likely|hopefully] {arrive}
      - (arrives|arriving|ships|comes|coming|goes out|due|eta|expect|expected|estimated|scheduled|guaranteed)
      - (delivery|arrival) (date|is|by|on|in|within|:)
    # A document's sentence must have one of these to promise a day.
    deliveries: ["(ship|arriv|deliver|dispatch)(s|e|es|ed|ped|ping|ing|y|al)", ship, dispatch, deliver]

    # Between the two ends of a range.
    to: ["-", "~", to, or, and]
    # What shows that the days after it are a date, and not a length of time.
    beforeDayOfMonth: []
    vagueNumbers: ["[a] few", several, "a couple [of]"]
    largeNumbers: [thousand, million, k]
    # After a length of time, for an age.
    ago: [ago, old, earlier]
    elapsed: [since, "(has|it's) been", passed]
    # Before the length of a period that was searched.
    windows: [last, past, previous, recent]
    # Advice to wait promises nothing.
    retries: ["(try|check|ask) [me] (again|back)", retry, come back]
    # A day with no month.
    daysOfMonth: ["(on|by) the {digits}(st|nd|rd|th)"]
    # After the hour.
    clock: [am, pm, a.m., p.m., o'clock]

  # What may be said of an order. "untracked" is what no order records, so it is never supported.
  states:
    untracked:
      - out for delivery
      - (driver|courier|van|truck) (is|has|was) (near|nearby|close|left|tried|attempted|{figure} away)
      - (is|are|was|were|'s) [{adverb}] (out of stock|sold out|ready to (ship|go))
      - (has|have|'s) [{adverb}] been (packed|packaged|boxed)
      - (is|was|been|are|got|'s) [{adverb}] (delayed|lost|stuck|held up|back[-]ordered|on back[-]order|returned to (sender|us))
      - (in|at|cleared|through) customs
      - (at|in|reached|arrived at|left) (the|a|your) [local|regional|nearest] … (facility|hub|depot|(distribution|sorting) cent(er|re)|post office)
      - (ready for (pickup|pick-up|collection)|signed for)
      - left (at|on|with) (your|the|a) (front|door|porch|neighbo)[r|ur|step]
      - (received your return|return {been} (received|approved|completed|accepted))
    fully_refunded: ["(fully|completely) refunded", refunded in full]
    refunded:
      - (refunded|reimbursed|credited back)
      - refund [… ] {been} [not] (issued|processed|sent|made|recorded|completed|complete|approved|initiated|applied|credited|paid|pending|on (its|the) way|in progress|underway)
      - refund [of {figure}] (went|has gone) (through|out|back)
      - refund (issued|processed|recorded|completed|sent)
      - (issued|processed|sent|received|got) [you] (a|your|the) [full|partial] [{figure}] refund
      - (money|funds|payment|{figure}) {been} (returned|(sent|put|paid) back|credited|back (on|in)|on (its|the) way)
    return_requested:
      - return [request] [… ] [{been}] (requested|in progress)
      - return [request] {been} (initiated|started|submitted|opened|pending|underway|processed)
      - requested a return
    exchange_requested:
      ["exchange [request] [{been}] (requested|initiated|started|in progress)", requested an exchange]
    unshipped:
      [
        "(awaiting|pending|waiting for) (shipment|dispatch|fulfil[l]ment|shipping)",
        "waiting to (ship|be shipped)",
        "yet to ship",
        "still (in|at) (our|the) warehouse",
      ]
    in_transit:
      [
        "on (its|the|their) way",
        in transit,
        en route,
        "(headed|heading) (your way|to you|out)",
        "with the (carrier|courier)",
        on the (road|truck|move),
      ]
    shipped:
      [
        shipped,
        dispatched,
        despatched,
        sent out,
        "{been} (sent|mailed|posted) (to you|via|with|by|on|$$)",
        "(went|gone) out",
        "(sent|mailed|posted) (yet|$$)",
        gone anywhere,
        "left (our|the) warehouse",
        "(handed [over] to|picked up by) (the|our) (carrier|courier)",
        "we ['ve|have] sent {it}",
      ]
    delivered:
      [
        delivered,
        arrived,
        dropped off,
        "(got|made it) (there|to you)",
        "(handed|given) to you",
        "(is|are|'s) (already|now) with you",
        "(left|is|was|waiting [for you]) (at|in|on) your (door|doorstep|mailbox|porch)",
        reached you,
        "you ['ve|have] [already] received {it}",
        "delivery {been} (complete|completed|made|successful)",
        "(order|{order}) {been} (complete|completed)",
      ]
    cancelled:
      [
        "cancel[l]ed",
        voided,
        called off,
        "(is|'s) (void|closed)",
        "cancel[l]ation [… ] {been} (confirmed|complete|completed|processed|done|successful)",
        "cancel[l]ation (confirmed|complete|successful|went through|has gone through)",
      ]
    on_hold: [on hold, on-hold, paused, suspended, being held]
    processing:
      [
        "being (processed|prepared|packed|picked|fulfilled|readied)",
        processing,
        in progress,
        "(preparing|packing) ({it}|$$)",
        "getting {it} ready",
      ]
    active: [active]
    pending: [pending, "(awaiting|waiting for) (payment|confirmation)", unpaid]

  units:
    minute: ["min[ute][s]"]
    hour: ["[business|working] (hour|hr)[s]"]
    day: ["[calendar|more|full] day[s]"]
    businessDay: ["(business|working) day[s]"]
    week: ["week[s]"]
    fortnight: ["fortnight[s]"]
    month: ["month[s]"]
    year: ["year[s]"]

  weekdays:
    Mon: ["[last] monday[s]", mon]
    Tue: ["[last] tuesday[s]", "tue[s]"]
    Wed: ["[last] wednesday[s]", wed]
    Thu: ["[last] thursday[s]", "thu[rs]"]
    Fri: ["[last] friday[s]", fri]
    Sat: ["[last] saturday[s]"]
    Sun: ["[last] sunday[s]"]

  # The keys are the same in every language, so a document in one supports a reply in another.
  comingDays:
    dayAfterTomorrow: [day after tomorrow]
    tomorrow: [tomorrow, "(next|following) [business|working] day", next-day, overnight]
    nextWeek: ["next (week|(mon|tues|wednes|thurs|fri|satur|sun)day)"]
    nextMonth: [next month]
    monthEnd: ["end of (the|this) month"]
    weekend: ["(this|by the|before the) weekend", "end of (the|this) week"]

  # A sign may stand for several.
  currencies:
    USD: [us$, $, usd, "[us|u.s.] dollar[s]", "buck[s]"]
    CAD: ["c[a]$", $, cad, "[canadian] dollar[s]"]
    AUD: ["a[u]$", $, aud, "[australian] dollar[s]"]
    NZD: [nz$, $, nzd, "dollar[s]"]
    SGD: ["s[g]$", $, sgd, "dollar[s]"]
    HKD: [hk$, $, hkd, "[hong kong] dollar[s]"]
    TWD: [nt$, $, twd, ntd, "[new] [taiwan] dollar[s]"]
    MXN: [mx$, $, mxn, "peso[s]"]
    BRL: [r$, brl]
    EUR: [€, eur, "euro[s]"]
    GBP: [£, gbp, "pound[s]"]
    CNY: ["[cn]¥", cny, rmb, yuan]
    JPY: ["[jp]¥", jpy, yen]
    INR: [₹, inr, "rupee[s]"]
    KRW: [₩, krw]
    CHF: [chf, "franc[s]"]

  carriers:
    UPS: [ups, united parcel service]
    USPS: [usps, postal service]
    FedEx: [fedex, federal express]
    DHL: [dhl]
    DPD: [dpd]
    GLS: [gls]
    TNT: [tnt]
    EMS: [ems]
    Evri: [evri]
    OnTrac: [ontrac]
    Purolator: [purolator]
    Amazon: [amazon logistics]
    RoyalMail: [royal mail]
    CanadaPost: [canada post]
    AustraliaPost: [australia post]
    SF: [sf express]
