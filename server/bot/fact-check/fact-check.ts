import { LRUCache } from 'lru-cache';
import { dayOf } from '../../../tools/calendar.ts';
import type { PeriodWords } from '../../language/extract/period-words.ts';
import type { ClaimWords } from '../../language/packs/claim-words.ts';
import type { Evidence, Problem } from './evidence.ts';
import { KnownNames } from './known-names.ts';
import { type Lexicon, lexiconOf } from './lexicon.ts';
import { normalise } from './normalise.ts';
import { Reader, type Reading } from './reader.ts';
import { Reports } from './reports.ts';
import { actions } from './rules/actions.ts';
import { amounts } from './rules/amounts.ts';
import { dates } from './rules/dates.ts';
import { events, unrecordedTopics } from './rules/events.ts';
import { existence } from './rules/existence.ts';
import { carriers, codes, contacts } from './rules/identifiers.ts';
import { machinery } from './rules/machinery.ts';
import { durations, percentages } from './rules/policy-figures.ts';
import { statuses } from './rules/statuses.ts';
import { sentencesOf } from './sentences.ts';
import type { Rule, Statement } from './statement.ts';
import { Subjects } from './subjects.ts';

export type { Evidence, Problem };

const RULES: Rule[] = [
  actions,
  statuses,
  events,
  unrecordedTopics,
  existence,
  codes,
  carriers,
  contacts,
  amounts,
  dates,
  durations,
  percentages,
];

/** Enough to tell a model what to repair. */
const MAX_PROBLEMS = 10;

/** How many characters back a heading or a caveat still counts. */
const MEMORY_LENGTH = 1_000;

/** A longer line of a document is read in pieces, cut at a space where there is one. */
const LINE_PIECE = /.{1,400}$|.{1,400}[\s,，]|.{1,400}/gs;

/** Judges a reply's next sentence, and gives the problems of all so far. */
export type Judge = (sentence: string) => Problem[];

/** Holds a model's words against what this turn's tools returned, in every language at once. */
export class FactCheck {
  readonly #words: Lexicon;
  readonly #reader: Reader;
  readonly #documents = new LRUCache<string, Reading[]>({
    max: 1_000,
    maxSize: 2_000_000,
    sizeCalculation: (_readings, key) => key.length,
  });

  /** `orderPattern` is the shop's own regular expression for its order numbers. */
  constructor(languages: { tag: string; claims: ClaimWords; periods: PeriodWords }[], orderPattern?: string) {
    this.#words = lexiconOf(languages.map(({ claims }) => claims));
    this.#reader = new Reader(
      this.#words,
      languages.map(({ periods }) => periods),
      orderPattern,
    );
  }

  /** Empty when all is supported. */
  check(text: string, evidence: Evidence): Problem[] {
    return sentencesOf(text).map(this.begin(evidence)).at(-1) ?? [];
  }

  /** A sentence is judged by itself and by those before it, so one that passes is never found wrong later. */
  begin(evidence: Evidence): Judge {
    const today = dayOf(evidence.nowMs, evidence.timeZone);
    const names = new KnownNames(evidence);
    const subjects = new Subjects(evidence.orders, this.#words);
    const documents = evidence.documents.flatMap((document) => this.#readDocument(document, today));
    const reports = new Reports(evidence.reports.flatMap((report) => this.#readDocument(report, today)));

    const problems = new Map<string, Problem>();
    let soFar = '';

    const judge = (sentence: string) => {
      const normalised = normalise(sentence);
      soFar = `${soFar.slice(-MEMORY_LENGTH)}\n${normalised}`;

      const reading = this.#reader.read(normalised, today, names);
      const subjectOf = subjects.enter(reading);
      const statement: Statement = {
        ...reading,
        words: this.#words,
        evidence,
        documents,
        reports,
        soFar,
        subjectOf,
        named: subjects.named,
      };

      for (const found of [...machinery(sentence, evidence), ...RULES.flatMap((rule) => rule(statement))]) {
        problems.set(`${found.kind} ${found.claim}`, found);
      }
    };

    return (sentence) => {
      if (problems.size < MAX_PROBLEMS) judge(sentence);
      return [...problems.values()].slice(0, MAX_PROBLEMS);
    };
  }

  /** Reads the documents that `begin` will need, and gives each line as it goes, so that the caller can pause. */
  *readAhead({ documents, nowMs, timeZone }: Evidence): Generator<string> {
    const today = dayOf(nowMs, timeZone);
    for (const document of documents) yield* this.#readLines(document, today);
  }

  #readDocument(document: string, today: string): Reading[] {
    const lines = this.#readLines(document, today);
    for (let step = lines.next(); ; step = lines.next()) if (step.done) return step.value;
  }

  /** The shop's instructions come with every turn, and the same passages with many, so readings are kept. */
  *#readLines(document: string, today: string): Generator<string, Reading[]> {
    const key = `${today} ${document}`;
    const known = this.#documents.get(key);
    if (known) return known;

    const readings: Reading[] = [];
    for (const line of sentencesOf(document).flatMap((sentence) => sentence.match(LINE_PIECE) ?? [])) {
      readings.push(this.#reader.read(normalise(line), today));
      yield line;
    }
    this.#documents.set(key, readings);
    return readings;
  }
}
