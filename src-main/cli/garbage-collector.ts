import { setFlagsFromString } from 'node:v8';

/** For a command that keeps what it reads until it ends. Nobody waits on it meanwhile, so a pause costs nothing. */
export function collectOnlyWhenFull(): void {
  setFlagsFromString('--no-incremental-marking');
  setFlagsFromString('--no-minor-gc-task');
}

/** For a command that passes millions of values through. Splitting text makes a string of each, which needs room. */
export function tuneGarbageCollector({ splitsText = false } = {}): void {
  // V8 would keep doubling its young generation, to 128 MB, though almost nothing here stays alive.
  if (!splitsText) setFlagsFromString('--semi-space-growth-factor=1');
  // Spent buffers wait for the young generation to fill, which takes long where so little else is made.
  setFlagsFromString('--minor-gc-task-trigger=15');
  // V8 starts a full collection whenever the old generation has less room than the young, which for a heap
  // this small is at once after the last one.
  setFlagsFromString('--heap-growing-percent=100');
  // Having seen a file's first rows stay alive, V8 would put all later ones straight among the old.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
