import { hasCode, messageOf, SeicheError, type ErrorCode } from '#shared/domain/errors.ts';
import { formatUtc, isFresh, MINUTE, SECOND, type Clock, type TimeRange } from '#shared/time/time.ts';
import {
  exchange,
  offlineError,
  RetryableError,
  type Fetch,
  type Limits,
  type Reply,
} from '#core/base/http/exchange.ts';
import { type RetryPolicy, type Access, type Reaction, retry } from '#core/base/http/retry.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import type { Log } from '#core/base/log.ts';
import { timestamp } from '#core/clients/portal/wire.ts';
import type { Bans } from '#core/store/bans.ts';
import { readInfo, type DatasetInfo } from './dataset-info.ts';
import { Pause, Paused } from './pause.ts';
import { RowReader } from './read-rows.ts';
import { readColumns, readTable } from './replies.ts';
import { Turns } from './turns.ts';
import type { WindowSizer } from './window-sizer.ts';

/** `retries` applies to downloads. A chart's request is retried only once. */
export type ArchivePolicy = Limits & RetryPolicy;

export const ARCHIVE_POLICY: ArchivePolicy = {
  // ERDDAP itself can queue a request for two minutes.
  firstByteTimeout: 150 * SECOND,
  idleTimeout: 45 * SECOND,
  maxBytes: MAX_REPLY_BYTES.archive,
  retries: 6,
  backoff: { first: 0.5 * SECOND, longest: 30 * SECOND },
};

export interface ArchiveOptions {
  url: string;
  fetch: Fetch | null;
  policy: ArchivePolicy;
  lockFolder: string;
  /** The source under which a ban from this server is recorded. */
  sourceId: string;
  bans: Bans;
  clock: Clock;
  log: Log;
}

export interface Window {
  range: TimeRange;
  /** Null when the archive has no rows there. */
  rows: RowReader | null;
}

const LONGEST_ASKED_WAIT = 5 * MINUTE;
const LISTING_LIFETIME = 10 * MINUTE;
const RETRIED: ErrorCode[] = ['unreachable', 'timeout', 'server-failed', 'bad-reply', 'dataset-missing'];

/** ERDDAP's tabledap, as JSON because only there can a reply be seen to be whole. */
export class ErddapClient {
  readonly #options: ArchiveOptions;
  readonly #turns: Turns;
  readonly #pause: Pause;
  #listing: { keys: Set<string>; at: number } | undefined;

  constructor(options: ArchiveOptions) {
    this.#options = options;
    const server = new URL(options.url).origin;
    this.#turns = new Turns(options.lockFolder, server);
    this.#pause = new Pause(options.lockFolder, server);
  }

  /** When each of the server's datasets begins, by its id. Null for an empty one. */
  async datasetStarts(access: Access): Promise<Map<string, number | null>> {
    const table = await this.#persist(access, () =>
      this.#get('tabledap/allDatasets.json?datasetID%2CminTime', access, readTable),
    );
    const starts = new Map(
      table?.rows.flatMap(([key, start]) =>
        typeof key === 'string' ? [[key, timestamp.safeParse(start).data ?? null] as const] : [],
      ),
    );
    this.#listing = { keys: new Set(starts.keys()), at: this.#options.clock() };
    return starts;
  }

  /**
   * Null for a dataset that has no archive. ERDDAP says "unknown" of one that it is reloading too, so that
   * is believed only of a dataset that was never seen and is not in the server's list.
   */
  async info(key: string, access: Access, { wasSeen }: { wasSeen: boolean }): Promise<DatasetInfo | null> {
    // Many requests for what does not exist are one of the things that get an address banned.
    const listing = this.#listing;
    if (
      !wasSeen &&
      listing &&
      isFresh(listing.at, LISTING_LIFETIME, this.#options.clock()) &&
      !listing.keys.has(key)
    )
      return null;

    let mayBeAbsent = !wasSeen;
    return this.#persist(access, async () => {
      try {
        return readInfo(await this.#get(`info/${key}/index.json`, access, readTable));
      } catch (error) {
        if (!mayBeAbsent || !hasCode(error, 'dataset-missing')) throw error;
        if (!(await this.datasetStarts({ ...access, retries: 0 })).has(key)) return null;
        mayBeAbsent = false;
        throw error;
      }
    });
  }

  /** Fetches the first part of `wanted`: as much as the sizer allows, or less if that fails. */
  window(
    key: string,
    columns: readonly string[],
    wanted: TimeRange,
    sizer: WindowSizer,
    access: Access,
  ): Promise<Window> {
    let range = wanted;
    const attempt = async (): Promise<Window> => {
      range = { start: wanted.start, end: Math.min(wanted.end, wanted.start + sizer.length) };
      // Each part is encoded once and joined with a literal &, which every ERDDAP version accepts.
      const parts = [columns.join(','), `time>=${formatUtc(range.start)}`, `time<${formatUtc(range.end)}`];
      const table = await this.#get(
        `tabledap/${key}.json?${parts.map(encodeURIComponent).join('&')}`,
        access,
        readColumns,
      );
      const rows = table && new RowReader(table, columns);
      sizer.answered(range.end - range.start, (rows?.rowCount ?? 0) * columns.length);
      return { range, rows };
    };
    return this.#persist(access, attempt, () => sizer.shrink(range.end - range.start));
  }

  #persist<T>(
    { priority, signal, retries, onRetry }: Access,
    attempt: () => Promise<T>,
    shrink?: () => boolean,
  ): Promise<T> {
    const { policy, log } = this.#options;
    const reactTo = (error: unknown, failures: number): Reaction => {
      if (!(error instanceof SeicheError) || error.code === 'offline') return 'give-up';
      const { code, message } = error;
      log.warn(message);
      if (error instanceof Paused) return 'wait';
      if (code === 'too-large' && shrink?.()) return 'at-once';
      // One cut reply is bad luck; two mean that the server cannot finish a window of this size.
      if (code === 'timeout' || (code === 'bad-reply' && failures > 0)) shrink?.();
      // ERDDAP's "too large" can be temporary, when others hold its memory. Seiche's own limits are not.
      return error instanceof RetryableError || RETRIED.includes(code) ? 'retry' : 'give-up';
    };
    const patience =
      priority === 'bulk'
        ? { retries: retries ?? policy.retries, longestWait: LONGEST_ASKED_WAIT }
        : { retries: 1, longestWait: 0 };
    return retry(attempt, {
      ...policy,
      ...patience,
      signal,
      reactTo,
      onPause: (error) => onRetry?.(messageOf(error)),
    });
  }

  async #get<T>(path: string, { priority, signal }: Access, read: (reply: Reply) => T): Promise<T> {
    const { url, fetch, policy, sourceId, bans } = this.#options;
    if (!fetch) throw offlineError();
    const release = await this.#turns.take(priority, signal);
    try {
      // Checked after the wait for a turn, so that requests queued behind a banned one are never sent.
      const ban = bans.all().get(sourceId);
      if (ban !== undefined) throw new SeicheError('blocked', ban);
      this.#pause.throwIfPaused();
      return read(await exchange(`${url}/${path}`, { fetch, service: 'archive', limits: policy, signal }));
    } catch (error) {
      if (hasCode(error, 'blocked')) bans.add(sourceId, messageOf(error));
      if (error instanceof RetryableError && !(error instanceof Paused) && error.retryAfter > 0)
        this.#pause.begin(error.retryAfter);
      throw error;
    } finally {
      release();
    }
  }
}
