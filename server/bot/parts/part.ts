import type { z } from 'zod';
import type { Focus } from '../../conversations/events.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { Turn } from '../turn.ts';
import type { Evidence } from './evidence.ts';
import type { OrderNames } from './order-names.ts';
import type { Said } from './said.ts';

/** What a part says. Falsy entries are left out. */
export type Sentences = (Said | string | false | undefined)[];

/** What a part may draw its words from. */
export interface Speaking {
  turn: Turn;
  voice: Voice;
  evidence: Evidence;
  names: OrderNames;
  /** Code chose the parts, and no model. */
  isByCode: boolean;
  /** The help passage that the part before this one quoted, if it did. */
  lastQuoted?: string;
  /** The product whose description the part before this one quoted, if it did. */
  lastDescribed?: string;
  /** The reply has called the customer by name, which once is enough for. */
  hasUsedName: boolean;
  /** The order or product that the reply last spoke of. */
  focus?: Focus;
  /** The sentences that the reply has quoted so far. */
  quoted: string[];
}

/** One type of part. Its schema has no field whose text reaches the customer unchecked. */
export interface PartType<Schema extends z.ZodObject> {
  schema: Schema;
  /** Throws `Unfounded` if the part points at nothing. */
  say(part: z.output<Schema>, speaking: Speaking): Sentences;
}

export const definePart = <Schema extends z.ZodObject>(type: PartType<Schema>) => type;
