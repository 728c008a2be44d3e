import pLimit from 'p-limit';
import { noteRejections, type Listing } from '#core/base/http/listing.ts';
import type { Log } from '#core/base/log.ts';
import type { Document } from './document.ts';

export interface MirrorOptions<T> {
  /** What the log calls a record. */
  noun: string;
  /** Null until the portal has first answered. */
  copy: Document<T[] | null>;
  fetch: () => Promise<Listing<T>>;
  log: Log;
}

/** This computer's copy of one of the portal's lists. */
export class Mirror<T extends { id: number }> {
  readonly #options: MirrorOptions<T>;
  /** Runs one task at a time, or a slow refresh could undo a change made after it began. */
  readonly #inTurn = pLimit(1);
  #wasEmpty = false;
  #isCertain = false;

  constructor(options: MirrorOptions<T>) {
    this.#options = options;
  }

  get isLoaded(): boolean {
    return this.#options.copy.read() !== null;
  }

  /** Whether the last reply was believed, so that what the list lacks is truly gone. */
  get isCertain(): boolean {
    return this.#isCertain;
  }

  list(): T[] {
    return this.#options.copy.read() ?? [];
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => this.#options.copy.write(await this.fetch()));
  }

  /** `work` tells the portal, and gives the list as it then is. */
  change(work: (list: T[]) => Promise<T[]>): Promise<void> {
    return this.#inTurn(async () => {
      const { copy } = this.#options;
      const list = await work(copy.read() ?? (await this.fetch()));
      if (list.length > 0) this.#wasEmpty = false;
      copy.write(list);
    });
  }

  /** The portal's list, oldest first, together with whatever a doubtful reply leaves out. */
  async fetch(): Promise<T[]> {
    const { noun, fetch, log } = this.#options;
    const { records, rejections } = await fetch();
    noteRejections(noun, { records, rejections }, log);
    // A faulty portal sends empty lists, but so does a real one. Two empty replies in a row are believed.
    const isEmpty = records.length === 0;
    const isDoubtful = rejections.length > 0 || (isEmpty && !this.#wasEmpty);
    this.#wasEmpty = isEmpty;
    this.#isCertain = !isDoubtful;
    const kept = isDoubtful ? this.list().filter(({ id }) => !records.some((each) => each.id === id)) : [];
    return [...records, ...kept].sort((a, b) => a.id - b.id);
  }
}
