import type { DemoState, SwitchName } from '../../../server/protocol/demo.ts';

interface SwitchesProps {
  cut: DemoState['cut'];
  onChange(name: SwitchName, cut: boolean): void;
}

export function Switches({ cut, onChange }: SwitchesProps) {
  const toggle = (name: SwitchName, label: string) => (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={cut[name]}
      onClick={() => onChange(name, !cut[name])}
    >
      {label}
    </button>
  );

  return (
    <>
      {toggle('primary', 'Cut off the order database')}
      {cut.model === undefined ? (
        <p class="hint">
          No model is set (<code>OPENAI_API_KEY</code>), so workflows answer.
        </p>
      ) : (
        toggle('model', 'Cut off the model')
      )}
    </>
  );
}
