import { keysOf, SHORTCUTS } from '../browser/shortcuts.ts';
import { usePreferences } from '../browser/use-preferences.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';

const WHILE_WRITING = [
  { key: 'Enter', does: 'Send' },
  { key: 'Ctrl Enter', does: 'Send, also on a touch screen' },
  { key: 'Shift Enter', does: 'New line' },
  { key: '/', does: 'Insert a saved reply' },
  { key: 'Esc', does: 'Leave the box' },
];

function Keys({ keys }: { keys: { key: string; does: string }[] }) {
  return (
    <dl class="keys">
      {keys.map(({ key, does }) => (
        <div key={key}>
          <dt>{does}</dt>
          <dd>
            <kbd>{key}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  const [{ shortcuts }, prefer] = usePreferences();

  return (
    <Dialog title="Keyboard shortcuts" shape="wide" onClose={onClose}>
      <Switch
        label="Shortcuts in the inbox"
        isOn={shortcuts}
        onChange={(isOn) => prefer({ shortcuts: isOn })}
      />
      <h3 class="eyebrow">In the inbox</h3>
      <Keys keys={Object.values(SHORTCUTS).map((one) => ({ ...one, key: keysOf(one) }))} />
      <h3 class="eyebrow">While writing</h3>
      <Keys keys={WHILE_WRITING} />
    </Dialog>
  );
}
