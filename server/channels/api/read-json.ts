import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { causeOf } from '../../../fallbacks/cause.ts';
import { excessOfJson } from '../../../tools/json-limits.ts';
import { Refused } from '../../protocol/refusal.ts';

/** More than 100 kB of real data holds. */
const MAX_VALUES = 20_000;

/** A request's body as JSON, or undefined if it has none of that type. Its shape is checked before it is parsed. */
export async function readJson(request: Request, response: Response, limit = '100kb'): Promise<unknown> {
  await promisify(express.text({ type: 'application/json', limit }))(request, response);
  const json: string | undefined = request.body;
  if (json === undefined) return undefined;

  const excess = excessOfJson(json, MAX_VALUES);
  if (excess) throw new Refused('invalid_payload', `The body ${excess}.`);
  try {
    return JSON.parse(json || '{}');
  } catch (error) {
    throw new Refused('invalid_payload', `The body is not valid JSON: ${causeOf(error)}.`);
  }
}
