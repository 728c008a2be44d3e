import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  alertEventSchema,
  MAX_EVENTS,
  seriesOfAlert,
  type Alert,
  type AlertEvent,
} from '#shared/domain/account/alerts.ts';
import { isUsable } from '#shared/domain/series/qartod.ts';
import { MINUTE } from '#shared/time/time.ts';
import { readableSeries, heldReadings } from '#core/library/read-series.ts';
import { lastsThrough, ruleFor } from '#core/model/crossing.ts';
import type { Crossing } from '#core/model/review.ts';
import type { AccountContext } from './context.ts';
import { Document, type DocumentScope } from './document.ts';
import type { Report } from './wire.ts';

/** The portal may date an event by when it looked, and by then a brief crossing can be over. */
const PORTAL_LAG = 15 * MINUTE;

const entrySchema = alertEventSchema.extend({
  isNotified: z.boolean(),
  /** The times under which the portal has reported this crossing. */
  reportedAt: z.array(z.number()).default([]),
});
type Entry = z.infer<typeof entrySchema>;
export type Occurrence = Pick<AlertEvent, 'alertId' | 'side' | 'time'>;

/** The crossings in an alert's recent readings, oldest first. */
export interface Finding {
  alert: Alert;
  crossings: readonly Crossing[];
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

  /** Adds the new crossings, unless the portal has reported them, and notes which ones have ended. */
  record(findings: readonly Finding[]): void {
    this.#entries.update((entries) => {
      const byAlert = Map.groupBy(entries, ({ alertId }) => alertId);
      for (const { alert, crossings } of findings) {
        const own = byAlert.get(alert.id) ?? [];
        byAlert.set(
          alert.id,
          crossings.reduce((all, crossing) => this.#withCrossing(all, alert, crossing), own),
        );
      }
      // Events of one moment keep their order, so that a round with nothing new changes nothing.
      const recorded = new Map([...byAlert.values()].flat().map((entry) => [entry.id, entry]));
      return newestFirst([
        ...new Map([...entries.map((entry) => [entry.id, entry] as const), ...recorded]).values(),
      ]);
    });
  }

  /** Takes over the local profile's event for a copy of its alert. It keeps its id, so that it shows once. */
  adopt(event: AlertEvent, alertId: number): void {
    const entry = { ...event, alertId, isNews: false, isNotified: true, reportedAt: [] };
    this.#entries.update((entries) =>
      entries.some(({ id }) => id === event.id) ? entries : newestFirst([entry, ...entries]),
    );
  }

  /** Adds the portal's reports and removes nothing. Those that are not news get no notification. */
  takeReports(reports: readonly Report[], alerts: readonly Alert[], { isNews }: { isNews: boolean }): void {
    const recent = newestFirst(distinct(reports)).reverse();
    this.#entries.update((entries) =>
      newestFirst(recent.reduce((all, report) => this.#withReport(all, report, alerts, isNews), entries)),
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
    const marked = new Set(ids);
    this.#entries.update((entries) =>
      entries.map((entry) => (marked.has(entry.id) ? { ...entry, ...marks } : entry)),
    );
  }

  /** `entries` are the alert's own. */
  #withCrossing(entries: Entry[], alert: Alert, crossing: Crossing): Entry[] {
    const { side, time, value, endedAt } = crossing;
    const end = endedAt ?? Infinity;
    if (!crossing.isNew) {
      const within = entries.filter(
        (entry) => entry.side === side && entry.time >= time && entry.time <= end,
      );
      // Of a crossing whose beginning is no longer known, only the newest entry is sure to be a part.
      const known = Number.isFinite(time) ? within : newestFirst(within).slice(0, 1);
      return entries.map((entry) => (known.includes(entry) ? { ...entry, endedAt } : entry));
    }
    const detected = { ...entryFor({ ...alert, alertId: alert.id, side, time }, alert), value, endedAt };
    const reports = siblingsOf(detected, entries).filter((entry) => !isDetected(entry));
    const reported =
      reports.find((entry) => entry.time >= time && entry.time <= end + PORTAL_LAG) ??
      reports
        .filter((entry) => entry.time < time)
        .slice(0, 1)
        .find((entry) => lastsUntil(detected, entry.time, this.#context));
    if (!reported) return [detected, ...entries];
    return entries.with(entries.indexOf(reported), { ...reported, time, value, endedAt });
  }

  #withReport(entries: Entry[], report: Report, alerts: readonly Alert[], isNews: boolean): Entry[] {
    const { time, isAcknowledged } = report;
    const others = siblingsOf(report, entries);
    const known =
      others.find(({ reportedAt }) => reportedAt.includes(time)) ??
      others.find((entry) => entry.reportedAt.length === 0 && isJustAfter(time, entry.time)) ??
      others.find((entry) => entry.endedAt !== null && time >= entry.time && time < entry.endedAt) ??
      others.slice(0, 1).find((entry) => lastsUntil(entry, time, this.#context));
    if (!known) {
      const alert = alerts.find(({ id }) => id === report.alertId);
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
    endedAt: null,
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

/** An active event is in the portal's history too, and must not count twice toward the limit. */
function distinct(reports: readonly Report[]): Report[] {
  const copies = Map.groupBy(reports, ({ alertId, side, time }) => `${alertId} ${side} ${time}`);
  return [...copies.values()].flatMap((all) => all.find((each) => each.isAcknowledged) ?? all.slice(0, 1));
}

/** However many go off at once, each alert keeps its newest event, or it might never be told. */
function newestFirst<T extends Occurrence>(entries: T[]): T[] {
  const seen = new Set<number>();
  return entries
    .toSorted((a, b) => b.time - a.time)
    .filter(({ alertId }, index) => {
      const isKept = index < MAX_EVENTS || !seen.has(alertId);
      seen.add(alertId);
      return isKept;
    });
}

/** Whether the library's readings show that an event's crossing extended to `time`, earlier or later. */
function lastsUntil(event: AlertEvent, time: number, context: AccountContext): boolean {
  const { side, threshold } = event;
  const range = { start: Math.min(event.time, time), end: Math.max(event.time, time) };
  const series = seriesOfAlert(event, readableSeries(context, event.platformKey));
  const readings = series && threshold !== null ? heldReadings(context, series, range).filter(isUsable) : [];
  const thresholds = side === 'above' ? { min: null, max: threshold } : { min: threshold, max: null };
  return lastsThrough(side, range, readings, ruleFor(thresholds, series?.alertBounds));
}
