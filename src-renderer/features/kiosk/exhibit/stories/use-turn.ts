import { useEffect, useEffectEvent, useState } from 'react';
import { SECOND } from '#shared/time/time.ts';
import type { Stop } from './order.ts';

interface Turn {
  /** How many stops have gone by. */
  step: number;
  stop: Stop | undefined;
  next: Stop | undefined;
}

/** Moves through a round for ever. It stays at its stop when others join or leave the round. */
export function useTurn(round: readonly Stop[], seconds: number, isPaused: boolean): Turn {
  const [turn, setTurn] = useState({ step: 0, index: 0, chapter: 0, id: '' });
  const found = round.findIndex(({ id, chapter }) => id === turn.id && chapter === turn.chapter);
  const index = found === -1 ? turn.index % round.length : found;
  const following = (index + 1) % round.length;

  const advance = useEffectEvent(() => {
    const { id = '', chapter = 0 } = round[following] ?? {};
    setTurn({ step: turn.step + 1, index: following, chapter, id });
  });
  useEffect(() => {
    if (isPaused) return;
    const timer = setTimeout(advance, seconds * SECOND);
    return () => clearTimeout(timer);
  }, [turn.step, seconds, isPaused]);
  return { step: turn.step, stop: round[index], next: round[following] };
}
