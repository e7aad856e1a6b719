import { useMemo } from 'preact/hooks';
import type { Settings } from '../bridge.ts';
import { accentOn } from '../color.ts';
import { useMedia } from './use-media.ts';

const SURFACES = { light: '#ffffff', dark: '#1a1d20' };

/** The colour scheme in force, and the CSS variables that are computed for it. */
export function useTheme({ theme, color }: Settings) {
  const prefersDark = useMedia('(prefers-color-scheme: dark)');
  const scheme = theme === 'dark' || (theme !== 'light' && prefersDark) ? 'dark' : 'light';
  const surface = SURFACES[scheme];
  const accent = useMemo(() => accentOn(surface, color), [surface, color]);

  return { scheme, colors: { '--surface': surface, '--accent': accent } };
}
