# German. en.yaml explains each section.
# An item's gender is not known, so no article stands before its name. "Sie" at the start of a sentence is the customer,
# never the order.
# A word that is listened for is also listed as typed without umlauts and ß: ae, oe, ue, ss.

space: " "

says:
  greeting: "Guten Tag{% if name %}, {{ name }}{% endif %}! {% if shop %}Willkommen bei {{ shop }}. {% endif %}Wie kann ich Ihnen helfen?"
  welcome: "Gern geschehen. Melden Sie sich, wenn Sie noch etwas brauchen."
  outOfScope: "Dabei kann dieser Shop leider nicht helfen. Folgendes kann ich für Sie tun."
  unclear: "Darauf habe ich keine Antwort gefunden. Ich kann Sie mit unserem Team verbinden oder bei einem dieser Themen helfen."
  didNotCatch: "Entschuldigung, das habe ich nicht verstanden."
  otherLanguage: "Leider kann ich nur auf {{ languages }} chatten. Möchten Sie mit jemandem aus unserem Team sprechen?"
  fileReceived: "Danke, ich habe die Datei in diesem Chat gespeichert. Ich kann sie nicht selbst ansehen, unser Team aber schon. Worum geht es?"
  fileForPerson: "Danke, ich habe Ihre Datei gespeichert. Ich kann sie nicht selbst ansehen, unser Team aber schon. Soll ich jemanden hinzuholen?"
  fileKept: "Danke, ich habe das für unser Team gespeichert. Würden Sie bitte noch meine Frage oben beantworten?"
  stopped: "In Ordnung. Was kann ich sonst für Sie tun?"

  handedOff: "Ich habe jemanden aus unserem Team verständigt. Die Antwort erhalten Sie hier. Das Team sieht diesen Chat, Sie müssen also nichts noch einmal erklären."
  handedOffInOutage: "Unsere Bestellsysteme sind gerade nicht erreichbar. Ich habe deshalb jemanden aus unserem Team verständigt. Die Antwort erhalten Sie hier."

  placeInQueue: "Sie sind auf Platz {{ place }} der Warteschlange."
  closedUntil: "Unser Team ist bis {{ moment }} nicht erreichbar."
  nobodyAvailable: "Im Moment ist niemand aus unserem Team verfügbar."
  takingLonger: "Entschuldigung, unser Team braucht für die Antwort länger als sonst."
  askForReplyEmail: "Wenn Sie Ihre E-Mail-Adresse hinterlassen, erreichen wir Sie dort, falls Sie nicht warten können."
  replyByEmail: "Falls Sie nicht warten können, senden wir die Antwort an {{ email }}."
  emailNoted: "Unser Team sieht {{ email }} als Ihre Kontaktadresse."
  confirmEmail: "Sollen wir Ihnen an {{ email }}{% if current %} statt an {{ current }}{% endif %} antworten?"
  useThatEmail: "Ja, diese Adresse verwenden"
  notThatEmail: "Nein, nicht diese Adresse"
  emailKept: "Es bleibt bei Ihrer Adresse {{ email }}."
  emailWithdrawn: "Wir senden Ihnen zu diesem Chat keine E-Mail{% if email %} an {{ email }}{% endif %}."
  emailAgain: "Antworten erscheinen hier. Wenn Sie sie per E-Mail möchten, geben Sie bitte die Adresse ein."
  retypeEmail: "Diese E-Mail-Adresse konnte ich nicht lesen. Bitte geben Sie sie noch einmal ohne weiteren Text ein."
  secretHidden: "Zu Ihrer Sicherheit wurde etwas, das wie Kartendaten oder ein Passwort aussah, ausgeblendet und nicht gespeichert. Solche Angaben brauchen wir hier nie, bitte senden Sie sie nicht."
  botMeanwhile: "In der Zwischenzeit können Sie zum Assistenten zurückkehren und behalten dabei Ihren Platz."
  backWithBot: "Sie sind wieder beim Assistenten und behalten Ihren Platz in der Warteschlange. Wobei kann er helfen?"
  askForRating: "Dieses Gespräch ist abgeschlossen. Wie zufrieden waren Sie mit uns?"
  thanksForRating: "Vielen Dank für Ihre Bewertung."
  emailSubject: "Antwort vom Kundenservice{% if shop %} von {{ shop }}{% endif %}"
  emailQuote: "Sie schrieben:"
  emailFooter: "Um das Gespräch fortzusetzen, öffnen Sie bitte erneut den Chat auf unserer Website."
  mailReceived: "Vielen Dank für Ihre E-Mail. Jemand aus unserem Team wird sie lesen und Ihnen antworten."
  mailAutomatic: "{% if shop %}Dies ist eine automatische Antwort von {{ shop }}.{% else %}Dies ist eine automatische Antwort.{% endif %} Wenn Sie unser Team erreichen möchten, antworten Sie und bitten Sie um einen Mitarbeiter."
  mailOrder: "Bestellung {{ order }}: {{ status }}"
  mailTotal: "Gesamt: {{ amount }}"
  mailSource: "Hilfeseite: {{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "Es wurde noch nichts geändert. Eine Bestätigung per E-Mail können wir nicht annehmen. Bitte nutzen Sie den Link unten."
  mailConfirm: "Zum Bestätigen oder Ablehnen öffnen Sie bitte bis {{ moment }} diese Seite:\n{{ link }}\n\nFalls Sie dies nicht angefragt haben, müssen Sie nichts tun."
  answersByMail: "Wir haben eine Antwort per E-Mail erhalten. Unser Team antwortet daher per E-Mail und nicht hier."
  pageConfirm: "Bestätigen"
  pageDecline: "Nein, so lassen"
  pageConfirmed: "Ihre Anfrage ist bestätigt"
  pageOutcome: "Das Ergebnis senden wir Ihnen per E-Mail."
  pageDeclined: "{% if order %}Bestellung {{ order }} bleibt unverändert{% else %}Es wurde nichts geändert{% endif %}"
  pageExpired: "Dieser Link ist nicht mehr gültig"
  pageAskAgain: "Wenn Sie die Änderung weiterhin wünschen, antworten Sie bitte auf unsere E-Mail."

  fromBackup: "Unser Hauptbestellsystem antwortet nicht, daher habe ich unsere Sicherungskopie verwendet, Stand: {{ moment }} ({{ age }})."
  fromSomeBackup: "Diese Angaben stammen aus einer Sicherungskopie, Stand: {{ moment }} ({{ age }})."
  olderHidden: "Ältere Bestellungen fehlen möglicherweise, da ich nur die neueren sehen kann."
  outOfSight: "Unter den Bestellungen, die ich sehen kann, habe ich Bestellung {{ order }} mit Ihren Angaben nicht gefunden. Bitte prüfen Sie die Angaben. Eine ältere Bestellung kann unser Team heraussuchen."
  listOutOfSight: "Ich sehe {% if period %}{{ period }} {% endif %}keine Bestellungen von Ihnen, habe aber nicht auf alle Zugriff. Nennen Sie mir eine Bestellnummer oder fragen Sie nach einem Mitarbeiter."
  backAfterMaintenance: "Das System wird gerade gewartet und sollte ab {{ moment }} wieder verfügbar sein."
  listMayBeIncomplete: "Die neuesten Bestellungen fehlen möglicherweise."

  tracking: "{% if number %}Die Sendungsnummer{% if order %} für Bestellung {{ order }}{% endif %}{% if carrier %} bei {{ carrier }}{% endif %} lautet {{ number }}.{% if url %} Hier können Sie die Sendung verfolgen: {{ url }}{% endif %}{% elsif url %}Hier können Sie {% if order %}Bestellung {{ order }}{% else %}die Sendung{% endif %}{% if carrier %} bei {{ carrier }}{% endif %} verfolgen: {{ url }}{% else %}Der Versanddienstleister{% if order %} für Bestellung {{ order }}{% endif %} ist {{ carrier }}.{% endif %}"
  allOnRecord: "Mehr liegt mir dazu nicht vor. Falls das Ihre Frage nicht beantwortet, kann unser Team der Sache nachgehen."
  whichOrder: "Welche Bestellung meinen Sie?"
  seeOrder: "Bestellung {{ order }} ansehen"
  askIfOrder: "Meinen Sie vielleicht Bestellung {{ order }}?"
  askForOrderAndEmail: "Wie lauten die Bestellnummer und die E-Mail-Adresse, mit der bestellt wurde? Damit kann ich für Sie nachsehen."
  askForOrder: "Wie lautet die Bestellnummer?"
  askForEmail: "Welche E-Mail-Adresse wurde für Bestellung {{ order }} verwendet?"
  notFound: "Mit Ihren Angaben habe ich Bestellung {{ order }} nicht gefunden. Bitte prüfen Sie die Angaben und versuchen Sie es erneut."
  unconfirmed: "Zu Bestellung {{ order }} kann ich gerade keine sichere Auskunft geben. Bitte versuchen Sie es gleich noch einmal oder fragen Sie nach einem Mitarbeiter."
  tooManyAttempts: "Es gab zu viele Versuche. Bitte melden Sie sich an, versuchen Sie es in 15 Minuten erneut oder fragen Sie nach einem Mitarbeiter."
  signInExpired: "Ihre Anmeldung ist abgelaufen. Bitte melden Sie sich erneut an, um Ihre Bestellungen zu sehen."
  signInForHistory: "Bitte melden Sie sich an, um Ihre bisherigen Bestellungen zu sehen. Eine einzelne Bestellung finde ich auch mit Bestellnummer und E-Mail-Adresse."

  period: "{% if from == to %}am {{ from }}{% else %}vom {{ from }} bis zum {{ to }}{% endif %}"
  periodUntil: "bis zum {{ to }}"
  history: "Ich habe {% if hasItem == false %}{% unless period %}insgesamt {% endunless %}{% endif %}{{ count }} {{ count | plural: one: 'Bestellung', other: 'Bestellungen' }}{% if item %} mit „{{ item }}“{% elsif hasItem %} mit diesem Artikel{% endif %}{% if period %} {{ period }}{% endif %} gefunden:"
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "Ich sehe {% if period %}{{ period }}{% else %}in Ihrem Konto{% endif %} keine Bestellungen."
  listUnconfirmed: "Zu Ihren Bestellungen {% if period %}{{ period }} {% endif %}kann ich gerade keine sichere Auskunft geben. Bitte versuchen Sie es gleich noch einmal oder fragen Sie nach einem Mitarbeiter."
  more: "Nicht angezeigte ältere Bestellungen: {{ count }}. Nennen Sie einen kürzeren Zeitraum, um sie zu sehen."
  undated: "Bestellungen ohne Datum, die ich keinem Zeitraum zuordnen konnte: {{ count }}."

  refund: "{% if order %}Für Bestellung {{ order }}{% else %}Es{% endif %} wurde{% if day %} am {{ day }}{% endif %} eine Erstattung{% if amount %} von {{ amount }}{% endif %} verbucht."
  noRefundOn: "Für {% if order %}Bestellung {{ order }}{% else %}die Bestellung{% endif %} ist bisher keine Erstattung verbucht."
  refundsUnconfirmed: "Anhand der Bestellungen, die ich sehen kann, lässt sich keine Erstattung bestätigen. Nennen Sie mir die Bestellnummer, dann prüfe ich diese Bestellung."
  noRefunds: "Bei Ihren letzten Bestellungen sehe ich keine Erstattung oder Rücksendung."

  fromArticle: "Von unserer Hilfeseite „{{ title }}“:\n{{ text }}"
  notMentioned: "Zu „{{ topic }}“ finde ich dort nichts."
  underHeading: "Zum Thema „{{ heading }}“: {{ text }}"
  subheading: "{{ heading }} ({{ above }})"
  noArticle: "Dazu habe ich auf unseren Hilfeseiten nichts gefunden. Soll ich jemanden aus unserem Team hinzuholen?"

  refundOwed: "Für Bestellung {{ order }} steht Ihnen seit dem {{ day }} eine Erstattung von {{ amount }} zu. Eine Auszahlung sehe ich noch nicht."

  askReturnOrExchange: "Möchten Sie den Artikel gegen Erstattung zurückgeben oder in eine andere Größe oder Farbe umtauschen?"
  askForReason: "Aus welchem Grund möchten Sie stornieren?"
  askForAddress: "Wie lautet die neue Adresse für Bestellung {{ order }}? Bitte nennen Sie Straße, Postleitzahl und Ort."
  askIfAddress: "Die neue Adresse für Bestellung {{ order }} habe ich so verstanden: {{ address }}. Stimmt das? Falls nicht, senden Sie sie bitte korrigiert noch einmal."
  askForCity: "In welchem Ort ist das?"
  askForRegion: "In welchem Bundesland oder welcher Region?"
  notInCountry: "Das scheint für dieses Land nicht zu stimmen."
  askForPostalCode: "Und die Postleitzahl?"
  askForMoreItems: "Bisher: {{ items }}. Kommt noch etwas aus Bestellung {{ order }} dazu? Bitte nennen Sie alles in dieser Anfrage."
  askForQuantity: "{{ item }}: wie viele?"
  askForVariant: "{{ item }}: Welche Variante möchten Sie stattdessen?"
  noOtherVariant: "{{ item }}: Zurzeit ist keine andere Größe oder Farbe auf Lager."

  pleaseConfirm: "Bitte prüfen und bestätigen Sie die Angaben. Vorher wird nichts geändert."
  canChange: "{% case kind %}{% when 'cancel_order' %}Ich kann Bestellung {{ order }} für Sie stornieren.{% when 'change_address' %}Ich kann Bestellung {{ order }} stattdessen an diese Adresse senden lassen.{% when 'return_items' %}Ich kann eine Rücksendung{% if items %} von {{ items }}{% endif %} aus Bestellung {{ order }} anmelden.{% when 'swap_items' %}Ich kann {% if items %}{{ items }}{% else %}das{% endif %} in Bestellung {{ order }} gegen {{ replacements }} tauschen. Das haben wir auf Lager.{% else %}Ich kann einen Umtausch{% if items %} von {{ items }}{% endif %} aus Bestellung {{ order }} gegen {{ replacements }} anmelden. Das haben wir auf Lager.{% endcase %}{% if day %} Sie können das bis einschließlich {{ day }} beantragen.{% endif %}"
  useTheCard: "Bisher wurde nichts geändert. {% if request %}Um mit „{{ request }}“ fortzufahren, wählen Sie in der Übersicht „Bestätigen“ oder antworten Sie mit Ja.{% else %}Bitte nutzen Sie die Schaltflächen der jeweiligen Übersicht, um zu bestätigen oder abzulehnen.{% endif %}"
  cardStillOpen: "Sie haben „{{ request }}“ nicht bestätigt, daher wurde das nicht ausgeführt."
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "Grund: {{ reason }}"
  cardRefund: "Zu erstatten: {{ amount }}"
  cardPayment: "Aufpreis: {{ amount }}"
  cardSamePrice: "Kein Preisunterschied"
  cardUnpaid: "Keine Zahlung verbucht"
  cardRefundUnknown: "Unser Team prüft, was bezahlt wurde"
  cardDeclined: "In Ordnung. {% if order %}Bestellung {{ order }} bleibt unverändert.{% else %}Es wurde nichts geändert.{% endif %} Sagen Sie mir gern, wenn Sie etwas anderes möchten."
  cardExpired: "Die Anfrage wurde nicht rechtzeitig bestätigt, daher {% if order %}bleibt Bestellung {{ order }} unverändert{% else %}wurde nichts geändert{% endif %}. Fragen Sie erneut, wenn Sie die Änderung weiterhin möchten."
  cardReplaced: "Die vorherige Übersicht gilt nicht mehr."

  queued: "Ihre Anfrage ist eingegangen, aber noch nicht ausgeführt. Sobald es so weit ist, sagen wir Ihnen hier Bescheid."
  queuedInOutage: "Ihre Anfrage ist eingegangen, aber noch nicht ausgeführt: Unser Hauptbestellsystem antwortet nicht. Wir versuchen es, sobald es wieder läuft, und teilen Ihnen das Ergebnis mit."
  awaitingApproval: "Ihre Anfrage ist eingegangen. Unser Team muss sie erst genehmigen. Wir teilen Ihnen die Entscheidung mit."
  approved: "Unser Team hat die Anfrage genehmigt."
  turnedDown: "Unser Team hat diese Anfrage leider abgelehnt{% if order %}, Bestellung {{ order }} bleibt daher unverändert{% endif %}.{% if reason %} Begründung: {{ reason }}{% endif %}"
  passedToStaff: "Ihre Anfrage ist eingegangen, aber noch nicht ausgeführt. Unser Team muss diese Änderung von Hand vornehmen. Danach sagen wir Ihnen Bescheid."
  outcomeUnknown: "Ich kann nicht bestätigen, ob Ihre Anfrage ausgeführt wurde. Unser Team prüft das, und wir sagen Ihnen Bescheid. Sie müssen nicht erneut anfragen."
  callDone: "Ihre Anfrage „{{ request }}“ ist erledigt."
  changePending: "Ihre Anfrage „{{ request }}“ ist eingegangen, aber noch nicht ausgeführt."
  refundToFollow: "Ihnen steht eine Erstattung von {{ amount }} zu. Unser Team ist informiert und wird sie veranlassen."
  nothingToRefund: "Wir haben dafür keine Zahlung verbucht. Falls Sie bezahlt haben, teilen Sie das bitte unserem Team mit."
  refundToWorkOut: "Unser Team prüft, was Sie bezahlt haben, und berechnet eine etwaige Erstattung."
  totalAltered: "Unser Bestellsystem hat mit der Adresse auch den Gesamtbetrag geändert. Unser Team ist informiert und prüft das."
  paymentToFollow: "Es fällt ein Aufpreis von {{ amount }} an. Unser Team teilt Ihnen mit, wie Sie ihn bezahlen können."
  notMade: "Diese Änderung wurde leider nicht vorgenommen."
  staffTold: "Unser Team ist informiert."

  changeNeedsStaff: "Diese Änderung an Bestellung {{ order }} kann ich nicht selbst vornehmen."
  changeClashes: "Zuerst muss eine frühere Anfrage {% if order %}zu Bestellung {{ order }} {% endif %}abgeschlossen werden."
  pastWindow: "sie am {{ day }} zugestellt wurde, also vor mehr als {{ days }} {{ days | plural: one: 'Tag', other: 'Tagen' }}"
  stillOnItsWay: "sie noch unterwegs ist"
  readyToCollect: "sie zur Abholung bereitliegt"
  alreadyCollected: "sie bereits abgeholt wurde"
  swappedBefore: "ihre Artikel schon einmal getauscht wurden und das endgültig ist"
  sameAddress: "Bestellung {{ order }} geht bereits an diese Adresse."
  orderChanged: "sie oder ihre Preise nicht mehr den Angaben in der Übersicht entsprechen"
  refundAfterReturn: "Die Erstattung dafür beträgt {{ amount }} und wird von unserem Team veranlasst."
  whatCanChange: "Ich kann eine ganze Bestellung stornieren, die Lieferadresse ändern und einen Umtausch oder eine Rücksendung anmelden. Bei anderen Änderungen kann unser Team helfen."
  onlyWholeOrders: "Ich kann Bestellung {{ order }} nur vollständig stornieren. Wenn Sie etwas daraus entfernen möchten, kann unser Team helfen."
  withdrawWithStaff: "Eine bestätigte Anfrage kann ich nicht zurücknehmen, unser Team aber möglicherweise schon. Soll ich jemanden hinzuholen?"
  noSuchVariant: "{{ item }}: In diese Variante kann ich nicht tauschen."
  alreadyCancelled: "Bestellung {{ order }} wurde bereits storniert."
  onceDelivered: "Nach der Zustellung können Sie bei mir{% if days %} innerhalb von {{ days }} {{ days | plural: one: 'Tag', other: 'Tagen' }}{% endif %} {% if isExchange %}einen Umtausch{% else %}eine Rücksendung{% endif %} beantragen."
  correction: "Unser Hauptbestellsystem läuft wieder. Bestellung {{ order }} hat sich gegenüber der Sicherungskopie, die ich gezeigt habe, geändert."
  correctionGone: "Unser Hauptbestellsystem läuft wieder, und ich finde Bestellung {{ order }} dort nicht mehr. Falls Sie das überrascht, fragen Sie bitte nach einem Mitarbeiter."

  signInToChange: "Bitte melden Sie sich für diese Änderung zuerst an, damit ich weiß, dass Sie es sind, und fragen Sie mich dann erneut. Falls Sie sich nicht anmelden können, kann ich Sie mit unserem Team verbinden."
  personToChange: "Diese Änderung kann ich nicht selbst vornehmen, weil ich hier nicht prüfen kann, ob es Ihre Bestellung ist. Unser Team hilft Ihnen dabei."
  codeSent: "Zuerst muss ich wissen, dass Sie es sind. Falls es eine Bestellung mit der Adresse {{ email }} gibt, ist ein sechsstelliger Code dorthin unterwegs. Bitte geben Sie ihn innerhalb von 10 Minuten ein."
  codeAccepted: "Danke, der Code ist richtig."
  codeWrong: "Der Code ist nicht richtig. Sie haben noch {{ count }} {{ count | plural: one: 'Versuch', other: 'Versuche' }}."
  codeSpent: "Dieser Code kann nicht verwendet werden. Wenn Sie einen neuen brauchen, fragen Sie die Änderung bitte erneut an."
  tooManyCodes: "Es wurden zu viele Codes gesendet. Bitte melden Sie sich an, versuchen Sie es später erneut oder fragen Sie nach einem Mitarbeiter."
  codeSubject: "Ihr Code für den Kundenservice{% if shop %} von {{ shop }}{% endif %}"
  codeLetter: "Ihr Code lautet {{ code }}\n\nGeben Sie ihn innerhalb von 10 Minuten im Chat auf unserer Website ein. Mit dem Code lassen sich Ihre Bestellungen ändern, geben Sie ihn daher an niemanden weiter. Falls Sie ihn nicht angefordert haben, müssen Sie nichts tun."

  hello: "Guten Tag{% if name %}, {{ name }}{% endif %}!"
  yes: "Ja."
  notYet: "Noch nicht."
  goodbye: "Danke für Ihre Nachricht. Alles Gute!"
  thanks: "Danke für den Hinweis{% if name %}, {{ name }}{% endif %}."
  glad: "Das freut mich!"
  understood: "Ich verstehe."
  sorry: "Das tut mir leid."
  sorryToHear: "Es tut mir leid, das zu hören{% if name %}, {{ name }}{% endif %}."
  sorryUpset: "Ich verstehe, wie ärgerlich das ist, und es tut mir wirklich leid{% if name %}, {{ name }}{% endif %}."
  sorryWait: "Bitte entschuldigen Sie die Wartezeit{% if name %}, {{ name }}{% endif %}."
  sorryWorry: "Es tut mir leid, dass Sie sich Sorgen machen mussten{% if name %}, {{ name }}{% endif %}."
  sorryConfusion: "Bitte entschuldigen Sie die Verwirrung{% if name %}, {{ name }}{% endif %}."
  sorryNotArrived: "Es tut mir leid, dass Sie {% if thing %}„{{ thing }}“{% else %}die Sendung{% endif %} nicht erhalten haben{% if name %}, {{ name }}{% endif %}."
  sorryDamaged: "Es tut mir sehr leid, dass Sie {% if thing %}„{{ thing }}“{% else %}die Ware{% endif %} beschädigt erhalten haben{% if name %}, {{ name }}{% endif %}."
  sorryFaulty: "Es tut mir leid, dass {% if thing %}es Probleme mit „{{ thing }}“ gibt{% else %}der Artikel nicht richtig funktioniert{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryWrongItem: "Es tut mir leid, dass Sie nicht das erhalten haben, was Sie bestellt hatten{% if name %}, {{ name }}{% endif %}."
  sorryMissingItem: "Es tut mir leid, dass {% if thing %}„{{ thing }}“{% else %}etwas{% endif %} fehlt{% if name %}, {{ name }}{% endif %}."
  sorryFit: "Es tut mir leid, dass {% if thing %}„{{ thing }}“{% else %}der Artikel{% endif %} nicht das Richtige für Sie ist{% if name %}, {{ name }}{% endif %}."
  sorryAskedAgain: "Es tut mir leid, dass Sie noch einmal nachfragen mussten{% if name %}, {{ name }}{% endif %}."
  automated: "Ich bin ein automatischer Assistent, kein Mensch. Auf Wunsch kann ich jederzeit jemanden aus unserem Team hinzuholen."
  canDo: "Ich kann Ihre Bestellungen nachsehen, bei Änderungen, Rücksendungen und Umtausch helfen und Fragen zu unseren Produkten und Bedingungen beantworten."
  nothingChanged: "In diesem Chat wurde nichts geändert."
  contactDetails: "Sie erreichen uns unter {{ details }}."

  withDetail: "{{ name }} ({{ detail }})"
  unnamedItem: "Artikel ohne Namen"
  moreItems: "{{ count }} weitere"
  shippedOn: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} wurde am {{ day }} versandt."
  deliveredOn: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} wurde am {{ day }} zugestellt."
  parcelInTransit: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} ist unterwegs."
  parcelDelayed: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} verspätet sich laut Zusteller."
  parcelAttempted: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} konnte beim letzten Zustellversuch nicht übergeben werden."
  parcelFailed: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} konnte nicht zugestellt werden."
  parcelReady: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} liegt zur Abholung bereit."
  parcelCollected: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} wurde abgeholt."
  parcelDelivered: "{% if items %}Das Paket mit {{ items }}{% elsif order %}Bestellung {{ order }}{% else %}Die Sendung{% endif %} wurde zugestellt."
  partlyShipped: "Ein Teil {% if order %}von Bestellung {{ order }}{% else %}der Bestellung{% endif %} wurde versandt."
  stillToShip: "Noch nicht versandt: {{ items }}."
  parcelSent: "Ein Paket enthält {{ items }}."
  parcelInTrouble: "Der Zusteller meldet ein Problem mit einem Paket."
  isDue: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} sollte bis {{ day }} ankommen."
  noDelay: "Ich sehe{% if order %} bei Bestellung {{ order }}{% endif %} keinen Hinweis auf eine Verzögerung."
  wasDue: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} wurde bis {{ day }} erwartet und ist noch nicht als zugestellt vermerkt."
  carrierIs: "Der Versanddienstleister{% if order %} für Bestellung {{ order }}{% endif %} ist {{ carrier }}."
  dueTooLate: "Das ist später als {{ by }}, die Sendung erreicht Sie also leider womöglich nicht rechtzeitig."
  dueInTime: "{% if days == 0 %}Das wäre gerade noch rechtzeitig{% else %}Damit {{ days | plural: one: 'bleibt', other: 'bleiben' }} bis {{ by }} noch {{ days }} {{ days | plural: one: 'Tag', other: 'Tage' }} Puffer{% endif %}, der Termin ist allerdings eine Schätzung."
  notShippedYet: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} wurde noch nicht versandt{% if lacksDate or lacksTracking %}, daher gibt es bisher {% if lacksDate %}keinen Liefertermin{% endif %}{% if lacksDate and lacksTracking %} und {% endif %}{% if lacksTracking %}keine Sendungsnummer{% endif %}{% endif %}."
  shippedWithout: "Mir liegt dazu {% if lacksDate %}kein Liefertermin{% endif %}{% if lacksDate and lacksTracking %} und {% endif %}{% if lacksTracking %}keine Sendungsnummer{% endif %} vor{% if isTracked %}, den aktuellen Stand zeigt aber die Sendungsverfolgung{% endif %}."
  orderHas: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} enthält {% unless isAll %}unter anderem {% endunless %}{{ items }}."
  orderSummary: "{% if order %}Mit Bestellung {{ order }} haben Sie{% else %}Sie haben{% endif %}{% if day %} am {{ day }}{% endif %} {{ items }}{% if total %} für insgesamt {{ total }}{% endif %} bestellt."
  orderHasList: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} enthält{% unless isAll %} unter anderem{% endunless %}:"
  itemAtPrice: "{{ item }} für {% if quantity != 1 %}je {{ price }} (insgesamt {{ total }}){% else %}{{ price }}{% endif %}"
  orderTotal: "Der Gesamtbetrag{% if order %} für Bestellung {{ order }}{% endif %} liegt bei {{ amount }}."
  orderAllItems: "Der Gesamtbetrag von {{ total }}{% if order %} für Bestellung {{ order }}{% endif %} ist der reine Preis der Artikel, ohne Aufschläge."
  orderBreakdown: "Der Gesamtbetrag von {{ total }}{% if order %} für Bestellung {{ order }}{% endif %} ergibt sich aus {{ goods }} für die Artikel{% if shipping %}, plus {{ shipping }} Versand{% endif %}{% if tax %}, plus {{ tax }} Steuern{% endif %}{% if discount %}, abzüglich {{ discount }} Rabatt{% endif %}.{% if isShippingCovered %} Der Rabatt gleicht also die Versandkosten aus.{% endif %}"
  orderPaid: "{% if isZero %}Ich sehe{% if order %} für Bestellung {{ order }}{% endif %} keine verbuchte Zahlung{% else %}Sie haben{% if order %} für Bestellung {{ order }}{% endif %} {{ amount }} bezahlt{% endif %}."
  paymentNotShown: "Die Zahlung selbst kann ich nicht sehen."
  orderShippingCost: "Der Versand{% if order %} für Bestellung {{ order }}{% endif %} {% if isZero %}war kostenlos{% else %}hat {{ amount }} gekostet{% endif %}."
  orderDiscount: "{% if order %}Bei Bestellung {{ order }}{% else %}Es{% endif %} wurde {% if isZero %}kein Rabatt{% else %}ein Rabatt von {{ amount }}{% endif %} abgezogen."
  orderTax: "{% if order %}Für Bestellung {{ order }}{% else %}Es{% endif %} wurden {% if isZero %}keine Steuern{% else %}Steuern von {{ amount }}{% endif %} berechnet."
  placedOn: "{% if order %}Bestellung {{ order }}{% else %}Die Bestellung{% endif %} wurde am {{ day }} aufgegeben."
  orderNumberIs: "Ihre Bestellnummer{% if items %} für {{ items }}{% endif %} lautet {{ order }}."
  paidWith: "{% if isPaid %}Sie haben{% if order %} Bestellung {{ order }}{% endif %} mit {{ method }} bezahlt{% else %}Die Zahlungsart{% if order %} für Bestellung {{ order }}{% endif %} ist {{ method }}{% endif %}."
  addressedTo: "Die Lieferadresse{% if order %} für Bestellung {{ order }}{% endif %} lautet {{ address }}."
  signInToSee: "Aus Datenschutzgründen kann ich Adresse und Zahlungsdaten von Bestellung {{ order }} nur der Person zeigen, die bestellt hat, und erst nach der Anmeldung."
  notOnRecord: "{% if order %}Bei Bestellung {{ order }} liegen mir{% else %}Mir liegen{% endif %} keine Angaben {{ field }} vor."
  fieldItems: "zu den Artikeln"
  fieldPrices: "zu sämtlichen Einzelpreisen"
  fieldTotal: "zum Gesamtbetrag"
  fieldPaid: "zum bezahlten Betrag"
  fieldShippingCost: "zu den Versandkosten"
  fieldDiscount: "zu einem Rabatt"
  fieldTax: "zu den Steuern"
  fieldPlaced: "zum Bestelldatum"
  fieldPaymentMethod: "zur Zahlungsart"
  fieldAddress: "zur Lieferadresse"
  someOrders: "Diese {% if count == 1 %}Bestellung{% else %}{{ count }} Bestellungen{% endif %} habe ich gefunden:"
  noOrderWith: "Ich finde {% if item %}„{{ item }}“{% else %}diesen Artikel{% endif %} in keiner {% if isSure %}Ihrer{% else %}der für mich gerade sichtbaren{% endif %} Bestellungen{% if period %} {{ period }}{% endif %}."

  inStock: "Wir haben {% if count %}{{ count }} Stück von {% endif %}{{ item }}{% if price %} zum Preis von {{ price }}{% endif %} auf Lager."
  stockUnknown: "Ich kann nicht sehen, ob {{ item }} auf Lager ist."
  onBackOrder: "{{ item }} ist bestellbar, aber im Lieferrückstand. Der Versand kann daher länger dauern."
  enoughFor: "{% if missing > 0 %}Für die gewünschten {{ wanted }} Stück {{ missing | plural: one: 'fehlt', other: 'fehlen' }} leider {{ missing }}{% else %}Das reicht für die gewünschte Menge von {{ wanted }} Stück{% endif %}."
  stockCount: "{% if price %}{{ price }}, {% endif %}{{ count }} verfügbar"
  soldOut: "{{ item }} ist zurzeit leider ausverkauft."
  alsoSoldOut: "Zurzeit ausverkauft: {{ variants }}."
  comesIn: "Wir haben {% if isInstead %}den Artikel aber{% else %}{{ product }}{% endif %} in {{ variants }} auf Lager{% if price %}, {% if count > 1 %}jeweils {% endif %}für {{ price }}{% endif %}."
  comesInList: "{% if isInstead %}Diese Varianten haben wir aber{% else %}Diese Varianten von {{ product }} haben wir{% endif %}{% if price %} für {{ price }}{% endif %} auf Lager:"
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "Der Preis für {{ item }} beträgt {{ price }}."
  noPrice: "Für {{ item }} liegt mir kein Preis vor."
  noSuchOption: "Unter den Varianten von {{ item }} finde ich {% if option %}„{{ option }}“{% else %}das{% endif %} nicht."
  fromDescription: "Zu {{ item }}: {{ text }}"
  productIs: "{{ item }} ist {{ text }}"
  productDoes: "{{ item }} {{ text }}"
  productHas: "Für {{ item }} gilt: {{ text }}"
  notInDescription: "In unseren Angaben zu {{ item }} steht nichts zu „{{ topic }}“, daher kann ich es nicht sicher sagen."
  noMoreDetail: "Genauere Angaben habe ich nicht, daher kann ich es nicht sicher sagen."
  noDescription: "Zu {{ item }} habe ich keine weiteren Angaben."
  noSuchProduct: "Leider finde ich {% if topic %}„{{ topic }}“{% else %}das{% endif %} nicht in unserem Sortiment."
  rangeIncludes: "Wir führen unter anderem {{ products }}."
  rangeList: "Wir führen unter anderem:"
  fromPrice: "ab {{ price }}"
  soldOutLabel: "ausverkauft"
  productUnconfirmed: "Ich kann gerade nicht sicher sagen, ob wir {% if topic %}„{{ topic }}“{% else %}das{% endif %} haben."

  theOrder: "Bestellung {{ order }}"
  theOrders: "die Bestellungen {{ orders }}"
  theProduct: "{{ item }}"
  yourItem: "{{ item }} aus Ihrer Bestellung"
  times: "{{ quantity }} × {{ item }}"
  sumOf: "Die Summe für {{ things }} beträgt {{ amount }}{% if side %}, also {% case side %}{% when 'under' %}weniger als{% when 'over' %}mehr als{% else %}genau{% endcase %} {{ mark }}{% endif %}."
  withFee: "Zuzüglich {{ fee }} sind das {{ amount }}."
  beforeRefunds: "Erstattungen und Stornierungen sind dabei nicht abgezogen."
  afterRefunds: "Nach Erstattungen von {{ refunded }} sind das {{ amount }}."
  difference: "Der Unterschied beträgt {{ amount }}: {{ high }} für {{ dearer }} gegenüber {{ low }} für {{ cheaper }}."
  noDifference: "Es gibt keinen Preisunterschied: {{ cheaper }} und {{ dearer }} kosten jeweils {{ low }}."
  cheapest: "Ich habe {% if isWholeRange %}die Varianten von {{ product }}{% elsif things %}{{ things }}{% else %}{{ count }} Möglichkeiten{% endif %} verglichen. Am günstigsten {{ ties | plural: one: 'ist', other: 'sind' }}{% if inStock %} von dem, was auf Lager ist,{% endif %} {{ winners }} mit {{ amount }}."
  dearest: "Ich habe {% if isWholeRange %}die Varianten von {{ product }}{% elsif things %}{{ things }}{% else %}{{ count }} Möglichkeiten{% endif %} verglichen. Am teuersten {{ ties | plural: one: 'ist', other: 'sind' }}{% if inStock %} von dem, was auf Lager ist,{% endif %} {{ winners }} mit {{ amount }}."
  countOf: "Das macht insgesamt {{ count }}: {{ things }}."
  dayAfter: "{% if isForecast %}Wenn Bestellung {{ order }} wie erwartet am {{ from }} ankommt,{% else %}Für Bestellung {{ order }}, {% case after %}{% when 'placed' %}aufgegeben am{% when 'expected' %}erwartet bis{% else %}zugestellt am{% endcase %} {{ from }},{% endif %} {% if standing == 'past' %}lief{% else %}läuft{% endif %} eine Frist von {{ count }} {% case unit %}{% when 'business_days' %}{{ count | plural: one: 'Arbeitstag', other: 'Arbeitstagen' }}{% when 'days' %}{{ count | plural: one: 'Tag', other: 'Tagen' }}{% when 'months' %}{{ count | plural: one: 'Monat', other: 'Monaten' }}{% else %}{{ count | plural: one: 'Jahr', other: 'Jahren' }}{% endcase %} am {{ day }} ab{% if unit == 'business_days' %}, Feiertage nicht berücksichtigt{% endif %}.{% if standing == 'within' %} Sie liegen also noch in der Frist.{% endif %}"
  countOfOptions: "{% if isWholeRange %}Es gibt{% else %}Das macht{% endif %} {{ count }} {{ count | plural: one: 'Variante', other: 'Varianten' }} von {{ product }}, davon zurzeit {{ inStock }} auf Lager."

  sendTheRest: "Falls Sie noch etwas anderes gefragt haben, senden Sie das bitte als eigene Nachricht."
  wouldRefund: "Sie würden{% if count > 1 %} für {% if count == 2 %}beide{% else %}alle {{ count }}{% endif %} Artikel{% endif %} {{ amount }} zurückerhalten."
  wouldPay: "Es würde ein Aufpreis von {{ amount }} anfallen."
  wouldNeedApproval: "Unser Team müsste das erst genehmigen."
  needsSignIn: "Dafür müssen Sie sich zuerst anmelden oder anders nachweisen, dass es Ihre Bestellung ist."
  offerChange: "Soll ich {% case kind %}{% when 'cancel_order' %}die Stornierung einleiten{% when 'return_items' %}die Rücksendung einleiten{% when 'exchange_items' %}den Umtausch einleiten{% when 'swap_items' %}den Tausch vornehmen{% else %}das ändern{% endcase %}?"
  sendBackInstead: "Sie können stattdessen {% if isExchange %}Artikel daraus umtauschen{% else %}die Bestellung zurücksenden{% endif %}."
  cancelInstead: "Sie können die Bestellung stattdessen stornieren."
  confirmRequest: "Diese Anfrage würde ich für Sie senden."

  dataFound: "Das habe ich gefunden:"
  noData: "Ich habe nachgesehen und dazu keinen Eintrag gefunden."
  valueYes: "Ja"
  valueNo: "Nein"
  noInformation: "{% if topic %}Zu „{{ topic }}“{% else %}Dazu{% endif %} habe ich leider keine Informationen gefunden."
  noBankDetail: "Ihren Kontoauszug oder Ihre Kartenabrechnung kann ich nicht sehen."
  noShipDate: "Den genauen Versandtag kann ich nicht sehen."
  noParcelDetail: "Ich sehe nicht, wo genau das Paket ist oder um wie viel Uhr es kommt. Vielleicht zeigt das die Sendungsverfolgung."
  noReturnProgress: "Ich kann nicht sehen, ob eine Rücksendung bei uns eingegangen ist."
  noDelayReason: "Den Grund für eine Verzögerung kann ich nicht sehen."
  noCancelReason: "Ich kann nicht sehen, warum oder von wem eine Bestellung storniert wurde."
  noRestockDate: "Leider liegt mir kein Termin vor, wann der Artikel wieder verfügbar ist."
  noSignature: "Ob für die Zustellung eine Unterschrift nötig ist, sehe ich nicht. Der Versanddienstleister kann es Ihnen sagen."
  noFutureOffers: "Zu aktuellen oder kommenden Angeboten habe ich keine Informationen."
  noOutageEnd: "Unser Bestellsystem ist zurzeit gestört, und ich weiß noch nicht, wann das behoben ist. Bestellungen kann ich hier trotzdem für Sie nachsehen."
  cannotRefund: "Eine Erstattung kann ich nicht selbst veranlassen."
  cannotReplace: "Einen Ersatz kann ich nicht selbst senden."
  cannotDiscount: "Leider kann ich selbst keine Rabatte geben, Codes einlösen oder Preise anpassen."
  cannotAddItems: "Zu einer aufgegebenen Bestellung kann ich leider nichts hinzufügen."
  cannotRemoveItems: "Leider kann ich eine Bestellung nur vollständig stornieren und einzelne Artikel nicht selbst entfernen."
  cannotChangeDelivery: "Leider kann ich nicht ändern, wie oder wann eine Bestellung geliefert wird."
  cannotContactCarrier: "Den Versanddienstleister kann ich nicht selbst kontaktieren."
  cannotChangePayment: "Leider kann ich nicht ändern, wie eine Bestellung bezahlt oder erstattet wird."
  cannotChangeAccount: "Ihr Konto und Ihre Kontodaten kann ich in diesem Chat leider nicht ändern."
  cannotChangeEmails: "Ihre E-Mail-Einstellungen kann ich nicht selbst ändern. Werbe-E-Mails haben aber meist unten einen Abmeldelink."
  cannotPlaceOrder: "In diesem Chat kann ich keine Bestellung für Sie aufgeben, Sie können aber auf unserer Website bestellen."
  cannotSendDocument: "Belege oder Rechnungen kann ich leider nicht selbst senden."
  cannotSendLabel: "Ein Versandetikett kann ich nicht selbst senden."
  cannotAlert: "Leider kann ich weder sagen, wann der Artikel wieder verfügbar ist, noch eine Benachrichtigung einrichten."
  cannotUndo: "Das kann ich leider nicht selbst rückgängig machen."
  cannotSwapProduct: "Leider kann ich einen Artikel nur gegen eine andere Größe oder Farbe tauschen, nicht gegen ein anderes Produkt."
  cannotCombine: "Bestellungen kann ich leider weder zusammenlegen noch aufteilen."
  cannotGiftWrap: "Eine Geschenkverpackung oder Grußkarte kann ich leider nicht selbst hinzufügen."
  cannotReserve: "Artikel kann ich leider nicht zurücklegen oder reservieren."
  cannotMessage: "Leider kann ich Sie nicht selbst anrufen und Ihnen keine SMS oder E-Mail senden."
  cannotDeleteAccount: "Ihr Konto oder Ihre Daten kann ich nicht selbst löschen."
  cannotWithdraw: "Eine Anfrage zu Rücksendung oder Umtausch kann ich leider nicht selbst zurückziehen."
  cannotReinstate: "Eine stornierte Bestellung kann ich leider nicht wiederherstellen."
  cannotInstruct: "Zustellhinweise kann ich einer Bestellung leider nicht hinzufügen."
  cannotSpeedUp: "Leider kann ich eine Bestellung nicht selbst beschleunigen oder auf schnelleren Versand umstellen."
  cannotMakeException: "Davon kann ich leider selbst keine Ausnahme machen."
  cannotCompensate: "Eine Entschädigung, Guthaben oder Gratisartikel kann ich leider nicht selbst anbieten."
  cannotDo: "Das kann ich leider nicht selbst erledigen."
  cannotShowOthers: "Aus Datenschutzgründen kann ich leider nur zu Ihren eigenen Bestellungen und Daten Auskunft geben. Wer die Bestellung aufgegeben hat, kann sie hier selbst abfragen."
  mayBeOutOfDate: "Meine Angaben zu Bestellung {{ order }} stammen aus unserer Sicherungskopie. Spätere Änderungen sind darin nicht enthalten."
  isUpToDate: "Das ist der aktuelle Stand: Ich habe Bestellung {{ order }} gerade in unserem Bestellsystem geprüft."
  adviseConfirmCard: "{% if request %}Die Karte oben gilt für „{{ request }}“{% if items %} und umfasst nur {{ items }}{% endif %}. {% endif %}Es wird nichts geändert, bis Sie {% if request %}darauf{% else %}auf einer Karte{% endif %} „Bestätigen“ wählen."
  adviseReorder: "Wenn Sie möchten, kann ich Bestellung {{ order }} stornieren, damit Sie genau das Gewünschte neu bestellen können."
  adviseNoPromise: "Einen bestimmten Termin kann ich allerdings nicht zusagen."
  adviseBusinessDays: "Bitte beachten Sie, dass Wochenenden und Feiertage keine Arbeitstage sind."
  adviseKeepPhoto: "Hängen Sie hier nach Möglichkeit ein Foto an, damit unser Team es sich ansehen kann."
  adviseAskGiver: "Wer es für Sie gekauft hat, findet die Bestellnummer vielleicht auf dem Beleg."
  adviseCheckBack: "Fragen Sie mich nach dem Versand noch einmal, dann sehe ich den aktuellen Stand für Sie nach."
  adviseNoReorder: "Ihre Bestellung {{ order }} liegt uns vor, Sie müssen also nicht noch einmal bestellen."
  adviseAskCarrier: "Sie können {% if carrier %}bei {{ carrier }}{% else %}beim Versanddienstleister{% endif %}{% if number %} mit der Sendungsnummer {{ number }}{% endif %} nach Zustelloptionen fragen, etwa nach einer Umleitung oder Lagerung des Pakets."
  adviseTellMe: "Falls sich das damit nicht klärt, sagen Sie mir Bescheid, dann gebe ich es an unser Team weiter."
  adviseCheckStatement: "Falls Ihre Abrechnung etwas anderes zeigt, sagen Sie mir Bescheid, dann gebe ich es an unser Team weiter."
  adviseStopUsing: "Bitte verwenden Sie den Artikel sicherheitshalber vorerst nicht mehr."
  adviseAskBank: "Ihre Bank oder Ihr Kartenanbieter kann Ihnen vielleicht mehr dazu sagen."
  adviseCheckSpam: "Sehen Sie am besten auch in Ihrem Spam-Ordner nach."
  adviseLostNumber: "Die Bestellnummer steht meist in der Bestätigungs-E-Mail. Wenn Sie ein Konto haben, können Sie sich stattdessen anmelden."
  adviseOrderSeparately: "Auf unserer Website können Sie eine neue Bestellung aufgeben."
  adviseLookAround: "Sehen Sie am besten rund um Ihre Haustür nach und fragen Sie Ihre Nachbarn, falls das Paket in der Nähe abgegeben wurde."

  problemItem: "Um welchen Artikel aus Bestellung {{ order }} geht es? Sie können auch „Überspringen“ schreiben."
  problemPhoto: "Bitte hängen Sie ein Foto {% if item %}von {{ item }}{% else %}der erhaltenen Ware{% endif %} an, dann gebe ich den Fall damit an unser Team weiter. Oder schreiben Sie „Überspringen“, dann gebe ich ihn ohne Foto weiter."
  problemNoted: "Das habe ich notiert."
  problemFiled: "Ich habe den Fall{% if order %} unter Bestellung {{ order }}{% endif %}{% if hasFiles %} mit Ihrem Anhang{% endif %} für unser Team aufgenommen."

  askForOrderEmail: "Mit welcher E-Mail-Adresse haben Sie bestellt? Damit kann ich für Sie nachsehen."
  askToSignIn: "Würden Sie sich bitte zuerst anmelden? Dafür muss ich wissen, dass Sie es sind."
  askForProduct: "Welches Produkt meinen Sie?"
  askForNewAddress: "Wie lautet die vollständige neue Adresse mit Straße, Postleitzahl und Ort?"
  askForItems: "Welchen Artikel aus Bestellung {{ order }} meinen Sie{% if items %}: {{ items }}{% endif %}?"
  askWhichVariant: "Welche Variante von {{ item }} möchten Sie?"
  askForPhoto: "Könnten Sie hier ein Foto anhängen, damit unser Team es sich ansehen kann?"
  askForDetails: "Könnten Sie mir etwas mehr dazu sagen?"
  askWhatHelp: "Wobei kann ich Ihnen helfen?"
  askForPerson: "{% case purpose %}{% when 'find_out' %}Soll ich bei unserem Team nachfragen?{% when 'chase' %}Soll ich unser Team bitten, der Sache nachzugehen?{% when 'put_right' %}Soll ich das jetzt an unser Team weitergeben, damit es nach einer Lösung suchen kann?{% when 'decide' %}Ich kann das unserem Team vorlegen, aber nicht versprechen, wie es entscheidet. Möchten Sie das?{% when 'check_payment' %}Soll ich unser Team bitten, die Zahlung zu prüfen?{% when 'check_refund' %}Soll ich unser Team bitten, den Stand Ihrer Erstattung zu prüfen?{% when 'do_it' %}Unser Team kann dabei möglicherweise helfen. Soll ich es jetzt weitergeben?{% else %}Soll ich das an unser Team weitergeben?{% endcase %}"
  orPerson: "Andernfalls kann ich das an unser Team weitergeben."
  askAnythingElse: "Kann ich sonst noch etwas für Sie tun?"

  labelStreet: "Straße und Hausnummer"
  labelUnit: "Adresszusatz"
  labelCity: "Ort"
  labelRegion: "Bundesland oder Region"
  labelPostalCode: "Postleitzahl"
  labelCountry: "Land"
  labelRecipient: "Neuer Empfänger"
  labelItems: "Diese Artikel:"

  chooseCancel: "Bestellung stornieren"
  chooseAddress: "Lieferadresse ändern"
  chooseReturnOrExchange: "Artikel zurückgeben oder umtauschen"
  chooseReturn: "Rückgabe mit Erstattung"
  chooseExchange: "Umtausch"
  chooseEverything: "Alles"
  chooseNoMore: "Das war's"
  chooseCorrect: "Das stimmt"
  chooseSkip: "Überspringen"
  chooseNoPhoto: "Ohne Foto senden"
  chooseSendReport: "Ja, bitte weitergeben"
  chooseOrderStatus: "Wo ist meine Bestellung?"
  chooseOrderHistory: "Meine letzten Bestellungen"
  chooseRefundStatus: "Status der Erstattung"
  chooseNo: "Nein, danke"
  choosePerson: "Mit einem Mitarbeiter sprechen"

# Each `because` follows "da", so its verb comes last.
changes:
  cancel_order:
    title: "Bestellung {{ order }} stornieren"
    can: "Sie können Bestellung {{ order }} noch stornieren{% if untilShipped %}, solange sie nicht versandt ist{% endif %}."
    done: "Bestellung {{ order }} ist jetzt storniert."
    cannot: "Leider kann ich Bestellung {{ order }} nicht stornieren, da {{ because }}."
  change_address:
    title: "Adresse von Bestellung {{ order }} ändern"
    can: "Sie können die Lieferadresse von Bestellung {{ order }} noch ändern{% if untilShipped %}, solange die Bestellung nicht versandt ist{% endif %}."
    done: "Für Bestellung {{ order }} gilt jetzt die neue Adresse."
    cannot: "Leider kann ich Bestellung {{ order }} nicht an eine andere Adresse senden lassen, da {{ because }}."
  swap_items:
    title: "Artikel in Bestellung {{ order }} tauschen"
    can: "Sie können {% if items %}{{ items }}{% else %}Artikel{% endif %} in Bestellung {{ order }} noch gegen eine andere Größe oder Farbe tauschen{% if untilShipped %}, solange die Bestellung nicht versandt ist{% endif %}."
    done: "Die Artikel in Bestellung {{ order }} sind getauscht."
    cannot: "Leider kann ich in Bestellung {{ order }} keine Artikel tauschen, da {{ because }}."
  return_items:
    title: "Artikel aus Bestellung {{ order }} zurückgeben"
    can: "Sie können {% if items %}{{ items }}{% else %}Artikel{% endif %} aus Bestellung {{ order }} noch{% if day %} bis {{ day }}{% endif %} zurückgeben."
    done: "Ihre Rücksendung aus Bestellung {{ order }} ist angemeldet. Unser Team teilt Ihnen mit, wie Sie die Ware zurückschicken."
    cannot: "Leider kann ich für Bestellung {{ order }}{% if isTooEarly %} noch{% endif %} keine Rücksendung anmelden, da {{ because }}."
  exchange_items:
    title: "Artikel aus Bestellung {{ order }} umtauschen"
    can: "Sie können {% if items %}{{ items }}{% else %}Artikel{% endif %} aus Bestellung {{ order }} noch{% if day %} bis {{ day }}{% endif %} in eine andere Größe oder Farbe umtauschen."
    done: "Ihr Umtausch zu Bestellung {{ order }} ist angemeldet. Unser Team teilt Ihnen mit, wie Sie die Ware zurückschicken."
    cannot: "Leider kann ich für Bestellung {{ order }}{% if isTooEarly %} noch{% endif %} keinen Umtausch anmelden, da {{ because }}."

statuses:
  pending:
    label: Eingegangen
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} ist eingegangen und wartet auf Bearbeitung."
    because: "sie noch auf Bearbeitung wartet"
  processing:
    label: In Bearbeitung
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} wird gerade bearbeitet."
    because: "sie gerade bearbeitet wird"
  on_hold:
    label: Zurückgestellt
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} ist vorerst zurückgestellt."
    because: "sie vorerst zurückgestellt ist"
  shipped:
    label: Versandt
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde versandt."
    because: "sie bereits versandt wurde"
  delivered:
    label: Zugestellt
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde zugestellt."
    because: "sie bereits zugestellt wurde"
  cancelled:
    label: Storniert
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde storniert."
    because: "sie storniert wurde"
  return_requested:
    label: Rücksendung beantragt
    says: "Für {% if isKnown %}die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde eine Rücksendung beantragt."
    because: "bereits eine Rücksendung beantragt wurde"
  exchange_requested:
    label: Umtausch beantragt
    says: "Für {% if isKnown %}die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde ein Umtausch beantragt."
    because: "bereits ein Umtausch beantragt wurde"
  refunded:
    label: Erstattet
    says: "{% if isKnown %}Die Bestellung{% else %}Bestellung {{ order }}{% endif %} wurde erstattet."
    because: "sie bereits erstattet wurde"
  unknown:
    label: Status nicht erfasst
    says: "Ich habe Bestellung {{ order }} gefunden, aber ihr Status ist nicht erfasst."
    because: "ihr Status nicht erfasst ist"

replies:
  approval:
    helped: [geholfen, hilft, hilfreich, gelöst, geklärt, geklappt, funktioniert]
    thanks: [danke, dank, dankeschön, dankeschoen, super, prima, perfekt, klasse, toll, thanks]
    beside:
      [
        ok,
        okay,
        ja,
        gut,
        alles klar,
        vielen,
        herzlichen,
        besten,
        lieben,
        schön,
        sehr,
        das,
        es,
        hat,
        war,
        ist,
        mir,
        weiter,
        du hast,
        sie haben,
        dir,
        ihnen,
        für,
        die,
        deine,
        ihre,
        hilfe,
        info,
        auskunft,
        antwort,
        schnelle,
        und,
        tschüss,
        schönen tag,
        noch,
      ]
  units:
    business_days: [arbeitstag, arbeitstage, arbeitstagen]
    days: [tag, tage, tagen, kalendertage, kalendertagen]
    months: [monat, monate, monaten]
    years: [jahr, jahre, jahren]
  starts:
    placed:
      [
        kauf,
        kaufs,
        kaufdatum,
        gekauft,
        bestellt,
        bestelldatum,
        bestelleingang,
        nach der bestellung,
        ab bestellung,
      ]
    expected: [erwartet, erwarteten, voraussichtlich, voraussichtlichen]
    delivered:
      [
        zugestellt,
        geliefert,
        zustellung,
        nach lieferung,
        nach der lieferung,
        ab lieferung,
        lieferdatum,
        erhalt,
        erhalten,
        ankunft,
      ]
  limits: [ab, über, unter, mindestens, mehr als, bis]
  plainHeadings:
    [
      richtlinie,
      richtlinien,
      bedingungen,
      zeiten,
      informationen,
      info,
      infos,
      details,
      über,
      ueber,
      allgemein,
      allgemeines,
      überblick,
      ueberblick,
      faq,
      hilfe,
      fragen,
      wie,
      was,
      wann,
      so,
      zu,
      zum,
      zur,
      der,
      die,
      das,
      ein,
      eine,
      und,
      oder,
      von,
      unser,
      unsere,
      ihr,
      ihre,
      wir,
      sie,
      etwas,
    ]
  subjects:
    - names: [versand, lieferung, lieferungen, zustellung, paket, pakete]
      signs: [versenden, liefern, versandt, versanddienstleister]
    - { names: [kosten, gebühr, gebuehr, gebühren, gebuehren, preis, preise], signs: [wie viel, kostet] }
    - {
        names:
          [rückgabe, rueckgabe, rücksendung, ruecksendung, rücksendungen, ruecksendungen, retoure, retouren],
        signs:
          [zurückgeben, zurueckgeben, zurücksenden, zuruecksenden, zurückschicken, zurueckschicken, umtausch],
      }
    - {
        names: [erstattung, erstattungen, rückerstattung, rueckerstattung],
        signs: [erstattet, erstatten, geld zurück, geld zurueck],
      }
    - { names: [umtausch], signs: [umtauschen, tauschen] }
    - { names: [stornierung, stornierungen], signs: [stornieren, storniert] }
    - { names: [zahlungsarten, zahlung, bezahlung], signs: [zahlen, bezahlen, abgebucht] }
    - { names: [garantie], signs: [defekt, mängel, maengel] }
    - {
        names: [öffnungszeiten, oeffnungszeiten, servicezeiten],
        signs: [geöffnet, geoeffnet, geschlossen, erreichbar],
      }
    - { names: [kontakt], signs: [kundenservice, telefon, e-mail] }
    - {
        names:
          [größentabelle, grössentabelle, groessentabelle, größenberatung, grössenberatung, groessenberatung],
        signs: [größe, grösse, groesse, größen, grössen, groessen],
      }
  asides: [", zum Beispiel ", ", beispielsweise "]
  conditions:
    [
      nicht,
      kein,
      keine,
      keinen,
      nie,
      ohne,
      wenn,
      falls,
      sofern,
      solange,
      außer,
      ausser,
      aber,
      nur,
      andere,
      statt,
      ausgenommen,
    ]
  descriptions:
    # "Sie" may be the reader, so it is left out.
    pronouns: ["Er ", "Es "]
    articles: ["Ein ", "Eine "]
    verbs:
      [ist, sind, hat, haben, war, wird, kann, macht, hält, lässt, gibt, bietet, fasst, kommt, sorgt, passt]
  plainQuestions:
    fillers:
      [
        mein,
        meine,
        meinen,
        meiner,
        der,
        die,
        das,
        den,
        dem,
        ein,
        eine,
        einen,
        diese,
        diesen,
        dieses,
        bestellung,
        paket,
        aus,
        von,
        in,
        noch,
        schon,
        bereits,
        jetzt,
        gerade,
        aktuell,
        denn,
        eigentlich,
        größe,
        grösse,
        groesse,
        farbe,
        bitte,
        hallo,
        danke,
      ]
    cancel:
      [
        kann ich stornieren,
        kann ich sie stornieren,
        kann ich es stornieren,
        kann man stornieren,
        können sie stornieren,
        koennen sie stornieren,
        könnt ihr stornieren,
        koennt ihr stornieren,
        kann storniert werden,
        lässt sich stornieren,
        laesst sich stornieren,
      ]
    readdress:
      [
        kann ich adresse ändern,
        kann ich adresse aendern,
        kann ich lieferadresse ändern,
        kann ich lieferadresse aendern,
        kann man adresse ändern,
        kann man adresse aendern,
        kann man lieferadresse ändern,
        kann man lieferadresse aendern,
        können sie adresse ändern,
        koennen sie adresse aendern,
        können sie lieferadresse ändern,
        koennen sie lieferadresse aendern,
      ]
    return:
      [
        kann ich zurückgeben,
        kann ich zurueckgeben,
        kann ich zurückschicken,
        kann ich zurueckschicken,
        kann ich zurücksenden,
        kann ich zuruecksenden,
        kann ich sie zurückgeben,
        kann ich sie zurueckgeben,
        kann ich es zurückgeben,
        kann ich es zurueckgeben,
        kann man zurückgeben,
        kann man zurueckgeben,
        kann ich retournieren,
      ]
    exchange:
      [
        kann ich umtauschen,
        kann ich tauschen,
        kann ich sie umtauschen,
        kann ich es umtauschen,
        kann man umtauschen,
      ]
    inStock:
      [
        haben sie,
        habt ihr,
        haben sie auf lager,
        habt ihr auf lager,
        gibt es,
        verkaufen sie,
        führen sie,
        fuehren sie,
        ist auf lager,
        sind auf lager,
        auf lager,
        ist verfügbar,
        ist verfuegbar,
        sind verfügbar,
        sind verfuegbar,
        ist lieferbar,
        ist vorrätig,
        ist vorraetig,
      ]
    shipped:
      [
        versandt,
        ist versandt,
        wurde versandt,
        ist verschickt,
        wurde verschickt,
        ist versendet,
        wurde versendet,
        wurde sie versandt,
        wurde sie verschickt,
      ]
    delivered: [zugestellt, ist angekommen, wurde zugestellt, ist zugestellt, wurde geliefert]
  ordinals:
    - [erste, ersten, erster, erstes, nummer 1, option 1]
    - [zweite, zweiten, zweiter, zweites, nummer 2, option 2]
    - [dritte, dritten, dritter, drittes, nummer 3, option 3]
    - [vierte, vierten, vierter, viertes, nummer 4, option 4]
    - [fünfte, fuenfte, fünften, fuenften, fünfter, fuenfter, fünftes, fuenftes, nummer 5, option 5]
  latest:
    [
      neueste,
      neuesten,
      neuste,
      aktuellste,
      jüngste,
      juengste,
      letzte bestellung,
      letzten bestellung,
      die letzte,
    ]
  other: [andere, anderen, anderer, anderes]
  "yes":
    [
      ja,
      j,
      jo,
      jep,
      jap,
      jawohl,
      klar,
      ja klar,
      gern,
      gerne,
      ja gern,
      ja gerne,
      ja bitte,
      bitte,
      ok,
      okay,
      natürlich,
      natuerlich,
      genau,
      ja genau,
      einverstanden,
      in ordnung,
      machen sie das,
    ]
  "no": [nein, n, ne, nee, nö, noe, nein danke, jetzt nicht, nicht nötig, nicht noetig, lieber nicht]
  negations: [nein, nicht, kein, keine, keinen, keins, nie, ohne, weder]
  stop:
    [
      egal,
      schon gut,
      vergiss es,
      vergessen sie es,
      hat sich erledigt,
      stopp,
      stop,
      abbrechen,
      überspringen,
      ueberspringen,
      nein danke,
      keine,
      keins,
      keine davon,
      nichts davon,
      weder noch,
    ]
  thanks:
    [
      danke,
      dank,
      dankeschön,
      dankeschoen,
      bedanke,
      tschüss,
      tschuess,
      tschüs,
      tschues,
      ciao,
      wiedersehen,
      super,
      prima,
      perfekt,
      ok,
      okay,
      alles klar,
      "das war's",
      das wars,
      das war alles,
    ]

problems:
  signs:
    not_received:
      - (verloren gegangen|verlorengegangen|verschollen|verschwunden|unauffindbar|keine spur)
      - (ist|wurde|paket|sendung) verloren
      - (an die|an eine|an der|bei der) (falsche|falschen) adresse (geliefert|zugestellt|abgegeben)
      - (falsch zugestellt|(zurück|zurueck) an den absender|nie an|niemals an)
    stolen:
      - (gestohlen|geklaut|entwendet|diebstahl|dieb|diebe)
    late:
      - (verspätet|verspaetet|verspätung|verspaetung|verzögert|verzoegert|überfällig|ueberfaellig|lieferverzug)
      - (hängt|haengt|steckt|liegt) [schon] (seit|fest|im zoll|beim zoll|im paketzentrum)
      - dauert [das|es] [schon|viel] (so lange|zu lange|ewig)
      - (ankommen|kommen|da sein|geliefert werden) (sollen|müssen|muessen)
      - sollte (schon|längst|laengst|gestern|vorgestern|letzte woche)
      - (bewegt|tut) sich [seit tagen|seit wochen] (nicht|nichts)
    missing:
      - (es|da|im paket|in der lieferung|in meiner bestellung|in meinem paket) (fehlt|fehlen|fehlte|fehlten)
      - (fehlt|fehlen|fehlte|fehlten) (der|die|das|ein|eine|etwas|zwei)
      - nicht (dabei|drin|enthalten|im paket|im karton|mitgeliefert|vollständig|vollstaendig)
      - gefehlt
      - (unvollständig|unvollstaendig|leerer karton|leeres paket)
      - (paket|karton) (war|ist) leer
      - nur (eins|einen|eine|die (hälfte|haelfte)|einen teil|ein teil) [davon] (bekommen|erhalten|geliefert|angekommen)
    wrong:
      - (falscher|falschen|falsche|falsches) (artikel|produkt|ware|paket)
      - (falsche|falsches) (größe|grösse|groesse|farbe|modell) (geliefert|geschickt|bekommen|erhalten)
      - (etwas|was) (anderes|falsches) (geliefert|geschickt|bekommen|erhalten)
      - (falsch geliefert|falschlieferung|nicht wie beschrieben|nicht wie abgebildet|nicht was ich bestellt)
      - das habe ich [so|gar] nicht bestellt
    damaged:
      - (beschädigt|beschaedigt|kaputt|defekt|zerbrochen|zerkratzt|zerrissen|verbeult|zerdrückt|zerdrueckt|verbogen|undicht|fleckig)[e|er|es|en]
      - (gebrochen|gerissen|eingerissen|gesprungen|ausgelaufen|verschimmelt|abgebrochen|transportschaden|in scherben)
      - (ein loch|löcher|loecher|einen riss|einen sprung|eine delle|kratzer|einen fleck|flecken)
      - (funktioniert|funktionieren|lädt|laedt|leuchtet) [leider|gar|überhaupt|ueberhaupt] nicht
      - geht nicht (an|mehr)

    not: [nicht, kein, keine, keinen]
    isNot: ["nicht (der|die|das) (größe|grösse|groesse|farbe|artikel|modell)"]
    never: [nie, niemals]
    nothing: [nichts, nix, kein paket, keine lieferung]
    arrival:
      [angekommen, gekommen, eingetroffen, erhalten, bekommen, geliefert, zugestellt, da, hier, aufgetaucht]
    movement:
      [
        bewegt,
        bewegung,
        update,
        aktualisiert,
        aktualisierung,
        geändert,
        geaendert,
        getan,
        versandt,
        verschickt,
        versendet,
      ]
    working: [funktioniert, funktionieren, einschalten, aufladen]
    gone: [gefehlt, fehlt, fehlen, fehlte, fehlten]
    mistaken: [falsch, falsche, falschen, statt, anstatt]
    ordered: ["(versehentlich|aus versehen)", "(ich|wir) (hatte|hatten)", bestellt]
    sent: ["aber (bekommen|erhalten|geliefert) (habe|wurde)", "(sie haben|ihr habt) mir"]
    claimed:
      - (als|angeblich|status) (zugestellt|geliefert)
      - laut (tracking|sendungsverfolgung|dhl|hermes|dpd|ups|post|status) [wurde es|ist es|wurde das paket|wurde mein paket] (zugestellt|geliefert)
      - (steht|sagt|zeigt) (zugestellt|geliefert)
    long:
      [immer noch, noch immer, immernoch, tagen, woche, wochen, monat, monaten, seit, ewig, längst, laengst]
    waiting: [warte, warten, gewartet]
    yet: [noch, bisher, bislang]

    parcel: [bestellung, paket, päckchen, paeckchen, sendung, lieferung, karton, tracking, sendungsverfolgung]
    tracking: [tracking, sendungsverfolgung]
    own: [mein, meine, meinen, meinem, meiner, unser, unsere, warum, wieso]
    elsewhere:
      - (erstattung|rückerstattung|rueckerstattung|erstattet|geld|zahlung|gutschrift|karte|abgebucht|preis|betrag|punkte|gutschein|gutscheincode|rabatt|rabattcode|code)
      - (email|e-mail|mail|bestätigung|bestaetigung|bestellbestätigung|bestellbestaetigung|versandbestätigung|versandbestaetigung|beleg|rechnung|etikett|retourenschein|antwort|newsletter)
      - (website|webseite|seite|link|app|button|kasse|warenkorb|login|anmeldung|passwort|konto|chat|bot|adresse|lieferadresse|name|postleitzahl|hausnummer)
      - (bestellnummer|sendungsnummer|telefonnummer|trackingnummer)
      - (meine|mein) (retoure|rücksendung|ruecksendung|umtausch)

    pause:
      [
        und,
        aber,
        doch,
        weil,
        obwohl,
        deshalb,
        hallo,
        bitte,
        "(ich|wir) (will|möchte|moechte|möchten|moechten|brauche|verlange)",
        "(kann ich|(können|koennen) sie|(könnt|koennt) ihr)",
      ]
    supposing: [wenn, falls, sofern, angenommen, ob, was passiert]
    inquiry:
      - (ist|sind|war|wurde|wurden|wird|hat|kann|kommt) (mein|meine|der|die|das|es|sie|bestellung|ein|eine)
      - (haben sie|habt ihr|gibt es)
    question:
      [was, wie, wer, wann, welche, welcher, welches, "(kann ich|(können|koennen) sie|(könnt|koennt) ihr)"]
    harmless:
      - (zu (spät|spaet)|wie (spät|spaet)|kein problem|keine eile|nicht sicher|nicht schlimm)
      - (das|so) funktioniert nicht
      - (bin|war|sind|waren) [dann|morgen|leider] nicht (da|hier|zu hause)
      - (falsch|falsche (größe|grösse|groesse)|falsche farbe|falschen artikel) (bestellt|ausgewählt|ausgewaehlt|gewählt|gewaehlt|eingegeben|angegeben)

    angry:
      - (frechheit|unverschämt|unverschaemt|unverschämtheit|unverschaemtheit|inakzeptabel|lächerlich|laecherlich|zumutung|sauerei|wütend|wuetend|stinksauer|sauer|abzocke|betrug|betrüger|betrueger|saftladen)
      - (nie wieder|schnauze voll|nase voll|mir reicht es|mir reichts|jetzt reichts|danke (für|fuer) nichts|das allerletzte|scheiße|scheisse|scheiß|scheiss|verarsche)
      - (schlechtester|miserabler|mieser|katastrophaler) (service|kundenservice|laden|shop)
    dispute:
      - (anwalt|rechtsanwalt|rechtliche schritte|verklagen|verbraucherzentrale|verbraucherschutz|chargeback|rückbuchung|rueckbuchung|zurückbuchen|zurueckbuchen|käuferschutz|kaeuferschutz)
      - anzeige (erstatten|machen)
    remedy:
      - "[mein] geld (zurück|zurueck)"
      - (eine|volle) (erstattung|rückerstattung|rueckerstattung)
      - (ersatz|ersatzlieferung|ersetzen|neu schicken|nochmal schicken|nachliefern|ein neues|einen neuen)
    change:
      - (zurückgeben|zurueckgeben|zurückschicken|zurueckschicken|zurücksenden|zuruecksenden|retournieren|umtauschen|tauschen|stornieren|umleiten)
      - (adresse|lieferadresse) (ändern|aendern)

  searches:
    not_received: [paket verloren, paket nicht erhalten]
    stolen: [paket gestohlen, paket verloren]
    late: [paket verspätet, lieferung verzögert]
    missing: [artikel fehlt, bestellung unvollständig]
    wrong: [falscher artikel]
    damaged: [beschädigt angekommen, artikel defekt]
  send: [ja, gern, gerne, weitergeben, weiterleiten, abschicken, melden]
  drop:
    [
      gefunden,
      aufgetaucht,
      gerade angekommen,
      gerade gekommen,
      ich warte noch,
      nicht senden,
      nicht weitergeben,
      hat sich erledigt,
    ]
  skip:
    [
      überspringen,
      ueberspringen,
      keins,
      kein foto,
      kein bild,
      ohne foto,
      keine kamera,
      weiß nicht,
      weiss nicht,
      keine ahnung,
    ]

changeWords:
  confirm: |
    ja | jawohl | ja bitte | bestätigen | bestaetigen | bestätigt | bestaetigt | bestätige | bestaetige
    ich bestätige | ich bestaetige | ja bestätigen | ja bestaetigen
  decline: |
    nein | nee | nö | noe | nicht | lieber nicht | doch nicht | vergiss es | vergessen sie es | lassen
    behalten | falsch | anders überlegt | anders ueberlegt | abbrechen
  withdrawing: |
    rückgängig | rueckgaengig | doch behalten | behalten | meine rücksendung | meine ruecksendung
    meine retoure | meinen umtausch | anfrage | zurückziehen | zurueckziehen
  editing: |
    ändern | aendern | ändere | aendere | änderung | aenderung | bearbeiten | anpassen | hinzufügen
    hinzufuegen | entfernen
  order: bestellung | auftrag | kauf
  returning: |
    zurückgeben | zurueckgeben | zurückschicken | zurueckschicken | zurücksenden | zuruecksenden
    retournieren | rückgabe | rueckgabe | rücksendung | ruecksendung | retoure | erstattung | rückerstattung
    rueckerstattung | erstatten | geld zurück | geld zurueck | zurück | zurueck
  exchanging: |
    umtauschen | umtausch | tauschen | tausch | wechseln | andere größe | andere grösse | andere groesse
    andere farbe | größe ändern | grösse ändern | groesse aendern | farbe ändern | farbe aendern
    artikel ändern | artikel aendern
  hypothetical: |
    wenn | falls | nachdem | bevor | sobald | was ist | wie lautet | rechnungsadresse | rechnung
    e-mail-adresse | mailadresse
  everything: alle | alles | beide | beides | ganze | gesamte | komplett | komplette
  except: außer | ausser | bis auf | ausgenommen | abgesehen von | aber nicht
  keeping: |
    behalte | behalten | entfernen | entferne | weglassen | rausnehmen | herausnehmen | abwählen | abwaehlen
  others: die anderen | das andere | den anderen | der rest | den rest | alles andere
  only: nur | lediglich | stattdessen
  noMore: |
    das war's | das wars | das war es | das ist alles | das war alles | das wäre alles | das waere alles
    sonst nichts | nichts weiter | mehr nicht | fertig
  adding: auch | außerdem | ausserdem | zusätzlich | zusaetzlich | dazu | hinzufügen | hinzufuegen | plus
  correct: |
    stimmt | das stimmt | stimmt so | richtig | korrekt | genau | passt | passt so | ja stimmt | ja genau
    ja richtig | das ist richtig | bestätigen | bestaetigen
  beforeItem: |
    der | die | das | den | dem | ein | eine | einen | mein | meine | meinen | diese | diesen | dieses | von
    auch | noch
  afterItem: |
    aus | von | in | für | fuer | gegen | auch | nur | bitte | danke | zurück | zurueck | weil | zurückgeben
    zurueckgeben | zurückschicken | zurueckschicken | zurücksenden | zuruecksenden | umtauschen | tauschen
  choosing: |
    ich möchte | ich moechte | ich will | ich nehme | ich hätte gern | ich haette gern | ich hätte gerne
    ich haette gerne | lieber | option
  replacing: ersatz | ersetzen | austauschen | austausch
  partly: eins von | einen von | eine von | nur | außer | ausser | einen teil | teilweise | einen artikel
  and: und | sowie | plus
  counts: [eins | ein stück | einmal, zwei | zweimal, drei | dreimal, vier, fünf | fuenf]
  sizes:
    XS: extra klein
    S: klein | small
    M: mittel | medium
    L: groß | gross | large
    XL: extra groß | extra gross
  beforeNew: "an | auf | nach | zu | gegen | in | ist | lautet | :"
  politeness: |
    danke | vielen dank | bitte | stattdessen | ok | ja | ändern | aendern | schicken | senden | liefern
  same: gleich | gleiche | dieselbe | derselbe | unverändert | unveraendert | wie bisher
  unsure: |
    weiß nicht | weiss nicht | weiß ich nicht | weiss ich nicht | nicht sicher | keine ahnung | keine
    abbrechen | moment
  code: mein code | der code | bestätigungscode | bestaetigungscode | ihr code
  resend: |
    erneut | neuer code | neuen code | nochmal | noch einmal | nicht bekommen | nicht erhalten | kein code
    keinen code | keine mail | keine e-mail

periods:
  numbers:
    0.5: ["[ein|einem|einen] halbe[n|s]"]
    1: ["ein[e|em|en|er]"]
    2: [zwei, beiden]
    3: [drei]
    4: [vier]
    5: [fünf, fuenf, "[ein] paar", einigen, mehreren]
    6: [sechs]
    7: [sieben]
    8: [acht]
    9: [neun]
    10: [zehn]
    11: [elf]
    12: [zwölf, zwoelf]
    13: [dreizehn]
    14: [vierzehn]
    15: [fünfzehn, fuenfzehn]
    16: [sechzehn]
    17: [siebzehn]
    18: [achtzehn]
    19: [neunzehn]
    20: [zwanzig]
    30: [dreißig, dreissig]
    40: [vierzig]
    50: [fünfzig, fuenfzig]
    60: [sechzig]
    70: [siebzig]
    80: [achtzig]
    90: [neunzig]
    100: [hundert]
  datesInWords: false
  dayFirst: true

  units:
    day:
      name: ["tag[e|en]"]
      this: [heute, "heutige[n]"]
      last: [gestern, "gestrige[n]"]
      beforeLast: [vorgestern]
    week:
      name: ["woche[n]"]
      this: ["(diese|dieser|aktuelle|aktuellen|laufenden) woche"]
      last: ["(letzte|vorige|vergangene)[n|r] woche", vorwoche, "letzte[s|n] wochenende"]
      beforeLast: ["vorletzte[n|r] woche"]
    month:
      name: ["monat[e|en|s]"]
      this: ["(diese|aktuelle|laufende)(n|m|r|s) monat[s]"]
      last: ["(letzte|vorige|vergangene)(n|m|r) monat[s]", "vormonat[s]"]
      beforeLast: ["vorletzte(n|m|r) monat[s]"]
    quarter:
      name: ["quartal[e|en|s]"]
      this: ["(diese|aktuelle|laufende)(s|m|n) quartal[s]"]
      last: ["(letzte|vorige|vergangene)(s|m|n) quartal[s]"]
      beforeLast: ["vorletzte(s|m|n) quartal[s]"]
    year:
      name: ["jahr[e|en|es]"]
      this: ["(diese|aktuelle|laufende)(s|m|n) jahr[es]", heuer]
      last: ["(letzte|vorige|vergangene)(s|m|n) jahr[es]", "vorjahr[es]"]
      beforeLast: ["vorletzte(s|m|n) jahr[es]"]

  months:
    - (jan|januar|jänner|jaenner)
    - feb[ruar]
    - (märz|maerz|mrz)
    - apr[il]
    - mai
    - jun[i]
    - jul[i]
    - aug[ust]
    - sep[t|tember]
    - okt[ober]
    - nov[ember]
    - dez[ember]

  recent:
    [
      "(letzte|letzten|vergangene|vergangenen) {count} {unit}",
      "innerhalb (der|des) letzten {unit}",
      "seit {count} {unit}",
    ]
  ago: ["vor {count} {unit}"]
  dates:
    - "[jahr] {year}"
    - "{month} [[.] {year}]"
    - "{day}[.] {month} [[.] {year}]"
    - "{day}[.] (-|bis) [zum] {lastDay}[.] {month} [{year}]"
    - "q{quarter} [{year}]"
    - "{quarter}. quartal [{year}]"
  lastNamedMonth: ["(letzten|letzter|letztem|vergangenen) {month}"]
  since: ["(seit|ab) [dem|der|anfang] {start}", "{start} bis (heute|jetzt)"]
  after: ["(nach|(später|spaeter) als|seit ende) [dem|der] {start}"]
  before: ["(vor|(früher|frueher) als|(älter|aelter) als) [dem|der|anfang] {end}"]
  until:
    ["bis [zum|zur|ende|einschließlich|einschliesslich] {end}", "{end} (oder|und) (früher|frueher|davor)"]
  between: ["{start} (bis|-) [zum|ende] {end}", "zwischen [dem] {start} und [dem] {end}"]

  unreadable:
    - "nicht [im|in|vom|von|aus|seit] {start}"
    - "(mehr als|weniger als|mindestens) {start}"
    - "{start} ausgenommen"
    - "(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag) (letzter|dieser) woche"
    - "(letzte|diese) woche [am] (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"
  exclusions: [außer, ausser, ausgenommen, abgesehen von, bis auf, aber nicht]

  doubtful: [jan, august]
  prepositions: [im, in, vom, von, aus, für, fuer, anfang, mitte, ende]
  leadIns: ["[nein|sorry] [ich meinte|ich meine]", "[und] [was ist mit]"]
  notPeriods: ["letzte[n|r] (tag|woche|monat) (des|der|im)"]

  beforeOrderNumber:
    [
      "(bestellung|auftrag) [nummer|nr|mit der nummer]",
      "(bestellnummer|bestellnr|bestell-nr|auftragsnummer) [ist|lautet]",
    ]
  beforeOtherNumber:
    - (eur|chf|usd|gbp)
    - (kostet|kostete|betrag|menge|anzahl)
    - (telefon|tel|handy|mobil) [ist]
    - (endet auf|endend auf|endziffern)
    - (wohnung|zimmer|postfach|packstation|modell|artikelnummer|sku)
  beforePlace: [in, nach, bei]
  afterOtherNumber:
    - (euro|eur|franken|chf|dollar|usd|cent|punkte)
    - (stück|stueck|stk|mal|packungen)
    - (sekunden|minuten|stunden|tage|tagen|wochen|monate|monaten|jahre|jahren)
    - (kg|g|ml|mm|cm|km|mah|gb)
  otherCodes:
    - (rabattcode|gutscheincode|aktionscode|fehlercode|gutschein|geschenkkarte)
    - (der|den|mein|meinen) code
    - (plz|postleitzahl|ust-id|steuernummer|iban)
    - (telefonnummer|handynummer|rufnummer|faxnummer|seriennummer|kundennummer|kontonummer|hausnummer)
  beforeCodeValue: ["(nummer|nr|code)", "(ist|lautet|war|jetzt|auf)"]
  afterCodeValue: ["(ist|war|als) (mein|meine|der|die) [neue]"]
  beforeGoods: ["(ich bestelle|wir bestellen)"]
  wordEndings: [ung, ungen, lich, keit, heit, iert, ieren]

asks:
  where: [wo]
  progress:
    - (status|bestellstatus|lieferstatus|sendungsstatus|stand|versandt|versendet|verschickt|abgeschickt|angekommen|zugestellt|geliefert|storniert|bearbeitet|bearbeitung|bestätigt|bestaetigt)
    - (unterwegs|neuigkeiten|update|verfolgen|durchgegangen|eingegangen|rausgegangen|schon raus|auf dem weg|was ist mit meiner|was neues)
  when: [wann, "(an welchem|welcher|welchen) tag", wie lange]
  arrive:
    - (kommt|kommen|ankommen|ankommt|angekommen|eintreffen|trifft|geliefert|zugestellt|lieferung|zustellung|rechnen|erwarten|versandt|versendet|verschickt)
    - (bekomme|erhalte|kriege) ich
    - (da sein|dauert es noch|dauert das noch)
    - (ist|sind) (es|sie|die|er|das paket|die bestellung) [denn|endlich] (da|hier|bei mir)
  eta:
    - (liefertermin|lieferdatum|zustelltermin|zustelldatum|rechtzeitig|voraussichtlich)
    - kommt (es|sie|das|das paket|mein paket|meine bestellung) [noch] (bis|vor|morgen|heute|diese woche)
  ordered: [bestellt, gekauft, aufgegeben]
  orderDate: [bestelldatum, kaufdatum, "datum (der|meiner) bestellung"]
  tracking:
    [
      tracking,
      trackingnummer,
      trackinglink,
      sendungsnummer,
      sendungsverfolgung,
      paketnummer,
      sendungsverfolgungsnummer,
    ]
  carrier:
    - (versanddienstleister|paketdienst|versanddienst|lieferdienst|zusteller|spedition|kurier|versandunternehmen)
    - wer (liefert|bringt|stellt)
    - (dhl|hermes|dpd|gls|ups) oder
  destination:
    - (welche|welcher) (adresse|lieferadresse|anschrift)
    - (wie lautet|was ist|wie ist) (die|meine) (adresse|lieferadresse)
    - (wohin|richtige adresse)
  contents:
    - was (ist|war) [da|denn] [alles|noch] (in|drin)
    - was [genau] (habe|hab|hatte) ich [da|denn|genau|nochmal|alles] (bestellt|gekauft)
    - was (habe|hab|hatte) ich (in|bei|mit)
    - welche (artikel|sachen|produkte) (sind|waren)
    - (inhalt|enthält|enthaelt|enthalten)
  option: ["(welche|welcher) (größe|grösse|groesse|farbe|variante)"]
  bought: ["(habe|hab|hatte) ich", "ich (bestellt|gekauft)", "in (meiner|der|dieser) bestellung"]
  orderNumber:
    [
      "(wie lautet|wie ist|was ist|wie war|brauche) (die|meine) bestellnummer",
      "bestellnummer (vergessen|verloren)",
    ]
  money:
    - (wie viel|wieviel|wie teuer|wie hoch)
    - (gesamtbetrag|gesamtpreis|gesamtsumme|summe|betrag|preis|preise|kostet|kosten|kostete|gekostet|berechnet|abgebucht|gebühr|gebuehr|versandkosten|lieferkosten)
    - was (habe|hab) ich [dafür|dafuer] (bezahlt|gezahlt)
  shipping: [versand, porto, versandkosten, lieferkosten, für die lieferung, fuer die lieferung]
  tax: [steuer, steuern, mehrwertsteuer, mwst, umsatzsteuer]
  discount: [rabatt, gutschein, rabattcode, gutscheincode, nachlass]
  method:
    - (welche|welcher) (karte|kreditkarte)
    - (zahlungsart|zahlungsmethode|zahlungsmittel|womit habe ich|womit hab ich)
    - wie (habe|hab) ich [das|sie|die bestellung] (bezahlt|gezahlt)
  refund:
    [
      erstattung,
      rückerstattung,
      rueckerstattung,
      rückzahlung,
      rueckzahlung,
      gutschrift,
      erstattet,
      zurückerstattet,
      zurueckerstattet,
      geld zurück,
      geld zurueck,
      "(wo ist|wo bleibt|bekomme ich|erhalte ich|kommt) mein geld",
      "meine[r] (retoure|rücksendung|ruecksendung)",
      "(das|mein) geld",
    ]
  deadline:
    [
      zu spät,
      zu spaet,
      bis wann,
      frist,
      rückgabefrist,
      rueckgabefrist,
      letzter tag,
      "wie lange (habe|kann) ich",
      "noch (zeit|stornieren|zurückgeben|zurueckgeben|zurückschicken|zurueckschicken|zurücksenden|zuruecksenden|umtauschen|tauschen|ändern|aendern)",
    ]
  stock:
    - (auf lager|vorrätig|vorraetig|verfügbar|verfuegbar|lieferbar|erhältlich|erhaeltlich|ausverkauft|größen|grössen|groessen|farben|varianten|verfügbarkeit|verfuegbarkeit)
    - (haben|führen|fuehren|verkaufen) sie
    - (habt|führt|fuehrt|verkauft) ihr
    - (gibt es|gibts) (den|die|das)
  quantity: [wie viele, wieviele]
  range: ["was [alles] (verkaufen sie|verkauft ihr|(führen|fuehren) sie)", sortiment, katalog]
  automated:
    - (sind sie|bist du|ist das) [ein|eine] [echter|echte|richtiger] (mensch|person|bot|roboter|ki|maschine|computer|chatbot|echt)
    - (spreche|schreibe|rede|chatte) ich [hier|gerade] mit (einem|einer) [echten] (menschen|person|bot|roboter|ki|maschine|chatbot)
  mine: [mein, meine, meinen, meinem, meiner, meines, unser, unsere, unserer]
  the: [der, die, das, den, dem, diese, dieser, dieses, diesen]
  it: [es, das, dafür, dafuer, dazu, davon, darin, "(ist|wurde|kommt|wird|war|hat|geht|ich) sie"]
  past: ["(habe|hab|hatte) ich", "ich (habe|hatte)", war, waren, wurde, wurden, gekostet, kostete]
  general:
    - (normalerweise|üblicherweise|ueblicherweise|generell|allgemein|grundsätzlich|grundsaetzlich|in der regel|man)
    - (liefern|versenden|bieten|akzeptieren|nehmen|berechnen) sie
    - (liefert|versendet|bietet|akzeptiert|nehmt) ihr
    - wie lange dauert (der|die|ein|eine)
    - wie (kann ich|funktioniert)
  hypothetical:
    [
      "(wenn|falls) (ich|wir|es|mein|meine|der|die|das|etwas|ein|eine)",
      "(was|wie viel|wie lange) (würde|wuerde)",
      was passiert,
      was wäre,
      was waere,
      "was kostet (eine|die) (stornierung|retoure|rücksendung|ruecksendung)",
    ]
  whatAbout: [was ist mit, wie sieht es mit, und]
  opener:
    - (was|wo|wohin|womit|wann|welche|welcher|welches|welchen|wer|warum|wieso|wie|wieviel|bis wann|mit welchem|mit welcher|an welche)
    - (ist|sind|war|waren|wurde|wurden|wird|hat|habe|hab|haben|habt|kann|können|koennen|könnt|koennt|könnten|koennten|kommt|gibt|gibts|darf|muss|bekomme)
    - (zeig|zeige|zeigen|sag|sagen|schick|schicken|prüfen|pruefen|prüfe|pruefe)
    - (storniere|stornieren|ändere|aendere|ändern|aendern|tausche|tauschen)
    - (ich|wir) (möchte|moechte|möchten|moechten|will|wollen|brauche|brauchen|würde|wuerde|hätte|haette)
    - nur wissen
  joiner: [und, außerdem, ausserdem, aber, übrigens, uebrigens]
  contrast: [aber, obwohl, jedoch, allerdings, außer, ausser, statt, anstatt]
  reported:
    [
      storniert,
      zurückgeschickt,
      zurueckgeschickt,
      zurückgesendet,
      zurueckgesendet,
      zurückgegeben,
      zurueckgegeben,
      erstattet,
    ]
  aside:
    [
      genau,
      eigentlich,
      denn,
      gerade,
      aktuell,
      ungefähr,
      ungefaehr,
      etwa,
      nochmal,
      noch,
      mal,
      eben,
      überhaupt,
      ueberhaupt,
      insgesamt,
      lautet,
      bezahlt,
      gezahlt,
    ]
  hedge:
    - (wenn|falls|sofern|sollte|ansonsten|sonst|es sei denn)
    - (vielleicht|eventuell|evtl|fast|beinahe|(überlege|ueberlege|überlegen|ueberlegen))
    - (meinte|meint|sagte|sagt|gesagt|laut|angeblich|steht dass)
    - "steht, dass"
    - (stornieren|storniert) (wollt|werdet|will er|will sie)
    - (er|sohn|tochter|mann|frau|freund|freundin) (will|möchte|moechte|wollte)
    - (wer|warum|wieso|weshalb)
    - (bis auf|behalte|behalten|hat sich erledigt)
    - (ob|oder)
  idiom:
    # The imperative for "ihr" is spelt as the participle is.
    - (bitte storniert|storniert bitte|storniert meine)
    - (wenn|falls|sofern) [es|das] [noch] (möglich|moeglich|geht)
    - "(nett|super|toll|lieb|dankbar|schön|schoen|freuen) [,] wenn"
    - (können|koennen|könnten|koennten) sie vielleicht
    - (kannst du|könnt ihr|koennt ihr) vielleicht
    - "(fragen|wissen) [,] ob (sie|ihr)"
  abilities:
    - was (kannst du|(können|koennen) sie) (alles|tun|machen)
    - wobei (kannst du|(können|koennen) sie) [mir] helfen
  otherAddress:
    - rechnungsadresse
    - (alte|bisherige|frühere|fruehere) (adresse|anschrift) (ist|war|lautet)

router:
  borrowed: merci
  scripts: [Latin]
  letters: äöüß
  international: ok | okay | id | email | sku | status | tracking
  emailAt: at | ät | aet
  emailDot: punkt
  lookalikes: |
    kissen | kerze | kette | tasse | tasche | flasche | decke | decken | jacke | socken | hose | weste | wolle
    leder | lampe | matte | kanne | kabel | messer | teller | becher | schal | schuhe | stuhl | tisch | gelb
    grün | gruen | braun | weiße | weisse | kochen | backen | laufen | wandern | waschen | rauschen | leiter
    kinder | sohn | hund
  concepts:
    order: |
      bestellung | auftrag | kauf | einkauf | paket | pakete | pakets | paketes | päckchen | paeckchen
      sendung | sendungen | meine lieferung | meiner lieferung | bestellnummer | bestellnr | auftragsnummer
      meine sachen | meine ware | packet
    orders: |
      bestellungen | aufträge | auftraege | käufe | kaeufe | einkäufe | einkaeufe | bestellverlauf
      bestellhistorie | bestellübersicht | bestelluebersicht | kaufhistorie
    item: artikel | artikels | produkt | produkte | ware
    bought: |
      bestellt | bestellte | bestellten | gekauft | gekaufte | gekauften | aufgegeben | geordert | eingekauft
    history: |
      verlauf | historie | bestellverlauf | bestellhistorie | bestellübersicht | bestelluebersicht
      kaufhistorie | übersicht | uebersicht | liste | auflisten | bisherige | bisherigen | frühere | fruehere
      früheren | frueheren | früher | frueher | vergangene | vergangenen | alle meine | all meine
      alte bestellungen | alten bestellungen | letzten bestellungen | letzte bestellungen | bisher | jemals
    spend: ausgegeben | ausgaben
    email: |
      e mail ist | email ist | mail ist | e mail adresse ist | e mail lautet | e mail adresse lautet
      meine e mail ist
    track: |
      tracking | trackingnummer | trackinglink | tracken | verfolgen | nachverfolgen | sendungsverfolgung
      sendungsnummer | paketnummer | sendungsverfolgungsnummer | unterwegs | auf dem weg | in zustellung
      liefertermin | lieferdatum | zustelltermin | lieferstatus | sendungsstatus | versandstatus
      bestellstatus | paketdienst | versanddienstleister | zusteller | kurier | wo ist es | wo ist sie
      wo es ist | wo sie ist | wo bleibt es | wo bleibt sie
    arrive: |
      ankommen | ankommt | angekommen | ankunft | kommt | kommen | kam | gekommen | eintreffen | eingetroffen
      trifft | zugestellt | geliefert | da sein | aufgetaucht
    ship: |
      versand | versandt | versendet | versenden | verschickt | verschicken | abgeschickt | losgeschickt
      rausgegangen | raus | liefern | liefert | lieferung | lieferungen | zustellung | zustellen | schicken
      schickt | geschickt | senden | gesendet | verpackt | versandarten | versandoptionen | liefern sie nach
      liefert ihr nach | versand nach | lieferung nach
    late: |
      verspätet | verspaetet | verspätung | verspaetung | verzögert | verzoegert | verzögerung | verzoegerung
      überfällig | ueberfaellig | hängt | haengt | steckt fest | so lange | zu lange | ewig | längst | laengst
      verloren | verschollen
    hurry: beschleunigen | schneller | eilig | eilt | vorziehen | verschieben
    contents: |
      gesamtbetrag | gesamtpreis | gesamtsumme | summe | inhalt | enthält | enthaelt | details
      bestelldetails | was ist in | was war in | drin | gekostet
    cancel: |
      stornieren | storniere | stornier | storniert | stornierung | stornierungen | storno | stornogebühr
      stornogebuehr | annullieren | abbestellen | canceln | rückgängig | rueckgaengig | bestellung abbrechen
      bestellung stoppen | bestellung zurückziehen | bestellung zurueckziehen | bestellung löschen
      bestellung loeschen | zurücktreten | zuruecktreten
      bitte storniert | storniert bitte | storniert meine
    unwanted: |
      anders überlegt | anders ueberlegt | umentschieden | nicht mehr | versehentlich | aus versehen
      irrtümlich | irrtuemlich | doppelt bestellt | gefällt mir nicht | gefaellt mir nicht
      gefallen mir nicht | gefällt nicht | gefaellt nicht | nicht zufrieden | unzufrieden | nicht leisten
      kein interesse
    address: |
      adresse | adressen | addresse | anschrift | lieferadresse | lieferanschrift | versandadresse
      rechnungsadresse | postleitzahl | plz | straße | strasse | hausnummer | empfänger | empfaenger
      lieferort | adressänderung | adressaenderung
    redirect: |
      umleiten | umleitung | woanders | woandershin | andere adresse | anderen adresse | andere lieferadresse
      neue adresse | neuen adresse | neue lieferadresse | neue anschrift | ins büro | ins buero
      an meine arbeit
    return: |
      zurückgeben | zurueckgeben | zurückschicken | zurueckschicken | zurücksenden | zuruecksenden
      zurückzugeben | zurueckzugeben | zurückzuschicken | zurueckzuschicken | zurück | zurueck | zurück geben
      zurueck geben | zurück schicken | zurueck schicken | zurück senden | zurueck senden | zurücknehmen
      zuruecknehmen | retournieren | retoure | retouren | rückgabe | rueckgabe | rücksendung | ruecksendung
      rücksendungen | ruecksendungen | rückversand | rueckversand | umtausch | umtauschen | umzutauschen
      tauschen | tausche | austauschen | ersatz | ersetzen | reklamieren | reklamation | widerruf | widerrufen
      retourenschein | rücksendeetikett | ruecksendeetikett | retourenlabel | größe ändern | grösse ändern
      groesse aendern | farbe ändern | farbe aendern | artikel ändern | artikel aendern
    returned: |
      zurückgeschickt | zurueckgeschickt | zurückgesendet | zurueckgesendet | zurückgesandt | zurueckgesandt
      zurückgegeben | zurueckgegeben | retourniert | meine retoure | meiner retoure | meine rücksendung
      meine ruecksendung | meiner rücksendung | meiner ruecksendung
    refund: |
      erstattung | erstattungen | rückerstattung | rueckerstattung | rückerstattungen | rueckerstattungen
      erstatten | zurückerstatten | zurueckerstatten | rückzahlung | rueckzahlung | zurückzahlen
      zurueckzahlen | geld zurück | geld zurueck | geld wieder | mein geld | mein geld zurück
      mein geld zurueck | gutschrift | entschädigung | entschaedigung | erstattungsstatus | zurücküberweisen
      zurueckueberweisen
    refunded: |
      erstattet | zurückerstattet | zurueckerstattet | rückerstattet | rueckerstattet | gutgeschrieben
      zurückgezahlt | zurueckgezahlt | zurücküberwiesen | zurueckueberwiesen
    damaged: |
      beschädigt | beschaedigt | beschädigte | beschaedigte | beschädigten | beschaedigten | beschädigter
      beschaedigter | kaputt | kaputte | defekt | defekte | defekten | zerbrochen | gebrochen | gerissen
      zerrissen | zerkratzt | kratzer | verbeult | riss | loch | fleck | flecken | undicht | ausgelaufen
      funktioniert nicht | schlechte qualität | schlechte qualitaet | mangelhaft | schaden
    misfit: |
      zu klein | zu groß | zu gross | zu eng | zu weit | zu kurz | zu lang | passt nicht | passen nicht
      passt mir nicht | passen mir nicht | falsche größe | falsche grösse | falsche groesse | falsche farbe
      falscher artikel | falschen artikel | falsches produkt | falsche ware | andere größe | andere grösse
      andere groesse | anderen größe | anderen grösse | anderen groesse | andere farbe | nummer größer
      nummer grösser | nummer groesser | nummer kleiner | nicht wie beschrieben
    human: |
      mensch | menschen | mitarbeiter | mitarbeiterin | mitarbeitern | mitarbeitenden | berater | beraterin
      kundenberater | sachbearbeiter | ansprechpartner | agent | echte person | echten person | einer person
      kundenservice | kundendienst | kundensupport | kundenbetreuung | hotline | vorgesetzter | vorgesetzten
      chef | geschäftsführer | geschaeftsfuehrer | live chat | rückruf | rueckruf | zurückrufen | zurueckrufen
      rufen sie mich | ruft mich | ihrem team | eurem team | beschwerde | beschweren | ihre telefonnummer
      eure telefonnummer
    bot: bot | bots | roboter | chatbot | maschine | ki | automat | automatische antworten
    policy: |
      richtlinie | richtlinien | bedingungen | agb | regeln | garantie | gewährleistung | gewaehrleistung
      rückgaberecht | rueckgaberecht | widerrufsrecht | umtauschrecht | rückgabefrist | rueckgabefrist
      widerrufsfrist | rückgabebedingungen | rueckgabebedingungen | rückgaberichtlinien | rueckgaberichtlinien
      stornobedingungen | frist | öffnungszeiten | oeffnungszeiten | servicezeiten | geschäftszeiten
      geschaeftszeiten | geöffnet | geoeffnet | datenschutz | zoll | mindestbestellwert | erlaubt
      welchen fällen | welchen faellen | voraussetzungen
    payment: |
      zahlung | zahlen | bezahlen | bezahlung | zahlungsart | zahlungsarten | zahlungsmethode
      zahlungsmethoden | zahlungsmöglichkeiten | zahlungsmoeglichkeiten | zahlungsmittel | auf rechnung
      rechnungskauf | nachnahme | vorkasse | lastschrift | überweisung | ueberweisung | ratenzahlung | raten
      paypal | klarna | visa | mastercard | apple pay | google pay | kreditkarten
    fee: |
      gebühr | gebuehr | gebühren | gebuehren | stornogebühr | stornogebuehr | porto | versandkosten
      lieferkosten | rücksendekosten | ruecksendekosten | versandkostenfrei | kostenlos | kostenlose
      kostenloser | kostenfrei | gratis | wer zahlt | wer trägt | wer traegt | mehrwertsteuer | mwst
      kostet der versand | kostet die lieferung | kostet die rücksendung | kostet die ruecksendung
      kostet expressversand
    shopping: |
      kaufen | bestellen | verkaufen | verkauft | auf lager | vorrätig | vorraetig | lieferbar | ausverkauft
      größe | grösse | groesse | größen | grössen | groessen | farbe | farben | material | rabatt | rabattcode
      gutschein | gutscheincode | reduziert | reduzierte | warenkorb | kasse | katalog | sortiment | shop
      laden | marke | wasserdicht | waschbar | kompatibel | geschenk | geeignet | empfehlen
    service: |
      passwort | einloggen | login | registrieren | rechnung | quittung | beleg | newsletter | abmelden | abo
      abonnement | mitgliedschaft | punkte | geschenkkarte | geschenkverpackung | doppelt abgebucht
      zweimal abgebucht | e mail adresse | mailadresse | emailadresse | telefonnummer | handynummer
      bewertung | menge | hinzufügen | hinzufuegen | entfernen | löschen | loeschen
    status: |
      status | stand | bestellstatus | erstattungsstatus | update | neuigkeiten | was neues | etwas neues
      bearbeitet | bearbeitung | genehmigt | bestätigt | bestaetigt | veranlasst | durchgegangen | eingegangen
      wie weit | passiert | was ist los | nachfragen | nachhaken
    see: |
      sehen | sehe | ansehen | anschauen | einsehen | nachsehen | nachschauen | schauen | zeigen | zeig
      zeige | zeigt | anzeigen | angezeigt | prüfen | pruefen | prüfe | pruefe | überprüfen | ueberpruefen
      finden | finde | wissen | sagen | sag | info | infos | informationen | auskunft | sichtbar | steht
    receive: erhalten | erhalte | bekommen | bekomme | kriege | kriegen | gekriegt
    waiting: |
      warte | warten | gewartet | erwarte | erwartet | rechnen | ausstehend | versprochen | zugesagt
      beantragt | bleibt | bleiben
    missing: fehlt | fehlen | nichts | nix | nirgends | keine spur | verschwunden | nicht da
    change: |
      ändern | aendern | andern | ändere | aendere | geändert | geaendert | änderung | aenderung
      adressänderung | adressaenderung | abändern | abaendern | aktualisieren | korrigieren | korrektur
      anpassen | bearbeiten | wechseln | stattdessen | hinterlegen
    wrong: |
      falsch | falsche | falschen | falscher | falsches | fehler | tippfehler | vertippt | verschrieben
      veraltet | alte | alten | vergessen | stimmt nicht
    moved: umgezogen | umzug | umziehen | ziehe um | ziehen um
    money: geld | betrag | euro | franken | dollar | bezahlt | gezahlt | kaufpreis | guthaben
    account: konto | kontoauszug | abrechnung | bank | karte | kreditkarte | profil | kundenkonto
    someone: jemand | jemanden | jemandem | person | team | support | assistent | kollegen | personal
    talk: |
      sprechen | spreche | reden | chatten | telefonieren | kontakt | kontaktieren | erreichen | erreiche
      verbinden | verbinde | verbunden | weiterleiten | durchstellen | anrufen
    greeting: |
      hallo | hi | hey | huhu | moin | servus | grüß gott | grüss gott | gruess gott | grüezi | grueezi
      guten tag | guten morgen | guten abend | gute nacht | wie geht es | wie gehts | wie geht es ihnen
      wie geht es dir | tschüss | tschuess | tschüs | tschues | ciao | auf wiedersehen | bis bald | bis dann
      schönen tag | schoenen tag | schönen abend | schoenen abend | schönes wochenende | schoenes wochenende
      sehr geehrte damen und herren
    thanks: |
      danke | dank | vielen dank | besten dank | herzlichen dank | dankeschön | dankeschoen | danke schön
      danke schoen | danke sehr | bedanke | bedanken | dankbar | merci | super | prima | perfekt | klasse
      toll | wunderbar | hilfreich | geholfen | das wars | das war alles | das ist alles | danke für
      danke fuer | vielen dank für | vielen dank fuer
    period: |
      letzten monat | letzter monat | letztem monat | diesen monat | diesem monat | letzte woche
      letzter woche | letzten woche | diese woche | dieser woche | letztes jahr | letzten jahr | letztem jahr
      dieses jahr | diesem jahr | monat | monats | monate | monaten | woche | wochen | tage | tagen | jahr
      jahres | quartal | gestern | vorgestern | kürzlich | kuerzlich | neulich | seit | vormonat | vorjahr
      januar | februar | märz | maerz | april | mai | juni | juli | august | september | oktober | november
      dezember | sommer | winter
    latest: |
      letzte | letzten | letzter | letztes | neueste | neuesten | neuste | aktuelle | aktuellen | aktueller
      jüngste | juengste | zuletzt | kürzlich | kuerzlich
    place: |
      ausland | international | weltweit | land | länder | laender | eu | europa | deutschland | österreich
      oesterreich | schweiz | liechtenstein | luxemburg | belgien | niederlande | frankreich | italien
      spanien | polen | dänemark | daenemark | schweden | norwegen | england | großbritannien
      grossbritannien | usa | kanada | australien | türkei | tuerkei | china | japan | packstation | postfach
    offer: |
      bieten sie | bietet ihr | haben sie | habt ihr | akzeptieren | akzeptiert | verfügbar | verfuegbar
      option | optionen | möglichkeiten | moeglichkeiten | express | expressversand | standardversand
      versandarten | versandoptionen | liefern sie | liefert ihr | versenden sie | versendet ihr
      liefern sie nach | liefert ihr nach | versand nach | lieferung nach
    off_topic: |
      wetter | wettervorhersage | witz | witze | rätsel | raetsel | gedicht | aufsatz | hausaufgaben
      horoskop | lotto | präsident | praesident | bundeskanzler | politik | hauptstadt | einwohner | gewonnen
      erfunden | sinn des lebens | aktien | börse | boerse | bitcoin | wechselkurs | flug | hotel | restaurant
      taxi | stau | übersetze | uebersetze | übersetzen | uebersetzen | rezept | gleichung | python | fußball
      fussball | bundesliga | wie spät ist es | wie spaet ist es
    where: wo | wohin | wo ist | standort
    when: wann | welchem tag | welcher tag | um wie viel uhr | wie lange noch
    how: |
      wie | wie kann ich | wie geht das | weiß nicht | weiss nicht | keine ahnung | ablauf | vorgehen
      funktioniert
    question: |
      was | welche | welcher | welches | welchen | welchem | wer | warum | wieso | weshalb | womit | wie viel
      wieviel | wie viele | wie hoch | gibt es | gibts | erklären | erklaeren | kostet | kosten | sind sie ein
      sind sie eine | bist du ein | bist du eine
    duration: |
      wie lange | wie viele tage | wie schnell | normalerweise | üblicherweise | ueblicherweise | in der regel
      dauert | dauern | lieferzeit | lieferzeiten | versanddauer | lieferdauer
    if: |
      falls | was wenn | wenn ich | wenn es | wenn der | wenn die | wenn das | wenn etwas | sofern | ansonsten
      was passiert
    want: |
      möchte | moechte | möchten | moechten | will | wollen | wollte | brauche | brauchen | benötige
      benoetige | hätte gern | haette gern | hätte gerne | haette gerne | würde gern | wuerde gern
      würde gerne | wuerde gerne | wünsche | wuensche | verlange | fordere | beantragen | anfordern
      einleiten | starten | anmelden | geben sie mir | gib mir
    unable: |
      kann nicht | kann ich nicht | konnte nicht | geht nicht | klappt nicht | problem | probleme
      schwierigkeiten | nutzlos | nicht hilfreich | hilft nicht
    done: storniert | danke für | danke fuer | vielen dank für | vielen dank fuer
    okay: ok | okay | alles klar | in ordnung | verstanden | verstehe | gut | passt | na gut
    yet: noch | immer noch | noch immer | immernoch | schon | bereits | bislang | bisher | bis heute
    not: bitte nicht | lieber nicht | doch nicht | nicht | nie | niemals | kein | keine | keinen | keinem | keiner | nein
    refuse: |
      bitte nicht | bitte kein | bitte keine | bitte keinen | will nicht | will kein | will keine
      will keinen | möchte nicht | moechte nicht | möchte kein | moechte kein | möchte keine | moechte keine
      möchte keinen | moechte keinen | brauche kein | brauche keine | brauche keinen | doch nicht
      lieber nicht | auf keinen fall | storniere nicht | storniere es nicht | stornieren sie nicht
      stornieren sie es nicht | stornieren sie bitte nicht | ohne | statt | anstatt | stopp
      will nichts | möchte nichts | moechte nichts
    withdrawn: |
      bitte nicht | lieber nicht | doch nicht | nicht nötig | nicht noetig | nicht notwendig | ist nicht nötig
      ist nicht noetig | ist nicht notwendig | brauche ich nicht | will ich nicht | möchte ich nicht
      moechte ich nicht | hat sich erledigt
    restart: |
      ich | bitte | nur | einfach | also | weil | sondern | kann | können | koennen | könnten | koennten
      könnt | koennt | kannst
    and: und | außerdem | ausserdem | aber | dann | sowie | übrigens | uebrigens | zusätzlich | zusaetzlich
    pronoun: |
      es | das | dies | diese | dieser | dieses | diesen | ihn | dafür | dafuer | davon | damit | dazu
      wo ist es | wo ist sie | wo es ist | wo sie ist | wo bleibt es | wo bleibt sie
    context: |
      was ist mit | wie sieht es mit | die andere | der anderen | das andere | die anderen | die erste
      der ersten | die zweite | der zweiten | die dritte | der dritten | die vierte | die fünfte | die fuenfte
      die davor | die vorherige | dasselbe | das gleiche | beide | der rest | den rest
    pointer: |
      die andere | der anderen | das andere | die erste | der ersten | die zweite | der zweiten | die dritte
      der dritten | die vierte | die fünfte | die fuenfte | die davor | die vorherige
    mine: mein | meine | meinen | meinem | meiner | meines | unser | unsere | unserer
    filler: |
      ich | mich | mir | wir | uns | du | dich | dir | sie | ihnen | ihr | ihre | ihren | ihrer | ihrem | euch
      euer | eure | deine | er | man | sich | mein | meine | meinen | meinem | meiner | meines | unser
      unsere | unserer | der | die | den | dem | des | ein | eine | einen | einem | einer | eines | bin | bist
      ist | sind | seid | war | waren | sein | gewesen | wäre | waere | habe | hab | hast | hat | haben
      hatte | hätte | haette | wird | werde | werden | wurde | wurden | worden | würde | wuerde | würden
      wuerden | soll | sollte | sollen | muss | müssen | muessen | darf | könnte | koennte | zu | zum | zur
      von | vom | für | fuer | in | im | ins | an | am | auf | aus | bei | beim | mit | nach | vor | über
      ueber | um | bis | ab | per | gegen | wegen | bezüglich | bezueglich | als | oder | ob | dass | wenn
      da | dort | hier | hin | her | jetzt | heute | morgen | gerade | aktuell | nun | mal | denn | doch | ja
      eigentlich | vielleicht | leider | auch | so | sehr | ganz | wirklich | viel | viele | vielen | mehr
      wieder | nochmal | einmal | alle | alles | etwas | bitte | gern | gerne | ok | okay | gut | schön
      schoen | nett | na | ach | oh | hm | sorry | entschuldigung | hilfe | helfen | frage | antwort | schnell
      schnelle | sofort | dringend | bald | endlich | möglich | moeglich | machen | mache | macht | gemacht
      tun | geht | gehen | geben | gibt | lassen | lässt | laesst | versucht | online | nummer | nr | neu
      neue | neuen | echt | echte | echten | echter | richtigen | genau | zeit | tag | lautet | meinte
      lieber | insgesamt | angegeben | eingegeben | lg | mfg | viele grüße | viele grüsse | viele gruesse
      liebe grüße | liebe grüsse | liebe gruesse | mit freundlichen grüßen | mit freundlichen grüssen
      mit freundlichen gruessen | zwei | drei | vier | fünf | fuenf | sechs | zehn
      hiermit | hierdurch | umgehend | gleich

  examples:
    order_status: |
      Wo ist meine Bestellung? | wo bleibt mein Paket | Bestellstatus | Sendungsverfolgung
      wie ist der Stand bei Bestellung 558812 | wann kommt meine Lieferung an
      wurde meine Bestellung schon verschickt | ist das Paket unterwegs | ich brauche die Sendungsnummer
      mein Paket ist noch nicht angekommen | ich warte seit zwei Wochen auf meine Ware
      ich habe noch nichts erhalten | wann wird mein Sofa geliefert | wo sind meine Kopfhörer
      ich habe letzte Woche eine Lampe bestellt, wann kommt sie | Bestellung A-2210 ansehen
      zeigen Sie mir meine letzte Bestellung | was war in Bestellung A-3001 | ist meine Bestellung eingegangen
      meine Lieferung ist verspätet | und die andere? | wann bekomme ich mein Paket
      hallo, können Sie bitte nach meiner Bestellung schauen, danke
      wie lange dauert es noch, bis mein Paket kommt | meine Bestellung | was hat Bestellung 66120 gekostet
    order_history: |
      Meine letzten Bestellungen | meine Bestellungen | Bestellverlauf anzeigen
      zeig mir meine Bestellungen vom letzten Monat | was habe ich im März gekauft
      was habe ich bisher bestellt | alle meine Einkäufe in diesem Jahr | Bestellungen der letzten drei Wochen
      wie viele Bestellungen habe ich aufgegeben | wie viel habe ich seit Januar ausgegeben
      kann ich meine früheren Bestellungen sehen | habe ich im Juni etwas bestellt | Übersicht meiner Käufe
      und letzten Monat? | im Juli | was habe ich letzte Woche bestellt
    refund_status: |
      Status der Erstattung | wo bleibt mein Geld | wo ist meine Rückerstattung
      wann bekomme ich mein Geld zurück | ich habe noch keine Erstattung erhalten
      ich warte auf meine Gutschrift | wurde Bestellung A-2210 schon erstattet
      das Geld ist noch nicht auf meinem Konto | ist meine Retoure angekommen | Stand meiner Rücksendung
      meine Erstattung | ich habe die Schuhe zurückgeschickt und noch kein Geld bekommen
      warum dauert meine Erstattung so lange | wann kommt die Rückzahlung
      ich sehe keine Erstattung auf meiner Karte | ich habe mein Geld immer noch nicht zurück
    return_or_refund: |
      Artikel zurückgeben oder umtauschen | Rückgabe mit Erstattung | Umtausch | Retoure | Erstattung
      ich möchte etwas zurückschicken | ich will mein Geld zurück | Rücksendung anmelden
      Artikel aus Bestellung A-2210 zurückgeben | Artikel aus Bestellung A-2210 umtauschen
      Artikel in Bestellung A-2210 tauschen | wie kann ich die Jeans zurücksenden
      der Mantel ist zu klein, kann ich ihn umtauschen | die Schuhe passen nicht
      ich hätte gern eine Rückerstattung | bitte erstatten Sie mir den Betrag
      ich brauche einen Retourenschein | das Gerät ist defekt, ich möchte Ersatz
      gefällt mir nicht, ich schicke es zurück | ich möchte meine Bestellung zurückgeben
      ich möchte einen Artikel reklamieren
    cancel_order: |
      Bestellung stornieren | Bestellung A-2210 stornieren | Storno | bitte stornieren
      ich möchte meine Bestellung stornieren | kann ich noch stornieren | stornieren Sie bitte Auftrag 77120
      ich habe aus Versehen bestellt | ich will die Bestellung nicht mehr
      ich habe es mir anders überlegt, bitte stornieren | wie kann ich meinen Kauf rückgängig machen
      storniere meine letzte Bestellung | das dauert zu lange, ich storniere | Bestellung abbrechen
      bitte stornieren und das Geld erstatten | die Schuhe von gestern stornieren
    change_address: |
      Lieferadresse ändern | Adresse von Bestellung A-2210 ändern | Adressänderung
      ich möchte meine Adresse ändern | ich habe die falsche Adresse angegeben | ich bin umgezogen
      die Hausnummer stimmt nicht | ich habe mich bei der Postleitzahl vertippt
      können Sie an eine andere Adresse liefern | das Paket geht an meine alte Anschrift
      ich habe eine neue Adresse | bitte schicken Sie es stattdessen ins Büro | kann ich mein Paket umleiten
      Empfänger korrigieren | bitte die Adresse auf Lindenweg 4 in Bonn ändern
    policy_question: |
      wie sind Ihre Rückgabebedingungen | wie lange habe ich Rückgaberecht | ist die Rücksendung kostenlos
      wer zahlt den Rückversand | kann man reduzierte Ware zurückgeben | gibt es eine Garantie
      was kostet der Versand | ab wann ist die Lieferung versandkostenfrei | liefern Sie nach Österreich
      versendet ihr auch in die Schweiz | wie lange dauert der Versand | gibt es Expressversand
      welche Zahlungsarten gibt es | kann ich mit PayPal bezahlen | ist Kauf auf Rechnung möglich
      wie sind Ihre Öffnungszeiten | wie lange dauert eine Erstattung normalerweise
      was passiert, wenn es nicht passt
    human_agent: |
      Mit einem Mitarbeiter sprechen | Mitarbeiter | Mensch bitte | Kundenservice
      ich möchte mit einem echten Menschen reden | verbinden Sie mich mit jemandem
      kann ich mit jemandem sprechen | ich will keinen Bot | dieser Bot ist nutzlos | bitte rufen Sie mich an
      ich möchte Ihren Vorgesetzten sprechen | wie erreiche ich den Support | ich möchte mich beschweren
      kann mir jemand helfen | ich brauche einen Berater wegen meiner Bestellung
    greeting_or_thanks: |
      hallo | guten Tag | guten Morgen | moin | servus | hallo, ich brauche Hilfe | wie geht es Ihnen | danke
      vielen Dank für Ihre Hilfe | super, danke | alles klar | perfekt, das war's
      danke für die schnelle Antwort | tschüss | schönen Tag noch | danke, mein Paket ist da
      danke für die Erstattung | nein, danke
    out_of_scope: |
      wie wird das Wetter morgen | erzähl mir einen Witz | schreib ein Gedicht über den Herbst
      wer hat gestern das Spiel gewonnen | was ist die Hauptstadt von Peru | buche mir einen Flug nach Rom
      wie spät ist es | hilf mir bei den Hausaufgaben | soll ich Bitcoin kaufen | warum ist der Himmel blau
      wo leben Pinguine | wie backe ich Brot | ich brauche einen Zahnarzt | mein Auto springt nicht an
      wann war der Mauerfall | wie lange muss ein Ei kochen
    uncovered: |
      haben Sie das auch in Blau | ist die Jacke wasserdicht | welche Größe soll ich nehmen
      wann ist das wieder auf Lager | verkaufen Sie Batterien | was kostet die rote
      können Sie ein Geschenk empfehlen | mein Gutschein funktioniert nicht | ich habe mein Passwort vergessen
      Konto löschen | E-Mail-Adresse ändern | Newsletter abmelden
      ich brauche eine Rechnung zu meiner Bestellung | es wurde doppelt abgebucht
      einen Artikel zur Bestellung hinzufügen | kann ich meine Bestellung ändern | ich habe ein Problem
      Abo kündigen
