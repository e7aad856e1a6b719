import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { causeOf } from '../../../fallbacks/cause.ts';
import { excessOfJson } from '../../../tools/json-limits.ts';
import { Refused } from '../../protocol/refusal.ts';

/** The most JSON values in a body, which is more than 100 kB of real data holds. */
const MAX_VALUES = 20_000;

/** Reads a request's JSON body; undefined if its type is not JSON. Size and shape are bounded before parsing. */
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
