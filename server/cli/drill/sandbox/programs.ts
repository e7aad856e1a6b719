import which from 'which';
import { findMongod, findProgram, HOW_TO_GET_MONGOD } from '../../demo/mongod.ts';

export const HOW_TO_GET_VALKEY =
  'Put valkey-server on PATH, set VALKEY_BIN to it, or install micromamba to have it fetched.';

export const findValkey = async () => process.env.VALKEY_BIN || findProgram('valkey-server', 'valkey-server');
export const findRedis = () => which('redis-server', { nothrow: true });

/** The paths of the servers that a sandbox runs. A single node needs no Valkey. */
export interface Programs {
  mongod: string;
  valkey?: string;
}

export async function findPrograms(nodes: number): Promise<Programs> {
  const mongod = await findMongod();
  if (!mongod) throw new Error(`The drill needs mongod. ${HOW_TO_GET_MONGOD}`);
  if (nodes === 1) return { mongod };

  const valkey = (await findValkey()) ?? (await findRedis());
  if (!valkey) throw new Error(`A drill on two nodes needs Valkey. ${HOW_TO_GET_VALKEY}`);
  return { mongod, valkey };
}
