/** Some drivers append the whole command that failed. */
const MAX_LENGTH = 300;

/** An error in one line, followed by the deepest error under it, which usually names the real trouble. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);

  let root = error;
  while (root.cause instanceof Error) root = root.cause;

  const line = error.message.includes(root.message) ? error.message : `${error.message} (${root.message})`;
  return line.replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, MAX_LENGTH);
}
