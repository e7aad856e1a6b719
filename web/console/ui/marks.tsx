/** Badges, callouts and stars. */
import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export type Tone = 'neutral' | 'good' | 'wary' | 'bad' | 'info';

interface TonedProps {
  tone?: Tone;
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone = 'neutral', icon, children }: TonedProps) {
  return (
    <span class={`badge ${tone}`}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </span>
  );
}

export function Callout({ tone = 'wary', icon = 'alert', children }: TonedProps) {
  return (
    <div class={`callout ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

export function Stars({ score }: { score: number }) {
  return (
    <span class="stars" role="img" aria-label={`${score} out of 5`}>
      {[1, 2, 3, 4, 5].map((star) => (
        <span key={star} class={star <= score ? 'earned' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
