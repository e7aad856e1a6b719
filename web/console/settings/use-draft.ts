import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { SettingProblem, SettingsView, SettingValues } from '../../../server/protocol/settings.ts';
import { useLatest } from '../browser/use-latest.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useUnsent } from '../service/use-unsent.ts';

const CHECK_AFTER_MS = 400;

/** Unsaved values, and the version of the settings that the first of them was typed over. */
interface Unsaved {
  version?: string;
  set: SettingValues;
  reset: string[];
}

const NOTHING: Unsaved = { set: {}, reset: [] };

export const isSame = (left: unknown, right: unknown) =>
  JSON.stringify(left ?? null) === JSON.stringify(right ?? null);

export type Draft = ReturnType<typeof useNewDraft>;

/** The settings with what the admin has changed and not yet saved. The service checks the changes as they are typed. */
export function useNewDraft(saved: SettingsView, reload: () => Promise<unknown>) {
  const { call, notify } = useDesk();
  const [unsaved, setUnsaved] = useUnsent(['settings'], NOTHING);
  const [problems, setProblems] = useState<SettingProblem[]>([]);
  const [refusal, setRefusal] = useState<Refusal>();
  const { set, reset, version = saved.version } = unsaved;
  const keys = [...Object.keys(set), ...reset];
  const check = async () => (await call('POST /settings/check', { body: { set, reset } })).problems;

  const hasUnsaved = useLatest(keys.length > 0);
  useEffect(
    () => () => {
      if (hasUnsaved.current) notify('Your changes are not saved yet. They are kept under Settings.', 'news');
    },
    [],
  );

  useEffect(() => {
    if (keys.length === 0) return setProblems([]);
    let isLatest = true;
    // A check that fails is made again by Save, which shows why.
    const show = (found: SettingProblem[]) => isLatest && setProblems(found);
    const timer = setTimeout(() => check().then(show, () => {}), CHECK_AFTER_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [unsaved]);

  function amend(key: string, change: { set?: SettingValues; reset?: string[] }): void {
    setUnsaved((earlier) => {
      const { [key]: _replaced, ...others } = earlier.set;
      const set = { ...others, ...change.set };
      const reset = [...earlier.reset.filter((other) => other !== key), ...(change.reset ?? [])];
      const isEmpty = Object.keys(set).length + reset.length === 0;
      return isEmpty ? NOTHING : { version: earlier.version ?? saved.version, set, reset };
    });
  }

  function discard(): void {
    setUnsaved(() => NOTHING);
    setRefusal(undefined);
  }

  async function save(): Promise<void> {
    setRefusal(undefined);
    try {
      const found = await check();
      setProblems(found);
      if (found.length > 0) return;
      await call('PATCH /settings', { body: { version, set, reset } });
      await reload();
      // What was typed during the save stays, as a change to the new version.
      setUnsaved((latest) => (latest === unsaved ? NOTHING : { ...latest, version: undefined }));
      notify('Saved. The settings are in force.');
    } catch (error) {
      const refused = Refusal.from(error);
      if (refused.code === 'conflict') {
        await reload();
        setUnsaved((latest) => ({ ...latest, version: undefined }));
      }
      setRefusal(refused);
    }
  }

  return {
    saved,
    keys,
    problems,
    refusal,
    save,
    discard,
    /** A setting's value on the screen; undefined if it is not set. The caller names the type that its schema gives. */
    get: <Value>(key: string) =>
      ((key in set ? set : reset.includes(key) ? saved.file : saved.values)[key] ?? undefined) as
        | Value
        | undefined,
    set: (key: string, value: unknown) =>
      amend(key, isSame(value, saved.values[key]) ? {} : { set: { [key]: value ?? null } }),
    takeFromFile(key: string): void {
      const isSaved = saved.edited.includes(key) || saved.setAside.some((aside) => aside.key === key);
      amend(key, isSaved ? { reset: [key] } : {});
    },
  };
}

export const DraftContext = createContext<Draft | undefined>(undefined);

export function useDraft(): Draft {
  const draft = useContext(DraftContext);
  if (!draft) throw new Error('useDraft was called outside the settings');
  return draft;
}
