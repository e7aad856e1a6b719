import { MAX_FILE_MEGABYTES, MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import type { Words } from './en.ts';

export const words: Words = {
  language: 'de',
  title: 'Kundenservice',
  greeting:
    'Guten Tag! Fragen Sie mich nach einer Bestellung, nach Versand und Rückgabe oder jederzeit nach einem Mitarbeiter.',
  suggestions: ['Wo ist meine Bestellung?', 'Meine letzten Bestellungen', 'Status der Erstattung'],
  person: 'Mit einem Mitarbeiter sprechen',

  close: 'Chat schließen',
  transcript: 'Gespräch',
  loadEarlier: 'Frühere Nachrichten laden',
  suggested: 'Vorgeschlagene Fragen',
  choices: 'Schnellantworten',
  citations: 'Quellen',

  draft: 'Nachricht',
  draftHint: 'Nachricht schreiben …',
  send: 'Senden',
  tooLong: (excess) => `${excess} Zeichen zu lang.`,
  sending: 'Wird gesendet …',
  sent: 'Gesendet',
  notSent: 'Nicht gesendet.',
  retry: 'Erneut versuchen',
  discard: 'Löschen',
  connecting: 'Verbindung wird hergestellt … Ihre Nachrichten werden gesendet, sobald sie wieder steht.',

  attach: 'Foto oder PDF anhängen',
  dropHere: 'Foto oder PDF hier ablegen',
  remove: (name) => `${name} entfernen`,
  download: (name) => `${name} herunterladen`,

  problems: {
    unanswered: 'Das hat uns nicht erreicht. Bitte versuchen Sie es gleich noch einmal.',
    unavailable: 'Bei uns ist ein Fehler aufgetreten. Bitte versuchen Sie es gleich noch einmal.',
    invalid_payload: 'Das konnten wir nicht annehmen.',
    not_now: 'Das ist nicht mehr möglich.',
    wrong_code: 'Dieser Code ist nicht mehr gültig. Bitte fordern Sie einen neuen an.',
    rate_limited: 'Das war viel auf einmal. Bitte warten Sie eine Minute.',
    text_too_long: 'Das ist zu lang.',
    too_old: 'Das haben Sie vor mehr als einem Tag geschrieben.',
    invalid_identity:
      'Wir konnten Ihre Anmeldung nicht bestätigen. Bitte laden Sie die Seite neu oder melden Sie sich erneut an.',
    origin_not_allowed: 'Der Chat ist auf dieser Website nicht verfügbar.',
    file_too_large: `Eine Datei darf höchstens ${MAX_FILE_MEGABYTES} MB groß sein.`,
    file_type_not_allowed: 'Bitte wählen Sie ein Foto (JPEG, PNG, WebP oder GIF) oder ein PDF.',
    too_many_files: `Eine Nachricht darf höchstens ${MAX_FILES_PER_MESSAGE} Dateien enthalten.`,
    no_room_for_files: 'Wir können zurzeit keine weiteren Dateien annehmen.',
    file_lost: 'Die Datei ist nicht mehr vorhanden. Bitte hängen Sie sie erneut an.',
  },

  author: { customer: 'Sie', bot: 'Assistent', human: 'Serviceteam', system: 'Hinweis' },

  owner: {
    bot: 'Automatischer Assistent',
    queue: 'Sie warten auf unser Team',
    human: 'Sie sprechen mit unserem Team',
  },

  talkingWith: (name) => `Sie sprechen mit ${name}`,
  resolved: 'Abgeschlossen. Schreiben Sie uns jederzeit wieder',
  place: (place) =>
    place === 1 ? 'Sie sind als Nächstes dran.' : `Sie sind auf Platz ${place} der Warteschlange.`,
  placeKept: (place) =>
    `Ihr Platz in der Warteschlange bleibt erhalten: Sie sind ${place === 1 ? 'als Nächstes dran' : `auf Platz ${place}`}.`,
  resumeBot: 'Solange den Assistenten fragen',

  email: 'E-Mail-Adresse für unsere Antwort',
  badEmail: 'Bitte geben Sie eine E-Mail-Adresse ein, etwa name@example.com.',
  leaveEmail: 'Speichern',

  forms: { address: 'Neue Adresse', items: 'Artikel' },
  formFollows: 'Über dem Nachrichtenfeld steht ein Formular.',
  optional: '(optional)',
  quantity: (item, most) => `${item}: wie viele von ${most}`,
  submitForm: 'Weiter',

  confirm: 'Bestätigen',
  decline: 'Nein, so lassen',
  validUntil: (time) => `Gültig bis ${time}`,
  actionState: {
    proposed: 'Wartet auf Ihre Bestätigung',
    declined: 'Von Ihnen abgelehnt',
    awaiting_approval: 'Wartet auf unser Team',
    queued: 'Eingegangen, noch nicht ausgeführt',
    done: 'Erledigt',
    rejected: 'Nicht ausgeführt',
    expired: 'Abgelaufen',
  },

  code: 'Sechsstelliger Code aus der E-Mail',
  badCode: 'Der Code hat sechs Ziffern.',
  submitCode: 'Prüfen',
  newCode: 'Neuen Code senden',
  tooManyCodes: 'Wir können noch keinen weiteren Code senden. Bitte versuchen Sie es später erneut.',

  rating: 'Dieses Gespräch bewerten',
  ratingScale: 'Von 1 (schlecht) bis 5 (ausgezeichnet)',
  score: (score) => `${score} von 5`,
  rated: (score, hasComment) =>
    `Sie haben ${score} von 5 vergeben${hasComment ? ' und einen Kommentar hinterlassen' : ''}. Vielen Dank.`,
  comment: 'Kommentar (optional)',
  addComment: 'Hinzufügen',

  staffTyping: (name) => `${name} schreibt …`,
  activity: {
    thinking: 'Einen Moment …',
    checking_orders: 'Bestellungen werden geprüft …',
    checking_backup: 'Sicherungskopie wird geprüft …',
    searching_articles: 'Hilfeseiten werden durchsucht …',
    typing: 'Schreibt …',
  },

  order: (id) => `Bestellung ${id}`,
  placed: (date) => `Bestellt am ${date}`,
  expected: (date) => `Voraussichtlich bis ${date}`,
  progress: 'Fortschritt',
  unnamedItem: 'Artikel',
  shippingCost: 'Versand',
  tax: 'Steuer',
  discount: 'Rabatt',
  total: 'Gesamt',
  tracking: 'Sendungsverfolgung',
  track: 'Paket verfolgen',
  refund: 'Erstattung',

  partlyShipped: 'Teilweise versandt',
  parcel: {
    in_transit: 'Unterwegs',
    delayed: 'Verspätet',
    attempted: 'Zustellung versucht',
    failed: 'Nicht zugestellt',
    ready_for_pickup: 'Abholbereit',
    collected: 'Abgeholt',
    delivered: 'Zugestellt',
  },
  status: {
    pending: 'Eingegangen',
    processing: 'In Bearbeitung',
    on_hold: 'Zurückgestellt',
    shipped: 'Versandt',
    delivered: 'Zugestellt',
    cancelled: 'Storniert',
    return_requested: 'Rücksendung beantragt',
    exchange_requested: 'Umtausch beantragt',
    refunded: 'Erstattet',
    unknown: 'Status unbekannt',
  },
};
