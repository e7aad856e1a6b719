import { type ChangeOrCall, vettedChange } from '../../tools/changes/change.ts';
import { MAY_NOT_WRITE } from '../../tools/changes/reassess.ts';
import { needsApproval } from '../../tools/changes/rules.ts';
import type { ChangeKind } from '../../tools/orders/order.ts';
import type { Primary } from '../../tools/orders/store.ts';
import type { Action } from '../conversations/actions.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { ReadShop } from '../settings/settings.ts';
import { restated, type Step } from './steps.ts';

export type Routes = ReturnType<typeof routes>;

export function routes(
  shop: ReadShop,
  { writes, traits }: Pick<Primary, 'writes' | 'traits'>,
  isPrimaryDown: () => boolean,
) {
  const queued = ({ change }: Action, voice: Voice) => ({
    to: { stage: 'queued' } as const,
    text: voice.say(change.kind !== 'call' && isPrimaryDown() ? 'queuedInOutage' : 'queued'),
  });

  /** A stored change made safe to show: a refund that the recorded payments do not support becomes unknown. */
  const vet = (change: ChangeOrCall) => vettedChange(change, traits);

  const mayWrite = (kind: ChangeKind) => !shop().changes.readOnly && writes.includes(kind);

  function nextStage(action: Action, voice: Voice): Pick<Step, 'to' | 'text'> {
    const { change } = action;
    const rules = shop().changes;
    // Staff make it themselves, which is approval enough.
    if (change.kind !== 'call' && !mayWrite(change.kind))
      return { to: { stage: 'with_staff', cause: MAY_NOT_WRITE }, text: voice.say('passedToStaff') };
    const isOverLimit = change.kind === 'call' ? change.needsApproval : needsApproval(change, rules);
    if (!isOverLimit || action.staff?.waived.includes('approval')) return queued(action, voice);
    return { to: { stage: 'awaiting_approval' }, text: voice.say('awaitingApproval') };
  }

  return {
    vet,
    mayWrite,
    /** The stage and the message for an action that has just been confirmed. */
    afterConsent(action: Action, voice: Voice) {
      const { to, text } = nextStage(action, voice);
      return { to: { ...to, ...restated(action, vet(action.change), voice) }, text };
    },
    afterApproval(action: Action, voice: Voice) {
      const { to, text } = queued(action, voice);
      return { to, text: voice.join(voice.say('approved'), text) };
    },
  };
}
