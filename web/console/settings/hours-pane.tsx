import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { Card } from '../ui/page.tsx';
import { Count, DurationSetting, Select, SwitchSetting } from './controls.tsx';
import { type Bound, Setting } from './setting.tsx';

/** Ranges such as `09:00-17:00`, by day. A day that is left out is closed. */
type Week = Record<string, string[]>;

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const USUAL_RANGE = '09:00-17:00';

const keyOf = (day: string) => day.slice(0, 3).toLowerCase();
const USUAL_WEEK: Week = Object.fromEntries(DAYS.slice(0, 5).map((day) => [keyOf(day), [USUAL_RANGE]]));

/** A range's ends, as time boxes show them. */
const endsOf = (range: string) =>
  range
    .replace('24:00', '00:00')
    .replace(/[ap]m$/, '')
    .split('-');

/** A range as the file would have it. There, a night that ends at `10:00` could also end in the evening. */
function rangeOf(from: string, until: string): string {
  const half = until <= from && /^1[0-2]/.test(until) ? (until < '12' ? 'am' : 'pm') : '';
  return `${from}-${until}${half}`;
}

function Day({ day, ranges, onChange }: { day: string; ranges: string[]; onChange(ranges: string[]): void }) {
  const replace = (at: number, ...range: string[]) =>
    onChange(ranges.flatMap((one, index) => (index === at ? range : one)));

  return (
    <fieldset class="weekday" aria-label={day}>
      <label class="checkbox">
        <input
          type="checkbox"
          checked={ranges.length > 0}
          onChange={() => onChange(ranges.length > 0 ? [] : [USUAL_RANGE])}
        />
        {day}
      </label>
      <div class="ranges">
        {ranges.length === 0 && <small>Closed</small>}
        {ranges.map(endsOf).map(([from = '', until = ''], at) => (
          <div key={at} class="in-line">
            <input
              type="time"
              aria-label="Opens"
              value={from}
              onInput={(event) => replace(at, rangeOf(event.currentTarget.value, until))}
            />
            to
            <input
              type="time"
              aria-label="Closes"
              value={until}
              onInput={(event) => replace(at, rangeOf(from, event.currentTarget.value))}
            />
            {at === 0 ? (
              <Button
                kind="quiet"
                icon="plus"
                label="Add more hours"
                onClick={() => onChange([...ranges, '18:00-20:00'])}
              />
            ) : (
              <Button kind="quiet" icon="close" label="Remove these hours" onClick={() => replace(at)} />
            )}
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Hours({ value: week, onChange }: Bound<Week>) {
  function change(key: string, ranges: string[]): void {
    const { [key]: _replaced, ...others } = week ?? {};
    onChange(ranges.length > 0 ? { ...week, [key]: ranges } : others);
  }

  return (
    <>
      <Switch label="Always open" isOn={!week} onChange={(isOn) => onChange(isOn ? undefined : USUAL_WEEK)} />
      {week &&
        DAYS.map((day) => (
          <Day
            key={day}
            day={day}
            ranges={week[keyOf(day)] ?? []}
            onChange={(ranges) => change(keyOf(day), ranges)}
          />
        ))}
    </>
  );
}

function ClosedDays({ value: days = [], onChange }: Bound<string[]>) {
  const [day, setDay] = useState('');

  function add(): void {
    onChange([...new Set([...days, day])].sort());
    setDay('');
  }

  return (
    <>
      <div class="in-line">
        <input
          type="date"
          aria-label="A closed day"
          max="9999-12-31"
          value={day}
          onInput={(event) => setDay(event.currentTarget.value)}
        />
        <Button disabled={!day} onClick={add}>
          Add the day
        </Button>
      </div>
      <div class="ticks">
        {days.map((one) => (
          <Button
            key={one}
            icon="close"
            label={`Remove ${one}`}
            onClick={() => onChange(days.filter((other) => other !== one))}
          >
            {one}
          </Button>
        ))}
      </div>
    </>
  );
}

export function HoursPane() {
  const zones = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((value) => ({
    value,
    name: value,
  }));

  return (
    <div class="cards in-columns">
      <Card
        title="Opening hours"
        about="The bot answers at any hour. While the desk is closed, customers are told when it opens."
      >
        <Setting<Week> name="desk.hours" isSelfLabelled>
          {(bound) => <Hours {...bound} />}
        </Setting>
        <Setting<string> name="desk.timeZone">{(bound) => <Select {...bound} options={zones} />}</Setting>
        <Setting<string[]> name="desk.closedOn">{(bound) => <ClosedDays {...bound} />}</Setting>
      </Card>
      <Card title="Replies and the queue">
        <DurationSetting
          name="desk.replyWithinMs"
          hint="Only opening hours count. It applies to open conversations too."
        />
        <DurationSetting name="desk.answerWithinMs" />
        <SwitchSetting name="desk.autoAssign" />
        <Setting<number> name="desk.maxPerPerson">{(bound) => <Count {...bound} />}</Setting>
      </Card>
    </div>
  );
}
