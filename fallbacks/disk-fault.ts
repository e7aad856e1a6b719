/** Whether an error comes of a full or failing disk. SQLite's own message for that names no file. */
export function isDiskFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT)/.test(Object(error).code) || isDiskFault(error.cause);
}
