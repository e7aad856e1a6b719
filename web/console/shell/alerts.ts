import { useRef } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Alert } from '../../../server/protocol/staff-socket.ts';
import { navigate } from '../browser/router.tsx';
import { usePreferences } from '../browser/use-preferences.ts';
import { customerName } from '../format/names.ts';
import { paths } from '../paths.ts';
import { useEvent } from '../service/use-event.ts';

const HEADLINES: Record<Alert, string> = {
  waiting: 'is waiting for a person',
  assigned: 'was assigned to you',
  woke: 'is back from a snooze',
  message: 'wrote',
};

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
    const headline = `${customerName(entry)} ${HEADLINES[alert]}`;
    const body = alert === 'message' ? entry.latest?.text : entry.handoff?.reason;
    // The tag makes one alert of those from several tabs.
    const shown = new Notification(headline, { body, tag: entry.id });
    shown.onclick = () => {
      window.focus();
      navigate(paths.conversation(entry.id, alert === 'waiting' ? 'waiting' : 'mine'));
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
  const audio = useRef<AudioContext>(undefined);

  useEvent('inbox:changed', ({ changed }) => {
    if (sound && changed.some(({ alert }) => alert)) {
      audio.current ??= new AudioContext();
      chime(audio.current);
    }
    if (desktopAlerts && !document.hasFocus()) {
      for (const { conversation, alert } of changed) if (alert) showOnDesktop(conversation, alert);
    }
  });
}
