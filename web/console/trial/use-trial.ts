import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { useDesk } from '../service/desk.ts';

export type TrialTurn = ReplyOf<'POST /trials'> & { question: string };

/** A chat with the real bot that changes nothing. `start` begins it afresh, and `say` goes on with it. */
export function useTrial() {
  const { call } = useDesk();
  const [turns, setTurns] = useState<TrialTurn[]>([]);

  async function after(earlier: TrialTurn[], question: string): Promise<void> {
    const turn = await call('POST /trials', { body: { text: question, continues: earlier.at(-1)?.id } });
    setTurns([...earlier, { ...turn, question }]);
  }

  return {
    turns,
    start: (text: string) => after([], text),
    say: (text: string) => after(turns, text),
    clear: () => setTurns([]),
  };
}
