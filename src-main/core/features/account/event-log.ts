import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { alertEventSchema, seriesOfAlert, type Alert, type AlertEvent } from '#shared/domain/account.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { MINUTE } from '#shared/time/time.ts';
import { readableSeries, heldReadings } from '#core/library/read-series.ts';
import { follow, ruleFor } from '#core/model/crossing.ts';
import type { AccountContext } from './context.ts';
import { Document, type DocumentScope } from './document.ts';
import type { Report } from './wire.ts';

const MAX_EVENTS = 1000;
/** The portal may date an event by when it looked, and by then a brief crossing can be over. */
const PORTAL_LAG = 15 * MINUTE;

const entrySchema = alertEventSchema.extend({
  isNotified: z.boolean(),
  /** The times under which the portal has reported this crossing. */
  reportedAt: z.array(z.number()).default([]),
});
type Entry = z.infer<typeof entrySchema>;
export type Occurrence = Pick<AlertEvent, 'alertId' | 'side' | 'time'>;

/** A crossing that this computer has seen. `time` and `value` are the reading's. */
export interface Detection {
  alert: Alert;
  side: AlertEvent['side'];
  time: number;
  value: number;
}

/** A user's alert events, newest first. A crossing that the portal reports too is still one entry. */
export class EventLog {
  readonly #entries: Document<Entry[]>;
  readonly #context: AccountContext;

  constructor(scope: DocumentScope, context: AccountContext) {
    this.#entries = new Document(scope, 'events', z.array(entrySchema).default([]), () =>
      context.announce('alertEvents'),
    );
    this.#context = context;
  }

  list(): AlertEvent[] {
    return this.#entries.read();
  }

  /** The events that still need a notification. An acknowledged event needs none. */
  unnotified(): AlertEvent[] {
    return this.#entries.read().filter(({ isNotified, isAcknowledged }) => !isNotified && !isAcknowledged);
  }

  /** Each detection is a crossing of its own, but may be one that the portal has already reported. */
  record({ alert, side, time, value }: Detection): void {
    const detected = { ...entryFor({ ...alert, alertId: alert.id, side, time }, alert), value };
    this.#entries.update((entries) => {
      const others = siblingsOf(detected, entries);
      if (others.some((entry) => isDetected(entry) && entry.time === time)) return entries;
      const reported = others
        .filter((entry) => !isDetected(entry))
        .find((entry) => isJustAfter(entry.time, time) || lastsUntil(detected, entry.time, this.#context));
      if (!reported) return newestFirst([detected, ...entries]);
      return newestFirst(entries.with(entries.indexOf(reported), { ...reported, time, value }));
    });
  }

  /** Takes over another account's event, which the user has already heard of, for a copy of its alert. */
  adopt(event: AlertEvent, alertId: number): void {
    const entry = { ...event, id: randomUUID(), alertId, isNews: false, isNotified: true, reportedAt: [] };
    this.#entries.update((entries) => newestFirst([entry, ...entries]));
  }

  /** Adds the portal's reports and removes nothing. Those before `newsSince` get no notification. */
  takeReports(reports: readonly Report[], alerts: readonly Alert[], newsSince: number): void {
    const recent = reports.toSorted((a, b) => a.time - b.time).slice(-MAX_EVENTS);
    this.#entries.update((entries) =>
      newestFirst(recent.reduce((all, report) => this.#withReport(all, report, alerts, newsSince), entries)),
    );
  }

  /** What the portal must be told to acknowledge these events. */
  reportsOf(ids: readonly string[]): Occurrence[] {
    return this.#entries
      .read()
      .filter(({ id }) => ids.includes(id))
      .flatMap(({ alertId, side, reportedAt }) => reportedAt.map((time) => ({ alertId, side, time })));
  }

  /** The portal's reports whose event has been acknowledged here. */
  dismissedAmong(reports: readonly Report[]): Report[] {
    const dismissed = this.#entries.read().filter(({ isAcknowledged }) => isAcknowledged);
    return reports.filter((report) =>
      siblingsOf(report, dismissed).some(({ reportedAt }) => reportedAt.includes(report.time)),
    );
  }

  /** Drops the events that only the portal reported, and keeps those that this computer detected. */
  forgetReports(): void {
    this.#entries.update((entries) => entries.filter(isDetected));
  }

  markNotified(ids: readonly string[]): void {
    this.#mark(ids, { isNotified: true });
  }

  /** On this computer only; `Account.acknowledgeEvents` tells the portal too. */
  markAcknowledged(ids: readonly string[]): void {
    this.#mark(ids, { isAcknowledged: true });
  }

  #mark(ids: readonly string[], marks: Partial<Entry>): void {
    this.#entries.update((entries) =>
      entries.map((entry) => (ids.includes(entry.id) ? { ...entry, ...marks } : entry)),
    );
  }

  #withReport(entries: Entry[], report: Report, alerts: readonly Alert[], newsSince: number): Entry[] {
    const { time, isAcknowledged } = report;
    const others = siblingsOf(report, entries);
    const known =
      others.find(({ reportedAt }) => reportedAt.includes(time)) ??
      others.find((entry) => entry.reportedAt.length === 0 && isJustAfter(time, entry.time)) ??
      others.slice(0, 1).find((entry) => lastsUntil(entry, time, this.#context));
    if (!known) {
      const alert = alerts.find(({ id }) => id === report.alertId);
      const isNews = time >= newsSince;
      return [
        ...entries,
        { ...entryFor(report, alert), isAcknowledged, isNews, isNotified: !isNews, reportedAt: [time] },
      ];
    }
    return entries.with(entries.indexOf(known), {
      ...known,
      isAcknowledged: known.isAcknowledged || isAcknowledged,
      reportedAt: [...new Set([...known.reportedAt, time])],
    });
  }
}

function entryFor(occurrence: Omit<Report, 'isAcknowledged'>, alert: Alert | undefined): Entry {
  const { alertId, platformKey, standardName, side, time } = occurrence;
  return {
    id: randomUUID(),
    alertId,
    alertName: alert?.name ?? null,
    platformKey,
    standardName,
    depth: alert?.depth ?? null,
    seriesName: alert?.seriesName ?? null,
    side,
    time,
    value: null,
    threshold: (side === 'above' ? alert?.max : alert?.min) ?? null,
    isAcknowledged: false,
    isNews: true,
    isNotified: false,
    reportedAt: [],
  };
}

/** The entries for the same alert and side, nearest in time first. */
function siblingsOf({ alertId, side, time }: Occurrence, entries: readonly Entry[]): Entry[] {
  return entries
    .filter((entry) => entry.alertId === alertId && entry.side === side)
    .sort((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time));
}

function isDetected({ value }: Entry): boolean {
  return value !== null;
}

function isJustAfter(reportTime: number, readingTime: number): boolean {
  return reportTime >= readingTime && reportTime - readingTime <= PORTAL_LAG;
}

function newestFirst(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => b.time - a.time).slice(0, MAX_EVENTS);
}

/** Whether the library's readings show that an event's crossing extended to `time`, earlier or later. */
function lastsUntil(event: AlertEvent, time: number, context: AccountContext): boolean {
  const { side, threshold } = event;
  const range = { start: Math.min(event.time, time), end: Math.max(event.time, time) };
  const series = seriesOfAlert(event, readableSeries(context, event.platformKey));
  const readings = series && threshold !== null ? heldReadings(context, series, range).filter(isUsable) : [];
  const thresholds = side === 'above' ? { min: null, max: threshold } : { min: threshold, max: null };
  const watch = follow(
    { judgedAt: range.start, side, backSince: null },
    { readings, end: range.end, silenceIn: (start, end) => end - start },
    ruleFor(thresholds, series?.alertBounds),
  );
  return watch.side === side;
}
