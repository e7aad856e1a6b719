import { Icon } from '../ui/icon.tsx';

/** A tag or a part of a filter, which a press removes. */
export function Chip({ text, onRemove }: { text: string; onRemove(): void }) {
  return (
    <button
      type="button"
      class="badge neutral chip"
      aria-label={`Remove ${text}`}
      title="Remove"
      onClick={onRemove}
    >
      <span dir="auto">{text}</span>
      <Icon name="close" />
    </button>
  );
}
