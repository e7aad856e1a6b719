/** One bounded GET. It uses `node:http`, since `fetch` cannot check an address between look-up and connection. */
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { useAgent } from 'request-filtering-agent';

/** The name that robots.txt knows Holdline by. */
export const USER_AGENT = 'Holdline';

const HEADERS = {
  'user-agent': USER_AGENT,
  accept: 'text/html, application/xhtml+xml, application/xml;q=0.9, */*;q=0.5',
  'accept-encoding': 'gzip, br',
};

const DECOMPRESSORS = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export interface Download {
  status: number;
  headers: IncomingMessage['headersDistinct'];
  /** Decompressed. It is empty unless the status is 2xx. */
  bytes: Buffer;
  /** The body is longer than the limit, and `bytes` is its start. */
  isCut: boolean;
}

interface DownloadOptions {
  maxBytes: number;
  /** Whether the host may be on a private or loopback network. */
  mayBePrivate: boolean;
  signal: AbortSignal;
}

export class PrivateAddress extends Error {
  constructor(host: string) {
    super(
      `${host} is on a private network. List it under knowledge.sites in the settings file, or set knowledge.allowPrivateSites there`,
    );
  }
}

async function readUpTo(stream: Readable, maxBytes: number): Promise<Pick<Download, 'bytes' | 'isCut'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), isCut: size > maxBytes };
}

function bodyOf(response: IncomingMessage, maxBytes: number) {
  const decompressor = DECOMPRESSORS.get(response.headers['content-encoding']?.toLowerCase())?.();
  // The pipeline's error also reaches whoever reads its last stream.
  return readUpTo(decompressor ? pipeline(response, decompressor, () => {}) : response, maxBytes);
}

const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Gets an address, and follows no redirect. A gzip file, such as `sitemap.xml.gz`, is unpacked within the limit. */
export async function download(
  address: string,
  { maxBytes, mayBePrivate, signal }: DownloadOptions,
): Promise<Download> {
  const client = address.startsWith('https:') ? https : http;
  const agent = mayBePrivate ? false : useAgent(address, {});
  const request = client.get(address, { headers: HEADERS, agent, signal });
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    request.on('error', (error) => response.destroy(error));
    const { statusCode: status = 0, headersDistinct: headers } = response;
    if (status >= 300) return { status, headers, bytes: Buffer.alloc(0), isCut: false };

    const body = await bodyOf(response, maxBytes);
    const isPacked = isGzip(body.bytes) && !body.isCut;
    return {
      status,
      headers,
      ...(isPacked ? await readUpTo(createUnzip().end(body.bytes), maxBytes) : body),
    };
  } catch (error) {
    // The agent's refusal has no code or class of its own.
    const isRefused = error instanceof Error && /^DNS lookup .* is not allowed/.test(error.message);
    throw isRefused ? new PrivateAddress(new URL(address).hostname) : error;
  } finally {
    request.destroy();
  }
}
