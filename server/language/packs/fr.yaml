# French. en.yaml explains each section.
# Names of items have no known gender, so they follow "l'article" or a colon. Sentences have a no-break space before ? ! : and inside « ».

space: " "

says:
  greeting: "Bonjour{% if name %} {{ name }}{% endif %} ! {% if shop %}Bienvenue chez {{ shop }}. {% endif %}Comment puis-je vous aider ?"
  welcome: "Je vous en prie. Je reste à votre disposition."
  outOfScope: "Désolé, cette boutique ne peut pas vous aider sur ce sujet. Voici ce que je peux faire."
  otherLanguage: "Désolé, je ne peux discuter que dans ces langues : {{ languages }}. Souhaitez-vous parler à un conseiller ?"
  unclear: "Je n'ai pas trouvé de réponse. Je peux faire appel à un conseiller, ou vous aider sur l'un de ces sujets."
  didNotCatch: "Désolé, je n'ai pas compris."
  fileReceived: "Merci, j'ai joint ce fichier à la conversation. Je ne peux pas le consulter moi-même, mais notre équipe le peut. De quoi s'agit-il ?"
  fileForPerson: "Merci, j'ai conservé votre envoi. Je ne peux pas le consulter moi-même, mais notre équipe le peut. Souhaitez-vous parler à un conseiller ?"
  fileKept: "Merci, je l'ai conservé pour notre équipe. Pourriez-vous aussi répondre à ma question ci-dessus ?"
  stopped: "Très bien. Que puis-je faire d'autre pour vous ?"

  handedOff: "J'ai fait appel à un membre de notre équipe, qui vous répondra ici. Il a accès à cette conversation : vous n'aurez pas à tout réexpliquer."
  handedOffInOutage: "Nos systèmes de commandes sont inaccessibles pour le moment. J'ai donc fait appel à un membre de notre équipe, qui vous répondra ici."

  placeInQueue: "Vous êtes en position {{ place }} dans la file d'attente."
  closedUntil: "Notre équipe est absente jusqu'au {{ moment }}."
  nobodyAvailable: "Personne de notre équipe n'est disponible pour le moment."
  takingLonger: "Désolé, notre équipe met plus de temps que d'habitude à répondre."
  askForReplyEmail: "Laissez-nous votre adresse e-mail pour que nous puissions vous joindre si vous devez partir."
  replyByEmail: "Si vous devez partir, nous enverrons la réponse à {{ email }}."
  emailNoted: "Notre équipe verra que vous êtes joignable à l'adresse {{ email }}."
  confirmEmail: "Devons-nous vous répondre à {{ email }}{% if current %} plutôt qu'à {{ current }}{% endif %} ?"
  useThatEmail: "Oui, à cette adresse"
  notThatEmail: "Non, pas à cette adresse"
  emailKept: "Nous conservons {{ email }} comme adresse de contact."
  emailWithdrawn: "Nous ne vous enverrons pas d'e-mail{% if email %} à {{ email }}{% endif %} au sujet de cette conversation."
  emailAgain: "Les réponses s'afficheront ici. Pour les recevoir par e-mail, saisissez l'adresse à utiliser."
  retypeEmail: "Je n'ai pas pu lire cette adresse e-mail. Merci de la saisir à nouveau, sans autre texte."
  secretHidden: "Pour votre sécurité, ce qui ressemblait à des données de carte bancaire ou à un mot de passe a été masqué et n'a pas été enregistré. Nous n'en avons jamais besoin ici : merci de ne pas les envoyer."
  botMeanwhile: "En attendant, vous pouvez revenir à l'assistant sans perdre votre place."
  backWithBot: "Vous échangez de nouveau avec l'assistant, et vous gardez votre place dans la file d'attente. Comment peut-il vous aider ?"
  askForRating: "Cette conversation est terminée. Qu'avez-vous pensé de notre aide ?"
  thanksForRating: "Merci pour votre évaluation."
  emailSubject: "Une réponse du service client{% if shop %} {{ shop }}{% endif %}"
  emailQuote: "Vous avez écrit :"
  emailFooter: "Pour poursuivre la conversation, rouvrez le chat sur notre site."
  mailReceived: "Merci pour votre e-mail. Un membre de notre équipe le lira et vous répondra."
  mailAutomatic: "{% if shop %}Ceci est une réponse automatique de {{ shop }}.{% else %}Ceci est une réponse automatique.{% endif %} Pour joindre notre équipe, répondez en demandant un conseiller."
  mailOrder: "Commande {{ order }} : {{ status }}"
  mailTotal: "Total : {{ amount }}"
  mailSource: "Page d’aide : {{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "Rien n’a encore été modifié. Nous ne pouvons pas accepter de confirmation par e-mail. Veuillez utiliser le lien ci-dessous."
  mailConfirm: "Pour confirmer ou refuser, ouvrez cette page avant le {{ moment }} :\n{{ link }}\n\nSi vous n’avez rien demandé, vous n’avez rien à faire."
  answersByMail: "Nous avons reçu une réponse par e-mail. Notre équipe répondra donc par e-mail, et non ici."
  pageConfirm: "Confirmer"
  pageDecline: "Non, ne rien changer"
  pageConfirmed: "Votre demande est confirmée"
  pageOutcome: "Nous vous envoyons le résultat par e-mail."
  pageDeclined: "{% if order %}La commande {{ order }} reste inchangée{% else %}Rien n’a été modifié{% endif %}"
  pageExpired: "Ce lien n’est plus valable"
  pageAskAgain: "Si vous souhaitez toujours cette modification, répondez à notre e-mail."

  fromBackup: "Notre système de commandes principal ne répond pas. J'ai donc consulté notre copie de sauvegarde du {{ moment }} ({{ age }})."
  fromSomeBackup: "Ces informations proviennent d'une sauvegarde du {{ moment }} ({{ age }})."
  olderHidden: "Il peut manquer des commandes anciennes, car je ne vois que les plus récentes."
  outOfSight: "Avec vos informations, je n'ai pas trouvé la commande {{ order }} parmi celles que je peux consulter. Merci de les vérifier. S'il s'agit d'une commande ancienne, un conseiller peut la rechercher."
  listOutOfSight: "Je ne vois aucune commande à votre nom{% if period %} {{ period }}{% endif %}, mais je n'ai pas accès à toutes les commandes. Envoyez-moi un numéro de commande, ou demandez un conseiller."
  backAfterMaintenance: "Il est en maintenance et devrait être rétabli le {{ moment }}."
  listMayBeIncomplete: "Il peut manquer les commandes les plus récentes."

  tracking: "{% if number %}Le numéro de suivi{% if carrier %} {{ carrier }}{% endif %}{% if order %} de la commande {{ order }}{% endif %} est {{ number }}{% if url %}, et vous pouvez suivre le colis sur {{ url }}{% else %}.{% endif %}{% elsif url %}Vous pouvez suivre {% if order %}la commande {{ order }}{% else %}le colis{% endif %}{% if carrier %} avec {{ carrier }}{% endif %} sur {{ url }}{% else %}Le transporteur{% if order %} de la commande {{ order }}{% endif %} est {{ carrier }}.{% endif %}"
  allOnRecord: "Ce sont toutes les informations dont je dispose. Si elles ne répondent pas à votre question, un conseiller peut se renseigner."
  whichOrder: "De quelle commande s'agit-il ?"
  seeOrder: "Voir la commande {{ order }}"
  askIfOrder: "S'agit-il de la commande {{ order }} ?"
  askForOrderAndEmail: "Quels sont le numéro de la commande et l'adresse e-mail utilisée pour la passer ? Je pourrai ainsi la retrouver."
  askForOrder: "Quel est le numéro de la commande ?"
  askForEmail: "Quelle adresse e-mail a été utilisée pour la commande {{ order }} ?"
  notFound: "Je n'ai pas trouvé la commande {{ order }} avec vos informations. Merci de les vérifier et de réessayer."
  unconfirmed: "Je ne peux pas vérifier la commande {{ order }} pour le moment. Réessayez dans un instant, ou demandez un conseiller."
  tooManyAttempts: "Il y a eu trop de tentatives. Connectez-vous, réessayez dans 15 minutes, ou demandez un conseiller."
  signInExpired: "Votre session a expiré. Merci de vous reconnecter pour voir vos commandes."
  signInForHistory: "Merci de vous connecter pour voir votre historique de commandes. Je peux aussi retrouver une commande à partir de son numéro et de l'adresse e-mail utilisée."

  period: "{% if from == to %}le {{ from }}{% else %}entre le {{ from }} et le {{ to }}{% endif %}"
  periodUntil: "jusqu'au {{ to }}"
  history: "J'ai trouvé {{ count }} {{ count | plural: one: 'commande', other: 'commandes' }}{% if item %} contenant « {{ item }} »{% elsif hasItem %} contenant cet article{% endif %}{% if period %} {{ count | plural: one: 'passée', other: 'passées' }} {{ period }}{% elsif hasItem == false %} au total{% endif %} :"
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "Je ne vois aucune commande {% if period %}passée {{ period }}{% else %}sur votre compte{% endif %}."
  listUnconfirmed: "Je ne peux pas vérifier pour le moment vos commandes{% if period %} passées {{ period }}{% endif %}. Réessayez dans un instant, ou demandez un conseiller."
  more: "Commandes plus anciennes non affichées : {{ count }}. Indiquez une période plus courte pour les voir."
  undated: "Commandes sans date, que je n'ai pas pu rattacher à une période : {{ count }}."

  refund: "Un remboursement{% if amount %} de {{ amount }}{% endif %} a été enregistré{% if order %} pour la commande {{ order }}{% endif %}{% if day %} le {{ day }}{% endif %}."
  noRefundOn: "Aucun remboursement n'a été enregistré pour {% if order %}la commande {{ order }}{% else %}cette commande{% endif %} à ce jour."
  refundsUnconfirmed: "Les commandes que je peux consulter ne me permettent pas de confirmer un remboursement. Envoyez-moi le numéro de la commande et je la vérifierai."
  noRefunds: "Je ne vois aucun remboursement ni retour enregistré sur vos commandes récentes."

  fromArticle: "D'après notre page d'aide « {{ title }} » :\n{{ text }}"
  notMentioned: "Je n'y vois aucune mention de « {{ topic }} »."
  underHeading: "Concernant « {{ heading }} » : {{ text }}"
  subheading: "{{ heading }} ({{ above }})"
  noArticle: "Je n'ai pas trouvé cette information dans nos pages d'aide. Souhaitez-vous parler à un conseiller ?"

  refundOwed: "Un remboursement de {{ amount }} vous est dû sur la commande {{ order }} depuis le {{ day }}. Je ne vois pas encore de versement enregistré."

  askReturnOrExchange: "Souhaitez-vous un retour avec remboursement, ou un échange contre une autre taille ou couleur ?"
  askForReason: "Pour quelle raison souhaitez-vous annuler ?"
  askForAddress: "Quelle est la nouvelle adresse pour la commande {{ order }} ? Merci d'indiquer la rue, le code postal et la ville."
  askIfAddress: "Voici la nouvelle adresse que j'ai notée pour la commande {{ order }} : {{ address }}. Est-ce correct ? Sinon, merci de la renvoyer corrigée."
  askForCity: "Dans quelle ville ?"
  askForRegion: "Dans quel État, quelle province ou quelle région ?"
  notInCountry: "Cela ne semble pas valable pour ce pays."
  askForPostalCode: "Et le code postal ?"
  askForMoreItems: "Pour l'instant : {{ items }}. Y a-t-il autre chose dans la commande {{ order }} ? Merci de tout inclure dans cette demande."
  askForQuantity: "{{ item }} : quelle quantité ?"
  askForVariant: "{{ item }} : quelle version souhaitez-vous à la place ?"
  noOtherVariant: "{{ item }} : aucune autre taille ou couleur n'est en stock pour le moment."

  pleaseConfirm: "Merci de vérifier, puis de confirmer. Rien ne change sans votre confirmation."
  canChange: "{% case kind %}{% when 'cancel_order' %}Je peux annuler la commande {{ order }} pour vous.{% when 'change_address' %}Je peux faire livrer la commande {{ order }} à cette adresse.{% when 'return_items' %}Je peux lancer un retour{% if items %} pour {{ items }}{% endif %} sur la commande {{ order }}.{% when 'swap_items' %}Dans la commande {{ order }}, je peux remplacer {% if items %}{{ items }}{% else %}cet article{% endif %} par {{ replacements }}, que nous avons en stock.{% else %}Sur la commande {{ order }}, je peux lancer un échange{% if items %} pour {{ items }}{% endif %} contre {{ replacements }}, que nous avons en stock.{% endcase %}{% if day %} Vous avez jusqu'au {{ day }} inclus pour en faire la demande.{% endif %}"
  useTheCard: "Rien n'a encore changé. {% if request %}Pour valider « {{ request }} », appuyez sur Confirmer dans le récapitulatif, ou répondez oui.{% else %}Merci d'utiliser les boutons de chaque récapitulatif pour confirmer ou refuser.{% endif %}"
  cardStillOpen: "Vous n'avez pas confirmé « {{ request }} » : cela n'a donc pas été fait."
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "Motif : {{ reason }}"
  cardRefund: "Remboursement dû : {{ amount }}"
  cardPayment: "Supplément à payer : {{ amount }}"
  cardSamePrice: "Aucune différence de prix"
  cardUnpaid: "Aucun paiement enregistré"
  cardRefundUnknown: "Notre équipe vérifiera le montant payé"
  cardDeclined: "Très bien. {% if order %}La commande {{ order }} reste inchangée.{% else %}Rien n'a changé.{% endif %} Dites-moi si vous souhaitez autre chose."
  cardExpired: "Cette demande n'a pas été confirmée à temps : {% if order %}la commande {{ order }} reste donc inchangée{% else %}rien n'a donc changé{% endif %}. Vous pouvez la renouveler si vous le souhaitez."
  cardReplaced: "Le récapitulatif précédent n'est plus valable."

  queued: "Votre demande est bien reçue, mais pas encore effectuée. Nous vous préviendrons ici dès que ce sera fait."
  queuedInOutage: "Votre demande est bien reçue, mais pas encore effectuée : notre système de commandes principal ne répond pas. Nous essaierons dès son rétablissement, et nous vous informerons du résultat."
  awaitingApproval: "Votre demande est bien reçue. Notre équipe doit d'abord l'approuver, et nous vous ferons part de sa décision."
  approved: "Notre équipe a donné son accord."
  turnedDown: "Désolé, notre équipe a refusé cette demande{% if order %} : la commande {{ order }} reste donc inchangée{% endif %}.{% if reason %} Motif indiqué : {{ reason }}{% endif %}"
  passedToStaff: "Votre demande est bien reçue, mais pas encore effectuée. Notre équipe doit faire cette modification manuellement, et nous vous préviendrons quand ce sera fait."
  outcomeUnknown: "Je ne peux pas confirmer que votre demande a abouti. Notre équipe va vérifier, et nous vous en informerons. Il est inutile de la renouveler."
  callDone: "Votre demande « {{ request }} » a été effectuée."
  changePending: "Votre demande « {{ request }} » est bien reçue, mais pas encore effectuée."
  refundToFollow: "Un remboursement de {{ amount }} vous est dû. Notre équipe en est informée et s'en chargera."
  nothingToRefund: "Aucun paiement n'est enregistré pour cette commande. Si vous avez payé, merci de le signaler à notre équipe."
  refundToWorkOut: "Notre équipe vérifiera ce que vous avez payé et calculera l'éventuel remboursement."
  totalAltered: "Notre système a modifié le total de la commande en même temps que l'adresse. Notre équipe en est informée et va vérifier."
  paymentToFollow: "Un supplément de {{ amount }} est à régler. Notre équipe vous indiquera comment faire."
  notMade: "Désolé, cette modification n'a pas été effectuée."
  staffTold: "Notre équipe en est informée."

  changeNeedsStaff: "Je ne peux pas faire moi-même cette modification sur la commande {{ order }}."
  changeClashes: "Une demande précédente{% if order %} pour la commande {{ order }}{% endif %} doit d'abord être traitée."
  pastWindow: "elle a été livrée le {{ day }}, il y a plus de {{ days }} {{ days | plural: one: 'jour', other: 'jours' }}"
  stillOnItsWay: "elle est encore en cours d'acheminement"
  readyToCollect: "elle attend d'être retirée"
  alreadyCollected: "elle a déjà été retirée"
  swappedBefore: "ses articles ont déjà été remplacés une fois, ce qui est définitif"
  sameAddress: "La livraison de la commande {{ order }} est déjà prévue à cette adresse."
  orderChanged: "la commande ou ses prix ne correspondent plus au récapitulatif"
  refundAfterReturn: "Le remboursement dû est de {{ amount }} ; notre équipe s'en chargera."
  whatCanChange: "Je peux annuler une commande entière, modifier son adresse, ou remplacer, échanger ou retourner ses articles. Pour toute autre modification, notre équipe peut vous aider."
  onlyWholeOrders: "Je ne peux annuler la commande {{ order }} que dans sa totalité. Pour en retirer un article, notre équipe peut vous aider."
  withdrawWithStaff: "Je ne peux pas retirer une demande que vous avez confirmée, mais notre équipe le pourra peut-être. Souhaitez-vous parler à un conseiller ?"
  noSuchVariant: "{{ item }} : je ne peux pas faire ce changement."
  alreadyCancelled: "La commande {{ order }} a déjà été annulée."
  onceDelivered: "Une fois la commande livrée, vous pourrez me demander {% if isExchange %}un échange{% else %}un retour{% endif %}{% if days %} dans un délai de {{ days }} {{ days | plural: one: 'jour', other: 'jours' }}{% endif %}."
  correction: "Notre système de commandes principal est rétabli, et la commande {{ order }} a changé depuis la sauvegarde que je vous ai montrée."
  correctionGone: "Notre système de commandes principal est rétabli, et je n'y trouve plus la commande {{ order }}. Si cela vous surprend, demandez un conseiller."

  signInToChange: "Pour cette modification, merci de vous connecter d'abord afin que je sache qu'il s'agit bien de vous, puis de renouveler votre demande. Si vous ne pouvez pas vous connecter, je peux faire appel à un conseiller."
  personToChange: "Je ne peux pas faire cette modification moi-même, car je ne peux pas vérifier ici que cette commande est la vôtre. Notre équipe peut vous aider."
  codeSent: "Je dois d'abord vérifier qu'il s'agit bien de vous. Si une commande est associée à {{ email }}, un code à six chiffres est en cours d'envoi à cette adresse. Merci de le saisir dans les 10 minutes."
  codeAccepted: "Merci, le code est correct."
  codeWrong: "Ce code est incorrect. Il vous reste {{ count }} {{ count | plural: one: 'essai', other: 'essais' }}."
  codeSpent: "Ce code ne peut pas être utilisé. Pour en recevoir un nouveau, redemandez la modification."
  tooManyCodes: "Trop de codes ont été envoyés. Connectez-vous, réessayez plus tard, ou demandez un conseiller."
  codeSubject: "Votre code pour le service client{% if shop %} {{ shop }}{% endif %}"
  codeLetter: "Votre code est {{ code }}\n\nSaisissez-le dans le chat de notre site dans les 10 minutes. Il permet de modifier vos commandes : ne le communiquez à personne. Si vous ne l'avez pas demandé, vous n'avez rien à faire."

  hello: "Bonjour{% if name %} {{ name }}{% endif %} !"
  yes: "Oui."
  notYet: "Pas encore."
  goodbye: "Merci de nous avoir contactés. Bonne continuation !"
  thanks: "Merci de me l'avoir signalé{% if name %}, {{ name }}{% endif %}."
  glad: "J'en suis ravi !"
  understood: "Je comprends."
  sorry: "J'en suis désolé."
  sorryToHear: "Je suis désolé de l'apprendre{% if name %}, {{ name }}{% endif %}."
  sorryUpset: "Je comprends votre mécontentement, et j'en suis sincèrement désolé{% if name %}, {{ name }}{% endif %}."
  sorryWait: "Je suis désolé pour cette attente{% if name %}, {{ name }}{% endif %}."
  sorryWorry: "Je suis désolé de vous avoir causé de l'inquiétude{% if name %}, {{ name }}{% endif %}."
  sorryConfusion: "Je suis désolé pour cette confusion{% if name %}, {{ name }}{% endif %}."
  sorryNotArrived: "Je suis désolé que vous n'ayez pas reçu votre {% if thing %}article ({{ thing }}){% else %}colis{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryDamaged: "Je suis vraiment désolé que votre article{% if thing %} ({{ thing }}){% endif %} soit arrivé endommagé{% if name %}, {{ name }}{% endif %}."
  sorryFaulty: "Je suis désolé que votre article{% if thing %} ({{ thing }}){% endif %} ne fonctionne pas comme il le devrait{% if name %}, {{ name }}{% endif %}."
  sorryWrongItem: "Je suis désolé que vous n'ayez pas reçu ce que vous aviez commandé{% if name %}, {{ name }}{% endif %}."
  sorryMissingItem: "Je suis désolé qu'il manque quelque chose{% if thing %} ({{ thing }}){% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryFit: "Je suis désolé que cet article{% if thing %} ({{ thing }}){% endif %} ne vous convienne pas{% if name %}, {{ name }}{% endif %}."
  sorryAskedAgain: "Je suis désolé que vous ayez dû nous relancer{% if name %}, {{ name }}{% endif %}."
  automated: "Je suis un assistant automatique, pas une personne. Je peux faire appel à un membre de notre équipe dès que vous le souhaitez."
  canDo: "Je peux consulter vos commandes, vous aider pour une modification, un retour ou un échange, et répondre à vos questions sur nos produits et nos conditions."
  nothingChanged: "Rien n'a été modifié au cours de cette conversation."
  contactDetails: "Pour nous joindre : {{ details }}."

  withDetail: "{{ name }} ({{ detail }})"
  unnamedItem: "un article"
  moreItems: "{{ count }} {{ count | plural: one: 'autre', other: 'autres' }}"
  shippedOn: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} a été expédiée le {{ day }}."
  deliveredOn: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} a été livrée le {{ day }}."
  parcelInTransit: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} est en route."
  parcelDelayed: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} a du retard, selon le transporteur."
  parcelAttempted: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} n'a pas pu être remis lors du dernier passage du transporteur."
  parcelFailed: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} n'a pas pu être livré."
  parcelReady: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} est prêt à être retiré."
  parcelCollected: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} a été retiré."
  parcelDelivered: "{% if items %}Le colis contenant {{ items }}{% elsif order %}Le colis de la commande {{ order }}{% else %}Le colis{% endif %} a été livré."
  partlyShipped: "Une partie de la commande{% if order %} {{ order }}{% endif %} a été expédiée."
  stillToShip: "Reste à expédier : {{ items }}."
  parcelSent: "Un colis contient {{ items }}."
  parcelInTrouble: "Le transporteur signale un problème avec un colis."
  isDue: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} devrait arriver d'ici le {{ day }}."
  noDelay: "Je ne vois aucun signe de retard{% if order %} pour la commande {{ order }}{% endif %}."
  wasDue: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} était attendue pour le {{ day }}, et n'est pas encore indiquée comme livrée."
  carrierIs: "Le transporteur{% if order %} de la commande {{ order }}{% endif %} est {{ carrier }}."
  dueTooLate: "C'est après la date souhaitée ({{ by }}) : elle risque malheureusement de ne pas arriver à temps."
  dueInTime: "{% if days == 0 %}C'est tout juste à temps{% else %}Cela laisse {{ days }} {{ days | plural: one: 'jour', other: 'jours' }} de marge avant la date souhaitée ({{ by }}){% endif %}, mais il s'agit d'une estimation."
  notShippedYet: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} n'a pas encore été expédiée{% if lacksDate or lacksTracking %} : il n'y a donc pas {% if lacksDate %}de date de livraison{% endif %}{% if lacksDate and lacksTracking %} ni {% endif %}{% if lacksTracking %}de numéro de suivi{% endif %} pour l'instant{% endif %}."
  shippedWithout: "Je n'ai pas {% if lacksDate %}de date de livraison{% endif %}{% if lacksDate and lacksTracking %} ni {% endif %}{% if lacksTracking %}de numéro de suivi{% endif %} pour cette commande{% if isTracked %}, mais le suivi du transporteur vous donnera les dernières informations{% endif %}."
  orderHas: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} contient{% unless isAll %} notamment{% endunless %} : {{ items }}."
  orderSummary: "{% if order %}Dans la commande {{ order }}, vous{% else %}Vous{% endif %} avez commandé {{ items }}{% if day %} le {{ day }}{% endif %}{% if total %}, pour un total de {{ total }}{% endif %}."
  orderHasList: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} contient{% unless isAll %} notamment{% endunless %} :"
  itemAtPrice: "{{ item }} à {{ price }}{% if quantity != 1 %} l'unité ({{ total }} au total){% endif %}"
  orderTotal: "Le total{% if order %} de la commande {{ order }}{% endif %} est de {{ amount }}."
  orderAllItems: "Le total de {{ total }}{% if order %} pour la commande {{ order }}{% endif %} correspond au seul prix des articles, sans aucun supplément."
  orderBreakdown: "Le total de {{ total }}{% if order %} pour la commande {{ order }}{% endif %} correspond à {{ goods }} d'articles{% if shipping %}, plus {{ shipping }} de frais de livraison{% endif %}{% if tax %}, plus {{ tax }} de taxes{% endif %}{% if discount %}, moins une remise de {{ discount }}{% endif %}.{% if isShippingCovered %} La remise compense donc les frais de livraison.{% endif %}"
  orderPaid: "{% if isZero %}Je ne vois aucun paiement enregistré{% else %}Vous avez payé {{ amount }}{% endif %}{% if order %} pour la commande {{ order }}{% endif %}."
  paymentNotShown: "Je n'ai pas accès au paiement lui-même."
  orderShippingCost: "La livraison{% if order %} de la commande {{ order }}{% endif %} {% if isZero %}était gratuite{% else %}a coûté {{ amount }}{% endif %}."
  orderDiscount: "{% if isZero %}Aucune remise n'a{% else %}Une remise de {{ amount }} a{% endif %} été appliquée{% if order %} à la commande {{ order }}{% endif %}."
  orderTax: "{% if isZero %}Aucune taxe n'a été facturée{% if order %} pour la commande {{ order }}{% endif %}{% else %}Les taxes{% if order %} de la commande {{ order }}{% endif %} s'élèvent à {{ amount }}{% endif %}."
  placedOn: "{% if order %}La commande {{ order }}{% else %}Elle{% endif %} a été passée le {{ day }}."
  orderNumberIs: "Votre numéro de commande{% if items %} pour {{ items }}{% endif %} est {{ order }}."
  paidWith: "{% if isPaid %}Vous avez payé{% if order %} la commande {{ order }}{% endif %} par{% else %}Le moyen de paiement{% if order %} de la commande {{ order }}{% endif %} est :{% endif %} {{ method }}."
  addressedTo: "L'adresse de livraison{% if order %} de la commande {{ order }}{% endif %} est : {{ address }}."
  signInToSee: "Par souci de confidentialité, je ne peux montrer l'adresse et les informations de paiement de la commande {{ order }} qu'à la personne qui l'a passée, une fois connectée."
  notOnRecord: "Je n'ai pas d'information sur {{ field }}{% if order %} pour la commande {{ order }}{% endif %}."
  fieldItems: "les articles"
  fieldPrices: "le prix de chaque article"
  fieldTotal: "le total"
  fieldPaid: "le montant payé"
  fieldShippingCost: "les frais de livraison"
  fieldDiscount: "une remise"
  fieldTax: "les taxes"
  fieldPlaced: "la date d'achat"
  fieldPaymentMethod: "le moyen de paiement"
  fieldAddress: "l'adresse de livraison"
  someOrders: "Voici {% if count == 1 %}la commande que j'ai trouvée{% else %}les {{ count }} commandes que j'ai trouvées{% endif %} :"
  noOrderWith: "Je ne vois {% unless isSure %}pas {% endunless %}{% if item %}« {{ item }} »{% else %}cet article{% endif %} dans {% if isSure %}aucune de vos commandes{% else %}les commandes actuellement consultables{% endif %}{% if period %} passées {{ period }}{% endif %}."

  inStock: "L'article {{ item }} est en stock{% if count %} ({{ count }} {{ count | plural: one: 'exemplaire', other: 'exemplaires' }}){% endif %}{% if price %}, au prix de {{ price }}{% endif %}."
  stockUnknown: "Je ne peux pas voir si nous avons {{ item }} en stock."
  onBackOrder: "L'article {{ item }} peut être commandé, mais il est en cours de réapprovisionnement. L'expédition peut donc prendre plus de temps."
  enoughFor: "{% if missing > 0 %}Il en manque malheureusement {{ missing }} pour atteindre la quantité souhaitée ({{ wanted }}){% else %}C'est suffisant pour la quantité souhaitée ({{ wanted }}){% endif %}."
  stockCount: "{% if price %}{{ price }}, {% endif %}{{ count }} en stock"
  soldOut: "L'article {{ item }} est malheureusement épuisé pour le moment."
  alsoSoldOut: "En rupture de stock pour le moment : {{ variants }}."
  comesIn: "{% if isInstead %}Il est en revanche disponible{% else %}L'article {{ product }} est disponible{% endif %} en {{ variants }}{% if price %}, au prix de {{ price }}{% if count > 1 %} chacun{% endif %}{% endif %}."
  comesInList: "{% if isInstead %}Voici en revanche ce que nous avons en stock{% else %}Voici ce que nous avons en stock pour l'article {{ product }}{% endif %}{% if price %}, au prix de {{ price }}{% endif %} :"
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "L'article {{ item }} coûte {{ price }}."
  noPrice: "Je n'ai pas de prix enregistré pour l'article {{ item }}."
  noSuchOption: "Je ne vois pas {% if option %}« {{ option }} »{% else %}cela{% endif %} parmi les options de l'article {{ item }}."
  fromDescription: "À propos de l'article {{ item }} : {{ text }}"
  productIs: "L'article {{ item }} est {{ text }}"
  productDoes: "L'article {{ item }} {{ text }}"
  productHas: "Pour l'article {{ item }}, {{ text }}"
  notInDescription: "La fiche de l'article {{ item }} ne mentionne pas « {{ topic }} » : je ne peux donc pas l'affirmer."
  noMoreDetail: "Je n'ai pas plus de détails : je ne peux donc pas l'affirmer."
  noDescription: "Je n'ai pas d'autres détails sur l'article {{ item }}."
  noSuchProduct: "Désolé, je ne vois pas {% if topic %}« {{ topic }} »{% else %}cet article{% endif %} dans notre catalogue."
  rangeIncludes: "Notre catalogue comprend notamment : {{ products }}."
  rangeList: "Notre catalogue comprend notamment :"
  fromPrice: "à partir de {{ price }}"
  soldOutLabel: "en rupture de stock"
  productUnconfirmed: "Je ne peux pas vérifier pour le moment si nous avons {% if topic %}« {{ topic }} »{% else %}cet article{% endif %}."

  theOrder: "la commande {{ order }}"
  theOrders: "les commandes {{ orders }}"
  theProduct: "l'article {{ item }}"
  yourItem: "votre article {{ item }}"
  times: "{{ quantity }} fois {{ item }}"
  sumOf: "Le total pour {{ things }} est de {{ amount }}{% if side %}, soit {% case side %}{% when 'under' %}moins de{% when 'over' %}plus de{% else %}exactement{% endcase %} {{ mark }}{% endif %}."
  withFee: "En ajoutant {{ fee }}, cela fait {{ amount }}."
  beforeRefunds: "Ce montant ne tient pas compte des éventuels remboursements ou annulations."
  afterRefunds: "Après {{ refunded }} de remboursements, cela fait {{ amount }}."
  difference: "La différence est de {{ amount }} : {{ high }} pour {{ dearer }}, contre {{ low }} pour {{ cheaper }}."
  noDifference: "Il n'y a pas de différence de prix : {{ low }} pour {{ cheaper }} comme pour {{ dearer }}."
  cheapest: "Parmi {% if isWholeRange %}les options de l'article {{ product }}{% elsif things %}{{ things }}{% else %}les {{ count }} que j'ai comparés{% endif %}, le prix le plus bas{% if inStock %} en stock{% endif %} est de {{ amount }}, pour {{ winners }}."
  dearest: "Parmi {% if isWholeRange %}les options de l'article {{ product }}{% elsif things %}{{ things }}{% else %}les {{ count }} que j'ai comparés{% endif %}, le prix le plus élevé{% if inStock %} en stock{% endif %} est de {{ amount }}, pour {{ winners }}."
  countOf: "Cela fait {{ count }} au total : {{ things }}."
  dayAfter: "{% if isForecast %}Si la commande {{ order }} arrive comme prévu le {{ from }},{% else %}Pour la commande {{ order }}, {% case after %}{% when 'placed' %}passée le{% when 'expected' %}attendue pour le{% else %}livrée le{% endcase %} {{ from }},{% endif %} le délai de {{ count }} {% case unit %}{% when 'business_days' %}{{ count | plural: one: 'jour ouvré', other: 'jours ouvrés' }}{% when 'days' %}{{ count | plural: one: 'jour', other: 'jours' }}{% when 'months' %}mois{% else %}{{ count | plural: one: 'an', other: 'ans' }}{% endcase %} {% if standing == 'past' %}a pris fin le{% else %}court jusqu'au{% endif %} {{ day }}{% if unit == 'business_days' %}, sans tenir compte des jours fériés{% endif %}{% if standing == 'within' %} : vous êtes donc encore dans les temps{% endif %}."
  countOfOptions: "{% if isWholeRange %}Il existe{% else %}Cela fait{% endif %} {{ count }} {{ count | plural: one: 'option', other: 'options' }} pour l'article {{ product }}, dont {{ inStock }} en stock actuellement."

  sendTheRest: "Si vous aviez une autre question, merci de l'envoyer séparément."
  wouldRefund: "Le remboursement serait de {{ amount }}{% if count > 1 %} pour les {% if count == 2 %}deux{% else %}{{ count }}{% endif %} articles{% endif %}."
  wouldPay: "Il y aurait un supplément de {{ amount }} à payer."
  wouldNeedApproval: "Notre équipe devrait d'abord donner son accord."
  needsSignIn: "Vous devrez d'abord vous connecter, ou montrer d'une autre façon que cette commande est la vôtre."
  offerChange: "Souhaitez-vous que je {% case kind %}{% when 'cancel_order' %}lance l'annulation{% when 'return_items' %}lance le retour{% when 'exchange_items' %}lance l'échange{% when 'swap_items' %}fasse le remplacement{% else %}fasse la modification{% endcase %} ?"
  sendBackInstead: "Vous pouvez en revanche {% if isExchange %}en échanger des articles{% else %}la retourner{% endif %}."
  cancelInstead: "Vous pouvez en revanche l'annuler."
  confirmRequest: "Voici la demande que j'enverrais pour vous."

  dataFound: "Voici ce que j'ai trouvé :"
  noData: "J'ai vérifié, et je n'ai rien trouvé à ce sujet."
  valueYes: "Oui"
  valueNo: "Non"
  noInformation: "Désolé, je n'ai pas trouvé {% if topic %}d'information sur « {{ topic }} »{% else %}cette information{% endif %}."
  noBankDetail: "Je n'ai pas accès à votre relevé bancaire ni à votre relevé de carte."
  noShipDate: "Je ne vois pas le jour exact de l'expédition."
  noParcelDetail: "Je ne vois pas où se trouve précisément le colis ni à quelle heure il arrivera, mais le suivi du transporteur l'indique peut-être."
  noReturnProgress: "Je ne peux pas voir si un retour nous est parvenu."
  noDelayReason: "Je ne peux pas voir la cause d'un éventuel retard."
  noCancelReason: "Je ne peux pas voir pourquoi ni par qui une commande a été annulée."
  noRestockDate: "Je n'ai malheureusement pas de date de retour en stock."
  noSignature: "Je ne peux pas voir si une livraison nécessite une signature, mais le transporteur peut vous le dire."
  noFutureOffers: "Je n'ai aucune information sur les offres en cours ou à venir."
  noOutageEnd: "Notre système de commandes rencontre actuellement un problème, et je ne sais pas encore quand il sera résolu. Je peux tout de même consulter vos commandes ici."
  cannotRefund: "Je ne peux pas effectuer de remboursement moi-même."
  cannotReplace: "Je ne peux pas envoyer d'article de remplacement moi-même."
  cannotDiscount: "Je ne peux malheureusement pas accorder de remise, appliquer de code ni ajuster un prix moi-même."
  cannotAddItems: "Je ne peux malheureusement rien ajouter à une commande déjà passée."
  cannotRemoveItems: "Je ne peux malheureusement annuler une commande que dans sa totalité, et ne peux pas en retirer un article moi-même."
  cannotChangeDelivery: "Je ne peux malheureusement pas modifier le mode ni la date de livraison d'une commande."
  cannotContactCarrier: "Je ne peux pas contacter le transporteur moi-même."
  cannotChangePayment: "Je ne peux malheureusement pas modifier le mode de paiement ou de remboursement d'une commande."
  cannotChangeAccount: "Je ne peux malheureusement pas modifier votre compte ni ses informations depuis ce chat."
  cannotChangeEmails: "Je ne peux pas modifier vos préférences d'e-mail moi-même, mais un lien de désinscription figure généralement au bas des e-mails publicitaires."
  cannotPlaceOrder: "Je ne peux pas passer de commande pour vous depuis ce chat, mais vous pouvez le faire sur notre site."
  cannotSendDocument: "Je ne peux malheureusement pas envoyer de reçu ni de facture moi-même."
  cannotSendLabel: "Je ne peux pas envoyer d'étiquette moi-même."
  cannotAlert: "Je ne peux malheureusement pas vous dire quand cet article sera de retour, ni créer d'alerte de stock."
  cannotUndo: "Je ne peux malheureusement pas revenir là-dessus moi-même."
  cannotSwapProduct: "Je ne peux malheureusement échanger un article que contre une autre taille ou couleur, et non contre un autre produit."
  cannotCombine: "Je ne peux malheureusement pas regrouper ni scinder des commandes."
  cannotGiftWrap: "Je ne peux malheureusement pas ajouter moi-même d'emballage cadeau ni de message à une commande."
  cannotReserve: "Je ne peux malheureusement pas réserver d'articles ni en mettre de côté."
  cannotMessage: "Je ne peux malheureusement pas vous appeler ni vous envoyer de SMS ou d'e-mail moi-même."
  cannotDeleteAccount: "Je ne peux pas supprimer votre compte ni vos données moi-même."
  cannotWithdraw: "Je ne peux malheureusement pas retirer moi-même une demande de retour ou d'échange."
  cannotReinstate: "Je ne peux malheureusement pas rétablir une commande annulée."
  cannotInstruct: "Je ne peux malheureusement pas ajouter d'instructions de livraison à une commande."
  cannotSpeedUp: "Je ne peux malheureusement pas accélérer une commande ni la passer en livraison plus rapide moi-même."
  cannotMakeException: "Je ne peux malheureusement pas faire d'exception moi-même."
  cannotCompensate: "Je ne peux malheureusement pas offrir moi-même de dédommagement, d'avoir ni d'article gratuit."
  cannotDo: "Je ne peux malheureusement pas le faire moi-même."
  cannotShowOthers: "Désolé, par souci de confidentialité, je ne peux parler que de vos propres commandes et informations. La personne qui a passé cette commande peut la consulter ici elle-même."
  mayBeOutOfDate: "Ce que je vois de la commande {{ order }} provient de notre copie de sauvegarde : les changements survenus depuis n'y figurent pas."
  isUpToDate: "Ces informations sont à jour : je viens de vérifier la commande {{ order }} dans notre système."
  adviseConfirmCard: "{% if request %}Le récapitulatif ci-dessus concerne « {{ request }} »{% if items %}, et ne porte que sur {{ items }}{% endif %}. {% endif %}Rien ne change tant que vous n'avez pas appuyé sur Confirmer{% unless request %} dans un récapitulatif{% endunless %}."
  adviseReorder: "Si vous préférez, je peux annuler la commande {{ order }}, pour que vous puissiez en passer une nouvelle avec uniquement ce que vous souhaitez."
  adviseNoPromise: "Je ne peux toutefois pas garantir de date précise."
  adviseBusinessDays: "Notez que les week-ends et les jours fériés ne sont pas des jours ouvrés."
  adviseKeepPhoto: "Si possible, joignez une photo ici pour que notre équipe puisse la voir."
  adviseAskGiver: "La personne qui a fait cet achat pour vous a peut-être le numéro de commande sur son reçu."
  adviseCheckBack: "Revenez vers moi une fois la commande expédiée, et je consulterai les dernières informations."
  adviseNoReorder: "Nous avons bien votre commande {{ order }} : il est inutile de la repasser."
  adviseAskCarrier: "Vous pouvez demander {% if carrier %}à {{ carrier }}{% else %}au transporteur{% endif %} quelles sont les options de livraison, comme la réexpédition ou la mise en attente du colis{% if number %}, en indiquant le numéro de suivi {{ number }}{% endif %}."
  adviseTellMe: "Si cela ne règle pas le problème, dites-le-moi et je transmettrai à notre équipe."
  adviseCheckStatement: "Si votre relevé indique autre chose, dites-le-moi et je transmettrai à notre équipe."
  adviseStopUsing: "Par précaution, merci de ne plus l'utiliser pour le moment."
  adviseAskBank: "Votre banque ou l'émetteur de votre carte pourra peut-être vous en dire plus."
  adviseCheckSpam: "Pensez aussi à vérifier vos courriers indésirables."
  adviseLostNumber: "Le numéro de commande figure généralement dans l'e-mail de confirmation. Si vous avez un compte, vous pouvez aussi vous connecter."
  adviseOrderSeparately: "Vous pouvez passer une nouvelle commande sur notre site."
  adviseLookAround: "Pensez à regarder près de votre porte et à demander à vos voisins, au cas où le colis aurait été déposé à proximité."

  problemItem: "De quel article de la commande {{ order }} s'agit-il ? Vous pouvez répondre « passer »."
  problemPhoto: "Merci de joindre une photo {% if item %}de l'article {{ item }}{% else %}de ce que vous avez reçu{% endif %} : je la transmettrai à notre équipe avec votre signalement. Ou répondez « passer », et je le transmettrai sans photo."
  problemNoted: "C'est noté."
  problemFiled: "J'ai rédigé un signalement pour notre équipe{% if order %}, concernant la commande {{ order }}{% endif %}{% if hasFiles %}, avec ce que vous avez joint{% endif %}."

  askForOrderEmail: "Quelle adresse e-mail avez-vous utilisée pour la commande ? Je pourrai ainsi la retrouver."
  askToSignIn: "Pourriez-vous d'abord vous connecter ? Je dois vérifier qu'il s'agit bien de vous."
  askForProduct: "De quel produit s'agit-il ?"
  askForNewAddress: "Quelle est la nouvelle adresse complète, avec la rue, le code postal et la ville ?"
  askForItems: "De quel article de la commande {{ order }} s'agit-il{% if items %} : {{ items }}{% endif %} ?"
  askWhichVariant: "Quelle version de l'article {{ item }} souhaitez-vous ?"
  askForPhoto: "Pourriez-vous joindre une photo ici, pour que notre équipe puisse la voir ?"
  askForDetails: "Pourriez-vous m'en dire un peu plus ?"
  askWhatHelp: "Comment puis-je vous aider ?"
  askForPerson: "{% case purpose %}{% when 'find_out' %}Souhaitez-vous que je me renseigne auprès de notre équipe ?{% when 'chase' %}Souhaitez-vous que je demande à notre équipe de suivre votre dossier ?{% when 'put_right' %}Souhaitez-vous que je transmette dès maintenant à notre équipe, pour qu'elle cherche une solution ?{% when 'decide' %}Je peux soumettre la question à notre équipe, sans pouvoir garantir sa décision. Le souhaitez-vous ?{% when 'check_payment' %}Souhaitez-vous que je demande à notre équipe de vérifier le paiement ?{% when 'check_refund' %}Souhaitez-vous que je demande à notre équipe où en est votre remboursement ?{% when 'do_it' %}Notre équipe pourra peut-être vous aider. Souhaitez-vous que je lui transmette votre demande ?{% else %}Souhaitez-vous que je transmette votre demande à notre équipe ?{% endcase %}"
  orPerson: "Sinon, je peux transmettre votre demande à notre équipe."
  askAnythingElse: "Puis-je vous aider pour autre chose ?"

  labelStreet: "Numéro et rue"
  labelUnit: "Complément d'adresse"
  labelCity: "Ville"
  labelRegion: "État, province ou région"
  labelPostalCode: "Code postal"
  labelCountry: "Pays"
  labelRecipient: "Nouveau destinataire"
  labelItems: "Ces articles :"

  chooseCancel: "Annuler une commande"
  chooseAddress: "Modifier l'adresse de livraison"
  chooseReturnOrExchange: "Retourner ou échanger un article"
  chooseReturn: "Retour avec remboursement"
  chooseExchange: "Échange"
  chooseEverything: "Tout"
  chooseNoMore: "C'est tout"
  chooseCorrect: "C'est correct"
  chooseSkip: "Passer"
  chooseNoPhoto: "Envoyer sans photo"
  chooseSendReport: "Oui, transmettre"
  chooseOrderStatus: "Où est ma commande ?"
  chooseOrderHistory: "Mes commandes récentes"
  chooseRefundStatus: "État de mon remboursement"
  chooseNo: "Non, merci"
  choosePerson: "Parler à un conseiller"

changes:
  cancel_order:
    title: "Annuler la commande {{ order }}"
    can: "Vous pouvez encore annuler la commande {{ order }}{% if untilShipped %}, tant qu'elle n'a pas été expédiée{% endif %}."
    done: "La commande {{ order }} est maintenant annulée."
    cannot: "Je ne peux malheureusement pas annuler la commande {{ order }}, car {{ because }}."
  change_address:
    title: "Modifier l'adresse de la commande {{ order }}"
    can: "Vous pouvez encore modifier l'adresse de livraison de la commande {{ order }}{% if untilShipped %}, tant qu'elle n'a pas été expédiée{% endif %}."
    done: "La nouvelle adresse est enregistrée pour la commande {{ order }}."
    cannot: "Je ne peux malheureusement pas modifier l'adresse de la commande {{ order }}, car {{ because }}."
  swap_items:
    title: "Remplacer des articles de la commande {{ order }}"
    can: "Vous pouvez encore remplacer {% if items %}{{ items }}{% else %}des articles{% endif %} par une autre taille ou couleur dans la commande {{ order }}{% if untilShipped %}, tant qu'elle n'a pas été expédiée{% endif %}."
    done: "Les articles de la commande {{ order }} ont été remplacés."
    cannot: "Je ne peux malheureusement pas remplacer d'articles dans la commande {{ order }}, car {{ because }}."
  return_items:
    title: "Retourner des articles de la commande {{ order }}"
    can: "Vous pouvez encore retourner {% if items %}{{ items }}{% else %}des articles{% endif %} de la commande {{ order }}{% if day %}, jusqu'au {{ day }}{% endif %}."
    done: "Votre retour pour la commande {{ order }} est enregistré. Notre équipe vous indiquera comment procéder au renvoi."
    cannot: "Je ne peux malheureusement pas{% if isTooEarly %} encore{% endif %} lancer de retour pour la commande {{ order }}, car {{ because }}."
  exchange_items:
    title: "Échanger des articles de la commande {{ order }}"
    can: "Vous pouvez encore échanger {% if items %}{{ items }}{% else %}des articles{% endif %} de la commande {{ order }} contre une autre taille ou couleur{% if day %}, jusqu'au {{ day }}{% endif %}."
    done: "Votre échange pour la commande {{ order }} est enregistré. Notre équipe vous indiquera comment procéder au renvoi."
    cannot: "Je ne peux malheureusement pas{% if isTooEarly %} encore{% endif %} lancer d'échange pour la commande {{ order }}, car {{ because }}."

statuses:
  pending:
    label: En attente
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} a bien été reçue et est en attente de traitement."
    because: "elle est encore en attente de traitement"
  processing:
    label: En préparation
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} est en cours de préparation."
    because: "elle est en cours de préparation"
  on_hold:
    label: Suspendue
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} est suspendue pour le moment."
    because: "elle est suspendue"
  shipped:
    label: Expédiée
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} a été expédiée."
    because: "elle a déjà été expédiée"
  delivered:
    label: Livrée
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} a été livrée."
    because: "elle a déjà été livrée"
  cancelled:
    label: Annulée
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} a été annulée."
    because: "elle a été annulée"
  return_requested:
    label: Retour demandé
    says: "Un retour a été demandé pour {% if isKnown %}cette commande{% else %}la commande {{ order }}{% endif %}."
    because: "un retour a déjà été demandé"
  exchange_requested:
    label: Échange demandé
    says: "Un échange a été demandé pour {% if isKnown %}cette commande{% else %}la commande {{ order }}{% endif %}."
    because: "un échange a déjà été demandé"
  refunded:
    label: Remboursée
    says: "{% if isKnown %}Elle{% else %}La commande {{ order }}{% endif %} a été remboursée."
    because: "elle a déjà été remboursée"
  unknown:
    label: Statut non renseigné
    says: "J'ai trouvé la commande {{ order }}, mais son statut n'est pas renseigné."
    because: "son statut n'est pas renseigné"

replies:
  approval:
    helped:
      [
        aidé,
        aidée,
        m'aide,
        utile,
        résolu,
        réglé,
        ça marche,
        a marché,
        répond à ma question,
        ce qu'il me fallait,
      ]
    thanks: [merci, remercie, parfait, super, génial, thanks]
    beside:
      [
        ok,
        d'accord,
        oui,
        bien,
        très,
        beaucoup,
        mille,
        infiniment,
        ça,
        cela,
        m'a,
        m'avez,
        c'est,
        c'était,
        je,
        vous,
        te,
        à,
        tout,
        pour,
        votre,
        ton,
        ta,
        l'aide,
        aide,
        l'info,
        réponse,
        la,
        et,
        au revoir,
        bonne journée,
        bonne soirée,
      ]
  units:
    business_days: [jour ouvré, jour ouvre, jours ouvrés, jours ouvres, jour ouvrable, jours ouvrables]
    days: [jour, jours, jours calendaires]
    months: [mois]
    years: [an, ans, année, annee, années, annees]
  starts:
    placed:
      [
        achat,
        acheté,
        achete,
        commandé,
        date de commande,
        date de votre commande,
        date de la commande,
        après commande,
        apres commande,
        après votre commande,
        apres votre commande,
        après la commande,
        apres la commande,
      ]
    expected: [prévue, prevue, prévu, prevu, estimée, estimee]
    delivered:
      [
        livré,
        livrée,
        livree,
        après la livraison,
        apres la livraison,
        de la livraison,
        suivant la livraison,
        date de livraison,
        réception,
        reception,
        recevez,
        arrivée,
        arrivee,
      ]
  limits: [dès, plus de, moins de, à partir de, au-delà, supérieure, inférieure, minimum]
  plainHeadings:
    [
      politique,
      conditions,
      délai,
      delai,
      délais,
      delais,
      information,
      informations,
      infos,
      détails,
      details,
      à propos,
      a propos,
      général,
      general,
      générales,
      generales,
      faq,
      aide,
      guide,
      questions,
      comment,
      quand,
      que,
      à,
      a,
      le,
      la,
      les,
      l,
      d,
      un,
      une,
      et,
      ou,
      de,
      du,
      des,
      notre,
      nos,
      votre,
      vos,
      nous,
      faire,
    ]
  subjects:
    - {
        names: [livraison, livraisons, expédition, envoi, colis],
        signs: [livrons, livrez, expédions, transporteur, entrepôt],
      }
    - { names: [coût, coûts, frais, prix, tarif, tarifs], signs: [combien] }
    - { names: [retour, retours], signs: [retourner, renvoyer, échange, échanges] }
    - { names: [remboursement, remboursements], signs: [remboursé, rembourser, remboursons] }
    - { names: [échange, échanges], signs: [échanger] }
    - { names: [annulation, annulations], signs: [annuler, annulée] }
    - { names: [moyens de paiement, paiement, paiements], signs: [payer, régler, débité] }
    - { names: [garantie], signs: [défectueux, défauts] }
    - { names: [horaires], signs: [ouvert, ouverts, fermé] }
    - { names: [nous contacter, contact], signs: [service client, téléphone, e-mail] }
    - { names: [guide des tailles], signs: [taille, tailles] }
  asides: [", c'est-à-dire ", ", par exemple "]
  conditions:
    [
      non,
      ne,
      pas,
      jamais,
      sans,
      si,
      s'il,
      sauf,
      hors,
      excepté,
      excepte,
      mais,
      seulement,
      uniquement,
      quand,
      lorsque,
      à condition,
      a condition,
      à moins,
      a moins,
      autre,
      autres,
      aucun,
      aucune,
      plutôt,
      plutot,
    ]
  # The sentences say "l'article", which an adjective written for "elle" would not agree with.
  descriptions:
    pronouns: ["Il "]
    articles: ["Un ", "Une "]
    verbs: [est, sont, a, ont, peut, permet, offre, garde, contient, fait, reste, assure]
  plainQuestions:
    fillers:
      [
        mon,
        ma,
        mes,
        le,
        la,
        les,
        l,
        un,
        une,
        ce,
        cet,
        cette,
        ces,
        commande,
        colis,
        de,
        du,
        des,
        en,
        encore,
        toujours,
        déjà,
        deja,
        bien,
        maintenant,
        actuellement,
        est-ce que,
        est-ce qu,
        il,
        elle,
        taille,
        couleur,
        svp,
        s'il vous plaît,
        s'il vous plait,
        bonjour,
        merci,
      ]
    cancel: [puis-je annuler, je peux annuler, pouvez-vous annuler, est-il possible d annuler]
    readdress:
      [
        puis-je changer adresse,
        puis-je changer adresse livraison,
        puis-je modifier adresse,
        puis-je modifier adresse livraison,
        je peux changer adresse,
        je peux changer adresse livraison,
        je peux modifier adresse,
        je peux modifier adresse livraison,
        pouvez-vous changer adresse,
        pouvez-vous changer adresse livraison,
        pouvez-vous modifier adresse,
        pouvez-vous modifier adresse livraison,
        est-il possible changer adresse,
        est-il possible changer adresse livraison,
        est-il possible modifier adresse,
        est-il possible modifier adresse livraison,
      ]
    return:
      [
        puis-je retourner,
        puis-je renvoyer,
        je peux retourner,
        je peux renvoyer,
        est-il possible retourner,
        est-il possible renvoyer,
      ]
    exchange:
      [
        puis-je échanger,
        puis-je echanger,
        je peux échanger,
        je peux echanger,
        est-il possible d échanger,
        est-il possible d echanger,
      ]
    inStock:
      [
        avez-vous,
        avez-vous stock,
        vous avez,
        vous avez stock,
        vendez-vous,
        vous vendez,
        stock,
        disponible,
        dispo,
        est stock,
        est disponible,
        est dispo,
        sont disponibles,
      ]
    shipped:
      [
        expédiée,
        expediee,
        expédié,
        expedie,
        envoyée,
        envoyee,
        envoyé,
        envoye,
        est expédiée,
        est expediee,
        est expédié,
        est expedie,
        est envoyée,
        est envoyee,
        est envoyé,
        est envoye,
        a-t été expédiée,
        a-t ete expediee,
        a-t été expédié,
        a-t ete expedie,
        a-t été envoyée,
        a-t ete envoyee,
        a-t été envoyé,
        a-t ete envoye,
        a été expédiée,
        a ete expediee,
        a été expédié,
        a ete expedie,
        a été envoyée,
        a ete envoyee,
        a été envoyé,
        a ete envoye,
        est parti,
        est partie,
      ]
    delivered:
      [
        livrée,
        livree,
        livré,
        livre,
        est livrée,
        est livree,
        est livré,
        est livre,
        a-t été livrée,
        a-t ete livree,
        a-t été livré,
        a-t ete livre,
        a été livrée,
        a ete livree,
        a été livré,
        a ete livre,
        est arrivé,
        est arrive,
        est arrivée,
        est arrivee,
      ]
  ordinals:
    - [premier, première, premiere, "1er", "1re", "1ère", "1ere", numéro 1, numero 1, option 1]
    - [deuxième, deuxieme, second, seconde, "2e", "2ème", "2eme", numéro 2, numero 2, option 2]
    - [troisième, troisieme, "3e", "3ème", "3eme", numéro 3, numero 3, option 3]
    - [quatrième, quatrieme, "4e", "4ème", "4eme", numéro 4, numero 4, option 4]
    - [cinquième, cinquieme, "5e", "5ème", "5eme", numéro 5, numero 5, option 5]
  latest:
    [
      dernière commande,
      derniere commande,
      la dernière,
      la derniere,
      le dernier,
      dernier achat,
      dernier colis,
      plus récente,
      plus recente,
      plus récent,
      plus recent,
    ]
  other: [autre, différente, differente, différent, different]
  "yes":
    [
      oui,
      ouais,
      ok,
      okay,
      d'accord,
      oui merci,
      oui svp,
      oui s'il vous plaît,
      oui s'il vous plait,
      oui volontiers,
      oui je veux bien,
      oui allez-y,
      volontiers,
      je veux bien,
      allez-y,
      vas-y,
      bien sûr,
      bien sur,
      tout à fait,
      tout a fait,
      s'il vous plaît,
      s'il vous plait,
      svp,
    ]
  "no": [non, nan, non merci, pas maintenant, pas besoin, pas la peine, non ça ira, non ca ira]
  negations: [non, pas, jamais, sans, ni, aucun, aucune]
  stop:
    [
      laissez tomber,
      laisse tomber,
      oubliez,
      oublie,
      tant pis,
      stop,
      annuler,
      passer,
      non merci,
      aucun,
      aucune,
      ni l'un ni l'autre,
      ni l'une ni l'autre,
    ]
  thanks:
    [
      merci,
      remercie,
      mrc,
      au revoir,
      bonne journée,
      bonne journee,
      bonne soirée,
      bonne soiree,
      à bientôt,
      a bientot,
      parfait,
      super,
      ok,
      d'accord,
    ]

problems:
  signs:
    not_received:
      - (est|été|ete|semble|avez|ont|a|colis|commande|paquet) (perdu|perdue|égaré|egare|égarée|egaree)
      - (livré|livre|livrée|livree|déposé|depose|déposée|deposee) (à|a) (la mauvaise|une mauvaise|une autre) adresse
      - (livré|livre|livrée|livree) chez quelqu'un d'autre
      - (aucune trace|introuvable|disparu|(retourné|retourne) (à|a) (l'expéditeur|l'expediteur)|(renvoyé|renvoye) (à|a) (l'expéditeur|l'expediteur))
      - ne trouve pas (mon|le) colis
    stolen:
      - (volé|vole|volée|volee|volés|voles|volées|volees|voleur|voleurs|dérobé|derobe|dérobée|derobee|piqué|pique)
      - (un vol|vol de)
      - quelqu'un (a|l'a) pris
    late:
      - (retard|retardé|retarde|retardée|retardee)
      - (bloqué|bloque|bloquée|bloquee|coincé|coince) (en|à|a|au|chez|depuis)
      - (aurait|auraient|aurais|j'aurais) (dû|du) [le|la|les] (arriver|être|etre|recevoir)
      - (devait|devaient|devais) [le|la|les] (arriver|être|etre|recevoir)
      - (prend|met) (trop|autant|tellement) de temps
      - (date|délai|delai) [de livraison] [est] (dépassé|depasse|dépassée|depassee)
    missing:
      - (il|qu'il) [me|en] (manque|manquait)
      - (incomplet|incomplète|incomplete)
      - (n'ai|ai) (reçu|recu) (que|qu'un|qu'une)
      - seulement (reçu|recu)
      - (reçu|recu) seulement
      - pas dans (le colis|le carton|la (boîte|boite)|le paquet)
      - (colis|carton|boîte|boite|paquet) [est|était|etait] vide
      - avez (oublié|oublie)
    wrong:
      - (mauvais|mauvaise) (article|produit|modèle|modele|commande|colis)
      - pas (ce|celui|celle|ceux) que j'ai (commandé|commande|acheté|achete)
      - pas (le bon|la bonne) (article|produit|modèle|modele|couleur|commande)
      - (envoyé|envoye|livré|livre) (le mauvais|la mauvaise|un autre|une autre)
      - (colis|commande) de quelqu'un d'autre
      - (non|pas) conforme
      - ne correspond pas (à|a) (la description|la photo|ma commande)
    damaged:
      - (cassé|casse|abîmé|abime|endommagé|endommage|fissuré|fissure|fêlé|fele|brisé|brise|déchiré|dechire|écrasé|ecrase|ébréché|ebreche|cabossé|cabosse|troué|troue|tordu|moisi)[e|s|es]
      - (est|arrivé|arrive|arrivée|arrivee) (rayé|raye|rayée|rayee|taché|tache|tachée|tachee)
      - (défectueux|defectueux|défectueuse|defectueuse|fuit|en morceaux|en panne|décousu|decousu|décousue|decousue)
      - (a|avec) (un trou|une fissure|une rayure|une tache|un (défaut|defaut)|une fuite)
      - ne (fonctionne|fonctionnent|marche|marchent|charge|s'allume) (pas|plus)
    not:
      - (pas|non|aucun|aucune)
    isNot:
      - (n'est|sont|c'est) pas (la taille|la couleur|le (modèle|modele))
    never:
      - jamais
    nothing:
      - (rien|aucun colis|pas de colis)
    arrival:
      - (arrivé|arrive|reçu|recu|livré|livre|parvenu)[e|s|es]
      - (là|réceptionné|receptionne)
    movement:
      - (bougé|bouge|avancé|avance|évolué|evolue|changé|change|expédié|expedie|expédiée|expediee|nouvelle|nouvelles|mis (à|a) jour|mise (à|a) jour)
    working:
      - (fonctionné|fonctionne|marché|marche)
    gone:
      - (manquant|manquante|manquants|manquantes)
    mistaken:
      - (mauvais|mauvaise|au lieu de|au lieu du|au lieu d'un|au lieu d'une|(à|a) la place de|(à|a) la place du)
    ordered:
      - (j'ai|j'avais|avons) (commandé|commande|choisi|acheté|achete|pris|sélectionné|selectionne|saisi|mis)
    sent:
      - (m'avez|m'a) (envoyé|envoye)
      - mais j'ai (reçu|recu)
    claimed:
      - (indiqué|indique|marqué|marque|noté|note|affiché|affiche)[e] [comme] (livré|livre|livrée|livree)
      - (dit|indique|affiche) [qu'il est|qu'elle est|qu'il a (été|ete)|qu'elle a (été|ete)|que c'est] (livré|livre|livrée|livree)
      - soi-disant (livré|livre|livrée|livree)
    long:
      - (toujours|tjrs|jours|semaine|semaines|mois|depuis|longtemps|éternité|eternite)
    waiting:
      - (j'attends|attends|attendons|j'attend)
    yet:
      - (encore|pour l'instant)
    parcel:
      - (commande|colis|paquet|livraison|carton|suivi|envoi)
    tracking:
      - suivi
    own:
      - (mon|ma|mes|notre|nos|pourquoi)
    elsewhere:
      - (remboursement|remboursé|rembourse|remboursée|remboursee|argent|l'argent|paiement|virement|carte|prix|montant|points|bon d'achat|coupon|réduction|reduction|promo|code)
      - (mail|email|l'email|courriel|confirmation|facture|étiquette|etiquette|l'étiquette|l'etiquette|réponse|reponse|notification|newsletter)
      - (site|page|lien|appli|l'appli|l'application|bouton|panier|mot de passe|compte|chat|adresse|l'adresse|d'adresse|nom)
      - (numéro|numero|lien) de (commande|suivi|téléphone|telephone)
      - mon (retour|échange|echange)
    pause:
      - (et|mais|donc|car|parce que|pourtant|alors que|bonjour|bonsoir|svp|puis-je|pouvez-vous)
      - je (veux|voudrais|souhaite|demande)
      - (j'aimerais|j'exige)
    supposing:
      - (si|s'il|s'ils|en cas de|au cas (où|ou)|supposons|(à|a) moins que)
    inquiry:
      - est-ce (que|qu'il|qu'elle|qu'un|qu'on)
      - (avez|faites|acceptez|remboursez|remplacez)-vous
      - y a-t-il
    question:
      - (que|quoi|qu'est-ce|quel|quelle|quels|quelles|comment|qui|quand|combien|puis-je|pouvez-vous)
    harmless:
      - (trop tard|s'il vous (plaît|plait)|s'il te (plaît|plait)|si possible)
      - j'ai perdu
      - (pas de|aucun) (souci|problème|probleme)
      - pas (sûr|sur|sûre|sure|grave|pressé|presse)
      - (suis|serai|n'étais|n'etais|étais|etais) pas (là|la)
      - (ça|ca|cela) ne (marche|fonctionne) pas
    angry:
      - (inadmissible|inacceptable|scandaleux|scandale|honteux|honte|lamentable|furieux|furieuse|en (colère|colere)|intolérable|intolerable)
      - (marre|ras le bol|arnaque|arnaqueurs|escrocs|escroquerie|plus jamais|foutage de gueule)
      - vous vous (moquez|foutez|fichez)
      - service [client] (nul|déplorable|deplorable|catastrophique)
      - (putain|merde|bordel)
    dispute:
      - (avocat|porter plainte|porte plainte|tribunal|mise en demeure|dgccrf|signalconso|(répression|repression) des fraudes|chargeback|rétrofacturation|retrofacturation)
      - (faire|fais) opposition
      - (contester|conteste) (le|ce) (paiement|prélèvement|prelevement|débit|debit)
      - (ouvrir|j'ouvre) un litige
      - (contacter|appeler|contacte|j'appelle) ma banque
    remedy:
      - (un remboursement|(être|etre) (remboursé|rembourse)|(être|etre) (remboursée|remboursee)|remboursez|me rembourser|mon argent|remplacement|remplacer|un nouveau|une nouvelle)
    change:
      - (retourner|renvoyer|échanger|echanger|l'échanger|l'echanger|annuler|l'annuler|annulez|un retour|un (échange|echange))
      - (changer|modifier) (l'adresse|d'adresse|mon adresse)
  searches:
    not_received: [colis perdu, colis non reçu]
    stolen: [colis volé, colis perdu]
    late: [colis en retard, retard de livraison]
    missing: [article manquant, commande incomplète]
    wrong: [mauvais article, erreur d'article]
    damaged: [article endommagé, article défectueux]
  send: [oui, allez-y, envoyez, transmettez, transmettre, signalez]
  drop:
    [
      retrouvé,
      retrouve,
      retrouvée,
      retrouvee,
      je l'ai trouvé,
      je l'ai trouve,
      vient d'arriver,
      je vais attendre,
      n'envoyez pas,
      ne transmettez pas,
    ]
  skip: [passer, je passe, aucun, aucune, pas de photo, sans photo, sais pas]

changeWords:
  confirm: |
    oui | oui merci | oui svp | oui s'il vous plaît | oui s'il vous plait | confirmer | confirmé
    confirme | je confirme | oui je confirme | je valide | valider
  decline: |
    non | nan | ne pas | veux pas | n'annulez pas | ne changez rien | ne changer rien | ne faites rien
    ne rien changer | laissez tomber | laisse tomber | oubliez | je la garde | je le garde | je les garde
    changé d'avis | change d'avis | pas maintenant
  withdrawing: |
    finalement | la garder | la garde | le garder | le garde | les garder | les garde | mon retour
    mon échange | mon echange | ma demande | revenir sur
  editing: changer | modifier | modification | ajouter | rajouter | retirer | enlever
  order: commande | achat
  returning: |
    retour | retourner | renvoyer | rendre | remboursement | rembourser | remboursez | remboursé
    renvoie | retourne | rends
    rembourse | remboursée | remboursee
  exchanging: |
    échange | echange | échanger | echanger | échangez | echangez | autre taille | autre couleur
    changer de taille | changer de couleur | changer la taille | changer la couleur | changer un article
    changer des articles | remplacer un article | remplacer des articles
  hypothetical: |
    si je | si ma | si la | après | apres | avant | une fois | quelle est | facturation | facture
    adresse mail | adresse e-mail | adresse email
  everything: tout | tous | toute | toutes | les deux | totalité | totalite | entière | entiere
  except: sauf | à part | a part | excepté | excepte | hormis | mais pas
  keeping: |
    garde | garder | conserve | conserver | retirer | retirez | enlever | enlevez | décocher | decocher
  others: l'autre | les autres | le reste | tout le reste
  only: seulement | uniquement | juste | plutôt | plutot
  noMore: |
    c'est tout | ce sera tout | rien d'autre | rien de plus | terminé | termine | fini | c'est bon
  adding: aussi | également | egalement | ajouter | ajoutez | en plus
  correct: |
    correct | exact | c'est correct | c'est exact | c'est ça | c'est ca | c'est bien ça | c'est bien ca
    c'est bon | oui c'est correct | oui c'est exact | oui c'est ça | oui c'est ca | oui c'est bien ça
    oui c'est bien ca | oui c'est bon | tout à fait | tout a fait | je confirme
  beforeItem: |
    le | la | les | l | un | une | mon | ma | mes | ce | cet | cette | ces | de | du | des | d | aussi
  afterItem: |
    de | du | dans | en | pour | contre | aussi | également | egalement | seulement | svp
    s'il vous plaît | s'il vous plait | merci | car | parce que | plutôt | plutot
  choosing: |
    je veux | je voudrais | je souhaite | je préfère | je prefere | je prends | je choisis | j'aimerais
    option | un | une
  replacing: remplacer | remplacement | remplacez
  partly: |
    un des | une des | seulement | uniquement | sauf | garder le | garder la | garder les | une partie
    certains
  and: et | ainsi que
  counts: [un seul | une seule, deux | paire, trois, quatre, cinq]
  sizes:
    XS: très petit | très petite
    S: petit | petite
    M: moyen | moyenne
    L: grand | grande
    XL: très grand | très grande
  beforeNew: |
    pour | contre | par | en | au | à | vers | est | c'est | :
  politeness: merci | s'il vous plaît | s'il vous plait | svp | plutôt | plutot | ok | oui
  same: |
    même | meme | pareil | identique | inchangé | inchange | inchangée | inchangee | comme avant
  unsure: |
    sais pas | pas sûr | pas sur | pas sûre | pas sure | aucune idée | aucune idee | aucun | annuler
    attendez
  code: mon code | le code | code de vérification | code de verification | votre code
  resend: |
    renvoyer | renvoyez | nouveau code | autre code | pas reçu | pas recu | rien reçu | rien recu
    pas de code | pas de mail

periods:
  numbers:
    1:
      - un
      - une
    2:
      - deux
    3:
      - trois
    4:
      - quatre
    5:
      - cinq
      - quelques
      - plusieurs
    6:
      - six
    7:
      - sept
    8:
      - huit
    9:
      - neuf
    10:
      - dix
    11:
      - onze
    12:
      - douze
    13:
      - treize
    14:
      - quatorze
    15:
      - quinze
    16:
      - seize
    17:
      - dix[-]sept
    18:
      - dix[-]huit
    19:
      - dix[-]neuf
    20:
      - vingt[-| et]
    30:
      - trente[-| et]
    40:
      - quarante[-| et]
    50:
      - cinquante[-| et]
    60:
      - soixante[-| et]
    80:
      - quatre(-| )vingt[s]
    90:
      - quatre(-| )vingt(-| )dix
    100:
      - cent
  datesInWords: false
  dayFirst: true
  units:
    day:
      name:
        - jour[s]
      this:
        - aujourd'hui
        - aujourdhui
        - ce (matin|soir)
      last:
        - hier
      beforeLast:
        - avant(-| )hier
    week:
      name:
        - semaine[s]
      this:
        - cette semaine
      last:
        - "[la] semaine (dernière|derniere|passée|passee|précédente|precedente)"
        - "[le] week(-|)end dernier"
      beforeLast:
        - "[l']avant(-| )(dernière|derniere) semaine"
    month:
      name:
        - mois
      this:
        - ce mois[-ci| ci]
        - "[le] mois en cours"
      last:
        - "[le] mois (dernier|passé|passe|précédent|precedent)"
      beforeLast:
        - "[l']avant(-| )dernier mois"
    quarter:
      name:
        - trimestre[s]
      this:
        - ce trimestre
      last:
        - "[le] trimestre (dernier|précédent|precedent)"
    year:
      name:
        - an[s]
        - (année|annee)[s]
      this:
        - cette (année|annee)
        - "[l'](année|annee) en cours"
      last:
        - "[l'](année|annee) (dernière|derniere|passée|passee|précédente|precedente)"
        - "[l']an (dernier|passé|passe)"
      beforeLast:
        - "[l']avant(-| )(dernière|derniere) (année|annee)"
  months:
    - janv[ier]
    - (févr|fevr)[ier]
    - mars
    - avr[il]
    - mai
    - juin
    - juil[let]
    - (août|aout)
    - sept[embre]
    - oct[obre]
    - nov[embre]
    - (déc|dec)[embre]
  recent:
    - "{count} (derniers|dernières|dernieres) {unit}"
    - depuis {count} {unit}
    - (derniers|dernières|dernieres) {count} {unit}
  ago:
    - il y a {count} {unit}
  dates:
    - "{year}"
    - "[[le] mois (de|d')] {month} [{year}]"
    - "[le] {day}[er] {month} [{year}]"
    - "[du] {day}[er] (au|-) {lastDay} {month} [{year}]"
    - entre le {day}[er] et le {lastDay} {month} [{year}]
    - t{quarter} [{year}]
    - "{quarter}(er|e|ème|eme) trimestre [{year}]"
  lastNamedMonth:
    - "{month} dernier"
  since:
    - depuis [début|debut|le (début|debut) de|le (début|debut) du] {start}
    - (à|a) partir (de|du|d') {start}
  after:
    - (après|apres) {start}
  before:
    - avant {end}
  until:
    - jusqu'(à|a|au|en) [fin] {end}
  between:
    - "{start} (à|a|au|-|jusqu'à|jusqu'a|jusqu'au|jusqu'en) {end}"
    - entre {start} et {end}
  unreadable:
    - pas [en|de|depuis] {start}
    - (plus|moins) de {start}
    - (lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche) de (cette semaine|la semaine (dernière|derniere))
  exclusions:
    - sauf
    - (excepté|excepte)
    - hormis
    - (à|a) part
    - en dehors de
    - mais pas
  doubtful: [sept]
  prepositions: [en, de, pour, pendant, durant, courant, début, debut, mi, fin]
  leadIns:
    - "[non|pardon] [plutôt|plutot|je voulais dire]"
    - "[et] [pour]"
  notPeriods:
    - dernier jour (de|du)
  beforeOrderNumber:
    - (commande|cde|cmd|achat) [numéro|numero|num|no|n°|n|réf|ref|référence|reference] [est]
    - (numéro|numero|n°|référence|reference) de commande [est]
  beforeOtherNumber:
    - (eur|usd|chf|cad)
    - (payé|paye|coûte|coute|coûté|coute|débité|debite|(débité|debite) de|dépensé|depense|quantité|quantite|qté|qte)
    - (téléphone|telephone|tél|tel|portable) [est]
    - (appelez|rappelez)(-| )moi au
    - (se terminant|finissant|se termine) par
    - (appartement|appt|bâtiment|batiment|bp|modèle|modele)
  beforePlace: ["(à|dans le|vers|près de)"]
  afterOtherNumber:
    - (euro|dollar|franc|centime|point)[s]
    - (eur|usd|chf|cad)
    - (pièce|piece|unité|unite|exemplaire|article)[s]
    - (seconde|minute|heure|jour|semaine|an)[s]
    - (mois|fois)
    - (kg|g|ml|mm|cm|km|mah|go)
    - (rue|avenue|boulevard|chemin|route)
  otherCodes:
    - code (promo|promotionnel|de (réduction|reduction)|cadeau|d'erreur|de parrainage|postal)
    - (le|mon|ce) code
    - (coupon|bon d'achat|carte cadeau|tva|siret|siren)
    - (numéro|numero) de (téléphone|telephone|portable|série|serie|compte|client|fidélité|fidelite|tva)
  beforeCodeValue:
    - (numéro|numero|n°|code|est|c'est|était|etait)
  afterCodeValue:
    - est (mon|notre|le) [nouveau]
  beforeGoods:
    - commander
  wordEndings: [ment, tion, ez]

asks:
  where:
    - où
    - ou (est|en|sont|se)
    - localiser
    - (est|sont|passé|passe|trouve) ou
  progress:
    - (statut|état|etat|l'état|l'etat|avancement|l'avancement|nouvelles|suivre|en route|en cours|en (préparation|preparation))
    - (expédié|expedie|envoyé|envoye|arrivé|arrive|livré|livre|annulé|annule|validé|valide|confirmé|confirme|parti|traité|traite)[e|s|es]
    - en (est|sont)
    - (voir|vérifier|verifier|consulter) (ma|la|cette) commande
    - (pris|prise) en compte
  when:
    - quand
    - (quel jour|quelle date|combien de temps)
  arrive:
    - (arrive|arriver|arrivera|arriveront|arrivent|arrivée|arrivee|livraison|livrer|recevoir|recevrai|reçois|recois|prévu|prevu|prévue|prevue|l'aurai|l'avoir)
    - (livré|livre|expédié|expedie)[e|s|es]
  eta:
    - date (de livraison|d'arrivée|d'arrivee|de (réception|reception)|prévue|prevue|estimée|estimee)
    - livraison (prévue|prevue|estimée|estimee)
    - (à|a) temps
    - (arriver|arrivera|livré|livre|livrée|livree|recevoir) [t-il|t-elle] (avant|demain|aujourd'hui|d'ici)
  ordered:
    - (ai-je|j'ai|l'ai|l'ai-je) (commandé|commande|passé|passe|passée|passee|acheté|achete|commandée|commandee)
    - (été|ete) (passée|passee)
  orderDate:
    - date (d'achat|de commande|de la commande|de ma commande)
  tracking:
    - (numéro|numero|lien|code|n) de suivi
    - (suivi|tracking)
  carrier:
    - (transporteur|livreur)
    - (société|societe) de (livraison|transport)
    - qui (livre|va livrer|me livre|la livre|le livre)
    - (colissimo|chronopost|ups|dhl) ou
  destination:
    - quelle adresse
    - quelle est (l'adresse|mon adresse)
    - (vérifier|verifier|confirmer|rappeler) l'adresse
    - bonne adresse
  contents:
    - (qu'y a-t-il|qu'y avait-il|qu'il y a|qu'il y avait|y a quoi|y avait quoi) (dans|dedans)
    - (contenu|contient|contenait)
    - (ce que j'ai|qu'ai-je) (commandé|commande|acheté|achete)
    - j'ai (commandé|commande|acheté|achete) quoi
    - quels [sont les] (articles|produits)
  option:
    - (quelle taille|quelle couleur|quel (modèle|modele)|quelle pointure|quel coloris)
  bought:
    - (j'ai|ai-je|qu'ai-je|j'avais) (commandé|commande|acheté|achete|pris|choisi)
    - dans (ma|la|cette) commande
  orderNumber:
    - (quel est|c'est quoi|oublié|oublie|perdu|rappeler) (le|mon) (numéro|numero) de [ma] commande
  money:
    - combien (ai-je|j'ai|ça|ca|coûte|coute|coûtent|coutent|a|m'a|pour|est-ce|était|etait|je|vais-je)
    - (c'est|à|a|fait|payé|paye) combien
    - (total|prix|montant|coût|cout|coûte|coute|coûtent|coutent|coûté|coute|tarif|débité|debite)
    - frais (de port|de livraison|d'envoi|d'expédition|d'expedition)
    - (ai-je|j'ai) (payé|paye)
  shipping:
    - frais (de port|de livraison|d'envoi|d'expédition|d'expedition)
    - (coûte|coute|coûté|coute|pour|prix de|(coût|cout) de) la livraison
  tax:
    - (taxe|taxes|tva)
  discount:
    - (réduction|reduction|remise|promo|coupon|code promo)
  method:
    - quelle carte
    - (moyen|mode) de paiement
    - comment (ai-je|j'ai) (payé|paye|réglé|regle)
    - (payé|paye) (avec|par|comment)
  refund:
    - (remboursement|remboursements|remboursé|rembourse|remboursée|remboursee|mon argent|mon retour)
  deadline:
    - trop tard
    - encore (temps|possible|annuler|l'annuler|retourner|modifier|changer|échanger|echanger|renvoyer)
    - ((jusqu'à|jusqu'a) quand|date limite|dernier jour)
    - combien de temps (ai-je|j'ai|me reste)
  stock:
    - (stock|disponible|disponibles|dispo|disponibilité|disponibilite|rupture|épuisé|epuise|tailles|couleurs|coloris|réassort|reassort)
    - (vendez|proposez)-vous
    - vous (vendez|proposez)
    - (avez-vous|vous avez) (des|un|une|du|le|la|les|encore)
    - existe [t-il|t-elle] en
    - (il vous reste|vous reste-t-il)
  quantity:
    - combien (d'articles|d'exemplaires|en|de (pièces|pieces)|d'unités|d'unites)
  range:
    - (que vendez-vous|ce que vous vendez|vous vendez quoi)
    - votre (catalogue|gamme)
  automated:
    - ((êtes|etes)-vous|vous (êtes|etes)|es-tu|tu es|t'es|c'est|je parle (à|a)) [un|une] [vrai|vraie] (robot|bot|humain|personne|ia|machine|chatbot)
  mine:
    - (mon|ma|mes|notre|nos)
  the:
    - (le|la|l|les|ce|cet|cette|ces|du|de|d)
  it:
    - (il|elle|ils|elles|ça|ca|cela|celle|celui|dedans|l'ai|l'annuler|l'échanger|l'echanger|qu'il|qu'elle)
    - (le|la|les) (recevoir|retourner|renvoyer|suivre)
  past:
    - (j'ai|ai-je|qu'ai-je|j'avais|l'ai|était|etait|étaient|etaient|été|ete|coûté|coute)
  general:
    - (en (général|general)|généralement|generalement|d'habitude|habituellement|normalement|politique)
    - (livrez|acceptez|proposez|expédiez|expediez|faites|utilisez)-vous
    - vous (livrez|acceptez|proposez|expédiez|expediez|faites)
    - combien de temps (prend|faut|dure|met|pour)
    - comment (faire|puis-je|(ça|ca) marche|fonctionne|fonctionnent)
    - (quels sont|quel est) (vos|les|le) (délais|delais|délai|delai)
    - (prend|dure|met) combien de temps
  hypothetical:
    - si (je|j'ai|j'annule|mon|ma|le|la|un|une|ça|ca|jamais)
    - que se passe-t-il
    - (il se passe quoi|(ça|ca) se passe comment)
  whatAbout:
    - (et|et pour|qu'en est-il|pareil pour)
  opener:
    - (où|ou|ou|quand|quel|quelle|quels|quelles|qui|que|quoi|pourquoi|comment|combien|qu'est|qu'y|qu'ai|est-ce|(à|a) quelle|c'est quoi|c'est combien)
    - (puis-je|ai-je|vais-je|peux-tu|pouvez-vous|pourriez-vous|avez-vous|vendez-vous|est-il|y a-t-il|je peux|vous avez)
    - (dites|donnez|montrez|envoyez|indiquez|rappelez)-moi
    - (annuler|annulez|retourner|échanger|echanger|modifier|changer|suivre|voir)
    - je (veux|voudrais|souhaite|souhaiterais)
    - (j'aimerais|j'ai besoin)
    - juste savoir
  joiner:
    - (et|aussi|mais|au fait|par ailleurs)
  contrast:
    - (mais|pourtant|cependant|alors que|sauf|au lieu de)
  reported:
    - (été|ete|est|bien|déjà|deja|j'ai|avez|elle) (annulé|annule|annulée|annulee|retourné|retourne|retournée|retournee|remboursé|rembourse|remboursée|remboursee)
  aside:
    - (exactement|actuellement|environ|(à|a) peu (près|pres)|déjà|deja|encore|juste|bien|donc|au juste|utilisé|utilise|utilisée|utilisee|se trouve)
  hedge:
    - (si|s'il|sinon|au cas (où|ou)|(à|a) moins)
    - (peut-(être|etre)|j'hésite|j'hesite|failli|je pensais|j'envisage)
    - (m'a dit|dit que|disant|(paraît|parait)|(allez|va|veut|voulait) annuler)
    - (qui a|pourquoi)
    - ((la|le|les) (garde|garder)|c'est bon)
  idiom:
    - si [c'est] [encore] possible
    - s'il (vous|te) (plaît|plait)
    - si (vous (pouvez|pouviez)|tu peux|je peux)
  abilities:
    - que (peux-tu|pouvez-vous|sais-tu) faire
    - (tu peux|vous pouvez) faire quoi
  otherAddress:
    - facturation
    - ancienne adresse (est|était|etait)

router:
  scripts: [Latin]
  letters: àâçèêëîïôùûœ
  international: ok | okay | id | email | mail | sku
  emailAt: arobase
  emailDot: point
  lookalikes: |
    commence | commerce | commode | demande | amande | colle | colin | coloris | annuel | annuelle
    détour | detour | autour | contour | suite | survie | livret | lièvre | lievre | litre | libre
    argenté | argente | mardi | marché | marche | verre | verte | table | lampe | tasse | veste | tente
    chaise | montre | porte | poche | robe | pull | sac | casque | rouge | noire | blanche | tapis
    gants | laine | coton | manche | drap | parka | carré | carre
  concepts:
    order: |
      commande | colis | paquet | achat | cde | cmd | comande | ma livraison | mon envoi | numéro de commande
      numero de commande
    orders: |
      commandes | achats | tout ce que j'ai commandé | tout ce que j'ai commande | tout ce que j'ai acheté
      tout ce que j'ai achete
    item: |
      article | articles | produit | produits | marchandise
    bought: |
      commandé | commandée | commandee | commandées | commandees | commandés | acheté | achete | achetés
      achetes | achetée | achetee | j'ai commandé | j'ai commande | j'ai acheté | j'ai achete
      ai-je commandé | ai-je commande | ai-je acheté | ai-je achete | qu'ai-je commandé | qu'ai-je commande
      qu'ai-je acheté | qu'ai-je achete | passé commande | passe commande | passé une commande
      passe une commande | passé ma commande | passe ma commande | passées | passees
    history: |
      historique | précédentes | precedentes | précédents | precedents | anciennes | liste | lister
      toutes mes | tous mes | dernières | dernieres | derniers achats | récentes | recentes | récents
      recents | jusqu'ici
    spend: dépensé | depense | dépenses | depenses
    email: |
      mon mail est | mon email est | mon e-mail est | mon adresse mail est | mon adresse email est
      mon adresse e-mail est
    track: |
      suivi | suivre | tracking | localiser | numéro de suivi | numero de suivi | lien de suivi
      en transit | en route | en cours de livraison | date de livraison | date d'arrivée | date d'arrivee
      transporteur | livreur | où est-elle | ou est-elle | où est-il | ou est-il | où elle est
      ou elle est | où il est | ou il est
    arrive: |
      arrive | arriver | arrivé | arrivées | arrivees | arrivés | arrives | arrivée | arrivee | arrivera
      arriveront | arrivent | livré | livre | livrées | livrees | livrés | livres | livrée | livree
      parvenu | parvenue
    ship: |
      expédition | expedition | expédié | expedie | expédiées | expediees | expédiés | expedies | expédiée
      expediee | expédier | expedier | expédiez | expediez | livraison | livraisons | livrer | livrez
      envoyé | envoye | envoyés | envoyes | envoyée | envoyee | envoyer | envoyez | envoi | parti | partie
    late: |
      retard | retardé | retarde | retardée | retardee | bloqué | bloque | bloquée | bloquee | perdu
      perdue | égaré | egare | trop long | si long | longtemps | aurait dû | aurait du | devait
      trop de temps | autant de temps
    hurry: |
      accélérer | accelerer | plus vite | plus tôt | plus tot | plus rapidement | avancer | reporter
    contents: |
      total | contenu | contient | contenait | détail | detail | détails | details | récapitulatif
      recapitulatif | dedans
    cancel: |
      annuler | annulez | annule | j'annule | annulé | annulées | annulees | annulés | annules | annulée
      annulee | annulation | anuler
      supprimer la commande | supprimez la commande | supprimer ma commande | supprimez ma commande
    unwanted: |
      changé d'avis | change d'avis | n'en veux plus | ne la veux plus | ne le veux plus | ne les veux plus
      veux plus de | plus besoin | par erreur | en double | ne me plaît pas | ne me plait pas
      pas satisfait | pas satisfaite
    address: |
      adresse | adresse de livraison | adresse de facturation | adresses | addresse | code postal | rue
      destinataire | lieu de livraison | destination
    redirect: |
      rediriger | réexpédier | reexpedier | ailleurs | autre adresse | nouvelle adresse | autre endroit
      à mon bureau | a mon bureau | à mon travail | a mon travail | chez mes parents
    return: |
      retour | retours | retourner | renvoyer | renvoi | rendre | échange | echange | échanges | echanges
      échanger | echanger | échangez | echangez | remplacer | remplacement | étiquette de retour
      etiquette de retour | bon de retour | changer de taille | changer de couleur | changer la taille
      changer la couleur | me rétracter | me retracter | renvoie | renvoies | je retourne | je rends
    returned: |
      retourné | retourne | retournés | retournes | retournée | retournee | renvoyé | renvoye | renvoyés
      renvoyes | renvoyée | renvoyee | mon retour
    refund: |
      remboursement | remboursements | rembourser | remboursez | être remboursé | etre rembourse
      être remboursée | etre remboursee | récupérer mon argent | recuperer mon argent
      rendez-moi mon argent | dédommagement | dedommagement
    refunded: |
      remboursé | rembourse | remboursés | rembourses | remboursée | remboursee | recrédité | recredite
      recréditée | recreditee | crédité | credite | créditée | creditee
    damaged: |
      cassé | casse | cassées | cassees | cassés | casses | cassée | cassee | abîmé | abime | abîmées
      abimees | abîmés | abimes | abîmée | abimee | endommagé | endommage | endommagées | endommagees
      endommagés | endommages | endommagée | endommagee | déchiré | dechire | déchirées | dechirees
      déchirés | dechires | déchirée | dechiree | défectueux | defectueux | défectueuse | defectueuse
      défaut | defaut | fissuré | fissure | fissurée | fissuree | brisé | brise | brisée | brisee | écrasé
      ecrase | écrasée | ecrasee | troué | troue | trouée | trouee | fuit | en panne | ne fonctionne pas
      ne fonctionne plus | ne marche pas | ne marche plus | mauvaise qualité | mauvaise qualite
    misfit: |
      trop petit | trop petites | trop petits | trop petite | trop grand | trop grandes | trop grands
      trop grande | trop serré | trop serre | trop serrées | trop serrees | trop serrés | trop serres
      trop serrée | trop serree | trop court | trop courtes | trop courts | trop courte | trop large
      trop larges | ne me va pas | ne me vont pas | ne me convient pas | ne convient pas | mauvaise taille
      mauvaise couleur | mauvais article | mauvais produit | pas la bonne taille | autre taille
      taille au-dessus | taille en dessous | non conforme
    human: |
      humain | humains | être humain | etre humain | conseiller | conseillers | conseillère | conseillere
      agent | opérateur | operateur | opératrice | operatrice | vraie personne | personne réelle
      personne reelle | une personne | responsable | service client | service clients | service clientèle
      service clientele | service après-vente | service apres-vente | sav | votre équipe | votre equipe
      rappelez-moi | appelez-moi | être rappelé | etre rappele | être rappelée | etre rappelee
      réclamation | reclamation | vous appeler | vous joindre | vous contacter | votre numéro
      votre numero
    bot: |
      bot | robot | robots | un robot | un bot | chatbot | machine | ia | automatique | automatiques
    policy: |
      politique | conditions | cgv | règles | regles | garantie | garanties | garanti | délai de retour
      delai de retour | délai de rétractation | delai de retractation | droit de rétractation
      droit de retractation | éligible | eligible | horaires | heures d'ouverture | ouvert | ouverts
      confidentialité | confidentialite | douane | remboursable | minimum de commande | quels cas
    payment: |
      paiement | paiements | payer | régler | regler | paypal | carte bancaire | carte bleue | cb
      virement | chèque | cheque | apple pay | klarna | plusieurs fois | trois fois | moyen de paiement
      moyens de paiement | mode de paiement | modes de paiement
    fee: |
      frais | frais de port | frais de livraison | frais d'envoi | frais de retour | gratuit | gratuits
      gratuite | offerte | tarif | tarifs | tva | qui paie | coûte la livraison | coute la livraison
    shopping: |
      acheter | commander | vendez | stock | en stock | rupture | taille | tailles | couleur | couleurs
      matière | matiere | réduction | reduction | remise | promo | code promo | soldes | panier | catalogue
      boutique | magasin | marque | imperméable | impermeable | lavable | compatible | cadeau
    service: |
      mot de passe | connecter | connexion | facture | newsletter | désabonner | desabonner | désinscrire
      desinscrire | abonnement | fidélité | fidelite | carte cadeau | emballage cadeau | débité deux fois
      debite deux fois | adresse mail | adresse email | adresse e-mail | numéro de téléphone
      numero de telephone | quantité | quantite | ajouter | rajouter | retirer | enlever | supprimer
    status: |
      statut | état | etat | avancement | nouvelles | où en est | ou en est | où en sont | ou en sont
      en cours | préparation | preparation | traité | traite | traitée | traitee | validé | valide | validée
      validee | confirmé | confirme | confirmée | confirmee | effectué | effectue | pris en compte
      prise en compte | prête | prete
    see: |
      voir | vois | vérifier | verifier | consulter | afficher | affiche | affichez | montrer | montrez
      montre-moi | savoir | connaître | connaitre | trouver | trouve | retrouver | dire | dites-moi
      indiquer | indique | apparaît | apparait | info | infos | information | informations
    receive: |
      recevoir | reçu | recu | reçues | recues | reçus | recus | reçue | recue | reçois | recois | recevrai
      réception | reception | obtenir
    waiting: |
      attends | j'attends | j'attend | attendre | attente | prévu | prevu | prévue | prevue | promis
      demandé
    missing: manque | manquant | manquante | rien | aucune trace | introuvable | disparu
    change: |
      changer | change | changez | changement | modifier | modifie | modifiez | modification | corriger
      rectifier | mettre à jour | mettre a jour | à la place | a la place
    wrong: |
      mauvais | mauvaise | erreur | trompé | trompe | trompée | trompee | incorrect | incorrecte | erroné
      errone | erronée | erronee | fausse | ancienne | oublié | oublie | pas la bonne
    moved: déménagé | demenage | déménagement | demenagement | déménager | demenager
    money: |
      argent | montant | somme | euro | euros | payé | paye | payée | payee | prix | coûte | coute | coûté
    account: compte | relevé | releve | banque | bancaire | carte | profil
    someone: |
      quelqu'un | personne | assistance | support | équipe | equipe | membre
    talk: |
      parler | parle | discuter | contacter | joindre | appeler | passez-moi | passe-moi | en relation
      transférer | transferer | transférez | transferez
    greeting: |
      bonjour | bonsoir | salut | coucou | bjr | slt | allô | allo | ça va | ca va | comment ça va
      comment ca va | comment allez-vous | comment vas-tu | au revoir | bonne journée | bonne journee
      bonne soirée | bonne soiree | bonne nuit | à bientôt | a bientot | cordialement
    thanks: |
      merci | mrc | remercie | merci beaucoup | merci bien | merci pour | merci d'avance | merci infiniment
      parfait | super | génial | genial | nickel | top | impeccable | gentil | c'est tout | ce sera tout
    period: |
      mois | semaine | semaines | jours | année | annee | ce mois | ce mois-ci | cette semaine | cette année
      cette annee | mois dernier | mois passé | mois passe | semaine dernière | semaine derniere
      semaine passée | semaine passee | l'année dernière | l'annee derniere | l'année passée | l'annee passee
      l'an dernier | derniers jours | derniers mois | dernières semaines | dernieres semaines | trimestre
      hier | récemment | recemment | depuis | janvier | février | fevrier | mars | avril | mai | juin
      juillet | août | aout | septembre | octobre | novembre | décembre | decembre | cet été | cet ete
      cet hiver
    latest: |
      dernier | dernière | derniere | récent | recent | récente | recente | plus récente | plus recente
      actuelle | récemment | recemment
    place: |
      international | l'étranger | l'etranger | pays | outre-mer | dom-tom | corse | france | belgique
      suisse | luxembourg | canada | québec | quebec | europe | allemagne | espagne | italie | royaume-uni
      états-unis | etats-unis | maroc | algérie | algerie | tunisie | réunion | reunion | guadeloupe
      martinique | australie | japon | chine
    offer: |
      proposez | acceptez | accepté | accepte | acceptées | acceptees | acceptés | acceptes | faites-vous
      livrez | disponible | disponibles | dispo | option | options | mode | modes | moyens | express
      standard | point relais
    off_topic: |
      météo | meteo | quel temps | blague | devinette | poème | poeme | dissertation | devoirs | horoscope
      loto | président | president | élection | election | élections | elections | capitale | qui a gagné
      qui a gagne | qui a inventé | qui a invente | qui a écrit | qui a ecrit | bourse | bitcoin
      un vol pour | hôtel | hotel | restaurant | taxi | traduis | traduire | recette | équation | equation
      chanson | quelle heure est-il
    where: |
      où | où est | ou est | où sont | ou sont | où se trouve | ou se trouve | où en est | ou en est
      où en sont | ou en sont
      il est ou | elle est ou | ils sont ou | est passé où | est passe ou
    when: quand | quel jour | quelle date | dans combien de temps
    how: |
      comment | comment faire | sais pas | procédure | procedure | démarche | demarche | marche à suivre
      marche a suivre
    question: |
      quel | quels | quelle | quelles | quoi | qu'est-ce | qu'y | qu'ai | pourquoi | combien | y a-t-il
      expliquer
    duration: |
      combien de temps | combien de jours | délai | delai | délais | delais | délai de livraison
      delai de livraison | délais de livraison | delais de livraison | en général | en general
      généralement | generalement | habituellement | prend | en moyenne
    if: |
      si je | si jamais | si ça | si ca | si elle | si le produit | si l'article | sinon | en cas de
      au cas où | au cas ou | que se passe-t-il
      il se passe quoi si
    want: |
      veux | voudrais | voulais | souhaite | souhaiterais | j'aimerais | aimerais | désire | desire
      besoin | demande | demander | j'exige | préfère | prefere | donnez-moi | lancer | merci de
    unable: |
      impossible | n'arrive pas à | n'arrive pas a | arrive pas à | arrive pas a | peux pas à | peux pas a
      peux pas | problème | probleme | problèmes | problemes | souci | inutile | ne m'aidez pas
    done: annulé | annulée | annulee | merci pour | merci d'avoir
    okay: |
      ok | okay | d'accord | entendu | compris | très bien | tres bien | ça marche | ca marche | c'est noté
      c'est note
    yet: encore | toujours | tjrs | déjà | deja | il y a
    not: pas | jamais | non | aucun | aucune
    refuse: |
      veux pas | souhaite pas | demande pas | voulais pas | ne pas | pas besoin | pas la peine
      surtout pas | sans | au lieu | plutôt que | plutot que | n'annulez | n'annule | ne changez pas
      ne modifiez pas | pas à un | pas a un | veux plus | souhaite plus
      veux rien | souhaite rien
    withdrawn: |
      pas nécessaire | pas necessaire | n'est pas nécessaire | n'est pas necessaire | n'est plus nécessaire
      n'est plus necessaire
    restart: |
      je | svp | stp | juste | seulement | simplement | donc | car | parce que | pouvez | pourriez
      dites-moi | donnez-moi | passez-moi
    and: et | aussi | mais | ensuite | également | egalement | au fait | par ailleurs
    pronoun: |
      elle | elles | ils | ça | ca | cela | celui | celle | qu'elle | l'annuler | l'échanger | l'echanger
      où est-elle | ou est-elle | où est-il | ou est-il | où elle est | ou elle est | où il est | ou il est
    context: |
      et pour | qu'en est-il | l'autre | les autres | celle-là | celle-la | celle-ci | celui-là | celui-la
      celui-ci | la première | la premiere | le premier | la deuxième | la deuxieme | la troisième
      la troisieme | la quatrième | la quatrieme | la cinquième | la cinquieme | le deuxième | le deuxieme
      le troisième | le troisieme | le quatrième | le quatrieme | le cinquième | le cinquieme | la seconde
      la précédente | la precedente | la suivante | la même | la meme | celle d'avant | cette commande
      les deux | le reste | pareil
    pointer: |
      l'autre | celle-là | celle-la | celle-ci | celui-là | celui-la | celui-ci | la première | la premiere
      le premier | la deuxième | la deuxieme | la troisième | la troisieme | la quatrième | la quatrieme
      la cinquième | la cinquieme | le deuxième | le deuxieme | le troisième | le troisieme | le quatrième
      le quatrieme | le cinquième | le cinquieme | la seconde | la précédente | la precedente | la suivante
      celle d'avant
    mine: mon | ma | mes | notre | nos
    filler: |
      je | j | j'ai | j'en | j'avais | me | m | m'a | m'avez | m'en | moi | mon | ma | mes | nous | notre
      nos | on | vous | votre | vos | tu | te | toi | ton | ta | il | le | la | les | l | lui | un | une
      des | du | de | d | au | aux | à | a | en | y | ce | c | c'est | c'était | c'etait | cet | cette | ces
      ci | là | se | s | s'est | son | sa | ses | ne | n | n'ai | n'a | n'est | n'ont | n'y | n'en | n'avez
      t | que | qu | qu'il | qu'on | qui | ou | si | s'il | est | est-ce | es | suis | sont | êtes | etes
      était | etait | étaient | etaient | été | ete | être | etre | sera | serai | seront | serait | soit
      ai | as | avez | avons | ont | avait | avoir | eu | va | vais | vont | allez | fait | faire | faut
      dois | doit | devrait | peux | peut | puis | pouvez | pourriez | pourrais | possible | pour | par
      avec | dans | sur | chez | vers | contre | entre | concernant | sujet | propos | avant | après | apres
      ici | maintenant | aujourd'hui | tout | tous | toute | toutes | très | tres | bien | bon | beaucoup
      vraiment | plus | peu | alors | finalement | plutôt | plutot | oui | ouais | ok | ah | oh | euh | ben
      voilà | voila | svp | stp | s'il vous plaît | s'il vous plait | s'il te plaît | s'il te plait
      veuillez | madame | monsieur | désolé | desole | désolée | desolee | pardon | excusez | aide | aider
      m'aider | aidez | question | réponse | reponse | chose | quelque | temps | jour | numéro | numero
      nouveau | urgent | vite | rapide | rapidement | immédiatement | immediatement | tout de suite | passé
      passe | passée | passee | viens | donner | mettre | mis | vrai | vraie | procéder | proceder | procédez
      procedez | effectuer | bcp | jai | cest | kan | prie | bien vouloir
  examples:
    order_status: |
      Où est ma commande ? | ou est mon colis | où en est ma commande | suivi de commande
      je voudrais suivre mon colis | Voir la commande A-2210 | statut de la commande 558812
      ma commande a-t-elle été expédiée | quand vais-je recevoir mon colis | elle arrive quand
      je n'ai toujours pas reçu ma commande | mon colis est en retard | des nouvelles de ma livraison
      avez-vous un numéro de suivi | quand est-ce que je serai livré | que contient la commande A-3001
      j'ai commandé une lampe, où est-elle | et l'autre ? | ma commande est bien validée ?
    order_history: |
      Mes commandes récentes | mes commandes | historique de mes achats | voir mes dernières commandes
      montrez-moi mes commandes du mois dernier | qu'est-ce que j'ai acheté en mars
      la liste de mes commandes | combien de commandes ai-je passées | combien j'ai dépensé cette année
      mes achats depuis janvier | mes anciennes commandes | tout ce que j'ai commandé chez vous
      commandes des 30 derniers jours | et le mois dernier ? | en juillet
    refund_status: |
      État de mon remboursement | où en est mon remboursement | quand serai-je remboursé
      quand vais-je être remboursée | je n'ai pas reçu mon remboursement | toujours pas remboursé
      j'attends mon remboursement | où est mon argent | avez-vous reçu mon retour
      le remboursement n'apparaît pas sur mon compte | j'ai renvoyé le colis et je n'ai pas été remboursée
      la commande A-2210 a-t-elle été remboursée | suivi du remboursement
      des nouvelles de mon remboursement | le remboursement a été effectué ?
    return_or_refund: |
      Retourner ou échanger un article | Retour avec remboursement
      Retourner des articles de la commande A-2210 | Échanger des articles de la commande A-2210
      Remplacer des articles de la commande A-2210 | je veux faire un retour
      je souhaite renvoyer ma commande | je voudrais être remboursé | remboursez-moi
      je demande un remboursement | c'est trop petit, je veux l'échanger | échanger contre une autre taille
      ça ne me va pas | je veux rendre ces chaussures | il me faut une étiquette de retour
      puis-je retourner ma commande
    cancel_order: |
      Annuler une commande | Annuler la commande A-2210 | je veux annuler ma commande
      annulez ma commande svp | annulation de commande | je souhaite annuler mon achat
      merci d'annuler la commande 77120 | puis-je encore annuler ma commande | est-il possible de l'annuler
      j'ai commandé par erreur | j'ai changé d'avis, annulez | je n'en veux plus
      je ne veux plus de cette commande | je ne veux plus de mon colis | annule ma dernière commande
      commande passée en double, à annuler | comment annuler ma commande
    change_address: |
      Modifier l'adresse de livraison | Modifier l'adresse de la commande A-2210
      je veux changer mon adresse | changement d'adresse | je me suis trompé d'adresse
      l'adresse est incorrecte | j'ai déménagé | pouvez-vous livrer à une autre adresse
      envoyez-le à ma nouvelle adresse | corriger le code postal
      j'ai mis la mauvaise adresse sur ma commande | mettre à jour mon adresse de livraison
      faire livrer mon colis ailleurs | il y a une erreur dans l'adresse
      puis-je changer l'adresse de ma commande
    policy_question: |
      quelle est votre politique de retour | combien de temps ai-je pour retourner un article
      les retours sont-ils gratuits | quels sont les frais de port | combien coûte la livraison
      quels sont vos délais de livraison | livrez-vous en Belgique | vous livrez à l'étranger ?
      quels moyens de paiement acceptez-vous | peut-on payer en plusieurs fois | y a-t-il une garantie
      quels sont vos horaires | combien de temps prend un remboursement en général
      conditions d'annulation | proposez-vous la livraison express
    human_agent: |
      Parler à un conseiller | je veux parler à quelqu'un | un humain svp | conseiller
      passez-moi une vraie personne | service client | je voudrais joindre le sav
      mettez-moi en relation avec un agent | je veux parler à un responsable | rappelez-moi
      comment vous contacter | je ne veux pas parler à un robot | quelqu'un peut m'aider
      je veux faire une réclamation | un opérateur s'il vous plaît
    greeting_or_thanks: |
      bonjour | bonsoir madame | salut | coucou, ça va ? | bonjour, j'ai une question | merci
      merci beaucoup | merci pour votre aide | je vous remercie | super, merci | parfait | d'accord
      ok merci, c'est tout | au revoir | bonne journée | merci pour le remboursement
    out_of_scope: |
      quel temps fera-t-il demain | raconte-moi une blague | écris un poème | qui a gagné le match
      quelle est la capitale du Pérou | trouve-moi un restaurant | traduis chat en anglais
      quelle heure est-il | aide-moi pour mes devoirs | une recette de crêpes
      faut-il investir dans le bitcoin | pourquoi le ciel est bleu | ma voiture ne démarre pas
      où vivent les pingouins | comment obtenir un passeport
    uncovered: |
      vous l'avez en bleu ? | la veste est-elle imperméable | quelle taille choisir
      quand sera-t-il en stock | vendez-vous des piles | combien coûte le rouge | mon code promo est refusé
      j'ai oublié mon mot de passe | supprimer mon compte | changer mon adresse mail
      je voudrais la facture de ma commande | j'ai été débité deux fois | ajouter un article à ma commande
      je veux modifier ma commande | j'ai un problème | annuler mon abonnement
