import { resolve } from 'node:path';
import type { KeptFolder, ListedFolder } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { KEPT_FOLDER_INTERVAL } from '#shared/domain/jobs.ts';
import { HOUR, isFresh, MINUTE } from '#shared/time/time.ts';
import { commandLine } from '#core/base/command-line.ts';
import type { DownloadContext } from '../context.ts';
import { openFolder, summarizeUpdates, updateFolder } from './update-folder.ts';

/** After a failure, such as of a laptop that woke up before its network. */
const RETRY_INTERVAL = HOUR;
/** Short, since timers stand still while the computer sleeps. */
const CHECK_INTERVAL = MINUTE;
const NAMED_PROBLEMS = 20;

/** The folders that the app updates by itself, one at a time. */
export class KeptFolders {
  readonly #context: DownloadContext;
  /** The folders that the user has asked to update now. */
  readonly #asked = new Set<string>();
  #run: { folder: string; activity: string; controller: AbortController } | null = null;

  constructor(context: DownloadContext) {
    this.#context = context;
  }

  /** Updates each folder whenever it is due, until the core closes. */
  watch(): void {
    const timer = setInterval(() => this.#advance(), CHECK_INTERVAL).unref();
    this.#context.signal.addEventListener('abort', () => clearInterval(timer));
  }

  list(): ListedFolder[] {
    return this.#stored().map((kept) => ({
      ...kept,
      command: commandLine(['update', kept.folder, ...this.#context.launchFlags]),
      activity:
        this.#run?.folder === kept.folder
          ? this.#run.activity
          : this.#asked.has(kept.folder)
            ? 'Waiting its turn'
            : null,
    }));
  }

  async keep(path: string): Promise<void> {
    const folder = resolve(path);
    await openFolder(folder);
    if (!this.#stored().some((kept) => kept.folder === folder))
      this.#store([...this.#stored(), { folder, last: null }]);
    this.updateNow(folder);
  }

  release(folder: string): void {
    if (this.#run?.folder === folder) this.#run.controller.abort();
    this.#asked.delete(folder);
    this.#store(this.#stored().filter((kept) => kept.folder !== folder));
  }

  /** The page may name only a folder that the user has chosen through the host. */
  require(folder: string): string {
    if (this.#stored().some((kept) => kept.folder === folder)) return folder;
    throw new SeicheError('not-found', 'This folder is no longer kept current.');
  }

  updateNow(folder: string): void {
    if (this.#run?.folder !== folder || this.#run.controller.signal.aborted)
      this.#asked.add(this.require(folder));
    this.#advance();
    this.#announce();
  }

  #stored(): KeptFolder[] {
    return this.#context.storage.profile.keptFolders();
  }

  #store(folders: KeptFolder[]): void {
    this.#context.storage.profile.setKeptFolders(folders);
    this.#announce();
  }

  #announce(): void {
    this.#context.emit({ type: 'changed', what: 'downloads' });
  }

  #advance(): void {
    if (!this.#run && !this.#context.signal.aborted) this.#updateNext().catch(this.#context.report);
  }

  async #updateNext(): Promise<void> {
    const context = this.#context;
    const isDue = ({ last }: KeptFolder): boolean =>
      !context.isOffline &&
      !isFresh(
        last?.at ?? null,
        last?.problems.length ? RETRY_INTERVAL : KEPT_FOLDER_INTERVAL,
        context.clock(),
      );
    const { folder } = this.#stored().find((kept) => this.#asked.has(kept.folder) || isDue(kept)) ?? {};
    if (folder === undefined) return;
    this.#asked.delete(folder);
    const run = { folder, activity: 'Starting', controller: new AbortController() };
    const signal = AbortSignal.any([context.signal, run.controller.signal]);
    const record = (summary: string, problems: string[]): void => {
      const last = { at: context.clock(), summary, problems: problems.slice(0, NAMED_PROBLEMS) };
      this.#store(this.#stored().map((kept) => (kept.folder === folder ? { folder, last } : kept)));
    };
    // Written first, so that an update which takes the core down is not begun again at every start.
    record('The last update did not finish.', ['Seiche tries again within an hour.']);
    this.#run = run;
    try {
      const updates = await updateFolder(context, folder, {
        signal,
        onProgress: ({ activity }) => (run.activity = activity),
      });
      const problems = updates.flatMap(({ files, problems }) =>
        problems.length > 0 ? describeProblems(files, problems) : [],
      );
      record(summarizeUpdates(updates), problems);
    } catch (error) {
      if (!signal.aborted) record('The folder could not be updated.', [context.report(error).message]);
    } finally {
      this.#run = null;
    }
    if (context.signal.aborted) return;
    this.#announce();
    context.emit({ type: 'changed', what: 'library' });
    this.#advance();
  }
}

/** Names the file, unless the first problem does. */
function describeProblems([name]: readonly string[], problems: readonly string[]): string {
  const text = problems.join(' ');
  return name === undefined || text.includes(name) ? text : `${name}: ${text}`;
}
