import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { alertEventSchema, type Alert, type AlertEvent } from '#shared/account.ts';
import type { AccountContext } from './account.ts';
import { Document, type Shelf } from './document.ts';

const MAX_EVENTS = 1000;

const entrySchema = alertEventSchema.extend({ isNotified: z.boolean() });
type Entry = z.infer<typeof entrySchema>;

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

  constructor(shelf: Shelf, { announce }: AccountContext) {
    this.#entries = new Document(shelf, 'events', z.array(entrySchema).default([]), () =>
      announce('alertEvents'),
    );
  }

  list(): AlertEvent[] {
    return this.#entries.read();
  }

  /** Those for which no notification has been raised. An acknowledged event needs none. */
  unnotified(): AlertEvent[] {
    return this.#entries.read().filter(({ isNotified, isAcknowledged }) => !isNotified && !isAcknowledged);
  }

  record({ alert, side, time, value }: Detection): void {
    const { id: alertId, name: alertName, datasetId, standardName, depth, seriesName } = alert;
    const entry = {
      ...{
        id: randomUUID(),
        alertId,
        alertName,
        datasetId,
        standardName,
        depth,
        seriesName,
        side,
        time,
        value,
      },
      threshold: side === 'above' ? alert.max : alert.min,
      isAcknowledged: false,
      isNotified: false,
    };
    this.#entries.update((entries) =>
      [entry, ...entries].sort((a, b) => b.time - a.time).slice(0, MAX_EVENTS),
    );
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
}
