import type { Notice } from '#shared/contract/calls/desktop.ts';
import { describeLimits, formatSpell, type Limits } from '#shared/domain/place-limits.ts';
import { placeRoute } from '#shared/domain/routes.ts';
import { PLACE_ALERTS, type PlaceAlert } from '#shared/domain/saved-places.ts';
import { zoneAt } from '#shared/domain/zone-at.ts';
import { listNames } from '#shared/text/text.ts';
import { zoneNameAt } from '#shared/time/time-zones.ts';
import { HOUR } from '#shared/time/time.ts';
import { changePlaces, readPlaces, type KeptPlace } from '#core/features/place/kept-places.ts';
import type { AlertContext } from './context.ts';

const SIDES: Record<PlaceAlert, string> = { usable: 'within', beyond: 'beyond' };

/** Gives the notices of saved places' forecasts that are due, each only once. */
export function takePlaceNotices({ storage, clock }: AlertContext): Notice[] {
  if (readPlaces(storage).places.every(({ findings }) => findings.every(({ isTold }) => isTold))) return [];
  return changePlaces(storage, ({ places, limits }) =>
    places.flatMap((place) => {
      const notices = PLACE_ALERTS.flatMap((alert) => noticeOf(place, alert, limits, clock()) ?? []);
      for (const finding of place.findings) finding.isTold = true;
      return notices;
    }),
  );
}

function noticeOf(place: KeptPlace, alert: PlaceAlert, limits: Limits, now: number): Notice | null {
  const due = place.findings.filter((each) => each.alert === alert && !each.isTold && each.last + HOUR > now);
  if (due.length === 0) return null;
  const zone = zoneAt(place);
  const when = listNames(due.map((spell) => formatSpell(spell, zone)));
  const zoneNames = new Set(
    due.flatMap(({ first, last }) => [zoneNameAt(first, zone), zoneNameAt(last, zone)]),
  );
  const caution = due.some(({ isUnchecked }) => isUnchecked)
    ? ' Marine warnings are not known, and some may be in effect.'
    : '';
  return {
    title: `${place.name}: forecast ${SIDES[alert]} your limits`,
    body: `${when} (${[...zoneNames].join('/')}). Your limits are ${describeLimits(limits)}.${caution}`,
    route: placeRoute(place),
  };
}
