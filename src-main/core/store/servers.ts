import { SeicheError } from '#shared/domain/errors.ts';
import type { Database } from './database.ts';

const SERVICES = ['api', 'erddap'] as const;
export type Service = (typeof SERVICES)[number];
export type Addresses = Record<Service, string | null>;

/** Which servers have filled a library. Each numbers its datasets itself, so two must never share one. */
export class Servers {
  readonly #database: Database;
  readonly #wanted: Addresses;

  /** `wanted` are the servers that this run would fill it from. */
  constructor(database: Database, wanted: Addresses) {
    this.#database = database;
    this.#wanted = wanted;
  }

  /** Null until that service has given the library something. */
  addressOf(service: Service): string | null {
    const select = this.#database.prepare<[Service], string>('SELECT url FROM servers WHERE service = ?');
    return select.pluck().get(service) ?? null;
  }

  /** Why this run may not add to the library, or null. */
  mismatch(): string | null {
    for (const service of SERVICES) {
      const [known, wanted] = [this.addressOf(service), this.#wanted[service]];
      if (known !== null && wanted !== null && new URL(known).href !== new URL(wanted).href)
        return `The library was filled from ${known}, and cannot take values from ${wanted}.`;
    }
    return null;
  }

  /** Call this before storing a service's answer. It throws if another process used another server. */
  admit(service: Service): void {
    const url = this.#wanted[service];
    if (url !== null && this.addressOf(service) === null)
      this.#database.prepare('INSERT OR IGNORE INTO servers (service, url) VALUES (?, ?)').run(service, url);
    const mismatch = this.mismatch();
    if (mismatch) throw new SeicheError('storage-failed', mismatch);
  }
}
