import { MINUTE, SECOND } from '#shared/time/time.ts';

/** A reply that brings less than this in `STRETCH` is a trickle. A dial-up line brings a hundred times more. */
export const LEAST_BYTES = 1024;
const STRETCH = 20 * SECOND;
/** A reply that has already lasted this long must keep a better pace, or a large one could take days. */
const LATE = { after: 5 * MINUTE, leastBytes: 10 * LEAST_BYTES };
/** One or two small parts with a pause between them are a server at work. */
const FEWEST_PARTS = 3;
/** A timer that fires this late has slept, along with its process. */
const OVERSLEPT = 2 * SECOND;

/** Makes a function that is told the size of each part of a reply, and says whether it has become a trickle. */
export function watchForTrickle(): (size: number) => boolean {
  const startedAt = performance.now();
  let stretch = { startedAt, bytes: 0, parts: 0 };
  return (size) => {
    const now = performance.now();
    stretch.bytes += size;
    stretch.parts++;
    if (stretch.bytes >= (now - startedAt > LATE.after ? LATE.leastBytes : LEAST_BYTES))
      stretch = { startedAt: now, bytes: 0, parts: 0 };
    return stretch.parts >= FEWEST_PARTS && now - stretch.startedAt > STRETCH;
  };
}

/** Times a server's silence. While this process was suspended it could not listen, so it then starts over. */
export class SilenceTimer {
  readonly #onSilence: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(onSilence: () => void) {
    this.#onSilence = onSilence;
  }

  start(length: number): void {
    this.stop();
    const due = performance.now() + length;
    this.#timer = setTimeout(
      () => (performance.now() - due > OVERSLEPT ? this.start(length) : this.#onSilence()),
      length,
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
