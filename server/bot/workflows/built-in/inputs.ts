/** The texts and quick replies that many built-in steps take as input. */
import { person } from '../../../language/choices.ts';
import type { SentenceName, ValuesOf } from '../../../language/packs/sentences.ts';
import type { Run } from '../engine/node.ts';

/** A sentence of the language pack, in the turn's language. */
export const sentence =
  <Name extends SentenceName>(name: Name, ...values: ValuesOf<Name>) =>
  <Scope>(_scope: Scope, { turn }: Run) =>
    turn.voice.say(name, ...values);

export const personOnly = <Scope>(_scope: Scope, { turn }: Run) => [person(turn.voice)];
