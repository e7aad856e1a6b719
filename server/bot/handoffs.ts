/** The reasons for a handoff that the agent and the workflows share. */
import type { Handoff } from '../protocol/desk.ts';

export const ASKED: Handoff = { kind: 'asked', reason: 'The customer asked for a person.' };

export const OUTAGE: Handoff = { kind: 'outage', reason: 'No order store is answering.' };
