// The page goes by the same time as the core, which corrects this computer's clock where it is wrong.
let offset = 0;
const listeners = new Set<() => void>();

export function currentTime(): number {
  return Date.now() + offset;
}

export function setClockOffset(corrected: number): void {
  if (corrected === offset) return;
  offset = corrected;
  for (const listener of listeners) listener();
}

export function onClockCorrected(listener: () => void): void {
  listeners.add(listener);
}
