import type { Token } from '../../../language/extract/text.ts';
import type { Contact } from '../contacts.ts';
import { keyOf } from '../names.ts';
import { normalise } from '../normalise.ts';
import { isParticular, problem, type Rule, type Statement } from '../statement.ts';

const SHORTEST_TRACKING_NUMBER = 10;

/** Order numbers, tracking numbers and any other code must be copied from the evidence. */
export const codes: Rule = (statement) => {
  const { trackingNumbers, orderIds, clauses, words, subjectOf } = statement;
  const isLabelled = (code: Token) => clauses.follows(words.trackingLabels, code);

  const misplaced = trackingNumbers.filter(
    (number) => !subjectOf(number).orders.some((order) => number.orders.includes(order)),
  );
  // A tracking number that the customer typed arrives among the mentioned order numbers.
  const echoed = orderIds.filter((id) => id.orders.length === 0 && isLabelled(id) && !clauses.isSupposed(id));
  const invented = statement.codes.filter((code) => !isKnownCode(statement, code, isLabelled(code)));

  return [
    ...[...misplaced, ...echoed].map((number) => problem('tracking_number', statement, number)),
    ...invented.map((code) => {
      const isTracking = isLabelled(code) || code.text.length > SHORTEST_TRACKING_NUMBER;
      return problem(isTracking ? 'tracking_number' : 'order_number', statement, code);
    }),
  ];
};

function isKnownCode(statement: Statement, code: Token, isLabelled: boolean): boolean {
  const { clauses, words, documents, subjectOf, states } = statement;
  if (statement.reports.hasCode(code)) return true;
  if (isLabelled) return false;

  if (clauses.follows(words.endings, code)) {
    const shipments = subjectOf(code).orders.flatMap((order) => order.shipments ?? []);
    return shipments.some(({ trackingNumber = '' }) => keyOf(normalise(trackingNumber)).endsWith(code.text));
  }
  // An order number given as a sample, here or in a document, is no order to report on.
  if (states.some((state) => !clauses.isSupposed(state))) return false;
  if (clauses.follows(words.examples, code)) return true;
  return documents.some((line) => line.codes.some(({ text }) => keyOf(text) === keyOf(code.text)));
}

export const carriers: Rule = (statement) => {
  const { clauses, words, documents, subjectOf } = statement;

  const isSupported = (carrier: Token & { key: string }) => {
    const names = subjectOf(carrier).orders.flatMap(({ shipments = [] }) =>
      shipments.flatMap((one) => one.carrier ?? []),
    );
    const isNamed = (name: string) =>
      words.carriers.find(normalise(name)).some(({ key }) => key === carrier.key);
    const isReported = statement.reports.lines.some(({ text }) => isNamed(text));
    if (names.some(isNamed) || isReported || clauses.isNegated(carrier)) return true;

    const isAboutParcel =
      statement.trackingNumbers.length > 0 ||
      (isParticular(statement, carrier) && (names.length > 0 || !clauses.has(words.forecasts, carrier)));
    return !isAboutParcel && documents.some((line) => line.carriers.some(({ key }) => key === carrier.key));
  };

  return statement.carriers
    .filter((carrier) => !isSupported(carrier))
    .map((name) => problem('carrier', statement, name));
};

export const contacts: Rule = (statement) => {
  const { documents, evidence, clauses, words } = statement;
  const stated = (kind: 'links' | 'emails' | 'phones') => documents.flatMap((line) => line[kind]);

  const isKnownLink = ({ key }: Contact) =>
    stated('links').some(
      (link) => link.key === key || link.key.split('#')[0] === key || link.key.split('/')[0] === key,
    ) || documents.some(({ text }) => text.split(/[ ()<>]/).includes(key));
  const isKnownEmail = (email: Contact) =>
    stated('emails').some(({ key }) => key === email.key) ||
    evidence.orders.some((order) => normalise(order.email ?? '') === email.key) ||
    (clauses.follows(words.examples, email) && email.key.endsWith('@example.com'));
  // A reply may leave out the country's code.
  const isKnownPhone = ({ key }: Contact) => stated('phones').some((phone) => phone.key.endsWith(key));

  return [
    ...statement.links.filter((link) => !isKnownLink(link)).map((link) => problem('link', statement, link)),
    ...statement.emails
      .filter((email) => !isKnownEmail(email))
      .map((email) => problem('contact', statement, email)),
    ...words.streets
      .find(clauses.text)
      .filter((street) => !documents.some(({ text }) => text.includes(street.text)))
      .map((street) => problem('contact', statement, street)),
    ...statement.phones
      .filter((phone) => !statement.reports.hasCode(phone))
      .filter((phone) => clauses.follows(words.trackingLabels, phone) || !isKnownPhone(phone))
      .map((phone) =>
        problem(clauses.has(words.trackingLabels, phone) ? 'tracking_number' : 'contact', statement, phone),
      ),
  ];
};
