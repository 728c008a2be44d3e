import { useEffect, useState } from 'react';
import { SECOND } from '#shared/time/time.ts';
import { useMediaQuery } from '#renderer/ui/style/common-styles.ts';

/** A replay takes this share of its stop, which leaves time to look at how it ends. */
const SHARE_OF_STOP = 0.65;
const LONGEST = 25 * SECOND;
/** Frames that would come faster are skipped, to spare a small computer. */
const SHORTEST_FRAME = 100;

/** The frame to show, or null once all have been shown. With reduced motion it is null from the start. */
export function useReplay(frames: number, stopSeconds: number): number | null {
  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const length = Math.min(stopSeconds * SECOND * SHARE_OF_STOP, LONGEST);
  const [elapsed, setElapsed] = useState(0);
  const isPlaying = !isStill && elapsed < length;
  useEffect(() => {
    if (!isPlaying) return;
    const start = performance.now();
    const timer = setInterval(
      () => setElapsed(performance.now() - start),
      Math.max(length / frames, SHORTEST_FRAME),
    );
    return () => clearInterval(timer);
  }, [isPlaying, length, frames]);
  return isPlaying ? Math.floor((frames * elapsed) / length) : null;
}
