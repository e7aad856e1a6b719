import { useRef } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Alert } from '../../../server/protocol/staff-socket.ts';
import { navigate } from '../browser/router.tsx';
import { usePreferences } from '../browser/use-preferences.ts';
import { customerName } from '../format/names.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useEvent } from '../service/use-event.ts';

const HEADLINES: Record<Alert, string> = {
  mention: 'has a note that mentions you',
  approval: 'has a change that needs approval',
  email_refused: 'did not get an email',
  waiting: 'is waiting for a person',
  assigned: 'was assigned to you',
  woke: 'is back from a snooze',
  message: 'wrote',
};

/** The alerts that also show on the page, since no list moves to announce them. */
const NOTICED: Alert[] = ['mention', 'approval', 'email_refused'];

const headlineOf = (entry: Entry, alert: Alert) => `${customerName(entry)} ${HEADLINES[alert]}`;

const NOTES_HZ = [660, 880];
const NOTE_GAP_SECONDS = 0.12;
const NOTE_SECONDS = 0.4;

function chime(audio: AudioContext): void {
  // Before the page has been touched, the browser holds sounds back and would play them all at once later.
  if (!navigator.userActivation.hasBeenActive) return;
  void audio.resume();

  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

function showOnDesktop(entry: Entry, alert: Alert): void {
  if (globalThis.Notification?.permission !== 'granted') return;

  try {
    const body = NOTICED.includes(alert)
      ? undefined
      : alert === 'message'
        ? entry.latest?.text
        : entry.handoff?.reason;
    // The tag makes one alert of those from several tabs.
    const shown = new Notification(headlineOf(entry, alert), { body, tag: entry.id });
    shown.onclick = () => {
      window.focus();
      navigate(paths.conversation(entry.id, entry.list === 'assigned' ? 'mine' : entry.list));
      shown.close();
    };
  } catch {
    // Android grants the permission, and then lets only a service worker use it.
  }
}

export async function askForDesktopAlerts(): Promise<boolean> {
  return (await globalThis.Notification?.requestPermission()) === 'granted';
}

export function useAlerts(): void {
  const [{ sound, desktopAlerts }] = usePreferences();
  const { notify } = useDesk();
  const audio = useRef<AudioContext>(undefined);

  useEvent('inbox:changed', ({ changed }) => {
    for (const { conversation, alert } of changed)
      if (alert && NOTICED.includes(alert))
        notify(`${headlineOf(conversation, alert)}.`, alert === 'email_refused' ? 'bad' : 'news');
    if (sound && changed.some(({ alert }) => alert)) {
      audio.current ??= new AudioContext();
      chime(audio.current);
    }
    if (desktopAlerts && !document.hasFocus()) {
      for (const { conversation, alert } of changed) if (alert) showOnDesktop(conversation, alert);
    }
  });
}
