// This file and main.ts must load on Node 12, so they use no `?.`, `??` or top-level await.
import { createRequire } from 'node:module';

const { engines } = createRequire(import.meta.url)('holdline/package.json');

/** Says which Node to install if this one is outside `engines.node`; otherwise undefined. */
export function nodeVersionProblem(version: string): string | undefined {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const ranges = [...String(engines.node).matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map((match) => ({
    isOpen: match[1] === '>=',
    major: Number(match[2]),
    minor: Number(match[3]),
  }));

  const isSupported = ranges.some((range) =>
    major === range.major ? minor >= range.minor : range.isOpen && major > range.major,
  );
  if (isSupported) return undefined;

  const names = ranges.map(
    (range) => `${range.major}.${range.minor} or ${range.isOpen ? 'later' : `a later ${range.major}`}`,
  );
  return `Node ${version} is too old. Install Node ${names.join(', or ')}, from https://nodejs.org.`;
}
