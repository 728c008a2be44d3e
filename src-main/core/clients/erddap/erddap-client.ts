import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, messageOf, SeicheError, type ErrorCode } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import { formatUtc, isFresh, MINUTE, SECOND } from '#shared/time/time.ts';
import {
  exchange,
  offlineError,
  PassingError,
  type Fetch,
  type Limits,
  type Reply,
} from '#core/base/http/exchange.ts';
import { timestamp } from '#core/clients/portal/wire.ts';
import type { ArchiveStore } from '#core/store/archive-store.ts';
import { backoffDelay, type BackoffPolicy } from '#core/base/backoff.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import type { Clock } from '#core/base/clock.ts';
import type { Log } from '#core/base/log.ts';
import { readInfo, type DatasetInfo } from './dataset-info.ts';
import { Pause, Paused } from './pause.ts';
import { RowReader } from './read-rows.ts';
import { readColumns, readTable } from './replies.ts';
import { Turns, type Priority } from './turns.ts';
import type { WindowSizer } from './window-sizer.ts';

export interface ArchivePolicy extends Limits {
  /** Of one request, for a download. A chart gets one. */
  retries: number;
  backoff: BackoffPolicy;
}

export const ARCHIVE_POLICY: ArchivePolicy = {
  // ERDDAP itself can queue a request for two minutes.
  firstByteTimeout: 150 * SECOND,
  idleTimeout: 45 * SECOND,
  maxBytes: MAX_REPLY_BYTES.archive,
  retries: 6,
  backoff: { first: 0.5 * SECOND, longest: 30 * SECOND },
};

/** Who is asking. */
export interface Access {
  priority: Priority;
  signal: AbortSignal;
  /** In place of the policy's. */
  retries?: number;
  /** Told when a request has failed and will be tried again. */
  onRetry?: (reason: string) => void;
}

export interface ArchiveOptions {
  url: string;
  fetch: Fetch | null;
  policy: ArchivePolicy;
  lockFolder: string;
  store: ArchiveStore;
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
const RETRIED: ErrorCode[] = [
  'portal-unreachable',
  'portal-timeout',
  'portal-failed',
  'portal-bad-reply',
  'archive-missing',
];

/** ERDDAP's tabledap, as JSON because only there can a reply be seen to be whole. */
export class ArchiveClient {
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
  async info(
    platformKey: PlatformKey,
    access: Access,
    { wasSeen }: { wasSeen: boolean },
  ): Promise<DatasetInfo | null> {
    const key = platformKey;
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
        if (!mayBeAbsent || !hasCode(error, 'archive-missing')) throw error;
        if (!(await this.datasetStarts({ ...access, retries: 0 })).has(key)) return null;
        mayBeAbsent = false;
        throw error;
      }
    });
  }

  /** The first part of `wanted`: as much as the sizer allows, and less if the server balks. */
  window(
    platformKey: PlatformKey,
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
        `tabledap/${platformKey}.json?${parts.map(encodeURIComponent).join('&')}`,
        access,
        readColumns,
      );
      const rows = table && new RowReader(table, columns);
      sizer.answered(range.end - range.start, (rows?.rowCount ?? 0) * columns.length);
      return { range, rows };
    };
    return this.#persist(access, attempt, () => sizer.shrink(range.end - range.start));
  }

  async #persist<T>(access: Access, attempt: () => Promise<T>, shrink?: () => boolean): Promise<T> {
    const { policy, log } = this.#options;
    const { signal, priority } = access;
    const [retries, longestWait] =
      priority === 'bulk' ? [access.retries ?? policy.retries, LONGEST_ASKED_WAIT] : [1, 0];
    for (let failures = 0; ;) {
      try {
        return await attempt();
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof SeicheError) || error.code === 'offline') throw error;
        const { code, message } = error;
        log.warn(message);
        if (code === 'portal-too-large' && shrink?.()) continue;

        const askedWait = error instanceof PassingError ? error.retryAfter : 0;
        // The server's "too large" can mean that others hold its memory. Seiche's own limits do not pass.
        const mayPass = error instanceof PassingError || RETRIED.includes(code);
        if (!(error instanceof Paused)) failures++;
        if (!mayPass || failures > retries || askedWait > longestWait) throw error;
        // One cut reply is bad luck; two mean that the server cannot finish a window of this size.
        if (code === 'portal-timeout' || (code === 'portal-bad-reply' && failures > 1)) shrink?.();
        access.onRetry?.(message);
        await sleep(Math.max(askedWait, backoffDelay(failures, policy.backoff)), null, { signal });
      }
    }
  }

  async #get<T>(path: string, { priority, signal }: Access, read: (reply: Reply) => T): Promise<T> {
    const { url, fetch, policy, store } = this.#options;
    if (!fetch) throw offlineError();
    const release = await this.#turns.take(priority, signal);
    try {
      // Checked within the turn, so that whoever was waiting behind a rebuffed request sends nothing.
      const ban = store.ban();
      if (ban !== null) throw new SeicheError('archive-blocked', ban);
      this.#pause.throwIfPaused();
      return read(await exchange(`${url}/${path}`, { fetch, service: 'archive', limits: policy, signal }));
    } catch (error) {
      if (hasCode(error, 'archive-blocked')) store.setBan(messageOf(error));
      if (error instanceof PassingError && !(error instanceof Paused) && error.retryAfter > 0)
        this.#pause.begin(error.retryAfter);
      throw error;
    } finally {
      release();
    }
  }
}
