import { useState } from 'preact/hooks';
import { UndoResolve } from '../conversation/undo-resolve.tsx';
import type { Desk } from '../service/desk.ts';
import { Icon } from '../ui/icon.tsx';

interface Notice {
  text: string;
  tone: 'good' | 'news' | 'bad';
}

const SHOWN_MS = { good: 3_500, news: 8_000, bad: 8_000 };

export function useNotices() {
  const [notices, setNotices] = useState<Notice[]>([]);

  const notify: Desk['notify'] = (text, tone = 'good') => {
    const notice = { text, tone };
    setNotices((shown) => [...shown.filter((other) => other.text !== text), notice]);
    setTimeout(() => setNotices((shown) => shown.filter((other) => other !== notice)), SHOWN_MS[tone]);
  };

  return { notices, notify };
}

export function Notices({ notices }: { notices: Notice[] }) {
  return (
    <div class="notices" role="status">
      <UndoResolve />
      {notices.map(({ text, tone }) => (
        <p key={text} data-tone={tone}>
          <Icon name={tone === 'good' ? 'check' : 'alert'} />
          {text}
        </p>
      ))}
    </div>
  );
}
