import { useRef, useState } from 'preact/hooks';
import { Refusal } from './client.ts';
import { useDesk } from './desk.ts';

/** Runs what a button asks for, ignoring a second press meanwhile. A refusal is shown as a notice. */
export function useCommand() {
  const { notify } = useDesk();
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  async function run(command: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    await command().catch((error) => notify(Refusal.from(error).message, 'bad'));
    isRunning.current = false;
    setBusy(false);
  }

  return { run, isBusy };
}
