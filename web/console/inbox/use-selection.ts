import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { MAX_BULK } from '../../../server/protocol/triage-limits.ts';

export type Selection = ReturnType<typeof useSelection>;

/**
 * The rows that are ticked for a bulk action, up to its limit. Only rows on screen can be among them: one that leaves the
 * list is unticked, and selecting ends when `listKey` changes.
 */
export function useSelection(rows: Entry[], listKey: string) {
  const [ids, setIds] = useState<string[]>();
  const lastToggled = useRef<string>(undefined);
  const chosen = rows.filter(({ id }) => ids?.includes(id));
  const revisions = useRef(new Map<string, string>());

  /** Ticks these rows. Those in `kept` count as seen when they were first ticked, and the others as seen now. */
  function choose(wanted: string[], kept = ids): void {
    for (const { id, revision } of rows) if (!kept?.includes(id)) revisions.current.set(id, revision);
    setIds([...new Set(wanted)].slice(0, MAX_BULK));
  }

  useLayoutEffect(() => {
    if (ids && chosen.length < ids.length) choose(chosen.map(({ id }) => id));
  });
  useLayoutEffect(() => setIds(undefined), [listKey]);

  /** Ticks or unticks a row and, with `isRange`, all those between it and the one toggled before. */
  function toggle(id: string, isRange = false): void {
    const all = rows.map((row) => row.id);
    const [at, anchor] = [all.indexOf(id), isRange ? all.indexOf(lastToggled.current ?? id) : -1];
    const range = anchor < 0 ? [id] : all.slice(Math.min(at, anchor), Math.max(at, anchor) + 1);
    lastToggled.current = id;
    choose(ids?.includes(id) ? ids.filter((one) => !range.includes(one)) : [...(ids ?? []), ...range]);
  }

  return {
    isOn: ids !== undefined,
    chosen,
    asTicked: () =>
      chosen.map((row) => ({ ...row, revision: revisions.current.get(row.id) ?? row.revision })),
    isFull: chosen.length >= MAX_BULK,
    isAll: chosen.length > 0 && chosen.length >= Math.min(rows.length, MAX_BULK),
    toggle,
    choose,
    chooseAll: () => choose(rows.map(({ id }) => id)),
    stop: () => setIds(undefined),
  };
}
