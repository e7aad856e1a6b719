import { useState } from 'preact/hooks';
import { inWords } from '../format/names.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/page.tsx';
import { Count, DurationSetting, Lines, SwitchSetting, Ticks } from './controls.tsx';
import { CHANGE_NAMES } from './names.ts';
import { type Bound, Setting } from './setting.tsx';
import { isSame, useDraft } from './use-draft.ts';

const OPEN_STATUSES = [
  'pending',
  'processing',
  'on_hold',
  'shipped',
  'delivered',
  'return_requested',
  'exchange_requested',
  'unknown',
];

/** One amount for every currency, or one for each. */
type Limits = string | Record<string, string>;
type Row = [currency: string, amount: string];

const rowsOf = (limits: Limits = ''): Row[] =>
  typeof limits === 'string' ? [['', limits]] : Object.entries(limits);

function limitsOf(rows: Row[]): Limits | undefined {
  const filled = rows.filter(([currency, amount]) => currency || amount);
  const [first] = filled;
  if (!first) return undefined;
  return filled.length === 1 && !first[0] ? first[1] : Object.fromEntries(filled);
}

function ApprovalLimits({ value, onChange, aria }: Bound<Limits>) {
  const [typed, setTyped] = useState(rowsOf(value));
  const rows = isSame(limitsOf(typed), value) ? typed : rowsOf(value);

  function change(next: Row[]): void {
    setTyped(next);
    onChange(limitsOf(next));
  }
  const replace = (at: number, row: Row) => change(rows.map((one, index) => (index === at ? row : one)));

  return (
    <>
      {rows.map(([currency, amount], at) => (
        <div key={at} class="in-line">
          <input
            {...aria}
            class="short"
            inputMode="decimal"
            placeholder="No limit"
            value={amount}
            onInput={(event) => replace(at, [currency, event.currentTarget.value])}
          />
          <input
            class="short"
            aria-label="Currency"
            placeholder="Any currency"
            maxLength={3}
            value={currency}
            onInput={(event) => replace(at, [event.currentTarget.value.toUpperCase(), amount])}
          />
          {at === 0 ? (
            <Button
              kind="quiet"
              icon="plus"
              label="Add a currency"
              onClick={() => change([...rows, ['', '']])}
            />
          ) : (
            <Button
              kind="quiet"
              icon="close"
              label="Remove this currency"
              onClick={() => change(rows.filter((_, index) => index !== at))}
            />
          )}
        </div>
      ))}
    </>
  );
}

function Rule({ kind, title }: { kind: string; title: string }) {
  const { saved } = useDraft();
  const keyOf = (name: string) => `changes.${kind}.${name}`;
  const has = (name: string) => keyOf(name) in saved.values;

  return (
    <Card title={title}>
      <SwitchSetting name={keyOf('enabled')} />
      <Setting<string[]> name={keyOf('statuses')}>
        {(bound) => (
          <Ticks {...bound} options={OPEN_STATUSES.map((value) => ({ value, name: inWords(value) }))} />
        )}
      </Setting>
      {has('reasons') && (
        <Setting<string[]> name={keyOf('reasons')} hint="One to a line. With none, no reason is asked for.">
          {(bound) => <Lines {...bound} />}
        </Setting>
      )}
      {has('isFinal') && <SwitchSetting name={keyOf('isFinal')} />}
      {has('withinDays') && (
        <Setting<number | 'off'> name={keyOf('withinDays')} hint="Leave it empty for no limit.">
          {({ value, onChange, ...bound }) => (
            <Count
              {...bound}
              value={value === 'off' ? undefined : value}
              onChange={(days) => onChange(days ?? 'off')}
            />
          )}
        </Setting>
      )}
    </Card>
  );
}

export function RulesPane() {
  return (
    <div class="cards in-columns">
      <Card title="Every change">
        <SwitchSetting
          name="changes.readOnly"
          hint="Customers can still ask, but Holdline writes nothing to your orders."
        />
        <Setting<Limits>
          name="changes.approvalAbove"
          hint="If you name currencies, an amount in any other always needs approval."
        >
          {(bound) => <ApprovalLimits {...bound} />}
        </Setting>
        <DurationSetting name="changes.expireAfterMs" />
      </Card>
      {Object.entries(CHANGE_NAMES).map(([kind, title]) => (
        <Rule key={kind} kind={kind} title={title} />
      ))}
    </div>
  );
}
