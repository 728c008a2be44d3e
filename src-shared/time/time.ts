import { plural } from '../text/text.ts';

/** Every time in Seiche is milliseconds since 1970, UTC. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const ISO_DAY = /^\d{4}-\d{2}-\d{2}$/;
const ISO_TIMESTAMP =
  /^(\d{4}-\d{2}-\d{2})[T ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?)(?:Z|([+-]\d{2})(?::?(\d{2}))?)?$/;

export function startOfUtcDay(time: number): number {
  return Math.floor(time / DAY) * DAY;
}

export function formatUtcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** ISO 8601 with `Z`, and a fraction only where there is one. */
export function formatUtc(time: number): string {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

/** The start of a `YYYY-MM-DD` day, or null. 30 February is refused, not rolled into March. */
export function parseUtcDay(text: string): number | null {
  const time = ISO_DAY.test(text) ? Date.parse(`${text}T00:00:00Z`) : NaN;
  return Number.isNaN(time) || formatUtcDay(time) !== text ? null : time;
}

/** Reads ISO 8601. A timestamp with no zone is UTC, where `Date.parse` would take it as local. */
export function parseUtcTimestamp(text: string): number | null {
  const [, day, clock, zoneHours = '+00', zoneMinutes = '00'] = ISO_TIMESTAMP.exec(text.trim()) ?? [];
  if (!day || !clock || parseUtcDay(day) === null) return null;
  const time = Date.parse(`${day}T${clock}${zoneHours}:${zoneMinutes}`);
  return Number.isNaN(time) ? null : time;
}

/** False for a time in the future too, so that a clock set back cannot keep old data fresh. */
export function isFresh(time: number | null, maxAge: number, now: number): boolean {
  return time !== null && time <= now && now - time < maxAge;
}

export function formatAge(time: number, now: number): string {
  const age = now - time;
  const count = (length: number, unit: string): string => `${plural(Math.floor(age / length), unit)} ago`;
  if (age < MINUTE) return 'just now';
  if (age < HOUR) return `${Math.floor(age / MINUTE)} min ago`;
  if (age < 2 * DAY) return count(HOUR, 'hour');
  if (age < 61 * DAY) return count(DAY, 'day');
  if (age < 731 * DAY) return count(30.44 * DAY, 'month');
  return count(365.25 * DAY, 'year');
}

export function formatDuration(length: number): string {
  if (length < MINUTE) return `${Math.ceil(length / SECOND)} s`;
  const minutes = Math.round(length / MINUTE);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** The last time that a reading can have by now. A platform's clock may run a little fast. */
export function lastPossibleTime(now: number): number {
  return now + HOUR;
}
