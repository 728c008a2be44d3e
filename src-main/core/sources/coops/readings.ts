// Latest readings. The service gives one sensor of one gauge in a request, so a sync asks only for what is due.
import { messageOf } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { plural } from '#shared/text/text.ts';
import { HOUR, isFresh, MINUTE } from '#shared/time/time.ts';
import type { Access } from '#core/base/http/retry.ts';
import { HttpRefusal } from '#core/base/http/statuses.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { SensorReading } from '#core/model/records.ts';
import type { Latest, SourceContext } from '#core/sources/source.ts';
import type { GaugeFacts } from './gauge-facts.ts';
import { COOPS, stationOf } from './listing.ts';
import { DAILY_MEAN, LEVEL, productsOf, VERIFYING_TIME, type Product } from './products.ts';
import { pointsOf, type Row } from './rows.ts';
import { askChartDatum, askRows } from './service.ts';

const LEVEL_INTERVAL = 30 * MINUTE;
const WEATHER_INTERVAL = HOUR;
/** A sync asks for every level that is due, and for other things only up to this many requests in all. */
const REQUESTS_IN_SYNC = 40;
const SAMPLED_GAUGES = 3;
const ASKED_AT = 'coops asked';

interface Errand {
  /** Tells it from every other errand. */
  id: string;
  run: (access?: Access) => Promise<void>;
}

function listedProducts(series: readonly StoredSeries[]): Product[] {
  return productsOf(series.filter(({ isListed }) => isListed));
}

function newestOf(platformKey: PlatformKey, { fields }: Product, rows: readonly Row[]): SensorReading[] {
  return fields.flatMap((field) =>
    pointsOf(rows, field)
      .slice(-1)
      .map(({ time, value, flag }) => ({
        platformKey,
        sensor: field.name,
        time,
        value,
        qartod: flag,
        depth: null,
      })),
  );
}

export class Readings {
  readonly #context: SourceContext;
  readonly #client: SourceClient;
  readonly #facts: GaugeFacts;
  #failedLast: string | null = null;

  constructor(context: SourceContext, client: SourceClient, facts: GaugeFacts) {
    this.#context = context;
    this.#client = client;
    this.#facts = facts;
  }

  /** Each reading is stored as it comes, so a sync that is cut short is carried on by the next. */
  async sync(): Promise<Latest> {
    const gauges = this.#context.storage.catalogReader
      .platforms(COOPS)
      .flatMap(({ platformKey }) => (this.#facts.listed(platformKey) ? platformKey : []));
    const levels = this.#due(
      gauges.map((gauge) => this.#reading(gauge, LEVEL)),
      LEVEL_INTERVAL,
    );
    const weather = gauges
      .filter((gauge) => this.#facts.listed(gauge)?.hasKnownSensors)
      .flatMap((gauge) =>
        listedProducts(this.#context.seriesOf(gauge)).flatMap((each) =>
          each.sensor ? this.#reading(gauge, each) : [],
        ),
      );
    const others = this.#due(
      [...gauges.flatMap((gauge) => this.#chartDatum(gauge)), ...weather],
      WEATHER_INTERVAL,
    );
    const errands = [...levels, ...others].slice(0, Math.max(levels.length, REQUESTS_IN_SYNC));
    return { readings: [], warnings: await this.#run(errands) };
  }

  /** One gauge's readings that are older than `maxAge`, for someone who is looking at it. */
  async refresh(gauge: PlatformKey, access: Access, maxAge: number): Promise<void> {
    const { seriesOf, clock } = this.#context;
    const old = seriesOf(gauge).filter(({ latest }) => !isFresh(latest?.time ?? null, maxAge, clock()));
    const readings = listedProducts(old).map((product) => this.#reading(gauge, product));
    const due = this.#due([...this.#chartDatum(gauge), ...readings], maxAge);
    if (due.length === 0) return;
    await this.#run(due, access);
    this.#context.emit({ type: 'observations', platformKey: gauge });
  }

  /** A few gauges' levels, which are not stored. */
  async sample(gauges: readonly PlatformKey[]): Promise<Latest> {
    const readings: SensorReading[] = [];
    for (const gauge of gauges.slice(0, SAMPLED_GAUGES)) {
      const { records } = await askRows(this.#client, {
        station: stationOf(gauge),
        query: LEVEL,
        range: 'latest',
      });
      readings.push(...newestOf(gauge, LEVEL, records));
    }
    return {
      readings,
      warnings: readings.length > 0 ? [] : ['The gauges that were tried have no current level'],
    };
  }

  /** Takes the newest of some rows as the latest readings, unless the library has newer ones. */
  note(platformKey: PlatformKey, product: Product, rows: readonly Row[]): void {
    const { storage, seriesOf } = this.#context;
    const [known, horizon] = [seriesOf(platformKey), storage.catalogReader.horizon()];
    const possible = rows.filter(({ time }) => time < horizon);
    const readings = newestOf(platformKey, product, possible).filter(
      ({ sensor, time }) => time >= (known.find(({ name }) => name === sensor)?.latest?.time ?? -Infinity),
    );
    storage.catalogWriter.saveReadings(readings);
  }

  #reading(gauge: PlatformKey, product: Product): Errand {
    const now = this.#context.clock();
    // To the service, the latest is of the last 18 minutes, which a daily mean never is.
    const range = product === DAILY_MEAN ? { start: now - VERIFYING_TIME, end: now } : ('latest' as const);
    const wanted = { station: stationOf(gauge), query: product, range };
    return {
      id: `${gauge} ${product.fields[0].name}`,
      run: async (access) => this.note(gauge, product, (await askRows(this.#client, wanted, access)).records),
    };
  }

  #chartDatum(gauge: PlatformKey): Errand[] {
    const run = async (access?: Access): Promise<void> =>
      this.#facts.noteChartDatum(gauge, await askChartDatum(this.#client, stationOf(gauge), access));
    return this.#facts.isChartDatumDue(gauge) ? [{ id: `${gauge} datum`, run }] : [];
  }

  /** Those that have waited longest come first. */
  #due(errands: readonly Errand[], interval: number): Errand[] {
    const [askedAt, now] = [this.#askedAt(), this.#context.clock()];
    return errands
      .filter(({ id }) => !isFresh(askedAt[id] ?? null, interval, now))
      .sort((a, b) => (askedAt[a.id] ?? 0) - (askedAt[b.id] ?? 0));
  }

  /** One at a time, which leaves a turn for a chart. Resolves with warnings. */
  async #run(errands: readonly Errand[], access?: Access): Promise<string[]> {
    const refusals: unknown[] = [];
    const isLast = ({ id }: Errand): number => Number(id === this.#failedLast);
    for (const { id, run } of errands.toSorted((a, b) => isLast(a) - isLast(b))) {
      try {
        await run(access);
      } catch (error) {
        // A refusal concerns one gauge. Any other failure ends the round, and the next tries this one last.
        if (!(error instanceof HttpRefusal)) {
          this.#failedLast = id;
          throw error;
        }
        refusals.push(error);
      }
      this.#noteAsked(id);
    }
    if (refusals.length === 0) return [];
    return [`${plural(refusals.length, 'reading')} of NOAA's gauges did not come. ${messageOf(refusals[0])}`];
  }

  #noteAsked(id: string): void {
    const { storage, clock } = this.#context;
    storage.catalogWriter.keepReply(ASKED_AT, { ...this.#askedAt(), [id]: clock() }, clock());
  }

  #askedAt(): Record<string, number> {
    return (this.#context.storage.catalogReader.keptReply(ASKED_AT)?.content ?? {}) as Record<string, number>;
  }
}
