import { MAX_FILE_MEGABYTES, MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import type { Words } from './en.ts';

export const words: Words = {
  language: 'es',
  title: 'Atención al cliente',
  greeting:
    '¡Hola! Pregúnteme por un pedido, envíos o devoluciones, o pida hablar con una persona cuando quiera.',
  suggestions: ['¿Dónde está mi pedido?', 'Mis pedidos recientes', 'Estado del reembolso'],
  person: 'Hablar con una persona',

  close: 'Cerrar el chat',
  transcript: 'Conversación',
  loadEarlier: 'Cargar mensajes anteriores',
  suggested: 'Preguntas sugeridas',
  choices: 'Respuestas rápidas',
  citations: 'Fuentes',

  draft: 'Mensaje',
  draftHint: 'Escriba un mensaje…',
  send: 'Enviar',
  tooLong: (excess) => (excess === 1 ? 'Sobra 1 carácter.' : `Sobran ${excess} caracteres.`),
  sending: 'Enviando…',
  sent: 'Enviado',
  notSent: 'No se ha enviado.',
  retry: 'Reintentar',
  discard: 'Eliminar',
  connecting: 'Conectando… Sus mensajes se enviarán en cuanto vuelva la conexión.',

  attach: 'Adjuntar una foto o un PDF',
  dropHere: 'Suelte aquí una foto o un PDF',
  remove: (name) => `Quitar ${name}`,
  download: (name) => `Descargar ${name}`,

  problems: {
    unanswered: 'No nos ha llegado. Inténtelo de nuevo en un momento.',
    unavailable: 'Algo ha fallado por nuestra parte. Inténtelo de nuevo en un momento.',
    invalid_payload: 'No hemos podido aceptarlo.',
    not_now: 'Eso ya no es posible.',
    wrong_code: 'Ese código ya no es válido. Solicite uno nuevo.',
    rate_limited: 'Son muchos envíos seguidos. Espere un minuto, por favor.',
    text_too_long: 'Es demasiado largo.',
    too_old: 'Escribió esto hace más de un día.',
    invalid_identity: 'No hemos podido confirmar su sesión. Recargue la página o vuelva a iniciar sesión.',
    origin_not_allowed: 'El chat no está disponible en este sitio.',
    file_too_large: `Un archivo puede ocupar hasta ${MAX_FILE_MEGABYTES} MB.`,
    file_type_not_allowed: 'Elija una foto (JPEG, PNG, WebP o GIF) o un PDF.',
    too_many_files: `Un mensaje puede llevar hasta ${MAX_FILES_PER_MESSAGE} archivos.`,
    no_room_for_files: 'En este momento no podemos aceptar más archivos.',
    file_lost: 'El archivo ya no está aquí. Vuelva a adjuntarlo.',
  },

  author: { customer: 'Usted', bot: 'Asistente', human: 'Equipo de atención', system: 'Aviso' },

  owner: {
    bot: 'Asistente automático',
    queue: 'Esperando a una persona',
    human: 'Está hablando con una persona',
  },

  talkingWith: (name) => `Está hablando con ${name}`,
  resolved: 'Resuelta. Escríbanos cuando quiera',
  place: (place) =>
    place === 1 ? 'Es la siguiente persona en la cola.' : `Es el número ${place} en la cola.`,
  placeKept: (place) =>
    `Conserva su turno en la cola: es ${place === 1 ? 'la siguiente persona' : `el número ${place}`}.`,
  resumeBot: 'Preguntar al asistente mientras tanto',

  email: 'Correo electrónico para responderle',
  badEmail: 'Escriba un correo electrónico, como nombre@example.com.',
  leaveEmail: 'Guardar',

  forms: { address: 'Nueva dirección', items: 'Artículos' },
  formFollows: 'Hay un formulario encima del cuadro de mensaje.',
  optional: '(opcional)',
  quantity: (item, most) => `${item}: cuántas unidades de ${most}`,
  submitForm: 'Continuar',

  confirm: 'Confirmar',
  decline: 'No, dejarlo así',
  validUntil: (time) => `Válido hasta: ${time}`,
  actionState: {
    proposed: 'Pendiente de su confirmación',
    declined: 'Usted lo rechazó',
    awaiting_approval: 'Pendiente de nuestro equipo',
    queued: 'Recibido, aún sin realizar',
    done: 'Realizado',
    rejected: 'No realizado',
    expired: 'Caducado',
  },

  code: 'Código de seis dígitos del correo',
  badCode: 'El código tiene seis dígitos.',
  submitCode: 'Verificar',
  newCode: 'Enviar un código nuevo',
  tooManyCodes: 'Aún no podemos enviar otro código. Inténtelo más tarde.',

  rating: 'Valore esta conversación',
  ratingScale: 'De 1 (mala) a 5 (excelente)',
  score: (score) => `${score} de 5`,
  rated: (score, hasComment) =>
    `Nos ha dado un ${score} de 5${hasComment ? ' y un comentario' : ''}. Gracias.`,
  comment: 'Comentario (opcional)',
  addComment: 'Añadir',

  staffTyping: (name) => `${name} está escribiendo…`,
  activity: {
    thinking: 'Pensando…',
    checking_orders: 'Consultando los pedidos…',
    checking_backup: 'Consultando la copia de seguridad…',
    searching_articles: 'Buscando en los artículos de ayuda…',
    typing: 'Escribiendo…',
  },

  order: (id) => `Pedido ${id}`,
  placed: (date) => `Realizado el ${date}`,
  expected: (date) => `Previsto para el ${date}`,
  progress: 'Progreso',
  unnamedItem: 'Artículo',
  shippingCost: 'Envío',
  tax: 'Impuestos',
  discount: 'Descuento',
  total: 'Total',
  tracking: 'Seguimiento',
  track: 'Seguir el envío',
  refund: 'Reembolso',

  partlyShipped: 'Enviado en parte',
  parcel: {
    in_transit: 'En camino',
    delayed: 'Con retraso',
    attempted: 'Intento de entrega',
    failed: 'No entregado',
    ready_for_pickup: 'Listo para recoger',
    collected: 'Recogido',
    delivered: 'Entregado',
  },
  status: {
    pending: 'Recibido',
    processing: 'En preparación',
    on_hold: 'En espera',
    shipped: 'Enviado',
    delivered: 'Entregado',
    cancelled: 'Cancelado',
    return_requested: 'Devolución solicitada',
    exchange_requested: 'Cambio solicitado',
    refunded: 'Reembolsado',
    unknown: 'Estado desconocido',
  },
};
