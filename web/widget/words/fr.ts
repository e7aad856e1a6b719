import { MAX_FILE_MEGABYTES, MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import type { Words } from './en.ts';

export const words: Words = {
  language: 'fr',
  title: 'Service client',
  greeting:
    'Bonjour\u00a0! Posez-moi une question sur une commande, la livraison ou les retours, ou demandez un conseiller à tout moment.',
  suggestions: ['Où est ma commande\u00a0?', 'Mes commandes récentes', 'État de mon remboursement'],
  person: 'Parler à un conseiller',

  close: 'Fermer le chat',
  transcript: 'Conversation',
  loadEarlier: 'Afficher les messages précédents',
  suggested: 'Questions suggérées',
  choices: 'Réponses rapides',
  citations: 'Sources',

  draft: 'Message',
  draftHint: 'Écrivez un message…',
  send: 'Envoyer',
  tooLong: (excess) => `${excess} ${excess === 1 ? 'caractère' : 'caractères'} de trop.`,
  sending: 'Envoi…',
  sent: 'Envoyé',
  notSent: 'Non envoyé.',
  retry: 'Réessayer',
  discard: 'Supprimer',
  connecting: 'Connexion… Vos messages seront envoyés dès qu’elle sera rétablie.',

  attach: 'Joindre une photo ou un PDF',
  dropHere: 'Déposez une photo ou un PDF ici',
  remove: (name) => `Retirer ${name}`,
  download: (name) => `Télécharger ${name}`,

  problems: {
    unanswered: 'Nous n’avons rien reçu. Merci de réessayer dans un instant.',
    unavailable: 'Un problème est survenu de notre côté. Merci de réessayer dans un instant.',
    invalid_payload: 'Nous n’avons pas pu accepter cet envoi.',
    not_now: 'Ce n’est plus possible.',
    wrong_code: 'Ce code n’est plus valable. Merci d’en demander un nouveau.',
    rate_limited: 'Cela fait beaucoup à la fois. Merci de patienter une minute.',
    text_too_long: 'Ce texte est trop long.',
    too_old: 'Vous avez écrit ce message il y a plus d’un jour.',
    invalid_identity: 'Nous n’avons pas pu vérifier votre connexion. Rechargez la page ou reconnectez-vous.',
    origin_not_allowed: 'Le chat n’est pas disponible sur ce site.',
    file_too_large: `Un fichier ne peut pas dépasser ${MAX_FILE_MEGABYTES} Mo.`,
    file_type_not_allowed: 'Choisissez une photo (JPEG, PNG, WebP ou GIF) ou un PDF.',
    too_many_files: `Un message peut contenir jusqu’à ${MAX_FILES_PER_MESSAGE} fichiers.`,
    no_room_for_files: 'Nous ne pouvons pas accepter d’autres fichiers pour le moment.',
    file_lost: 'Le fichier n’est plus disponible. Merci de le joindre à nouveau.',
  },

  author: { customer: 'Vous', bot: 'Assistant', human: 'Service client', system: 'Information' },

  owner: {
    bot: 'Assistant automatique',
    queue: 'En attente d’un conseiller',
    human: 'Vous parlez avec un conseiller',
  },

  talkingWith: (name) => `Vous parlez avec ${name}`,
  resolved: 'Terminé. Vous pouvez nous réécrire à tout moment',
  place: (place) =>
    place === 1
      ? 'Vous êtes en tête de la file d’attente.'
      : `Vous êtes en position ${place} dans la file d’attente.`,
  placeKept: (place) =>
    `Vous gardez votre place dans la file d’attente\u00a0: vous êtes en ${place === 1 ? 'tête' : `position ${place}`}.`,
  resumeBot: 'Interroger l’assistant en attendant',

  email: 'Adresse e-mail pour notre réponse',
  badEmail: 'Saisissez une adresse e-mail, par exemple nom@example.com.',
  leaveEmail: 'Enregistrer',

  forms: { address: 'Nouvelle adresse', items: 'Articles' },
  formFollows: 'Un formulaire se trouve au-dessus de la zone de message.',
  optional: '(facultatif)',
  quantity: (item, most) => `${item}\u00a0: combien sur ${most}`,
  submitForm: 'Continuer',

  confirm: 'Confirmer',
  decline: 'Non, ne rien changer',
  validUntil: (time) => `Valable jusqu’à ${time}`,
  actionState: {
    proposed: 'En attente de votre confirmation',
    declined: 'Vous avez refusé',
    awaiting_approval: 'En attente de notre équipe',
    queued: 'Reçu, pas encore effectué',
    done: 'Effectué',
    rejected: 'Non effectué',
    expired: 'Expiré',
  },

  code: 'Code à six chiffres reçu par e-mail',
  badCode: 'Le code comporte six chiffres.',
  submitCode: 'Vérifier',
  newCode: 'Envoyer un nouveau code',
  tooManyCodes: 'Nous ne pouvons pas encore envoyer d’autre code. Merci de réessayer plus tard.',

  rating: 'Évaluez cette conversation',
  ratingScale: 'De 1 (mauvais) à 5 (excellent)',
  score: (score) => `${score} sur 5`,
  rated: (score, hasComment) =>
    `Vous avez donné ${score} sur 5${hasComment ? ' et laissé un commentaire' : ''}. Merci.`,
  comment: 'Commentaire (facultatif)',
  addComment: 'Ajouter',

  staffTyping: (name) => `${name} est en train d’écrire…`,
  activity: {
    thinking: 'Réflexion en cours…',
    checking_orders: 'Consultation des commandes…',
    checking_backup: 'Consultation de la sauvegarde…',
    searching_articles: 'Recherche dans les pages d’aide…',
    typing: 'Rédaction en cours…',
  },

  order: (id) => `Commande ${id}`,
  placed: (date) => `Passée le ${date}`,
  expected: (date) => `Prévue d’ici le ${date}`,
  progress: 'Avancement',
  unnamedItem: 'Article',
  shippingCost: 'Livraison',
  tax: 'Taxes',
  discount: 'Remise',
  total: 'Total',
  tracking: 'Suivi',
  track: 'Suivre le colis',
  refund: 'Remboursement',

  partlyShipped: 'Expédiée en partie',
  parcel: {
    in_transit: 'En route',
    delayed: 'En retard',
    attempted: 'Livraison tentée',
    failed: 'Non livré',
    ready_for_pickup: 'À retirer',
    collected: 'Retiré',
    delivered: 'Livré',
  },
  status: {
    pending: 'Enregistrée',
    processing: 'En préparation',
    on_hold: 'Suspendue',
    shipped: 'Expédiée',
    delivered: 'Livrée',
    cancelled: 'Annulée',
    return_requested: 'Retour demandé',
    exchange_requested: 'Échange demandé',
    refunded: 'Remboursée',
    unknown: 'Statut inconnu',
  },
};
