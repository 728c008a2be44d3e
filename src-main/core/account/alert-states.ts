import { z } from 'zod';
import { Document, type Shelf } from './document.ts';

const statesSchema = z.record(z.string(), z.unknown()).default({});

/** A small JSON value for each alert, by which its evaluation remembers a crossing across restarts. */
export class AlertStates {
  readonly #states: Document<z.infer<typeof statesSchema>>;

  constructor(shelf: Shelf) {
    this.#states = new Document(shelf, 'alertStates', statesSchema);
  }

  /** Undefined until one is set. */
  get(alertId: number): unknown {
    return this.#states.read()[alertId];
  }

  set(alertId: number, state: unknown): void {
    this.#states.update((states) => ({ ...states, [alertId]: state }));
  }

  keepOnly(alerts: readonly { id: number }[]): void {
    const ids = new Set(alerts.map(({ id }) => String(id)));
    this.#states.update((states) => Object.fromEntries(Object.entries(states).filter(([id]) => ids.has(id))));
  }
}
