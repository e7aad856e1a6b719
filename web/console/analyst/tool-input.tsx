export function ToolInput({ fields: { sql, file, question } }: { fields: Record<string, unknown> }) {
  if (typeof sql === 'string') return <pre class="sql">{sql}</pre>;
  const words = [file, question].filter((word) => typeof word === 'string');
  return words.length > 0 ? <p class="muted">{words.join(': ')}</p> : null;
}
