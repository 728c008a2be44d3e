import { z } from 'zod';
import { Document, type DocumentScope } from './document.ts';

/** A small JSON value for each alert, which only this computer knows. */
export class AlertNotes<T = unknown> {
  readonly #notes: Document<Record<string, T>>;

  constructor(scope: DocumentScope, name: string, schema: z.ZodType<T>) {
    this.#notes = new Document(scope, name, z.record(z.string(), schema).default({}));
  }

  /** Undefined until one is set. */
  get(alertId: number): T | undefined {
    return this.#notes.read()[alertId];
  }

  /** By alert id. Each call reads them all, so a loop over alerts uses this and `setAll`. */
  all(): Record<string, T> {
    return this.#notes.read();
  }

  set(alertId: number, note: T): void {
    this.setAll({ [alertId]: note });
  }

  setAll(changed: Record<string, T>): void {
    this.#notes.update((notes) => ({ ...notes, ...changed }));
  }

  remove(alertId: number): void {
    this.#keep((id) => id !== alertId);
  }

  keepOnly(alerts: readonly { id: number }[]): void {
    const kept = new Set(alerts.map(({ id }) => id));
    this.#keep((id) => kept.has(id));
  }

  #keep(isKept: (alertId: number) => boolean): void {
    this.#notes.update((notes) =>
      Object.fromEntries(Object.entries(notes).filter(([id]) => isKept(Number(id)))),
    );
  }
}
