import type { Placeholder } from '../../../server/protocol/placeholders.ts';
import { inWords } from '../format/names.ts';
import { span } from '../format/time.ts';
import { type Effects, effectsOf } from '../saved-replies/effects.ts';
import { Callout } from '../ui/marks.tsx';
import type { Filling } from './use-draft.ts';
import type { Filler } from './use-filling.ts';

/** Says which order a draft was filled in from, and lets the writer choose another. */
export function OrderNote({ filling, filler }: { filling: Filling; filler: Filler }) {
  const { orderId, orders, backupAsOf, isComplete } = filling;
  const used = orders.find(({ id }) => id === orderId);
  const isSound = used?.isProved && !backupAsOf;

  if (orders.length === 0)
    return (
      <Callout icon="box">
        {isComplete ? 'This conversation has no order to fill in.' : 'The orders cannot be read right now.'}
      </Callout>
    );

  return (
    <Callout tone={isSound ? 'neutral' : 'wary'} icon="box">
      {used && (orders.length === 1 || !filler.canChoose) ? (
        <>
          Filled in from order <b>{used.id}</b>.
        </>
      ) : (
        <label class="order-choice">
          {used ? 'Filled in from order' : 'Fill in from order'}
          <select value={orderId ?? ''} onChange={(event) => filler.choose(event.currentTarget.value)}>
            {!used && <option value="">Choose…</option>}
            {orders.map(({ id, status, isProved }) => (
              <option key={id} value={id}>
                {id} · {inWords(status)}
                {isProved ? '' : ' · unverified'}
              </option>
            ))}
          </select>
        </label>
      )}
      {used && !used.isProved && <b> The customer has not shown that it is theirs.</b>}
      {!used &&
        orders.some(({ isProved }) => !isProved) &&
        ' The customer has not shown that the order they named is theirs.'}
      {used && backupAsOf && ` From the backup, ${span(Date.now() - Date.parse(backupAsOf), 1)} old.`}
    </Callout>
  );
}

export function UnfilledNote({ unfilled, onFill }: { unfilled: Placeholder[]; onFill(): void }) {
  return (
    <div role="status">
      <Callout>
        No value yet for <b>{unfilled.map((name) => `{${name}}`).join(', ')}</b>. Write over it before
        sending.{' '}
        <button type="button" class="link" onClick={onFill}>
          Try to fill in
        </button>
      </Callout>
    </div>
  );
}

export function EffectsNote({ effects, onDrop }: { effects: Effects; onDrop(): void }) {
  return (
    <Callout tone="neutral" icon="bolt">
      {effectsOf(effects)} when sent.{' '}
      <button type="button" class="link" onClick={onDrop}>
        Only send the reply
      </button>
    </Callout>
  );
}
