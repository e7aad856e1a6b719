import { needsApproval } from '../../tools/changes/rules.ts';
import type { Voice } from '../assistant/languages/voice.ts';
import type { Settings } from '../config/settings.ts';
import type { Action } from '../conversations/actions.ts';
import type { Step } from './steps.ts';

const READ_ONLY = 'The settings do not let Holdline write to the order system.';

export interface Routes {
  /** Where an action goes once its customer has agreed. */
  afterConsent(action: Action, voice: Voice): Pick<Step, 'to' | 'text'>;
  afterApproval(voice: Voice): Pick<Step, 'to' | 'text'>;
}

export function routes(settings: Settings['changes'], isPrimaryDown: () => boolean): Routes {
  const queued = (voice: Voice) => ({
    to: { stage: 'queued' } as const,
    text: voice.say(isPrimaryDown() ? 'queuedInOutage' : 'queued'),
  });

  return {
    afterConsent({ change }, voice) {
      // Staff make it themselves, which is approval enough.
      if (settings.readOnly)
        return { to: { stage: 'with_staff', cause: READ_ONLY }, text: voice.say('passedToStaff') };
      if (!needsApproval(change, settings)) return queued(voice);
      return { to: { stage: 'awaiting_approval' }, text: voice.say('awaitingApproval') };
    },
    afterApproval(voice) {
      const { to, text } = queued(voice);
      return { to, text: voice.join(voice.say('approved'), text) };
    },
  };
}
