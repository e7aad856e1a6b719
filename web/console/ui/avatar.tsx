import { Icon } from './icon.tsx';

export type Presence = 'online' | 'away' | 'offline';

const initials = (name: string) => (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

const hueOf = (name: string) => [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

/** An avatar. Screen readers skip it, so the name and the presence must also be given in words. */
export function Avatar({ name = '', presence }: { name?: string; presence?: Presence }) {
  return (
    <span
      class={name ? 'avatar named' : 'avatar'}
      style={{ '--hue': hueOf(name) }}
      data-presence={presence}
      aria-hidden="true"
    >
      {initials(name) || <Icon name="person" />}
    </span>
  );
}
