import { notATimeSeries } from '#shared/domain/added-sources.ts';
import { hasCode, SeicheError } from '#shared/domain/errors.ts';
import { isFresh, type Clock } from '#shared/time/time.ts';
import type { Access } from '#core/base/http/retry.ts';
import { readInfo, type DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import { readLayout, type DatasetLayout } from '#core/clients/erddap/dataset-layout.ts';
import type { ErddapClient } from '#core/clients/erddap/erddap-client.ts';
import type { ErddapTable } from '#core/clients/erddap/replies.ts';
import { ARCHIVE_MAX_AGE } from '#core/sources/archive/archive-sync.ts';

export type Description = DatasetInfo & DatasetLayout;

/** IOOS's datasets have this column only to name their map projection. */
const PROJECTION = 'crs';

/** One dataset on its server. Its info page serves all of its stations, so it is read once for them all. */
export class Dataset {
  readonly id: string;
  readonly client: ErddapClient;
  readonly #clock: Clock;
  #known: { description: Description; at: number } | null = null;
  #isStrict = false;

  constructor(id: string, client: ErddapClient, clock: Clock) {
    this.id = id;
    this.client = client;
    this.#clock = clock;
  }

  /** Throws if the dataset is not a time series. */
  async describe(access: Access, isDoubted = false): Promise<Description> {
    if (this.#known && !isDoubted && isFresh(this.#known.at, ARCHIVE_MAX_AGE, this.#clock()))
      return this.#known.description;
    const page = await this.client.infoPage(this.id, access);
    const layout = readLayout(page);
    if (layout.objection) throw new SeicheError('invalid-input', notATimeSeries(this.id, layout.objection));
    const info = readInfo(page);
    const labels = [PROJECTION, layout.station?.name, ...layout.stationColumns];
    const measurements = info.measurements.filter(
      ({ name }) => name === info.axis?.name || !labels.includes(name),
    );
    this.#known = { description: { ...info, ...layout, measurements }, at: this.#clock() };
    return this.#known.description;
  }

  /** Asks with a function that shortens the reply, or plainly once the server has refused one. */
  async ask(query: { shortened: string[]; plain: string[] }, access: Access): Promise<ErddapTable | null> {
    try {
      if (!this.#isStrict) return await this.client.table(this.id, query.shortened, access);
    } catch (error) {
      if (!hasCode(error, 'bad-query')) throw error;
    }
    const table = await this.client.table(this.id, query.plain, access);
    this.#isStrict = true;
    return table;
  }
}

/** The constraint that picks one station's rows. ERDDAP reads a quoted text as JSON does. */
export function ofStation({ name, isText }: NonNullable<Description['station']>, station: string): string {
  return `${name}=${isText ? JSON.stringify(station) : station}`;
}

/** A cell of the station column as an id. Empty where the row names none. */
export function stationIn(cell: unknown): string {
  const id = typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
  return id.trim() === '' ? '' : id;
}
