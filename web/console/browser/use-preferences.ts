import { useStored } from './use-stored.ts';

export interface Preferences {
  theme: 'light' | 'dark' | 'system';
  sound: boolean;
  desktopAlerts: boolean;
  shortcuts: boolean;
}

const DEFAULTS: Preferences = { theme: 'system', sound: true, desktopAlerts: false, shortcuts: true };

/** The console's preferences and their setter. They are stored on the device, not in the account. */
export function usePreferences() {
  const [chosen, setChosen] = useStored<Partial<Preferences>>(['preferences'], {});
  const prefer = (change: Partial<Preferences>) => setChosen((before) => ({ ...before, ...change }));
  return [{ ...DEFAULTS, ...chosen }, prefer] as const;
}
