# Spanish, for Spain and Latin America, with "usted". en.yaml explains each section.
# A name of an item has no known gender or number, so no article or adjective agrees with it.

space: " "

says:
  greeting: "¡Hola{% if name %}, {{ name }}{% endif %}! {% if shop %}Le atiende {{ shop }}. {% endif %}¿En qué puedo ayudarle?"
  welcome: "De nada. Aquí estoy si necesita algo más."
  outOfScope: "Lo siento, esta tienda no puede ayudarle con eso. Esto es lo que puedo hacer."
  unclear: "No he encontrado respuesta a eso. Puedo ponerle en contacto con una persona o ayudarle con una de estas opciones."
  otherLanguage: "Lo siento, solo puedo atenderle en {{ languages }}. ¿Quiere hablar con una persona?"
  didNotCatch: "Disculpe, no le he entendido."
  fileReceived: "Gracias, lo he guardado con esta conversación. Yo no puedo verlo, pero nuestro equipo sí. ¿De qué se trata?"
  fileForPerson: "Gracias, he guardado lo que ha enviado. Yo no puedo verlo, pero nuestro equipo sí. ¿Quiere que avise a una persona?"
  fileKept: "Gracias, lo he guardado para nuestro equipo. ¿Podría responder también a mi pregunta anterior?"
  stopped: "De acuerdo. ¿En qué más puedo ayudarle?"

  handedOff: "He avisado a nuestro equipo, y una persona le responderá aquí. Podrá ver este chat, así que no tendrá que explicarlo de nuevo."
  handedOffInOutage: "Ahora mismo no podemos acceder a nuestros sistemas de pedidos, así que he avisado a nuestro equipo, y una persona le responderá aquí."

  placeInQueue: "Ocupa el puesto {{ place }} en la cola."
  closedUntil: "Nuestro equipo no está disponible hasta el {{ moment }}."
  nobodyAvailable: "En este momento no hay nadie de nuestro equipo disponible."
  takingLonger: "Disculpe, nuestro equipo está tardando más de lo habitual en responder."
  askForReplyEmail: "Déjenos su correo electrónico y podremos escribirle si tiene que irse."
  replyByEmail: "Si tiene que irse, le enviaremos la respuesta a {{ email }}."
  emailNoted: "Nuestro equipo verá {{ email }} como su dirección de contacto."
  confirmEmail: "¿Quiere que le respondamos a {{ email }}{% if current %} en lugar de a {{ current }}{% endif %}?"
  useThatEmail: "Sí, usar ese correo"
  notThatEmail: "No, ese correo no"
  emailKept: "Mantendremos {{ email }} como su correo."
  emailWithdrawn: "No le enviaremos correos{% if email %} a {{ email }}{% endif %} sobre este chat."
  emailAgain: "Las respuestas aparecerán aquí. Si las quiere por correo electrónico, escriba la dirección."
  retypeEmail: "No he podido leer ese correo electrónico. Por favor, escríbalo de nuevo, sin nada más."
  secretHidden: "Por su seguridad, hemos ocultado, sin guardarlo, lo que parecía una contraseña o los datos de una tarjeta. Aquí nunca los necesitamos, así que le rogamos que no los envíe."
  botMeanwhile: "Mientras tanto, puede volver con el asistente sin perder su turno."
  backWithBot: "Está de nuevo con el asistente y conserva su turno en la cola. ¿En qué puede ayudarle?"
  askForRating: "Esta conversación está resuelta. ¿Qué le ha parecido la atención?"
  thanksForRating: "Gracias por su valoración."
  emailSubject: "Respuesta de atención al cliente{% if shop %} de {{ shop }}{% endif %}"
  emailQuote: "Usted escribió:"
  emailFooter: "Para continuar la conversación, vuelva a abrir el chat en nuestro sitio web."
  mailReceived: "Gracias por su correo. Una persona de nuestro equipo lo leerá y le responderá."
  mailAutomatic: "{% if shop %}Esta es una respuesta automática de {{ shop }}.{% else %}Esta es una respuesta automática.{% endif %} Para contactar con nuestro equipo, responda y pida hablar con una persona."
  mailOrder: "Pedido {{ order }}: {{ status }}"
  mailTotal: "Importe total: {{ amount }}"
  mailSource: "Página de ayuda: {{ title }}{% if url %}\n{{ url }}{% endif %}"
  mailUseLink: "Todavía no ha cambiado nada. No podemos aceptar una confirmación por correo, así que use el enlace de abajo."
  mailConfirm: "Para confirmar o rechazar, abra esta página antes del {{ moment }}:\n{{ link }}\n\nSi no lo ha solicitado, no tiene que hacer nada."
  answersByMail: "Hemos recibido una respuesta por correo, así que nuestro equipo contestará por correo y no aquí."
  pageConfirm: "Confirmar"
  pageDecline: "No, dejarlo así"
  pageConfirmed: "Su solicitud está confirmada"
  pageOutcome: "Le enviamos el resultado por correo."
  pageDeclined: "{% if order %}El pedido {{ order }} se queda como está{% else %}No ha cambiado nada{% endif %}"
  pageExpired: "Este enlace ya no es válido"
  pageAskAgain: "Si aún desea el cambio, responda a nuestro correo."

  fromBackup: "Nuestro sistema principal de pedidos no responde, así que he usado la copia de seguridad del {{ moment }} ({{ age }})."
  fromSomeBackup: "Estos datos proceden de una copia de seguridad del {{ moment }} ({{ age }})."
  olderHidden: "Puede que falten pedidos antiguos, porque solo puedo ver los recientes."
  outOfSight: "No he encontrado el pedido {{ order }} con sus datos entre los pedidos que puedo ver. Por favor, revise los datos. Si es un pedido antiguo, una persona puede buscarlo."
  listOutOfSight: "No veo ningún pedido suyo{% if period %} {{ period }}{% endif %}, pero no tengo acceso a todos. Envíeme un número de pedido o pida hablar con una persona."
  backAfterMaintenance: "Está en mantenimiento y debería volver a funcionar el {{ moment }}."
  listMayBeIncomplete: "Puede que falten los pedidos más recientes."

  tracking: "{% if number %}El número de seguimiento{% if carrier %} de {{ carrier }}{% endif %}{% if order %} para el pedido {{ order }}{% endif %} es {{ number }}{% if url %}, y puede seguir el envío en {{ url }}{% else %}.{% endif %}{% elsif url %}Puede seguir el {% if order %}pedido {{ order }}{% else %}envío{% endif %}{% if carrier %} con {{ carrier }}{% endif %} en {{ url }}{% else %}El transportista{% if order %} del pedido {{ order }}{% endif %} es {{ carrier }}.{% endif %}"
  allOnRecord: "Es todo lo que me consta. Si no responde a su pregunta, una persona puede revisarlo."
  whichOrder: "¿A qué pedido se refiere?"
  seeOrder: "Ver el pedido {{ order }}"
  askIfOrder: "¿Se refiere quizá al pedido {{ order }}?"
  askForOrderAndEmail: "¿Cuál es el número de pedido y con qué correo electrónico se hizo? Con esos datos puedo buscarlo."
  askForOrder: "¿Cuál es el número de pedido?"
  askForEmail: "¿Con qué correo electrónico se hizo el pedido {{ order }}?"
  notFound: "No he encontrado el pedido {{ order }} con sus datos. Por favor, revíselos e inténtelo de nuevo."
  unconfirmed: "Ahora mismo no puedo comprobar el pedido {{ order }}. Inténtelo de nuevo en un momento o pida hablar con una persona."
  tooManyAttempts: "Ha habido demasiados intentos. Inicie sesión, inténtelo de nuevo en 15 minutos o pida hablar con una persona."
  signInExpired: "Su sesión ha caducado. Vuelva a iniciar sesión para ver sus pedidos."
  signInForHistory: "Inicie sesión para ver su historial de pedidos. También puedo buscar un pedido concreto con su número y el correo electrónico."

  period: "{% if from == to %}del {{ from }}{% else %}entre el {{ from }} y el {{ to }}{% endif %}"
  periodUntil: "hasta el {{ to }}"
  history: "He encontrado {{ count }} {{ count | plural: one: 'pedido', other: 'pedidos' }}{% if item %} con «{{ item }}»{% elsif hasItem %} con ese artículo{% endif %}{% if period %} {{ period }}{% elsif hasItem == false %} en total{% endif %}:"
  historyLine: "• {{ order }}{% if day %} · {{ day }}{% endif %}{% if total %} · {{ total }}{% endif %} · {{ status }}{% if items %} · {{ items }}{% endif %}"
  noOrders: "No veo ningún pedido {% if period %}{{ period }}{% else %}en su cuenta{% endif %}."
  listUnconfirmed: "Ahora mismo no puedo comprobar sus pedidos{% if period %} {{ period }}{% endif %}. Inténtelo de nuevo en un momento o pida hablar con una persona."
  more: "Pedidos anteriores que no se muestran: {{ count }}. Indique un periodo más corto para verlos."
  undated: "Pedidos sin fecha registrada, que no he podido situar en un periodo: {{ count }}."

  refund: "Se registró un reembolso{% if amount %} de {{ amount }}{% endif %}{% if order %} para el pedido {{ order }}{% endif %}{% if day %} el {{ day }}{% endif %}."
  noRefundOn: "Por ahora no consta ningún reembolso {% if order %}del pedido {{ order }}{% else %}de ese pedido{% endif %}."
  refundsUnconfirmed: "No puedo confirmar ningún reembolso con los pedidos que veo. Envíeme el número de pedido y lo comprobaré."
  noRefunds: "No veo ningún reembolso ni devolución en sus pedidos recientes."

  fromArticle: "De nuestra página de ayuda «{{ title }}»:\n{{ text }}"
  notMentioned: "No veo que ahí se mencione «{{ topic }}»."
  underHeading: "Sobre «{{ heading }}»: {{ text }}"
  subheading: "{{ heading }} ({{ above }})"
  noArticle: "No lo he encontrado en nuestros artículos de ayuda. ¿Quiere que avise a una persona?"

  refundOwed: "Se le debe un reembolso de {{ amount }} por el pedido {{ order }} desde el {{ day }}. Aún no me consta que se haya pagado."

  askReturnOrExchange: "¿Prefiere una devolución con reembolso o un cambio por otra talla u otro color?"
  askForReason: "¿Cuál es el motivo de la cancelación?"
  askForAddress: "¿Cuál es la nueva dirección para el pedido {{ order }}? Indique la calle, la localidad y el código postal."
  askIfAddress: "He entendido que la nueva dirección del pedido {{ order }} es: {{ address }}. ¿Es correcta? Si no, envíela de nuevo corregida."
  askForCity: "¿En qué localidad está?"
  askForRegion: "¿En qué provincia o estado?"
  notInCountry: "Eso no parece válido para este país."
  askForPostalCode: "¿Y el código postal?"
  askForMoreItems: "Por ahora tengo: {{ items }}. ¿Algo más del pedido {{ order }}? Por favor, inclúyalo todo en esta solicitud."
  askForQuantity: "{{ item }}: ¿cuántas unidades?"
  askForVariant: "{{ item }}: ¿qué opción quiere en su lugar?"
  noOtherVariant: "{{ item }}: ahora mismo no hay existencias en otra talla ni en otro color."

  pleaseConfirm: "Por favor, revise los datos y confirme. No cambiará nada hasta que lo haga."
  canChange: "{% case kind %}{% when 'cancel_order' %}Puedo cancelar el pedido {{ order }}.{% when 'change_address' %}Puedo enviar el pedido {{ order }} a esa dirección.{% when 'return_items' %}Puedo iniciar una devolución{% if items %} de {{ items }}{% endif %} del pedido {{ order }}.{% when 'swap_items' %}En el pedido {{ order }}, puedo sustituir {% if items %}{{ items }}{% else %}eso{% endif %} por {{ replacements }}, que tenemos en stock.{% else %}Puedo iniciar un cambio{% if items %} de {{ items }}{% endif %} del pedido {{ order }} por {{ replacements }}, que tenemos en stock.{% endcase %}{% if day %} El último día para solicitarlo es el {{ day }}.{% endif %}"
  useTheCard: "Todavía no ha cambiado nada. {% if request %}Para continuar con «{{ request }}», pulse Confirmar en el resumen o responda «sí».{% else %}Use los botones de cada resumen para confirmar o rechazar.{% endif %}"
  cardStillOpen: "No ha confirmado «{{ request }}», así que no se ha hecho."
  cardItem: "{{ quantity }} × {{ item }}{% if replacement %} → {{ replacement }}{% endif %}"
  cardReason: "Motivo: {{ reason }}"
  cardRefund: "Importe a reembolsar: {{ amount }}"
  cardPayment: "Importe adicional a pagar: {{ amount }}"
  cardSamePrice: "Sin diferencia de precio"
  cardUnpaid: "No consta ningún pago"
  cardRefundUnknown: "Nuestro equipo comprobará lo que se pagó"
  cardDeclined: "De acuerdo. {% if order %}El pedido {{ order }} se queda como está.{% else %}No ha cambiado nada.{% endif %} Dígame si desea otra cosa."
  cardExpired: "Esa solicitud no se confirmó a tiempo, así que {% if order %}el pedido {{ order }} se queda como está{% else %}no ha cambiado nada{% endif %}. Vuelva a pedirlo si aún lo desea."
  cardReplaced: "El resumen anterior ya no es válido."

  queued: "Hemos recibido su solicitud, pero aún no se ha realizado. Le avisaremos aquí en cuanto esté hecha."
  queuedInOutage: "Hemos recibido su solicitud, pero aún no se ha realizado: nuestro sistema principal de pedidos no responde. Lo intentaremos en cuanto vuelva a funcionar y le diremos el resultado."
  awaitingApproval: "Hemos recibido su solicitud. Nuestro equipo tiene que aprobarla primero, y le comunicaremos su decisión."
  approved: "Nuestro equipo ha aprobado la solicitud."
  turnedDown: "Lo sentimos, nuestro equipo ha rechazado esta solicitud{% if order %}, así que el pedido {{ order }} se queda como está{% endif %}.{% if reason %} Motivo: {{ reason }}{% endif %}"
  passedToStaff: "Hemos recibido su solicitud, pero aún no se ha realizado. Nuestro equipo tiene que hacer este cambio manualmente, y le avisaremos cuando esté hecho."
  outcomeUnknown: "No puedo confirmar si su solicitud se ha realizado. Nuestro equipo lo comprobará y le avisaremos. No hace falta que vuelva a pedirlo."
  callDone: "Su solicitud «{{ request }}» se ha realizado."
  changePending: "Hemos recibido su solicitud «{{ request }}», pero aún no se ha realizado."
  refundToFollow: "Le corresponde un reembolso de {{ amount }}. Nuestro equipo está avisado y lo gestionará."
  nothingToRefund: "No nos consta ningún pago de ese pedido. Si ya ha pagado, comuníqueselo a nuestro equipo."
  refundToWorkOut: "Nuestro equipo comprobará lo que ha pagado y calculará el reembolso, si corresponde."
  totalAltered: "Al cambiar la dirección, nuestro sistema de pedidos ha modificado también el total. Nuestro equipo está avisado y lo revisará."
  paymentToFollow: "Queda por pagar una diferencia de {{ amount }}. Nuestro equipo le indicará cómo hacerlo."
  notMade: "Lo siento, ese cambio no se ha realizado."
  staffTold: "Nuestro equipo está avisado."

  changeNeedsStaff: "Yo no puedo hacer ese cambio en el pedido {{ order }}."
  changeClashes: "Primero tiene que completarse una solicitud anterior{% if order %} del pedido {{ order }}{% endif %}."
  pastWindow: "se entregó el {{ day }}, hace más de {{ days }} {{ days | plural: one: 'día', other: 'días' }}"
  stillOnItsWay: "todavía está en camino"
  readyToCollect: "está a la espera de ser recogido"
  alreadyCollected: "ya se ha recogido"
  swappedBefore: "sus artículos ya se sustituyeron una vez, y ese cambio es definitivo"
  sameAddress: "El pedido {{ order }} ya va a esa dirección."
  orderChanged: "el pedido o sus precios ya no coinciden con lo que figuraba en el resumen"
  refundAfterReturn: "El reembolso que le corresponde es de {{ amount }}, y nuestro equipo lo gestionará."
  whatCanChange: "Puedo cancelar un pedido completo, modificar la dirección de entrega, o cambiar o devolver artículos. Para cualquier otra modificación, puede ayudarle nuestro equipo."
  onlyWholeOrders: "Solo puedo cancelar el pedido {{ order }} completo. Para quitar algún artículo, puede ayudarle nuestro equipo."
  withdrawWithStaff: "No puedo retirar una solicitud que ya ha confirmado, pero quizá nuestro equipo sí. ¿Quiere que avise a una persona?"
  noSuchVariant: "{{ item }}: no puedo hacer el cambio a esa opción."
  alreadyCancelled: "El pedido {{ order }} ya está cancelado."
  onceDelivered: "Una vez entregado, puede pedirme {% if isExchange %}un cambio{% else %}una devolución{% endif %}{% if days %} en un plazo de {{ days }} {{ days | plural: one: 'día', other: 'días' }}{% endif %}."
  correction: "Nuestro sistema principal de pedidos vuelve a funcionar, y el pedido {{ order }} ha cambiado respecto a la copia de seguridad que le mostré."
  correctionGone: "Nuestro sistema principal de pedidos vuelve a funcionar, y ya no encuentro en él el pedido {{ order }}. Si no lo esperaba, pida hablar con una persona."

  signInToChange: "Para hacer ese cambio, inicie sesión primero, para que yo sepa que es usted, y vuelva a pedírmelo. Si no puede iniciar sesión, puedo avisar a una persona."
  personToChange: "No puedo hacer ese cambio, porque aquí no puedo comprobar que el pedido es suyo. Nuestro equipo puede ayudarle."
  codeSent: "Antes necesito comprobar que es usted. Si hay algún pedido con el correo {{ email }}, recibirá ahí un código de seis dígitos. Introdúzcalo en un plazo de 10 minutos."
  codeAccepted: "Gracias, el código es correcto."
  codeWrong: "Ese código no es correcto. Le {{ count | plural: one: 'queda', other: 'quedan' }} {{ count }} {{ count | plural: one: 'intento', other: 'intentos' }}."
  codeSpent: "Ese código no se puede usar. Si necesita uno nuevo, vuelva a solicitar el cambio."
  tooManyCodes: "Se han enviado demasiados códigos. Inicie sesión, inténtelo más tarde o pida hablar con una persona."
  codeSubject: "Su código de atención al cliente{% if shop %} de {{ shop }}{% endif %}"
  codeLetter: "Su código es {{ code }}\n\nIntrodúzcalo en el chat de nuestro sitio web en un plazo de 10 minutos. Permite modificar sus pedidos, así que no se lo dé a nadie. Si no lo ha solicitado, no tiene que hacer nada."

  hello: "¡Hola{% if name %}, {{ name }}{% endif %}!"
  yes: "Sí."
  notYet: "Todavía no."
  goodbye: "Gracias por escribirnos. ¡Que le vaya bien!"
  thanks: "Gracias por avisarme{% if name %}, {{ name }}{% endif %}."
  glad: "¡Me alegra saberlo!"
  understood: "Entiendo."
  sorry: "Lo siento."
  sorryToHear: "Lamento lo ocurrido{% if name %}, {{ name }}{% endif %}."
  sorryUpset: "Entiendo lo frustrante que es, y lo siento de verdad{% if name %}, {{ name }}{% endif %}."
  sorryWait: "Lamento la espera{% if name %}, {{ name }}{% endif %}."
  sorryWorry: "Lamento la preocupación{% if name %}, {{ name }}{% endif %}."
  sorryConfusion: "Lamento la confusión{% if name %}, {{ name }}{% endif %}."
  sorryNotArrived: "Lamento que no {% if thing %}haya recibido su compra ({{ thing }}){% else %}le haya llegado{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryDamaged: "Lamento mucho que {% if thing %}su compra ({{ thing }}) {% endif %}haya llegado con daños{% if name %}, {{ name }}{% endif %}."
  sorryFaulty: "Lamento {% if thing %}el problema con su compra ({{ thing }}){% else %}que no funcione como debería{% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryWrongItem: "Lamento que no haya recibido lo que pidió{% if name %}, {{ name }}{% endif %}."
  sorryMissingItem: "Lamento que falte algo{% if thing %} ({{ thing }}){% endif %}{% if name %}, {{ name }}{% endif %}."
  sorryFit: "Lamento que {% if thing %}su compra ({{ thing }}) {% endif %}no le vaya bien{% if name %}, {{ name }}{% endif %}."
  sorryAskedAgain: "Lamento que haya tenido que preguntar de nuevo{% if name %}, {{ name }}{% endif %}."
  automated: "Soy un asistente automático, no una persona. Puedo avisar a alguien de nuestro equipo cuando usted quiera."
  canDo: "Puedo consultar sus pedidos, ayudarle con modificaciones, devoluciones y cambios, y responder a preguntas sobre nuestros productos y condiciones."
  nothingChanged: "No se ha modificado nada en este chat."
  contactDetails: "Puede contactar con nosotros en {{ details }}."

  withDetail: "{{ name }} ({{ detail }})"
  unnamedItem: "un artículo"
  moreItems: "{{ count }} más"
  shippedOn: "{% if order %}El pedido {{ order }} se{% else %}Se{% endif %} envió el {{ day }}."
  deliveredOn: "{% if order %}El pedido {{ order }} se{% else %}Se{% endif %} entregó el {{ day }}."
  parcelInTransit: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} está en camino."
  parcelDelayed: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} lleva retraso, según el transportista."
  parcelAttempted: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} no se pudo entregar en el último intento del transportista."
  parcelFailed: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} no se ha podido entregar."
  parcelReady: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} está listo para recoger."
  parcelCollected: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} ya se ha recogido."
  parcelDelivered: "{% if items %}El paquete con {{ items }}{% elsif order %}El pedido {{ order }}{% else %}El paquete{% endif %} se ha entregado."
  partlyShipped: "Se ha enviado una parte del pedido{% if order %} {{ order }}{% endif %}."
  stillToShip: "Falta por enviar: {{ items }}."
  parcelSent: "Un paquete lleva {{ items }}."
  parcelInTrouble: "El transportista informa de un problema con un paquete."
  isDue: "{% if order %}El pedido {{ order }} debería{% else %}Debería{% endif %} llegar a más tardar el {{ day }}."
  noDelay: "No veo indicios de retraso{% if order %} en el pedido {{ order }}{% endif %}."
  wasDue: "{% if order %}El pedido {{ order }} estaba{% else %}Estaba{% endif %} previsto para el {{ day }} y aún no figura como entregado."
  carrierIs: "El transportista{% if order %} del pedido {{ order }}{% endif %} es {{ carrier }}."
  dueTooLate: "Eso es después del {{ by }}, así que me temo que puede no llegarle a tiempo."
  dueInTime: "{% if days == 0 %}Llegaría justo a tiempo{% else %}Eso deja {{ days }} {{ days | plural: one: 'día', other: 'días' }} de margen antes del {{ by }}{% endif %}, aunque la fecha es estimada."
  notShippedYet: "{% if order %}El pedido {{ order }} aún{% else %}Aún{% endif %} no se ha enviado{% if lacksDate or lacksTracking %}, así que por ahora no hay {% if lacksDate %}fecha de entrega{% endif %}{% if lacksDate and lacksTracking %} ni {% endif %}{% if lacksTracking %}número de seguimiento{% endif %}{% endif %}."
  shippedWithout: "No tengo {% if lacksDate %}fecha de entrega{% endif %}{% if lacksDate and lacksTracking %} ni {% endif %}{% if lacksTracking %}número de seguimiento{% endif %} para ese pedido{% if isTracked %}, pero el seguimiento del transportista mostrará las novedades{% endif %}."
  orderHas: "{% if isAll %}{% if order %}En el pedido {{ order }} compró{% else %}Usted pidió{% endif %} {{ items }}{% else %}{% if order %}El pedido {{ order }} incluye{% else %}Incluye{% endif %} {{ items }}{% endif %}."
  orderSummary: "{% if order %}En el pedido {{ order }} compró{% else %}Usted pidió{% endif %} {{ items }}{% if day %} el {{ day }}{% endif %}{% if total %}, por un total de {{ total }}{% endif %}."
  orderHasList: "El pedido{% if order %} {{ order }}{% endif %} {% if isAll %}contiene{% else %}incluye{% endif %}:"
  itemAtPrice: "{{ item }} a {{ price }}{% if quantity != 1 %} la unidad ({{ total }} en total){% endif %}"
  orderTotal: "El total{% if order %} del pedido {{ order }}{% endif %} es de {{ amount }}."
  orderAllItems: "El total de {{ total }}{% if order %} del pedido {{ order }}{% endif %} es solo el precio de los artículos, sin nada añadido."
  orderBreakdown: "El total de {{ total }}{% if order %} del pedido {{ order }}{% endif %} se compone de {{ goods }} por los artículos{% if shipping %}, más {{ shipping }} de envío{% endif %}{% if tax %}, más {{ tax }} de impuestos{% endif %}{% if discount %}, menos un descuento de {{ discount }}{% endif %}.{% if isShippingCovered %} Así que el descuento compensa los gastos de envío.{% endif %}"
  orderPaid: "{% if isZero %}No me consta ningún pago{% else %}Usted pagó {{ amount }}{% endif %}{% if order %} por el pedido {{ order }}{% endif %}."
  paymentNotShown: "No puedo ver el pago en sí."
  orderShippingCost: "El envío{% if order %} del pedido {{ order }}{% endif %} {% if isZero %}fue gratuito{% else %}costó {{ amount }}{% endif %}."
  orderDiscount: "{% if isZero %}No se aplicó ningún descuento{% else %}Se aplicó un descuento de {{ amount }}{% endif %}{% if order %} al pedido {{ order }}{% endif %}."
  orderTax: "{% if isZero %}No se cobraron impuestos{% if order %} en el pedido {{ order }}{% endif %}{% else %}Los impuestos{% if order %} del pedido {{ order }}{% endif %} fueron de {{ amount }}{% endif %}."
  placedOn: "{% if order %}El pedido {{ order }} se{% else %}Se{% endif %} realizó el {{ day }}."
  orderNumberIs: "El número de su pedido{% if items %} de {{ items }}{% endif %} es {{ order }}."
  paidWith: "{% if isPaid %}Usted pagó{% if order %} el pedido {{ order }}{% endif %} con{% else %}El método de pago{% if order %} del pedido {{ order }}{% endif %} es{% endif %} {{ method }}."
  addressedTo: "La dirección de entrega{% if order %} del pedido {{ order }}{% endif %} es {{ address }}."
  signInToSee: "Por privacidad, solo puedo mostrar la dirección y los datos de pago del pedido {{ order }} a quien lo hizo, una vez que haya iniciado sesión."
  notOnRecord: "No tengo en mis registros {{ field }}{% if order %} del pedido {{ order }}{% endif %}."
  fieldItems: "los artículos"
  fieldPrices: "el precio de cada artículo"
  fieldTotal: "el total"
  fieldPaid: "el importe pagado"
  fieldShippingCost: "los gastos de envío"
  fieldDiscount: "ningún descuento"
  fieldTax: "los impuestos"
  fieldPlaced: "la fecha de compra"
  fieldPaymentMethod: "el método de pago"
  fieldAddress: "la dirección de entrega"
  someOrders: "{% if count == 1 %}Este es el pedido{% else %}Estos son los {{ count }} pedidos{% endif %} que he encontrado:"
  noOrderWith: "No veo {% if item %}«{{ item }}»{% else %}ese artículo{% endif %} en {% if isSure %}ninguno de sus pedidos{% else %}los pedidos que ahora puedo ver{% endif %}{% if period %} {{ period }}{% endif %}."

  inStock: "Tenemos {% if count %}{{ count }} {{ count | plural: one: 'unidad', other: 'unidades' }} de {% endif %}{{ item }} en stock{% if price %}, a {{ price }}{% endif %}."
  stockUnknown: "No puedo ver si tenemos {{ item }} en stock."
  onBackOrder: "{{ item }} se puede pedir, pero está pendiente de reposición, así que el envío puede tardar más."
  enoughFor: "{% if missing > 0 %}Me temo que {{ missing | plural: one: 'falta', other: 'faltan' }} {{ missing }} para la cantidad que necesita ({{ wanted }}){% else %}Es suficiente para la cantidad que necesita ({{ wanted }}){% endif %}."
  stockCount: "{% if price %}{{ price }}, {% endif %}{{ count }} {{ count | plural: one: 'disponible', other: 'disponibles' }}"
  soldOut: "Lo siento, en este momento no nos quedan existencias de {{ item }}."
  alsoSoldOut: "En este momento no nos quedan existencias en {{ variants }}."
  comesIn: "{% if isInstead %}Sí hay existencias{% else %}Tenemos {{ product }} en stock{% endif %} en {{ variants }}{% if price %}, {% if count == 2 %}ambas opciones {% elsif count > 2 %}todas las opciones {% endif %}a {{ price }}{% endif %}."
  comesInList: "{% if isInstead %}Sí tenemos en stock estas opciones{% else %}Esto es lo que tenemos en stock de {{ product }}{% endif %}{% if price %}, a {{ price }}{% endif %}:"
  variantLine: "{{ variant }}{% if price %} · {{ price }}{% endif %}"
  priceOf: "El precio de {{ item }} es de {{ price }}."
  noPrice: "No me consta el precio de {{ item }}."
  noSuchOption: "No veo {% if option %}«{{ option }}»{% else %}eso{% endif %} entre las opciones de {{ item }}."
  fromDescription: "Sobre {{ item }}: {{ text }}"
  productIs: "El artículo {{ item }} es {{ text }}"
  productDoes: "El artículo {{ item }} {{ text }}"
  productHas: "En cuanto a {{ item }}, {{ text }}"
  notInDescription: "Nuestra ficha de {{ item }} no menciona «{{ topic }}», así que no puedo asegurarlo."
  noMoreDetail: "No tengo más detalles, así que no puedo asegurarlo."
  noDescription: "No tengo más detalles sobre {{ item }}."
  noSuchProduct: "Lo siento, no veo {% if topic %}«{{ topic }}»{% else %}eso{% endif %} en nuestro catálogo."
  rangeIncludes: "Nuestro catálogo incluye {{ products }}."
  rangeList: "Nuestro catálogo incluye:"
  fromPrice: "desde {{ price }}"
  soldOutLabel: "sin existencias"
  productUnconfirmed: "Ahora mismo no puedo confirmar si tenemos {% if topic %}«{{ topic }}»{% else %}eso{% endif %}."

  theOrder: "el pedido {{ order }}"
  theOrders: "los pedidos {{ orders }}"
  theProduct: "{{ item }}"
  yourItem: "su compra de {{ item }}"
  times: "{{ quantity }} {{ quantity | plural: one: 'unidad', other: 'unidades' }} de {{ item }}"
  sumOf: "El total por {{ things }} es de {{ amount }}{% if side %}, es decir, {% case side %}{% when 'under' %}menos de{% when 'over' %}más de{% else %}exactamente{% endcase %} {{ mark }}{% endif %}."
  withFee: "Si se añade el cargo ({{ fee }}), el total es de {{ amount }}."
  beforeRefunds: "Eso es sin descontar reembolsos ni cancelaciones."
  afterRefunds: "Tras descontar {{ refunded }} en reembolsos, queda en {{ amount }}."
  difference: "La diferencia es de {{ amount }}: {{ high }} por {{ dearer }}, frente a {{ low }} por {{ cheaper }}."
  noDifference: "No hay diferencia de precio: {{ cheaper }} y {{ dearer }} cuestan lo mismo, {{ low }}."
  cheapest: "{% if isWholeRange %}Entre las opciones de {{ product }}{% elsif things %}Entre {{ things }}{% else %}Entre las {{ count }} opciones que he comparado{% endif %}, lo más barato{% if inStock %} en stock{% endif %} {{ ties | plural: one: 'es', other: 'son' }} {{ winners }}, a {{ amount }}."
  dearest: "{% if isWholeRange %}Entre las opciones de {{ product }}{% elsif things %}Entre {{ things }}{% else %}Entre las {{ count }} opciones que he comparado{% endif %}, lo más caro{% if inStock %} en stock{% endif %} {{ ties | plural: one: 'es', other: 'son' }} {{ winners }}, a {{ amount }}."
  countOf: "En total {{ count | plural: one: 'es', other: 'son' }} {{ count }}: {{ things }}."
  dayAfter: "{% if isForecast %}Si el pedido {{ order }} llega el {{ from }}, como está previsto,{% else %}Para el pedido {{ order }}, {% case after %}{% when 'placed' %}realizado el{% when 'expected' %}previsto para el{% else %}entregado el{% endcase %} {{ from }},{% endif %} el plazo de {{ count }} {% case unit %}{% when 'business_days' %}{{ count | plural: one: 'día hábil', other: 'días hábiles' }}{% when 'days' %}{{ count | plural: one: 'día', other: 'días' }}{% when 'months' %}{{ count | plural: one: 'mes', other: 'meses' }}{% else %}{{ count | plural: one: 'año', other: 'años' }}{% endcase %} {% if standing == 'past' %}terminó{% else %}termina{% endif %} el {{ day }}{% if unit == 'business_days' %}, sin tener en cuenta los festivos{% endif %}{% if standing == 'within' %}, así que aún está dentro del plazo{% endif %}."
  countOfOptions: "{% if isWholeRange %}Hay {{ count }} {{ count | plural: one: 'opción', other: 'opciones' }} de {{ product }}{% else %}En total, {{ count }} de las opciones de {{ product }}{% endif %}, con {{ inStock }} en stock ahora mismo."

  sendTheRest: "Si también ha preguntado por otra cosa, envíela en un mensaje aparte, por favor."
  wouldRefund: "Se le reembolsaría un importe de {{ amount }}{% if count > 1 %} por {% if count == 2 %}ambos{% else %}los {{ count }}{% endif %} artículos{% endif %}."
  wouldPay: "Habría que pagar {{ amount }} más."
  wouldNeedApproval: "Nuestro equipo tendría que aprobarlo primero."
  needsSignIn: "Antes tendrá que iniciar sesión o demostrar de otro modo que el pedido es suyo."
  offerChange: "¿Quiere que {% case kind %}{% when 'cancel_order' %}inicie la cancelación{% when 'return_items' %}inicie la devolución{% when 'exchange_items' %}inicie el cambio{% when 'swap_items' %}haga la sustitución{% else %}haga el cambio{% endcase %}?"
  sendBackInstead: "Lo que sí puede hacer es {% if isExchange %}cambiar sus artículos{% else %}devolverlo{% endif %}."
  cancelInstead: "Lo que sí puede hacer es cancelarlo."
  confirmRequest: "Esta es la solicitud que enviaría en su nombre."

  dataFound: "Esto es lo que he encontrado:"
  noData: "Lo he comprobado y no consta nada al respecto."
  valueYes: "Sí"
  valueNo: "No"
  noInformation: "Lo siento, no he encontrado {% if topic %}información sobre «{{ topic }}»{% else %}esa información{% endif %}."
  noBankDetail: "No puedo ver el extracto de su banco ni de su tarjeta."
  noShipDate: "No puedo ver el día exacto del envío."
  noParcelDetail: "No puedo ver dónde está exactamente el paquete ni a qué hora llegará, pero puede que el seguimiento del transportista lo indique."
  noReturnProgress: "No puedo ver si nos ha llegado una devolución."
  noDelayReason: "No puedo ver el motivo de un posible retraso."
  noCancelReason: "No puedo ver por qué se cancela un pedido ni quién lo cancela."
  noRestockDate: "Lo siento, no tengo fecha de reposición."
  noSignature: "No puedo ver si una entrega requiere firma, pero el transportista puede decírselo."
  noFutureOffers: "No tengo información sobre ofertas actuales ni futuras."
  noOutageEnd: "En este momento tenemos problemas con nuestro sistema de pedidos y aún no sé cuándo se resolverán. Aun así, puedo consultar sus pedidos aquí."
  cannotRefund: "Yo no puedo emitir un reembolso."
  cannotReplace: "Yo no puedo enviar un reemplazo."
  cannotDiscount: "Lo siento, yo no puedo hacer descuentos, aplicar códigos ni ajustar precios."
  cannotAddItems: "Lo siento, no puedo añadir nada a un pedido ya realizado."
  cannotRemoveItems: "Lo siento, yo solo puedo cancelar un pedido completo, no quitar artículos sueltos."
  cannotChangeDelivery: "Lo siento, no puedo cambiar cómo ni cuándo se entrega un pedido."
  cannotContactCarrier: "Yo no puedo contactar con el transportista."
  cannotChangePayment: "Lo siento, no puedo cambiar la forma de pago ni de reembolso de un pedido."
  cannotChangeAccount: "Lo siento, no puedo modificar su cuenta ni sus datos desde este chat."
  cannotChangeEmails: "Yo no puedo cambiar sus preferencias de correo, aunque los correos publicitarios suelen llevar al final un enlace para darse de baja."
  cannotPlaceOrder: "No puedo hacer un pedido por usted desde este chat, pero puede hacerlo en nuestro sitio web."
  cannotSendDocument: "Lo siento, yo no puedo enviar recibos ni facturas."
  cannotSendLabel: "Yo no puedo enviar una etiqueta."
  cannotAlert: "Lo siento, no puedo saber cuándo se repondrá ni crear un aviso de disponibilidad."
  cannotUndo: "Lo siento, yo no puedo deshacer eso."
  cannotSwapProduct: "Lo siento, solo puedo cambiar un artículo por otra talla u otro color, no por un producto distinto."
  cannotCombine: "Lo siento, no puedo unir ni dividir pedidos."
  cannotGiftWrap: "Lo siento, yo no puedo añadir envoltorio de regalo ni una nota a un pedido."
  cannotReserve: "Lo siento, no puedo apartar ni reservar artículos."
  cannotMessage: "Lo siento, yo no puedo llamarle ni enviarle mensajes o correos."
  cannotDeleteAccount: "Yo no puedo eliminar su cuenta ni sus datos."
  cannotWithdraw: "Lo siento, yo no puedo retirar una solicitud de devolución o de cambio."
  cannotReinstate: "Lo siento, no puedo reactivar un pedido cancelado."
  cannotInstruct: "Lo siento, no puedo añadir instrucciones de entrega a un pedido."
  cannotSpeedUp: "Lo siento, yo no puedo acelerar un pedido ni pasarlo a un envío más rápido."
  cannotMakeException: "Lo siento, yo no puedo hacer una excepción."
  cannotCompensate: "Lo siento, yo no puedo ofrecer compensaciones, saldo ni artículos gratis."
  cannotDo: "Lo siento, eso no es algo que yo pueda hacer."
  cannotShowOthers: "Lo siento, pero por privacidad solo puedo hablar de sus propios pedidos y datos. Quien hizo ese pedido puede consultarlo aquí."
  mayBeOutOfDate: "Lo que veo del pedido {{ order }} procede de nuestra copia de seguridad, así que no refleja los cambios posteriores a ella."
  isUpToDate: "La información está al día: acabo de consultar el pedido {{ order }} en nuestro sistema de pedidos."
  adviseConfirmCard: "{% if request %}La tarjeta de arriba es para «{{ request }}»{% if items %} y solo incluye {{ items }}{% endif %}. {% endif %}No cambiará nada hasta que pulse Confirmar en {% if request %}ella{% else %}una tarjeta{% endif %}."
  adviseReorder: "Si lo prefiere, puedo cancelar el pedido {{ order }} para que haga uno nuevo solo con lo que desea."
  adviseNoPromise: "Aun así, no puedo prometerle una fecha concreta."
  adviseBusinessDays: "Tenga en cuenta que los fines de semana y los festivos no son días hábiles."
  adviseKeepPhoto: "Si puede, adjunte aquí una foto para que la vea nuestro equipo."
  adviseAskGiver: "Puede que quien se lo compró tenga el número de pedido en su recibo."
  adviseCheckBack: "Vuelva a preguntarme cuando se haya enviado y consultaré las novedades."
  adviseNoReorder: "Tenemos su pedido {{ order }}, así que no hace falta que lo repita."
  adviseAskCarrier: "Puede preguntar {% if carrier %}a {{ carrier }}{% else %}al transportista{% endif %} por las opciones de entrega, como redirigir o retener el paquete{% if number %}, con el número de seguimiento {{ number }}{% endif %}."
  adviseTellMe: "Si con eso no se resuelve, dígamelo y lo pasaré a nuestro equipo."
  adviseCheckStatement: "Si su extracto muestra otra cosa, dígamelo y lo pasaré a nuestro equipo."
  adviseStopUsing: "Por precaución, deje de usar el artículo por ahora."
  adviseAskBank: "Puede que su banco o el emisor de su tarjeta le den más información."
  adviseCheckSpam: "Conviene revisar también la carpeta de correo no deseado."
  adviseLostNumber: "El número de pedido suele estar en el correo de confirmación. Si tiene una cuenta, también puede iniciar sesión."
  adviseOrderSeparately: "Puede hacer un nuevo pedido en nuestro sitio web."
  adviseLookAround: "Conviene mirar junto a su puerta y preguntar a los vecinos, por si lo dejaron cerca."

  problemItem: "¿De qué artículo del pedido {{ order }} se trata? Puede responder «omitir»."
  problemPhoto: "Por favor, adjunte una foto{% if item %} de {{ item }}{% else %} de lo que ha recibido{% endif %} y la pasaré a nuestro equipo junto con el caso. O responda «omitir» y lo pasaré sin foto."
  problemNoted: "Tomo nota."
  problemFiled: "He dejado constancia del caso para nuestro equipo{% if order %}, en el pedido {{ order }}{% endif %}{% if hasFiles %}, con lo que ha adjuntado{% endif %}."

  askForOrderEmail: "¿Con qué correo electrónico hizo el pedido? Con ese dato puedo buscarlo."
  askToSignIn: "¿Podría iniciar sesión primero? Para eso necesito saber que es usted."
  askForProduct: "¿A qué producto se refiere?"
  askForNewAddress: "¿Cuál es la nueva dirección completa, con calle, localidad y código postal?"
  askForItems: "¿A qué artículo del pedido {{ order }} se refiere{% if items %}: {{ items }}{% endif %}?"
  askWhichVariant: "¿Qué opción de {{ item }} desea?"
  askForPhoto: "¿Podría adjuntar aquí una foto para que la vea nuestro equipo?"
  askForDetails: "¿Podría contarme un poco más?"
  askWhatHelp: "¿En qué puedo ayudarle?"
  askForPerson: "{% case purpose %}{% when 'find_out' %}¿Quiere que lo consulte con nuestro equipo?{% when 'chase' %}¿Quiere que pida a nuestro equipo que le haga seguimiento?{% when 'put_right' %}¿Quiere que lo pase ahora a nuestro equipo para que vea cómo solucionarlo?{% when 'decide' %}Puedo planteárselo a nuestro equipo, aunque no puedo prometerle qué decidirá. ¿Quiere que lo haga?{% when 'check_payment' %}¿Quiere que pida a nuestro equipo que revise el pago?{% when 'check_refund' %}¿Quiere que pida a nuestro equipo que compruebe el estado de su reembolso?{% when 'do_it' %}Puede que nuestro equipo pueda ayudarle con eso. ¿Quiere que se lo pase ahora?{% else %}¿Quiere que lo pase a nuestro equipo?{% endcase %}"
  orPerson: "Si no, puedo pasarlo a nuestro equipo."
  askAnythingElse: "¿Puedo ayudarle en algo más?"

  labelStreet: "Calle y número"
  labelUnit: "Piso, puerta o apartamento"
  labelCity: "Localidad"
  labelRegion: "Provincia o estado"
  labelPostalCode: "Código postal"
  labelCountry: "País"
  labelRecipient: "Nuevo destinatario"
  labelItems: "Estos artículos:"

  chooseCancel: "Cancelar un pedido"
  chooseAddress: "Cambiar la dirección de entrega"
  chooseReturnOrExchange: "Devolver o cambiar un artículo"
  chooseReturn: "Devolución con reembolso"
  chooseExchange: "Cambio de talla o color"
  chooseEverything: "Todo"
  chooseNoMore: "Eso es todo"
  chooseCorrect: "Es correcta"
  chooseSkip: "Omitir"
  chooseNoPhoto: "Enviar sin foto"
  chooseSendReport: "Sí, páselo al equipo"
  chooseOrderStatus: "¿Dónde está mi pedido?"
  chooseOrderHistory: "Mis pedidos recientes"
  chooseRefundStatus: "Estado del reembolso"
  chooseNo: "No, gracias"
  choosePerson: "Hablar con una persona"

changes:
  cancel_order:
    title: "Cancelar el pedido {{ order }}"
    can: "Todavía puede cancelar el pedido {{ order }}{% if untilShipped %}, mientras no se haya enviado{% endif %}."
    done: "El pedido {{ order }} ha quedado cancelado."
    cannot: "Lo siento, no puedo cancelar el pedido {{ order }} porque {{ because }}."
  change_address:
    title: "Cambiar la dirección del pedido {{ order }}"
    can: "Todavía puede cambiar la dirección de entrega del pedido {{ order }}{% if untilShipped %}, mientras no se haya enviado{% endif %}."
    done: "El pedido {{ order }} ya tiene la nueva dirección."
    cannot: "Lo siento, no puedo cambiar la dirección del pedido {{ order }} porque {{ because }}."
  swap_items:
    title: "Sustituir artículos del pedido {{ order }}"
    can: "Todavía puede sustituir {% if items %}{{ items }}{% else %}artículos{% endif %} del pedido {{ order }} por otra talla u otro color{% if untilShipped %}, mientras no se haya enviado{% endif %}."
    done: "Se han sustituido los artículos del pedido {{ order }}."
    cannot: "Lo siento, no puedo sustituir artículos del pedido {{ order }} porque {{ because }}."
  return_items:
    title: "Devolver artículos del pedido {{ order }}"
    can: "Todavía puede devolver {% if items %}{{ items }}{% else %}artículos{% endif %} del pedido {{ order }}{% if day %}, hasta el {{ day }}{% endif %}."
    done: "Su devolución del pedido {{ order }} ha quedado registrada. Nuestro equipo le indicará cómo hacer el envío."
    cannot: "Lo siento, {% if isTooEarly %}aún {% endif %}no puedo iniciar una devolución del pedido {{ order }} porque {{ because }}."
  exchange_items:
    title: "Cambiar artículos del pedido {{ order }}"
    can: "Todavía puede cambiar {% if items %}{{ items }}{% else %}artículos{% endif %} del pedido {{ order }} por otra talla u otro color{% if day %}, hasta el {{ day }}{% endif %}."
    done: "Su cambio del pedido {{ order }} ha quedado registrado. Nuestro equipo le indicará cómo hacer el envío."
    cannot: "Lo siento, {% if isTooEarly %}aún {% endif %}no puedo iniciar un cambio del pedido {{ order }} porque {{ because }}."

statuses:
  pending:
    label: Pendiente
    says: "{% if isKnown %}Lo hemos recibido{% else %}Hemos recibido el pedido {{ order }}{% endif %} y está pendiente."
    because: "todavía está pendiente"
  processing:
    label: En preparación
    says: "{% if isKnown %}Está{% else %}El pedido {{ order }} está{% endif %} en preparación."
    because: "está en preparación"
  on_hold:
    label: En espera
    says: "{% if isKnown %}Está{% else %}El pedido {{ order }} está{% endif %} en espera."
    because: "está en espera"
  shipped:
    label: Enviado
    says: "{% if isKnown %}Ya{% else %}El pedido {{ order }} ya{% endif %} se ha enviado."
    because: "ya se ha enviado"
  delivered:
    label: Entregado
    says: "{% if isKnown %}Ya{% else %}El pedido {{ order }} ya{% endif %} se ha entregado."
    because: "ya se ha entregado"
  cancelled:
    label: Cancelado
    says: "{% if isKnown %}Se{% else %}El pedido {{ order }} se{% endif %} canceló."
    because: "está cancelado"
  return_requested:
    label: Devolución solicitada
    says: "Se ha solicitado una devolución {% if isKnown %}de ese pedido{% else %}del pedido {{ order }}{% endif %}."
    because: "ya se ha solicitado una devolución"
  exchange_requested:
    label: Cambio solicitado
    says: "Se ha solicitado un cambio {% if isKnown %}de ese pedido{% else %}del pedido {{ order }}{% endif %}."
    because: "ya se ha solicitado un cambio"
  refunded:
    label: Reembolsado
    says: "{% if isKnown %}Se{% else %}El pedido {{ order }} se{% endif %} reembolsó."
    because: "ya se ha reembolsado"
  unknown:
    label: Estado no registrado
    says: "He encontrado el pedido {{ order }}, pero no consta su estado."
    because: "no consta su estado"

# Customers often leave accents out, so the lists below have each word with and without them.
replies:
  approval:
    helped:
      [
        ha ayudado,
        has ayudado,
        ayudó,
        me sirve,
        me sirvió,
        ha servido,
        útil,
        resuelto,
        solucionado,
        gran ayuda,
        lo que necesitaba,
      ]
    thanks: [gracias, agradezco, amable, perfecto, genial, estupendo, excelente, thanks]
    beside:
      [
        ok,
        vale,
        sí,
        bien,
        de acuerdo,
        entendido,
        muchas,
        muchísimas,
        mil,
        muy,
        mucho,
        eso,
        es,
        era,
        fue,
        ha sido,
        de,
        me,
        te,
        se,
        lo,
        justo,
        todo,
        por,
        la,
        tu,
        su,
        ayuda,
        información,
        respuesta,
        y,
        adiós,
        hasta luego,
      ]
  units:
    business_days:
      [
        día hábil,
        dia habil,
        días hábiles,
        dias habiles,
        día laborable,
        dia laborable,
        días laborables,
        dias laborables,
      ]
    days:
      [
        día,
        dia,
        días,
        dias,
        días naturales,
        dias naturales,
        días corridos,
        dias corridos,
        días calendario,
        dias calendario,
      ]
    months: [mes, meses]
    years: [año, ano, años, anos]
  starts:
    placed:
      [
        compra,
        comprar,
        comprado,
        fecha del pedido,
        fecha de su pedido,
        fecha de tu pedido,
        realizar el pedido,
        hacer el pedido,
      ]
    expected: [prevista, previsto, estimada, estimado]
    delivered:
      [
        entregado,
        de la entrega,
        desde la entrega,
        tras la entrega,
        fecha de entrega,
        recepción,
        recepcion,
        recibir,
        recibirlo,
        reciba,
        recibas,
        llegada,
      ]
  limits: [más de, menos de, a partir de, desde, superiores, inferiores, hasta, mínimo]
  plainHeadings:
    [
      política,
      politica,
      políticas,
      politicas,
      plazo,
      plazos,
      información,
      informacion,
      detalles,
      sobre,
      general,
      resumen,
      preguntas,
      frecuentes,
      ayuda,
      guía,
      guia,
      cómo,
      como,
      qué,
      que,
      cuándo,
      cuando,
      a,
      el,
      la,
      los,
      las,
      un,
      una,
      y,
      o,
      de,
      del,
      nuestro,
      nuestra,
      su,
      tu,
      algo,
      hacer,
    ]
  subjects:
    - {
        names: [envío, envio, envíos, envios, entrega, entregas, paquete, paquetes],
        signs: [enviar, enviamos, entregar, transportista, almacén, almacen],
      }
    - {
        names: [coste, costes, costo, costos, gastos, precio, precios, tarifas],
        signs: [cuánto cuesta, cuanto cuesta],
      }
    - { names: [devolución, devolucion, devoluciones], signs: [devolver, devuelto, cambio, cambios] }
    - { names: [reembolso, reembolsos], signs: [reembolsado, reembolsamos, dinero] }
    - { names: [cambio, cambios], signs: [cambiar] }
    - { names: [cancelación, cancelacion, cancelaciones], signs: [cancelar, cancelado, anular] }
    - {
        names: [métodos de pago, metodos de pago, formas de pago, pago, pagos],
        signs: [pagar, precios, cobro],
      }
    - { names: [garantía, garantia], signs: [defectuoso, defectos] }
    - { names: [horario, horarios], signs: [abierto, abren, cerrado] }
    - { names: [contacto], signs: [atención al cliente, atencion al cliente, teléfono, telefono, correo] }
    - { names: [guía de tallas, guia de tallas, tabla de tallas], signs: [talla, tallas] }
  asides: [", es decir, ", ", por ejemplo "]
  conditions:
    [
      "no",
      ni,
      nunca,
      sin,
      si,
      salvo,
      excepto,
      a menos que,
      pero,
      solo,
      sólo,
      cuando,
      donde,
      siempre que,
      otro,
      otra,
      otros,
      otras,
      en lugar,
    ]
  # A Spanish sentence often has no subject, so a description is quoted as it stands.
  descriptions: { pronouns: [], articles: [], verbs: [] }
  plainQuestions:
    fillers:
      [
        mi,
        mis,
        el,
        la,
        los,
        las,
        un,
        una,
        este,
        esta,
        ese,
        esa,
        estos,
        estas,
        lo,
        me,
        pedido,
        paquete,
        de,
        del,
        en,
        aún,
        aun,
        todavía,
        todavia,
        ya,
        ahora,
        ahora mismo,
        que compré,
        que compre,
        que pedí,
        que pedi,
        talla,
        color,
        por favor,
        hola,
        gracias,
      ]
    cancel:
      [
        puedo cancelar,
        puedo cancelarlo,
        puedo anular,
        puedo anularlo,
        se puede cancelar,
        se puede cancelarlo,
        se puede anular,
        se puede anularlo,
        es posible cancelar,
        es posible cancelarlo,
        es posible anular,
        es posible anularlo,
        podría cancelar,
        podria cancelar,
        podría cancelarlo,
        podria cancelarlo,
        podría anular,
        podria anular,
        podría anularlo,
        podria anularlo,
      ]
    readdress:
      [
        puedo cambiar la dirección de entrega,
        puedo cambiar la direccion de entrega,
        puedo cambiar la dirección de envío,
        puedo cambiar la direccion de envio,
        puedo cambiar la dirección,
        puedo cambiar la direccion,
        se puede cambiar la dirección de entrega,
        se puede cambiar la direccion de entrega,
        se puede cambiar la dirección de envío,
        se puede cambiar la direccion de envio,
        se puede cambiar la dirección,
        se puede cambiar la direccion,
        es posible cambiar la dirección de entrega,
        es posible cambiar la direccion de entrega,
        es posible cambiar la dirección de envío,
        es posible cambiar la direccion de envio,
        es posible cambiar la dirección,
        es posible cambiar la direccion,
      ]
    return:
      [
        puedo devolver,
        puedo devolverlo,
        puedo devolverla,
        se puede devolver,
        se puede devolverlo,
        se puede devolverla,
        es posible devolver,
        es posible devolverlo,
        es posible devolverla,
        podría devolver,
        podria devolver,
        podría devolverlo,
        podria devolverlo,
        podría devolverla,
        podria devolverla,
      ]
    exchange:
      [
        puedo cambiar,
        puedo cambiarlo,
        puedo cambiarla,
        se puede cambiar,
        se puede cambiarlo,
        se puede cambiarla,
        es posible cambiar,
        es posible cambiarlo,
        es posible cambiarla,
      ]
    inStock:
      [
        tienen en stock,
        tienen,
        tenéis en stock,
        teneis en stock,
        tenéis,
        teneis,
        tienes en stock,
        tienes,
        hay en stock,
        hay,
        venden,
        vendéis,
        vendeis,
        está disponible,
        esta disponible,
        están disponibles,
        estan disponibles,
        en stock,
        viene en,
      ]
    shipped:
      [
        se ha enviado,
        se envió,
        se envio,
        ha salido,
        salió,
        salio,
        han enviado,
        enviaron,
        fue enviado,
        está enviado,
        esta enviado,
      ]
    delivered:
      [
        ha llegado,
        llegó,
        llego,
        se ha entregado,
        se entregó,
        se entrego,
        fue entregado,
        está entregado,
        esta entregado,
      ]
  ordinals:
    - [primero, primera, primer, 1º, número 1, numero 1, opción 1, opcion 1]
    - [segundo, segunda, 2º, número 2, numero 2, opción 2, opcion 2]
    - [tercero, tercera, tercer, 3º, número 3, numero 3, opción 3, opcion 3]
    - [cuarto, cuarta, 4º, número 4, numero 4, opción 4, opcion 4]
    - [quinto, quinta, 5º, número 5, numero 5, opción 5, opcion 5]
  latest: [último, ultimo, última, ultima, más reciente, mas reciente, más nuevo, mas nuevo]
  other: [otro, otra, distinto, diferente]
  "yes":
    [
      sí,
      si,
      sip,
      sii,
      claro,
      claro que sí,
      claro que si,
      vale,
      ok,
      okay,
      dale,
      de acuerdo,
      por favor,
      porfa,
      sí por favor,
      si por favor,
      sí porfa,
      si porfa,
      sí gracias,
      si gracias,
      sí claro,
      si claro,
      adelante,
      hágalo,
      hagalo,
      hazlo,
      por supuesto,
      bueno,
      está bien,
      esta bien,
    ]
  "no": ["no", nop, no gracias, ahora no, mejor no, no hace falta, no es necesario]
  negations: ["no", ni, nunca, sin, tampoco, ninguno, ninguna]
  stop:
    [
      déjalo,
      dejalo,
      déjelo,
      dejelo,
      olvídalo,
      olvidalo,
      olvídelo,
      olvidelo,
      da igual,
      no importa,
      basta,
      cancelar,
      omitir,
      no gracias,
      nada,
      ninguno,
      ninguna,
      ninguno de esos,
      ninguno de estos,
    ]
  thanks:
    [
      gracias,
      grax,
      agradezco,
      amable,
      adiós,
      adios,
      chao,
      chau,
      hasta luego,
      hasta pronto,
      genial,
      perfecto,
      es todo,
      era todo,
      vale,
      listo,
      ok,
      okay,
    ]

problems:
  signs:
    not_received:
      - (ha|han|está|esta|fue|parece) (perdido|extraviado)
      - (se (perdió|perdio)|se (extravió|extravio)|perdieron|extraviaron|ni rastro|desapareció|desaparecio|ha desaparecido|devuelto al remitente)
      - (paquete|pedido|envío|envio) (perdido|extraviado)
      - (entregaron|dejaron|entregado|dejado) (en|a) (otra (dirección|direccion)|otra casa|otra persona|la (dirección|direccion) equivocada|una (dirección|direccion) equivocada)
      - no (encuentro|aparece) (el|mi) paquete
      - pero [yo] no lo tengo
    stolen:
      - (robado|robada|robaron|robó|robo|ladrón|ladron|ladrones)
      - alguien se (lo (llevó|llevo)|llevó|llevo|lo ha llevado|ha llevado)
    late:
      - (retraso|retrasado|atrasado|atraso|demorado|demora|retenido|atascado|estancado)
      - (llega|va|viene) tarde
      - (está|esta|están|estan) (tardando|demorando)
      - tarda (tanto|demasiado)
      - (debería|deberia|debía|debia|(tendría|tendria) que|(tenía|tenia) que) haber llegado
      - ((tenía|tenia) que|debía|debia|iba a) llegar
    missing:
      - (falta|faltan|faltaba|faltaban|faltó|falto|faltaron|incompleto|incompleta)
      - no (venía|venia|venían|venian|estaba|estaban|viene) (en la caja|en el paquete|en el pedido|incluido|incluida)
      - solo [me] (llegó|llego|llegaron|recibí|recibi|he recibido|ha llegado|han llegado|vino|venía|venia|enviaron|mandaron)
      - (llegó|llego|vino|llegado) (sin|vacío|vacio|vacía|vacia)
      - (caja|paquete) [estaba|venía|venia] (vacía|vacia|vacío|vacio)
    wrong:
      - (artículo|articulo|producto) (equivocado|incorrecto|erróneo|erroneo)
      - no es (lo|el|la) que (pedí|pedi|compré|compre|ordené|ordene|he pedido)
      - (enviaron|mandaron|han enviado|han mandado|(habéis|habeis) enviado|llegó|llego|ha llegado|recibí|recibi) (otro|otra|algo distinto|algo diferente)
      - (enviaron|mandaron|han enviado|han mandado) (la talla|el color|el modelo) (equivocada|equivocado|incorrecta|incorrecto)
      - (pedido|paquete) de otra persona
      - no (coincide con|es como en) la (foto|descripción|descripcion)
    damaged:
      - (rot|dañad|danad|defectuos|estropead|averiad|rajad|rayad|abollad|manchad|aplastad|quebrad|golpead|descosid|rasgad|agrietad)(o|a|os|as)
      - (se (rompió|rompio)|se rompieron|se (estropeó|estropeo)|se descompuso|gotea|pierde agua|en mal estado|hecho pedazos)
      - (tiene|tienen|trae|con) (un|una) (agujero|grieta|mancha|defecto|golpe|rotura|fuga|rayón|rayon|arañazo|aranazo)
      - (dejó|dejo|ha dejado) de (funcionar|cargar)

    not: ["no", no (me|lo|me lo|nos|se), sin, no quiero]
    isNot: [no (es|son) (el|la|los|las) (talla|color|modelo)]
    never: [nunca, jamás, jamas]
    nothing: [nada, ningún paquete, ningun paquete]
    arrival:
      - (llega|llegan|llegó|llego|llegaron|llegado|llegar|recibí|recibi|recibo|recibido|recibir|entregado|entregaron|aparece|vino)
      - tengo (el|mi) (pedido|paquete)
    movement:
      [
        mueve,
        movido,
        moverse,
        movimiento,
        avanza,
        actualiza,
        actualizado,
        actualizarse,
        novedades,
        enviado,
        enviaron,
        salido,
      ]
    working: [funciona, funcionan, funcionar, enciende, prende, carga, sirve]
    gone: [desaparecido]
    mistaken: [(equivocad|incorrect)(o|a|os|as), en vez de, en lugar de]
    ordered:
      [
        (pedí|pedi|compré|compre|elegí|elegi|escogí|escogi|seleccioné|seleccione|puse|ordené|ordene),
        he (pedido|comprado|elegido|puesto),
      ]
    sent:
      [
        (pero|y) (recibí|recibi|me (llegó|llego)|me ha llegado|me enviaron|me mandaron|me han enviado) (un|uno|una|el|la),
      ]
    claimed:
      - (dice|pone|figura|aparece|sale|marca|consta|marcado) [como|que fue|que (está|esta)|que se ha|que ya fue] entregado
      - (dice|dicen|pone) que [ya] (se (entregó|entrego)|lo entregaron|lo dejaron|llegó|llego)
      - supuestamente entregado
    long: [sigue, sigo, días, dias, semana, semanas, mes, meses, desde, siglos]
    waiting: [esperando, esperado]
    yet: [aún, aun, todavía, todavia]

    parcel: [pedido, paquete, envío, envio, entrega, caja, compra, orden, seguimiento]
    tracking: [seguimiento, rastreo]
    own: [mi, mis, nuestro, que (recibí|recibi|pedí|pedi|compré|compre), por qué, por que]
    elsewhere:
      - (reembolso|dinero|pago|tarjeta|cobro|precio|total|importe|puntos|cupón|cupon|descuento|código|codigo)
      - (correo|email|confirmación|confirmacion|recibo de compra|factura|etiqueta|respuesta|notificación|notificacion|boletín|boletin)
      - (web|página|pagina|sitio|enlace|link|app|aplicación|aplicacion|botón|boton|carrito|sesión|sesion|contraseña|contrasena|cuenta|chat|bot|dirección|direccion|nombre)
      - (número|numero) de (pedido|seguimiento|guía|guia|teléfono|telefono)
      - mi (devolución|devolucion|cambio)

    pause:
      [
        y,
        pero,
        porque,
        aunque,
        así que,
        asi que,
        hola,
        por favor,
        quiero,
        necesito,
        exijo,
        quisiera,
        puedo,
        pueden,
      ]
    supposing: [si, en caso de, supongamos, a menos que, qué pasa cuando, que pasa cuando]
    inquiry: [hay (algún|algun|alguna), (tiene|lleva|habrá|habra) (algún|algun|alguna)]
    question:
      [
        qué hago,
        que hago,
        qué pasa,
        que pasa,
        cómo,
        como,
        quién,
        quien,
        cuándo,
        cuando,
        cuál,
        cual,
        puedo,
        pueden,
        política,
        politica,
      ]
    harmless:
      - (demasiado tarde|(más|mas) tarde|no hace falta|hace falta|sin falta|sin problema|sin prisa|(qué|que) falta)
      - (cuánto|cuanto|(cuánto|cuanto) tiempo|(cuántos|cuantos) (días|dias)) [le] (falta|faltan)
      - falta mucho
      - he perdido
      - no (sé|hay problema|hay prisa|pasa nada|estoy|estaré|estare|estaba en casa|me sirve)
      - (política|politica|plazo) de (devolución|devolucion|devoluciones|cambios|cancelación|cancelacion|reembolso)

    angry:
      - (ridículo|ridiculo|inaceptable|indignante|vergüenza|verguenza|vergonzoso|harto|harta|furioso|furiosa|enfadado|enfadada|enojado|enojada|indignado|indignada)
      - (estafa|estafadores|timo|fraude|nunca (más|mas)|tomadura de pelo|una burla|el colmo|mierda|joder|carajo)
      - (pésimo|pesimo|pésima|pesima|peor|horrible) (servicio|atención|atencion|tienda|empresa|experiencia)
    dispute:
      - (contracargo|abogado|abogada|denuncia|denunciar|denunciaré|denunciare|demandar|acciones legales|profeco|omic|sernac|indecopi|hoja de reclamaciones)
      - (disputar|desconocer|revertir) el (cargo|cobro|pago)
      - abrir una disputa
      - (llamar|reclamar|llamaré|llamare) (a mi|al) banco
    remedy:
      - (un|el) reembolso
      - (devuelvan|devuélvanme|devuelvanme|devolváis|devolvais|quiero) (mi|el) dinero
      - (reemplazo|reemplacen|repongan|reenvíen|reenvien|reenviar|uno nuevo|una nueva)
    change:
      - (devolver|devolverlo|devolverla|devolverlos|devolverlas|devolución|devolucion|cambiarlo|cambiarla|cambiarlos|cambiarlas|un cambio|cancelar|cancelarlo|anular)
      - (cambiar|actualizar) (la|mi) (dirección|direccion|talla)

  searches:
    not_received: [paquete perdido, paquete no recibido]
    stolen: [paquete robado, paquete perdido]
    late: [paquete retrasado, retraso en la entrega]
    missing: [falta un artículo, pedido incompleto]
    wrong: [artículo equivocado, artículo incorrecto]
    damaged: [llega dañado, artículo defectuoso]
  send:
    [
      sí,
      si,
      adelante,
      dale,
      envíelo,
      envielo,
      envíalo,
      envialo,
      páselo,
      paselo,
      pásalo,
      pasalo,
      repórtelo,
      reportelo,
    ]
  drop:
    [
      lo encontré,
      lo encontre,
      lo he encontrado,
      ya apareció,
      ya aparecio,
      ya llegó,
      ya llego,
      ya ha llegado,
      acaba de llegar,
      esperaré,
      esperare,
      voy a esperar,
      no lo envíe,
      no lo envie,
      no lo envíes,
      no lo envies,
    ]
  skip:
    [
      omitir,
      saltar,
      ninguno,
      sin foto,
      no tengo foto,
      no tengo fotos,
      no tengo cámara,
      no tengo camara,
      no sé,
      no se,
      no lo sé,
      no lo se,
    ]

changeWords:
  confirm: |
    sí | si | sí por favor | si por favor | sí gracias | si gracias | confirmar | confirmo | confirmado
    lo confirmo | sí confirmo | si confirmo | sí confirmar | si confirmar
  decline: |
    no | nop | mejor no | déjalo | dejalo | déjelo | dejelo | dejarlo | olvídalo | olvidalo | olvídelo
    olvidelo | me lo quedo | cambié de opinión | cambie de opinion | he cambiado de opinión
    he cambiado de opinion | ahora no | está mal | esta mal
  withdrawing: |
    deshacer | al final | me lo quedo | me la quedo | me los quedo | quedármelo | quedarmelo
    mi devolución | mi devolucion | la devolución | la devolucion | mi cambio | solicitud | retirar
    revertir
  editing: cambiar | modificar | editar | añadir | anadir | agregar | quitar
  order: pedido | compra | orden
  returning: |
    devolverlo | devolverla | devolverlos | devolverlas | devolver | devolución | devolucion | devuelvo
    devuélvanme | devuelvanme | plata
    reembolso | reembolsen | reembolsar | dinero | regresarlo | regresarla | regresar
  exchanging: |
    cambiarlo | cambiarla | cambiarlos | cambiarlas | un cambio | el cambio | cambio de talla
    cambio de color | sustituir | intercambiar | otra talla | otro color | otro tamaño | otro tamano
    cambiar el | cambiar la | cambiar los | cambiar las | cambiar un | cambiar una | cambiar mi
    cambiar mis | cambiar artículos | cambiar articulos | cambiar de talla | cambiar de color | o cambiar
  hypothetical: |
    si el | si lo | si la | si me | si no | si ya | si se | después de | despues de | antes de | una vez
    cuál es | cual es | facturación | facturacion | factura | dirección de correo | direccion de correo
  everything: todo | todos | todas | ambos | ambas | los dos | las dos | completo | entero
  except: excepto | menos | salvo | pero | aparte de
  keeping: me quedo | quedo | quedarme | conservar | quitar | quita | quite | desmarcar
  others: el otro | la otra | los otros | las otras | el resto | lo demás | lo demas | los demás | los demas
  only: solo | sólo | solamente | únicamente | unicamente | en su lugar
  noMore: |
    eso es todo | es todo | nada más | nada mas | solo eso | ya está | ya esta | listo | eso sería todo
    eso seria todo
  adding: |
    también | tambien | además | ademas | añadir | anadir | añade | anade | añada | anada | agregar
    agrega | agregue
  correct: |
    correcto | correcta | es correcto | es correcta | sí es correcto | si es correcto | sí es correcta
    si es correcta | sí correcto | si correcto | está bien | esta bien | así es | asi es | exacto
    confirmo
  beforeItem: |
    el | la | los | las | un | una | unos | unas | mi | mis | este | esta | ese | esa | estos | estas | de
    también | tambien
  afterItem: de | del | en | por | también | tambien | solo | por favor | gracias | porque | que
  choosing: |
    quiero | quisiera | prefiero | me gustaría | me gustaria | elijo | opción | opcion | el | la | un
    una
  replacing: reemplazo | reemplazar | reemplazarlo | cambio | cambiar
  partly: uno de | una de | solo | solamente | excepto | menos | parte de | algunos de
  and: y | e
  counts: [uno | una unidad | un solo | una sola, dos | un par, tres, cuatro, cinco]
  sizes:
    XS: extra pequeña | extra pequena | extra pequeño | extra pequeno | extra chica
    S: pequeña | pequena | pequeño | pequeno | chica | chico
    M: mediana | mediano
    L: grande
    XL: extra grande | extragrande
  beforeNew: "a | al | por | es | :"
  politeness: gracias | por favor | porfa | mejor | vale | ok | sí | si | claro
  same: el mismo | la misma | igual | sin cambios | como antes
  unsure: |
    no sé | no se | no lo sé | no lo se | ni idea | no estoy seguro | no estoy segura | ninguno | cancelar
    espere | espera
  code: |
    mi código | mi codigo | el código | el codigo | código de verificación | codigo de verificacion
    su código | su codigo
  resend: |
    reenviar | reenvíe | reenvie | reenvía | reenvia | reenvíelo | reenvielo | nuevo código | nuevo codigo
    código nuevo | codigo nuevo | otro código | otro codigo | otra vez | de nuevo | no me llega
    no me llegó | no me llego | no me ha llegado | no recibí | no recibi | no he recibido
    no lo he recibido

periods:
  numbers:
    0.5: [medio, media]
    1: [un, uno, una]
    2: [dos, "[un] par de"]
    3: [tres]
    4: [cuatro]
    5: [cinco, unos, unas, (unos pocos|unas pocas), varios, varias]
    6: [seis]
    7: [siete]
    8: [ocho]
    9: [nueve]
    10: [diez]
    11: [once]
    12: [doce]
    13: [trece]
    14: [catorce]
    15: [quince]
    16: [dieciséis, dieciseis]
    17: [diecisiete]
    18: [dieciocho]
    19: [diecinueve]
    20: [veinte]
    21: [veintiún, veintiun, veintiuno]
    22: [veintidós, veintidos]
    23: [veintitrés, veintitres]
    24: [veinticuatro]
    25: [veinticinco]
    26: [veintiséis, veintiseis]
    27: [veintisiete]
    28: [veintiocho]
    29: [veintinueve]
    30: ["treinta [y]"]
    40: ["cuarenta [y]"]
    50: ["cincuenta [y]"]
    60: ["sesenta [y]"]
    70: ["setenta [y]"]
    80: ["ochenta [y]"]
    90: ["noventa [y]"]
    100: [cien, ciento]
  datesInWords: false
  dayFirst: true

  units:
    day:
      name: ["(día|dia)[s]"]
      this: [hoy, esta (mañana|manana|tarde|noche)]
      last: [ayer, anoche]
      beforeLast: [anteayer, antier, antes de ayer]
    week:
      name: ["semana[s]"]
      this: [esta semana, "[la] semana actual"]
      last: ["[la] semana (pasada|anterior)", "[el] fin de semana pasado"]
      beforeLast: ["[la] semana antepasada"]
    month:
      name: ["mes[es]"]
      this: [este mes, "[el] mes (actual|en curso)"]
      last: ["[el] mes (pasado|anterior)", "[el] pasado mes"]
      beforeLast: ["[el] mes antepasado"]
    quarter:
      name: ["trimestre[s]"]
      this: [este trimestre]
      last: ["[el] trimestre (pasado|anterior)"]
    year:
      name: ["(año|ano)[s]"]
      this: [este año, este ano, "[el] (año|ano) (actual|en curso)"]
      last: ["[el] (año|ano) (pasado|anterior)", "[el] pasado (año|ano)"]
      beforeLast: ["[el] (año|ano) antepasado"]

  months:
    - ene[ro]
    - feb[rero]
    - mar[zo]
    - abr[il]
    - may[o]
    - jun[io]
    - jul[io]
    - ago[sto]
    - (sep|sept|septiembre|setiembre)
    - oct[ubre]
    - nov[iembre]
    - dic[iembre]

  recent:
    - (últimos|ultimos|últimas|ultimas|pasados|pasadas) {count} {unit}
    - "{count} (últimos|ultimos|últimas|ultimas) {unit}"
    - (último|ultimo|última|ultima) {unit}
    - desde hace {count} {unit}
  ago: ["hace {count} {unit}", "{count} {unit} (atrás|atras)"]
  dates:
    - "[[el] (año|ano)] {year}"
    - "[[el] mes de] {month} [[de|del|,|-] {year}]"
    - "[el] {day} [de] {month} [[de|del|,] {year}]"
    - "{day}-{month}-{year}"
    - "[del] {day} (al|a|-) {lastDay} de {month} [[de|del] {year}]"
    - entre el {day} y el {lastDay} de {month} [[de|del] {year}]
    - (t|q){quarter} [[de|del] {year}]
  lastNamedMonth: ["{month} pasado", "[el] pasado [mes de] {month}"]
  since:
    - (desde|a partir de|a partir del) [principios de|inicios de] {start}
    - "{start} (en adelante|hasta ahora|hasta la fecha)"
  after: ["((después|despues) de|(después|despues) del|posteriores a|posteriores al) {start}"]
  before: ["(antes de|antes del|anteriores a|anteriores al) {end}"]
  until: ["hasta [finales de|fines de] {end}", "{end} o antes"]
  between: ["[desde] {start} (a|al|hasta|-) {end}", "entre {start} y {end}"]

  unreadable:
    - no (en|de|del|desde) {start}
    - ((más|mas) de|menos de|al menos) {start}
    - (lunes|martes|miércoles|miercoles|jueves|viernes|sábado|sabado|domingo) de (esta semana|la semana pasada)
  exclusions: [excepto, salvo, excluyendo, sin contar, aparte de, pero no, que no sean, menos los]

  doubtful: [mar, may, ago, julio, abril]
  prepositions: [en, de, del, durante, desde, para, este]
  leadIns: ["[no|perdón|perdon|mejor] [quise decir|(quería|queria) decir|digo]", "[¿] [y] [(qué|que) tal]"]
  notPeriods: [(último|ultimo|última|ultima) (día|dia|semana|mes) (de|del|para)]

  beforeOrderNumber:
    - (pedido|orden|compra) [número|numero|núm|num|num|nro|no|n|id|ref|referencia] [es] [el]
  beforeOtherNumber:
    - (usd|eur|mxn|ars|cop|clp|pen)
    - (pagué|pague|pagado|cuesta|costó|costo|cobraron|cobrado|gasté|gaste|cantidad)
    - (teléfono|telefono|móvil|movil|celular|tel) [es]
    - (llámame|llamame|llámeme|llameme|llamen|llamarme) al
    - (termina|terminada|acaba|acabada) en
    - (piso|apartamento|apto|departamento|depto|apartado|modelo|sku)
  beforePlace: [en, a, hasta, cerca de]
  afterOtherNumber:
    - (euro|peso|céntimo|centimo|centavo|punto)[s]
    - (dólar|dolar|dólares|dolares|soles|usd|eur|mxn|ars|cop|clp)
    - (unidad|unidades|piezas|artículos|articulos|veces|cajas)
    - (segundo|minuto|hora|día|dia|semana|año|ano)[s]
    - (mes|meses|kg|g|ml|mm|cm|km|mah|gb)
  otherCodes:
    - (código|codigo) (de descuento|promocional|de (promoción|promocion)|de regalo|de error|postal)
    - (el|mi|este|ese) (código|codigo)
    - (cupón|cupon|tarjeta regalo|tarjeta de regalo|cp|dni|nie|nif|cif|rfc|rut|cuit|nit)
    - (número|numero) de (teléfono|telefono|móvil|movil|celular|contacto|whatsapp|serie|cuenta|socio|cliente)
  beforeCodeValue: [(número|numero|es|era|ahora|(debería|deberia) ser|que (usé|use))]
  afterCodeValue: ["(es|era) (mi|el) [nuevo]"]

asks:
  where: [dónde, donde, adónde, adonde, localizar, ubicar, ubicación, ubicacion]
  progress:
    - (estado|estatus|status|situación|situacion|enviado|enviaron|despachado|despacharon|llegado|llegó|llego|entregado|entregaron|cancelado|pendiente|procesado|confirmado|salido|salió|salio)
    - (novedad|novedades|noticias|rastrear|seguir|en camino|de camino)
    - ((cómo|como) va|(cómo|como) van|(qué|que) pasa con|(qué|que) (pasó|paso) con|(qué|que) ha pasado con)
    - se (envió|envio|entregó|entrego|canceló|cancelo|procesó|proceso)
    - (ver|consultar|revisar|comprobar|checar) (mi|el|este|ese) (pedido|paquete)
    - (cancelaron|anularon)
  when:
    [
      cuándo,
      cuando,
      (qué|que) (día|dia|fecha),
      "(cuánto|cuanto) [tiempo|le] (falta|tarda|tardará|tardara|va a tardar|demora)",
    ]
  arrive:
    - (llega|llegan|llegará|llegara|llegarán|llegaran|llegaría|llegaria|llegar|llegó|llego|llegado|llegue|viene|vendrá|vendra|entrega|entregan|entregarán|entregaran|entregado|entregaron|entregó|entrego)
    - (recibo|recibiré|recibire|recibir|tendré|tendre|envían|envian|enviarán|enviaran|enviar|sale|saldrá|saldra|tardará|tardara|va a tardar)
  eta:
    - a tiempo
    - (fecha|día|dia) [estimada|prevista] de (entrega|llegada)
    - (entrega|fecha) (estimada|prevista)
    - (llega|llegará|llegara|llegar) (hoy|mañana|manana|antes|para el|esta semana)
    - antes del (lunes|martes|miércoles|miercoles|jueves|viernes|sábado|sabado|domingo)
    - para (cuándo|cuando)
  ordered:
    [
      (pedí|pedi|compré|compre|hice|realicé|realice|ordené|ordene|encargué|encargue),
      se (hizo|realizó|realizo),
    ]
  orderDate: [fecha (de compra|de la compra|del pedido|de mi pedido|de ese pedido)]
  tracking:
    [
      seguimiento,
      rastreo,
      tracking,
      (número|numero|código|codigo|enlace|link) de (seguimiento|rastreo|guía|guia),
      (la|mi) (guía|guia),
    ]
  carrier:
    - (transportista|paquetería|paqueteria|mensajería|mensajeria|courier|transportadora)
    - (empresa|compañía|compania|agencia) de (transporte|envío|envio|envíos|envios|reparto)
    - (qué|que|cuál|cual) (empresa|compañía|compania|agencia) [lo] [trae|lleva|entrega|envía|envia]
    - (quién|quien) [me] [lo] (entrega|trae|lleva|reparte|envía|envia)
  destination:
    - (qué|que|cuál|cual) (dirección|direccion)
    - ((cuál|cual) es|confirmar|comprobar|dime|dígame|digame) (la|mi) (dirección|direccion) [de (envío|envio)|de entrega]
    - (a (dónde|donde)|adónde|adonde) [lo|se] (va|envían|envian|enviaron|envió|envio|mandan|mandaron)
    - dirección correcta
    - direccion correcta
  contents:
    - (qué|que) [más|mas] (hay|había|habia|viene|venía|venia|va) en
    - (qué|que) [más|mas] (lleva|llevaba|trae|traía|traia|incluye|incluía|incluia|contiene|contenía|contenia|tiene|tenía|tenia)
    - (qué|que) (artículos|articulos|productos|cosas) (hay|había|habia|lleva|tiene|incluye|trae|pedí|pedi|compré|compre)
    - (contenido|contiene)
    - (qué|que) (pedí|pedi|compré|compre|ordené|ordene|he pedido) en (el|mi|ese)
    - (qué|que) fue lo que (pedí|pedi|compré|compre)
  option: [(qué|que|cuál|cual) (talla|talle|color|tamaño|tamano|opción|opcion)]
  bought:
    [
      (pedí|pedi|compré|compre|elegí|elegi|escogí|escogi|ordené|ordene|encargué|encargue),
      he (pedido|comprado|elegido),
      en (mi|el|ese) pedido,
    ]
  orderNumber:
    [
      ((cuál|cual) es|(cuál|cual) era|necesito|olvidé|olvide|perdí|perdi|dime|dígame|digame) (el|mi) (número|numero) (de|del|de mi) (pedido|orden),
    ]
  money:
    - (total|precio|precios|coste|costo|importe|monto|cuesta|cuestan|costó|costo|costaron|cobraron|cobrado|pagado|gastos)
    - (cuánto|cuanto) [me] (es|fue|era|vale|valen|sale|salió|salio|pagué|pague|he pagado|cuesta|cuestan|costó|costo|cobraron|cobran)
    - (cuánto|cuanto) (de|fue de)
  shipping: [(el|de|del|por) (envío|envio), portes, flete]
  tax: [impuesto, impuestos, iva]
  discount: [descuento, cupón, cupon, promoción, promocion, código promocional, codigo promocional]
  method:
    - (qué|que|cuál|cual) tarjeta
    - (método|metodo|forma|medio) de pago
    - (cómo|como|con (qué|que)) [lo] (pagué|pague)
    - pagué con
    - pague con
  refund:
    [
      reembolso,
      reembolsos,
      reembolsado,
      reembolsaron,
      reembolsan,
      reintegro,
      mi dinero,
      el dinero,
      mi plata,
      la plata,
      mi devolución,
      mi devolucion,
    ]
  deadline:
    - (demasiado tarde|fecha (límite|limite)|hasta (cuándo|cuando)|(último|ultimo) (día|dia))
    - (aún|aun|todavía|todavia) (puedo|se puede|estoy a tiempo)
    - ((cuánto|cuanto) tiempo|(cuántos|cuantos) (días|dias)) (tengo|me queda|me quedan)
  stock:
    - (stock|existencias|disponible|disponibles|disponibilidad|agotado|agotada|tallas|colores|opciones)
    - (tienen|tenéis|teneis|tienes|venden|vendéis|vendeis|vendes|les queda|les quedan|os queda|os quedan)
    - (viene en color|lo hay en|la hay en)
  quantity: [cuántos, cuantos, cuántas, cuantas]
  range:
    [
      "(qué|que) [más|mas|productos|cosas|tipo de productos] (venden|vendéis|vendeis|vendes|ofrecen)",
      (su|vuestro|el) (catálogo|catalogo),
    ]
  automated:
    - (eres|es usted|hablo con|estoy hablando con|esto es) [un|una] (persona|humano|bot|robot|ia|máquina|maquina|chatbot|real) [real|de verdad]
  mine: [mi, mis, nuestro, nuestra]
  the: [el, la, los, las, del, ese, esa, esos, esas, este, estos, "de"]
  # A verb often stands with no pronoun: "¿cuándo llega?"
  it: [lo, eso, esto, ese, este, llega, llegará, llegara, llegan, llegó, llego]
  past:
    [
      (pagué|pague|pedí|pedi|compré|compre|usé|use|hice|fue|fueron|era|costó|costaron|cobraron|aplicó|aplico|aplicaron|enviaron),
      (he|han|ha) (pagado|cobrado|aplicado|enviado),
    ]
  general:
    - (normalmente|generalmente|habitualmente|suele|suelen|política|politica|en general)
    - (hacen|hacéis|haceis) (envíos|envios|entregas)
    - (ofrecen|ofrecéis|ofreceis|aceptan|aceptáis|aceptais|cobran|cobráis|cobrais|usan|utilizan|trabajan)
    - (envían|envian|enviáis|enviais|entregan) a
    - (cuánto|cuanto) [tiempo] (tarda|tardan|demora|demoran) (el (envío|envio)|un|una|los|las)
    - (cómo|como) (puedo|se puede|hago)
  hypothetical:
    [
      si (lo|la|me|el|mi|no|yo|algo|un|una|pido|compro|devuelvo|cancelo|cambio),
      qué pasa si,
      que pasa si,
      (pasaría|pasaria|costaría|costaria|devolverían|devolverian),
    ]
  whatAbout: [y, qué tal, que tal, qué hay de, que hay de, qué hay del, que hay del, lo mismo para]
  opener:
    - "[a|de|en|con|para|por] (qué|que|dónde|donde|cuándo|cuando|cuál|cual|cuáles|cuales|quién|quien|cómo|como|cuánto|cuanto|cuánta|cuanta|cuántos|cuantos|cuántas|cuantas)"
    - "[me] (puedo|puede|puedes|pueden|podéis|podeis|podría|podria|podrías|podrias|podrían|podrian)"
    - (se puede|es posible|hay|tienen|tenéis|teneis|tienes|venden|hacen|aceptan|ya se|ya ha|ya han|se ha)
    - (dime|dígame|digame|muéstrame|muestrame|muéstreme|muestreme|envíame|enviame|envíeme|envieme|dame|deme|ver|consultar|rastrear)
    - (cancelar|cancela|cancele|cancelen|anular|devolver|cambiar|cambia|cambie|actualizar)
    - (quiero|quisiera|quería|queria|necesito|deseo|me (gustaría|gustaria))
    - (solo|sólo) [quiero] saber
  joiner: [y, también, tambien, además, ademas, pero, por cierto]
  contrast: [pero, aunque, sin embargo, excepto, en vez de, en lugar de]
  reported:
    - (cancelado|cancelada|anulado|devuelto|reembolsado|cancelé|cancelaron|devolví|devolvi)
    - se (canceló|cancelo|anuló|anulo|reembolsó|reembolso)
  aside:
    [
      exactamente,
      actualmente,
      aproximadamente,
      más o menos,
      mas o menos,
      todavía,
      todavia,
      aún,
      aun,
      otra vez,
      de nuevo,
      momento,
      usé,
      use,
      usado,
      al final,
      (lunes|martes|miércoles|miercoles|jueves|viernes|sábado|sabado|domingo),
    ]
  hedge:
    - (si|en caso de|a menos que|a no ser que|como no)
    - ((quizá|quiza|quizás|quizas)|tal vez|a lo mejor|igual|casi|pensando|pensaba|pensé|pense|dudo|iba a|estuve a punto)
    - (dijo|dijeron|dice|dicen|diciendo|van a|quiere|quieren) (que|cancelar|anular)
    - (quién|quien|por (qué|que))
    - (todo|todos) (menos|salvo)
    - me (lo|la|los|las) quedo
    - ya [lo|la] (cancelé|cancele|anulé|anule)
  idiom:
    - si [me|lo|me lo|se] (puede|puedes|pueden|podéis|podeis|podría|podria|podrían|podrian|puedo|quiero)
    - si (es|fuera) (posible|tan amable)
    - si (por favor|porfa|cancela|cancelar|cancele|cancelen)
    - "si,"
  abilities:
    - (qué|que) (puedes|puede|sabes) hacer
    - en (qué|que) [me] (puedes|puede) ayudar[me]
  otherAddress:
    - (facturación|facturacion)
    - ((dirección|direccion) (antigua|anterior|vieja)|antigua (dirección|direccion)) (es|era)

router:
  scripts: [Latin]
  letters: ñ¿¡
  international: ok | okay | id | no | email | sku
  emailAt: arroba
  emailDot: punto
  gestures: 👍 | 👌 | 🙏 | 👋 | 👏 | 🙌 | 🤝 | 🙂 | 😊 | ☺ | 😀 | 😃 | 😄 | 😁 | 🥰 | 😍 | 🤗 | ❤ | ♥ | 💕 | 💯 | ✅ | 🎉 | 🌹
  lookalikes: |
    cáncer | cancer | hermano | hermana | gente | pesado | pesada | estadio | cuento | cuerda | cuarto
    barco | blanco | blanca | precioso | pero | perro | ropa | rojo | roja | bota | botas | bote | tabla
    toalla | taza | calor | valle | llave | lluvia | camión | camion | camisa | medida | partido | compás
    compas | plato | playa | plaza | carta | manta | verde | negro | negra | resolver | envolver
  concepts:
    order: |
      pedido | paquete | paquetes | compra | orden | encargo | encomienda | mi envío | mi envio | mi entrega
      número de pedido | numero de pedido | número de orden | numero de orden | mis cosas | pedio | pakete
    orders: |
      pedidos | compras | órdenes | ordenes | transacciones | todo lo que compré | todo lo que compre
      todo lo que pedí | todo lo que pedi | todo lo que he comprado | todo lo que he pedido
    item: |
      artículo | articulo | artículos | articulos | producto | productos | mercancía | mercancia | prenda
      prendas
    bought: |
      pedí | pedi | compré | compre | ordené | ordene | encargué | encargue | compramos | pedimos | comprado
      he pedido | he comprado | hice | realicé | realice | realizado | realizados | adquirí | adquiri
    history: |
      historial | histórico | historico | anteriores | pasados | previos | antiguos | hasta ahora | lista
      listado | registro | todos mis | todas mis | pedidos recientes | compras recientes | últimos pedidos
      ultimos pedidos | últimas compras | ultimas compras
    spend: gastado | gasté | gaste | gasto
    email: |
      mi correo es | mi email es | mi mail es | mi correo electrónico es | mi correo electronico es
      el correo es
    track: |
      seguimiento | rastrear | rastreo | rastrearlo | localizar | ubicar | seguir | tracking
      número de seguimiento | numero de seguimiento | número de rastreo | numero de rastreo | número de guía
      numero de guia | código de seguimiento | codigo de seguimiento | código de rastreo | codigo de rastreo
      código de guía | codigo de guia | enlace de seguimiento | enlace de rastreo | enlace de guía
      enlace de guia | link de seguimiento | link de rastreo | link de guía | link de guia | en tránsito
      en transito | en reparto | en camino | de camino | fecha estimada de entrega
      fecha estimada de llegada | fecha prevista de entrega | fecha prevista de llegada | fecha de entrega
      fecha de llegada | transportista | paquetería | paqueteria | mensajería | mensajeria | repartidor
      courier
    arrive: |
      llega | llegan | llegar | llegará | llegara | llegarán | llegaran | llegaría | llegaria | llegó
      llego | llegaron | llegado | llegue | llegada | yega | entregado | entregaron | entregó | entrego
      viene | vienen | vendrá | vendra | vino
    ship: |
      envío | envio | envíos | envios | enviar | enviarlo | envían | envian | enviáis | enviais | envía
      envia | envíe | envie | envíen | envien | enviado | enviaron | enviarán | enviaran | envió | mandar
      mandan | manden | mandado | mandaron | entrega | entregas | entregar | entregan | entregarán
      entregaran | despachado | despacharon | despacho | salido | salió | salio | saldrá | saldra | reparto
      envíos a | envios a | envían a | envian a | enviáis a | enviais a | entregan a
      envíenlo | envienlo | envíelo | envielo | envíalo | envialo | mándenlo | mandenlo | mándelo | mandelo
      mándalo | mandalo | mandad | enviad
    late: |
      retraso | retrasado | atraso | atrasado | demorado | tarde | tardando | demorando | tarda tanto
      tarda mucho | tarda demasiado | atascado | retenido | perdido | extraviado | debería haber
      deberia haber | tenía que | tenia que | mucho tiempo | muchos días | muchos dias
    hurry: acelerar | adelantar | agilizar | más rápido | mas rapido | apurar | reprogramar
    contents: |
      total | detalle | detalles | resumen | contenido | contiene | incluye | qué había en | que habia en
      qué hay en | que hay en | qué venía en | que venia en | qué lleva | que lleva | qué llevaba
      que llevaba | qué trae | que trae
    cancel: |
      cancelarlo | cancelarla | cancelarme | cancelar | cancela | cancele | cancelen | cancelo | cancelas
      cancelan | cancelad | cancélalo | cancelalo | cancélelo | cancelelo | cancélenlo | cancelenlo
      cancelado | cancelados | cancelada | canceló | cancelé | cancelaron | cancelación | cancelacion
      cancelaciones | canselar | anularlo | anularla | anular | anula | anule | anulen | anulo | anúlalo
      anulalo | anulado | anulación | anulacion | ya no quiero el pedido | ya no quiero mi pedido
      ya no quiero la compra | ya no quiero mi compra
      anúlame | anulame | cancélame | cancelame | cancéleme | canceleme | cancélenme | cancelenme | anulad
      anúlelo | anulelo | anúlenlo | anulenlo | cancélala | cancelala
      dar de baja el pedido | den de baja el pedido | dar de baja mi pedido | den de baja mi pedido
    unwanted: |
      cambié de opinión | cambie de opinion | cambié de idea | cambie de idea | he cambiado de opinión
      he cambiado de opinion | he cambiado de idea | ya no lo quiero | ya no lo necesito | ya no la quiero
      ya no la necesito | ya no los quiero | ya no los necesito | ya no las quiero | ya no las necesito
      no lo quiero | por error | por equivocación | por equivocacion | sin querer | me arrepentí
      me arrepenti | me he arrepentido | duplicado | no me gusta | no me gustan | no me gustó | no me gusto
      no me convence | no me interesa
      ya no quiero el | ya no quiero la | ya no quiero los | ya no quiero las
    address: |
      dirección | direccion | direcciones | direción | direcion | domicilio | dirección de envío
      direccion de envio | dirección de entrega | direccion de entrega | dirección de facturación
      direccion de facturacion | código postal | codigo postal | calle | avenida | piso | portal | colonia
      destinatario | destino | datos de envío | datos de envio | datos de entrega | lugar de entrega
    redirect: |
      redirigir | desviar | otra dirección | otra direccion | nueva dirección | nueva direccion
      dirección nueva | direccion nueva | otro sitio | otro lugar | otro domicilio | a mi oficina
      a mi trabajo | a casa de
    return: |
      devolverlo | devolverla | devolverlos | devolverlas | devolver | devuelvo | devolución | devolucion
      devoluciones | debolver | regresarlo | regresarla | regresar | retornar | cambiarlo | cambiarla
      cambiarlos | cambiarlas | un cambio | cambios | sustituir | reemplazo | reemplazar | reemplacen
      intercambiar | cambiar de talla | cambiar de talle | cambiar de color | cambiar de tamaño
      cambiar de tamano | cambiar la talla | cambiar la talle | cambiar la color | cambiar la tamaño
      cambiar la tamano | cambiar el talla | cambiar el talle | cambiar el color | cambiar el tamaño
      cambiar el tamano | cambio de talla | cambio de talle | cambio de color | cambio de tamaño
      cambio de tamano | cambio la talla | cambio la talle | cambio la color | cambio la tamaño
      cambio la tamano | cambio el talla | cambio el talle | cambio el color | cambio el tamaño
      cambio el tamano | cambiar un artículo | cambiar un articulo | cambiar el artículo
      cambiar el articulo | cambiar artículos | cambiar articulos | cambiar un producto
      cambiar el producto | etiqueta de devolución | etiqueta de devolucion | por otro color
      por otra talla | por otro talle | por otro tamaño | por otro tamano | por una talla
    returned: |
      devolví | devolvi | he devuelto | devuelto | devuelta | mi devolución | mi devolucion | recogieron
      envié de vuelta | envie de vuelta
    refund: |
      reembolso | reembolsos | rembolso | reembolsar | reembolsarme | reembolsen | reembolsan | reintegro
      compensación | compensacion | abono | dinero de vuelta | devolución del dinero | devolucion del dinero
      devolución de mi dinero | devolucion de mi dinero | devuelvan el dinero | devuelvan mi dinero
      devuelvan la plata | devuelvan mi plata | devuélvanme el dinero | devuelvanme el dinero
      devuélvanme mi dinero | devuelvanme mi dinero | devuélvanme la plata | devuelvanme la plata
      devuélvanme mi plata | devuelvanme mi plata | devolver el dinero | devolver mi dinero
      devolver la plata | devolver mi plata | devolverme el dinero | devolverme mi dinero
      devolverme la plata | devolverme mi plata | devuelven el dinero | devuelven mi dinero
      devuelven la plata | devuelven mi plata | devolverán el dinero | devolveran el dinero
      devolverán mi dinero | devolveran mi dinero | devolverán la plata | devolveran la plata
      devolverán mi plata | devolveran mi plata | devolváis el dinero | devolvais el dinero
      devolváis mi dinero | devolvais mi dinero | devolváis la plata | devolvais la plata
      devolváis mi plata | devolvais mi plata | regresen el dinero | regresen mi dinero | regresen la plata
      regresen mi plata | recuperar el dinero | recuperar mi dinero | recuperar la plata
      recuperar mi plata
    refunded: |
      reembolsado | reembolsaron | se reembolsó | se reembolso | abonado | acreditado | reintegrado
      devuelto el dinero | devuelto mi dinero | devuelto la plata | devuelto mi plata
      devolvieron el dinero | devolvieron mi dinero | devolvieron la plata | devolvieron mi plata
    damaged: |
      roto | rota | rotos | rotas | dañado | danado | dañada | danada | dañados | danados | dañadas
      danadas | defectuoso | defectuosa | defectuosos | defectuosas | estropeado | estropeada | estropeados
      estropeadas | rayado | rayada | rayados | rayadas | manchado | manchada | manchados | manchadas
      averiado | abollado | aplastado | quebrado | caducado | defecto | daños | danos | se rompió
      se rompio | no funciona | no funcionan | no enciende | dejó de funcionar | dejo de funcionar
      mala calidad | mal estado | agujero | gotea
    misfit: |
      queda grande | queda grandes | queda pequeño | queda pequeno | queda pequeña | queda pequena
      queda pequeños | queda pequenos | queda pequeñas | queda pequenas | queda chico | queda chica
      quedan grande | quedan grandes | quedan pequeño | quedan pequeno | quedan pequeña | quedan pequena
      quedan pequeños | quedan pequenos | quedan pequeñas | quedan pequenas | quedan chico | quedan chica
      quedó grande | quedo grande | quedó grandes | quedo grandes | quedó pequeño | quedo pequeno
      quedó pequeña | quedo pequena | quedó pequeños | quedo pequenos | quedó pequeñas | quedo pequenas
      quedó chico | quedo chico | quedó chica | quedo chica | está grande | esta grande | está grandes
      esta grandes | está pequeño | esta pequeno | está pequeña | esta pequena | está pequeños
      esta pequenos | está pequeñas | esta pequenas | está chico | esta chico | está chica | esta chica
      va grande | va grandes | va pequeño | va pequeno | va pequeña | va pequena | va pequeños | va pequenos
      va pequeñas | va pequenas | va chico | va chica | viene grande | viene grandes | viene pequeño
      viene pequeno | viene pequeña | viene pequena | viene pequeños | viene pequenos | viene pequeñas
      viene pequenas | viene chico | viene chica | muy grande | muy pequeño | muy pequeno | muy pequeña
      muy pequena | demasiado grande | demasiado pequeño | demasiado pequeno | demasiado pequeña
      demasiado pequena | no me queda | no me quedan | no me vale | no me cabe | talla equivocada
      talla incorrecta | color equivocado | color incorrecto | artículo equivocado | articulo equivocado
      artículo incorrecto | articulo incorrecto | producto equivocado | producto incorrecto
      no es lo que pedí | no es lo que pedi | otra talla | otro color | talla más | talla mas | talla menos
    human: |
      humano | humana | ser humano | agente | agentes | operador | operadora | asesor | asesora
      representante | ejecutivo | una persona | persona real | persona de verdad | alguien real | empleado
      encargado | responsable | supervisor | gerente | atención al cliente | atencion al cliente
      servicio al cliente | soporte | su equipo | vuestro equipo | llámenme | llamenme | llámame | llamame
      me llamen | me llame | queja | quejarme | reclamación | reclamacion | reclamo | carne y hueso
      teléfono de contacto | telefono de contacto
      alguien de verdad
    bot: |
      bot | bots | robot | robots | chatbot | máquina | maquina | automático | automatico | automáticas
      automaticas | ia | eres un bot | eres un robot | eres una máquina | eres una maquina | eres una ia
      es usted un bot | es usted un robot | es usted una máquina | es usted una maquina | es usted una ia
    policy: |
      política | politica | políticas | politicas | condiciones | términos | terminos | normas | garantía
      garantia | garantías | garantias | plazo de devolución | plazo de devolucion | plazo de devoluciones
      plazo para | periodo de prueba | requisitos | qué casos | que casos | horario | horarios | abren
      abrís | abris | cierran | privacidad | aduana | aduanas | aranceles | pedido mínimo | pedido minimo
      compra mínima | compra minima | desistimiento | qué pasa si | que pasa si | qué pasaría si
      que pasaria si | qué ocurre si | que ocurre si | días tengo | dias tengo | tiempo tengo
    payment: |
      pago | pagos | pagar | métodos de pago | metodos de pago | formas de pago | medios de pago
      método de pago | metodo de pago | forma de pago | contra reembolso | contrareembolso | contra entrega
      paypal | bizum | mercado pago | oxxo | visa | mastercard | amex | apple pay | google pay | klarna
      a plazos | cuotas | meses sin intereses | transferencia | tarjetas
    fee: |
      gastos de envío | gastos de envio | gastos del envío | gastos del envio | coste de envío
      coste de envio | coste del envío | coste del envio | costo de envío | costo de envio | costo del envío
      costo del envio | costes de envío | costes de envio | costes del envío | costes del envio
      costos de envío | costos de envio | costos del envío | costos del envio | precio de envío
      precio de envio | precio del envío | precio del envio | envío gratis | envio gratis | envío gratuito
      envio gratuito | gratis | gratuito | gratuita | gratuitas | portes | tarifa | tarifas | recargo
      comisión | comision | iva | quién paga | quien paga | cuánto cuesta el envío | cuanto cuesta el envio
      cuánto vale el envío | cuanto vale el envio | cuánto sale el envío | cuanto sale el envio
    shopping: |
      comprar | venden | vendéis | vendeis | vender | stock | existencias | agotado | talla | tallas | talle
      tamaño | tamano | color | colores | material | descuento | descuentos | cupón | cupon | promoción
      promocion | oferta | ofertas | rebajas | carrito | cesta | catálogo | catalogo | tienda | marca
      impermeable | lavable | compatible | regalo | sirve para | precio
    service: |
      contraseña | contrasena | iniciar sesión | iniciar sesion | registrarme | factura | ticket
      comprobante | boletín | boletin | newsletter | darme de baja | suscripción | suscripcion | puntos
      tarjeta de regalo | tarjeta regalo | envolver | cobrado dos veces | cobraron dos veces | cobro doble
      dirección de correo | direccion de correo | correo electrónico | correo electronico
      número de teléfono | numero de telefono | reseña | resena | cantidad | añadir | anadir | agregar
      quitar | eliminar | borrar
    status: |
      estado | estatus | status | situación | situacion | novedad | novedades | noticias | actualización
      actualizacion | cómo va | como va | cómo van | como van | qué pasa con | que pasa con | qué pasó con
      que paso con | qué ha pasado con | que ha pasado con | procesado | procesando | en proceso
      en preparación | en preparacion | aprobado | confirmado | tramitado | emitido
    see: |
      ver | veo | mirar | mira | mire | consultar | revisar | revise | revisa | comprobar | verificar
      checar | chequear | mostrar | muestra | muéstrame | muestrame | muéstreme | muestreme | enséñame
      ensename | buscar | busca | encontrar | encuentro | saber | dime | dígame | digame | decir | decirme
      información | informacion | info | confirmar | aparece | aparecen | figura | refleja | reflejado
    receive: |
      recibir | recibo | recibí | recibi | recibido | recibiré | recibire | recibieron | recibirlo | obtener
      conseguir | tendré | tendre
    waiting: |
      esperando | espero | esperar | esperaba | a la espera | pendiente | prometieron | deben | solicité
      solicite | solicitado | previsto
    missing: falta | faltan | faltaba | nada | ni rastro | desaparecido | no está | no esta
    change: |
      cambiar | cambio | cambia | cambie | cambien | cambiado | modificar | modifica | modifique
      modificación | modificacion | actualizar | actualiza | actualice | editar | corregir | corrige
      corrija | arreglar
    wrong: |
      equivocado | equivocada | equivoqué | equivoque | incorrecto | incorrecta | erróneo | erroneo
      errónea | erronea | error | mal | antigua | vieja | olvidé | olvide | olvidó | olvido
    moved: mudé | mude | mudado | mudo | mudanza | mudamos | mudarme | trasladado
    money: |
      dinero | plata | importe | monto | euros | dólares | dolares | pesos | efectivo | pagué | pague
      pagado | cobrado | cobraron
    account: |
      cuenta | banco | tarjeta | extracto | estado de cuenta | saldo | perfil | tarjeta de crédito
      tarjeta de credito | tarjeta de débito | tarjeta de debito
    someone: alguien | persona | personas | asistente | equipo | personal | nadie
    talk: |
      hablar | hablo | hablando | chatear | contactar | contacto | comunicar | comunicarme | comuníqueme
      comuniqueme | comunícame | comunicame | conectar | conéctame | conectame | pásame | pasame | páseme
      paseme | pasarme | transferir | llamar | atienda | atender | atenderme
    greeting: |
      hola | holaa | holi | ola | hey | buenas | buenos días | buenos dias | buen día | buen dia
      buenas tardes | buenas noches | saludos | qué tal | que tal | cómo estás | como estas
      cómo está usted | como esta usted | cómo están | como estan | cómo te va | como te va | cómo le va
      como le va | qué onda | que onda | mucho gusto | adiós | adios | chao | chau | hasta luego
      hasta pronto | hasta mañana | hasta manana | nos vemos | un saludo | estás ahí | estas ahi
      buen fin de semana
    thanks: |
      gracias | grasias | grax | muchas gracias | muchísimas gracias | muchisimas gracias | mil gracias
      gracias por | agradezco | agradecido | agradecida | muy amable | perfecto | genial | excelente
      estupendo | fenomenal | buen trabajo | eso es todo | eso era todo | eso sería todo | eso seria todo
      gran ayuda | ayudado
    period: |
      mes pasado | mes anterior | año pasado | ano pasado | año anterior | ano anterior | semana pasada
      este mes | este año | este ano | esta semana | último mes | ultimo mes | último año | ultimo ano
      última semana | ultima semana | mes | meses | semana | semanas | días | dias | año | ano | trimestre
      ayer | recientemente | últimamente | ultimamente | desde | enero | febrero | marzo | abril | mayo
      junio | julio | agosto | septiembre | setiembre | octubre | noviembre | diciembre | verano | invierno
    latest: |
      último | ultimo | última | ultima | últimos | ultimos | últimas | ultimas | reciente | recientes
      más reciente | mas reciente | actual | recientemente | últimamente | ultimamente
    place: |
      internacional | internacionales | extranjero | país | pais | países | paises | mi zona | mi ciudad
      todo el mundo | españa | espana | canarias | baleares | ceuta | melilla | andorra | portugal | francia
      alemania | italia | europa | reino unido | méxico | mexico | argentina | colombia | chile | perú
      peru | venezuela | ecuador | uruguay | paraguay | bolivia | guatemala | costa rica | panamá | panama
      puerto rico | brasil | estados unidos | eeuu | canadá | canada | australia | japón | japon | china
    offer: |
      tienen | tenéis | teneis | hacen | hacéis | haceis | ofrecen | ofrecéis | ofreceis | aceptan
      aceptáis | aceptais | admiten | disponible | disponibles | disponibilidad | opción | opcion | opciones
      métodos | metodos | formas | tipos | exprés | expres | express | estándar | estandar | envíos a
      envios a | envían a | envian a | enviáis a | enviais a | entregan a
    off_topic: |
      clima | qué tiempo hace | que tiempo hace | va a llover | pronóstico | pronostico | chiste | chistes
      poema | adivinanza | deberes | tarea de | horóscopo | horoscopo | lotería | loteria | presidente
      elecciones | capital de | quién ganó | quien gano | quién inventó | quien invento | quién escribió
      quien escribio | quién descubrió | quien descubrio | sentido de la vida | bitcoin | criptomonedas
      hipoteca | vuelo | un hotel | restaurante | taxi | tráfico | trafico | traduce | traducir | receta
      raíz cuadrada | raiz cuadrada | ecuación | ecuacion | python | alarma | canta | pon música
      pon musica | qué hora es | que hora es | fútbol | futbol
    where: |
      dónde | donde | adónde | adonde | dnd | dónde está | donde esta | dónde están | donde estan
      dónde anda | donde anda | dónde va | donde va | ubicación | ubicacion
    when: |
      cuándo | cuando | qué día | que dia | qué fecha | que fecha | a qué hora | a que hora
      cuánto le falta | cuanto le falta | cuánto tiempo falta | cuanto tiempo falta | cuánto falta
      cuanto falta
    how: |
      cómo | como | cómo puedo | como puedo | cómo hago | como hago | no sé | ni idea | no entiendo
      proceso | procedimiento | pasos
    question: |
      cuál | cual | cuáles | cuales | quién | quien | por qué | por que | cuánto | cuanto | cuánta | cuanta
      cuántos | cuantos | cuántas | cuantas | hay | explicar | explica | qué es | que es | qué son | que son
    duration: |
      cuánto tiempo tarda | cuanto tiempo tarda | cuánto tiempo tardan | cuanto tiempo tardan
      cuánto tiempo demora | cuanto tiempo demora | cuánto tiempo demoran | cuanto tiempo demoran
      cuánto tarda | cuanto tarda | cuánto tardan | cuanto tardan | cuánto demora | cuanto demora
      cuánto demoran | cuanto demoran | cuánto tiempo | cuanto tiempo | cuántos días | cuantos dias | tarda
      tardan | tardará | tardara | tardar | demora | normalmente | suele | suelen | plazo de entrega
      plazo de envío | plazo de envio | plazos de entrega | plazos de envío | plazos de envio
      tiempo de entrega | tiempo de envío | tiempo de envio | tiempos de entrega | tiempos de envío
      tiempos de envio
    if: |
      qué pasa si | que pasa si | qué pasaría si | que pasaria si | qué ocurre si | que ocurre si | y si
      en caso de | a menos que | si no
    want: |
      quiero | kiero | qiero | quisiera | quería | queria | querría | querria | queremos | necesito
      nesecito | necesitaría | necesitaria | ocupo | deseo | me gustaría | me gustaria | dame | deme
      solicitar | solicito | solicitud | pedir | pido | exijo | reclamar | iniciar | tramitar | prefiero
    unable: |
      no puedo | no consigo | no logro | no pude | no me deja | no lo puedo | no lo consigo | imposible
      problema | problemas | inútil | inutil | no me ayudas | no me ayuda | no sirves | no me entiendes
    done: cancelado | cancelados | cancelada | canceló | cancelé | cancelaron | anulado | gracias por
    okay: |
      ok | okay | vale | de acuerdo | entendido | entiendo | listo | dale | está bien | esta bien | muy bien
      ya veo
    yet: todavía | todavia | aún | aun | ya | sigo | sigue | llevo | hace
    not: |
      no | no me lo | no lo | nunca | ni | tampoco | jamás | jamas | ningún | ningun | ninguna | no veo
      no tengo | sigo sin | sigue sin
    refuse: |
      ya no quiero | ya no necesito | ya no deseo | ya no busco | no quiero | no necesito | no deseo
      no busco | no voy a | no cambie | no cambien | no cambies | no modifique | no modifiquen
      no hace falta | no es necesario | sin | en vez de | en lugar de | no estoy pidiendo | no he pedido
      no pedí | no pedi | prefiero no | mejor no | olvida | olvídate de | olvidate de | basta de | no más
      no mas
    withdrawn: ya no hace falta | ya no es necesario
    restart: |
      yo | por favor | porfa | solo | sólo | solamente | porque | así que | asi que | puedo | puede | puedes
      pueden | dime | dígame | digame | dame | pásame | pasame | páseme | paseme
    and: y | e | también | tambien | además | ademas | pero | luego | por cierto
    pronoun: lo | eso | esto | ese | esa | este | esos | esas | estos
    context: |
      qué hay de | que hay de | qué hay del | que hay del | el otro | la otra | los otros | los demás
      los demas | el resto | el primero | el segundo | el tercero | el cuarto | el quinto | el anterior
      la primera | la segunda | la tercera | el mismo | lo mismo | ese pedido | esos pedidos | ambos
      los dos
    pointer: |
      el otro | la otra | el primero | el segundo | el tercero | el cuarto | el quinto | el anterior
      la primera | la segunda | la tercera
    mine: mi | mis | nuestro | nuestra
    filler: |
      yo | me | mi | mis | mío | mio | mía | mia | nos | nuestro | nuestra | tú | tu | te | tus | usted
      ustedes | vos | os | su | sus | vuestro | vuestra | le | les | se | el | la | los | las | un | una
      unos | unas | uno | a | al | de | del | en | con | por | para | sobre | entre | hasta | o | u | que
      qué | q | k | x | xq | pq | si | sí | es | son | era | fue | fueron | ser | será | sera | sería
      seria | sido | soy | eres | está | esta | están | estan | estoy | estaba | estar | estas | he | has
      ha | han | hemos | habéis | habeis | había | habia | haber | tengo | tiene | tienes | tenía | tenia
      tener | hacer | hago | hecho | hizo | va | van | voy | vas | ir | dar | dan | das | da | poner | puse
      dice | pone | puedo | puede | puedes | pueden | podéis | podeis | podría | podria | podrías | podrias
      podrían | podrian | debo | debería | deberia | posible | aquí | aqui | ahí | ahi | allí | alli | acá
      aca | ahora | ahora mismo | ahorita | hoy | algún | algun | alguna | alguno | algo | todo | toda
      todos | todas | muy | mucho | mucha | muchas | más | mas | tan | tanto | otra vez | de nuevo
      por favor | porfa | porfavor | xfa | favor | pues | bueno | bien | claro | oye | oiga | eh | ah
      entonces | así | asi | señor | senor | señora | senora | amigo | perdón | perdon | perdone | disculpa
      disculpe | ayuda | ayudar | ayudarme | ayúdame | ayudame | intento | intentando | pregunta | duda
      consulta | respuesta | tiempo | vez | urgente | pronto | rápido | rapido | cuanto antes | número
      numero | nuevo | nueva | real | cosa | día | dia | antes | después | despues | creo | parece | mismo
      acerca | respecto | ok | vale | esta mañana | esta manana | esta tarde
      proceder | procedan | amablemente | hacerme el favor
      mejor | oigan | de verdad | pueda

  examples:
    order_status: |
      ¿Dónde está mi pedido? | donde esta mi paquete | estado del pedido | cómo va mi pedido
      Ver el pedido A-2210 | seguimiento | rastrear pedido 558812 | mi pedido
      necesito el número de seguimiento | ya enviaron mi compra | ha salido ya del almacén
      cuándo llega mi pedido | cuándo me va a llegar | cuánto falta para que llegue
      mi pedido no ha llegado | no me llega el paquete | sigo esperando mi compra | aún no he recibido nada
      el envío lleva retraso | dice entregado pero no lo tengo
      compré una lámpara la semana pasada, cuándo llega | dónde están las botas que pedí
      qué pasó con mi orden | quiero saber el estado de mi último pedido | qué había en el pedido A-3001
      cuál es el total del pedido 77120 | qué transportista lleva mi paquete | fecha de entrega por favor
      y el otro | hola, buenas, quería consultar mi pedido, gracias
    order_history: |
      Mis pedidos recientes | mis pedidos | historial de compras | muéstrame mis pedidos del mes pasado
      qué compré en marzo | qué pedí la semana pasada | todo lo que he comprado este año
      quiero ver mis pedidos anteriores | lista de todos mis pedidos | pedidos de los últimos tres meses
      cuántos pedidos he hecho | cuánto he gastado desde enero | mis últimas compras
      hice algún pedido en junio | y el mes pasado | y en julio | qué he comprado hasta ahora
    refund_status: |
      Estado del reembolso | dónde está mi dinero | cómo va mi reembolso | cuándo recibiré el reembolso
      cuándo me devuelven el dinero | no he recibido el reembolso | sigo esperando mi reembolso
      todavía no me han devuelto el dinero | ya me reembolsaron el pedido A-2210
      devolví los zapatos hace dos semanas y nada | recibieron mi devolución | estado de mi devolución
      no veo el reembolso en mi tarjeta | por qué tarda tanto mi reembolso | quiero consultar mi reembolso
      mi reembolso | el dinero no ha llegado a mi cuenta | qué pasó con el reembolso que solicité
    return_or_refund: |
      Devolver o cambiar un artículo | Devolución con reembolso | Cambio de talla o color
      Devolver artículos del pedido A-2210 | Cambiar artículos del pedido A-2210
      cambiar la mochila por otro color | Sustituir artículos del pedido A-2210 | devolución | reembolso
      quiero un reembolso | devuélvanme mi dinero | quiero devolver esto | cómo devuelvo estos pantalones
      quiero hacer una devolución | puedo devolver mi pedido | necesito devolver el pedido 55120
      el abrigo me queda pequeño, puedo cambiarlo | quiero cambiar la camisa por otra talla
      me mandaron un producto equivocado | llegó roto y quiero un reemplazo
      no me gusta y quiero devolverlo | cómo solicito un reembolso | quiero hacer un cambio
      el producto vino defectuoso
    cancel_order: |
      Cancelar un pedido | Cancelar el pedido A-2210 | cancelar | cancélalo | quiero cancelar mi pedido
      anular la compra | necesito anular el pedido 77120 | todavía puedo cancelar | cómo cancelo mi orden
      hice el pedido por error | ya no quiero el pedido | ya no lo quiero
      cambié de opinión, cancelen la compra | no envíen mi pedido | cancela mi último pedido por favor
      está tardando mucho, mejor cancelar | cancelen el pedido y devuélvanme el dinero
      quiero cancelar los zapatos que compré ayer
    change_address: |
      Cambiar la dirección de entrega | Cambiar la dirección del pedido A-2210 | cambiar dirección
      cambio de domicilio | quiero actualizar mi dirección | puse mal la dirección
      me equivoqué de dirección | el código postal es incorrecto | olvidé poner el piso | me he mudado
      tengo una dirección nueva | el pedido va a mi dirección antigua | envíenlo a mi oficina
      pueden entregarlo en otra dirección | necesito corregir la dirección de envío
      cambiar el destinatario | cambia la dirección a Calle Mayor 14, Madrid
    policy_question: |
      cuál es la política de devoluciones | cuántos días tengo para devolver algo | aceptan devoluciones
      las devoluciones son gratis | quién paga el envío de la devolución | qué pasa si no me queda bien
      cuánto suelen tardar los reembolsos | tienen garantía | cuánto cuesta el envío
      a partir de cuánto hay envío gratis | hacen envíos a Canarias | envían al extranjero
      cuánto tarda el envío | tienen envío exprés | qué métodos de pago aceptan | puedo pagar con PayPal
      se puede pagar a plazos | cuál es su horario | condiciones de cancelación | hacen cambios
      qué pasa si cancelo una compra | qué pasa si devuelvo un pedido
    human_agent: |
      Hablar con una persona | agente | humano | operador por favor | atención al cliente
      quiero hablar con alguien | pásame con un asesor | necesito una persona real
      comuníqueme con un supervisor | hay alguien que me pueda atender | no quiero hablar con un robot
      este bot es inútil | quiero una persona, no una máquina | quiero poner una queja
      que me llamen por favor | cómo contacto con soporte | necesito hablar con un agente sobre mi pedido
    greeting_or_thanks: |
      hola | buenas | buenos días | hola, buenas tardes | hola qué tal | cómo estás | hola, necesito ayuda
      gracias | muchas gracias por la ayuda | vale, gracias | perfecto, eso es todo | muy amable | ok
      entendido | adiós | hasta luego, buen día | gracias por la información | ya llegó mi pedido, gracias
      gracias por cancelarlo | no gracias, eso era todo
    out_of_scope: |
      qué tiempo hace mañana | cuéntame un chiste | escribe un poema sobre el otoño
      quién ganó el partido de ayer | cuál es la capital de Perú | resérvame un vuelo a Roma
      busca un restaurante cerca | qué hora es | ayúdame con los deberes de matemáticas
      debería invertir en bitcoin | por qué el cielo es azul | dónde viven los pingüinos
      cómo se hace una tortilla | cuándo terminó la guerra | necesito un dentista | cómo cambio una rueda
      me duele la rodilla | cuánto pesa una ballena | quiero aprender guitarra
      cancela mi cita con el médico
    uncovered: |
      tienen esto en azul | la chaqueta es impermeable | qué talla me recomiendan
      cuándo volverá a haber stock | venden pilas | cuánto cuesta el rojo | de qué material es
      quiero comprar un escritorio | cómo hago un pedido | mi cupón no funciona | olvidé mi contraseña
      quiero eliminar mi cuenta | cambiar mi correo electrónico | necesito la factura de mi pedido
      me cobraron dos veces | añadir un artículo a mi pedido | tengo un problema | puedo modificar mi pedido
      cancelar mi suscripción
