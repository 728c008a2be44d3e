// Times are formatted by plain functions, far from any component, so the zone is kept here for all of them.
import { COMPUTER_ZONE } from '#shared/time/time-zones.ts';
import { isTimeZone } from '#shared/time/zone-names.ts';

let zone = COMPUTER_ZONE;

export function currentZone(): string {
  return zone;
}

/** Null is this computer's zone. So is an unknown one, since a browser can know fewer zones than the core. */
export function setCurrentZone(preferred: string | null): void {
  zone = preferred !== null && isTimeZone(preferred) ? preferred : COMPUTER_ZONE;
}
