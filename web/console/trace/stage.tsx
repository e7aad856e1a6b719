import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import type { Narration } from './narration.ts';

interface StageProps {
  narration: Narration;
  took?: string;
  quote?: string;
  children?: ComponentChildren;
}

/** One step, in an `<ol class="steps">`. */
export function Stage({ narration: { icon, tone, title, details }, took, quote, children }: StageProps) {
  return (
    <li>
      <span class={`marker ${tone}`}>
        <Icon name={icon} />
      </span>
      <div>
        <h3>
          {title} {took && <span class="took">{took}</span>}
        </h3>
        {details.map((detail) => (
          <p class="muted">{detail}</p>
        ))}
        {quote && <Quoted text={quote} />}
        {children}
      </div>
    </li>
  );
}

export function Quoted({ text }: { text: string }) {
  return (
    <blockquote>
      <WrittenText text={text} />
    </blockquote>
  );
}
