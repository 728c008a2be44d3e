// When to look for an update and when to install it. No Electron here: update-installer.ts does the work.
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import type { UpdateStatus } from '#shared/domain/updates.ts';
import { HOUR, MINUTE } from '#shared/time/time.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import type { Log } from '#core/base/log.ts';

/** Each rejects with a message for users. */
export interface Installer {
  /** The version of a newer release, if there is one. */
  findNewer: () => Promise<string | null>;
  download: (onProgress: (fraction: number) => void) => Promise<void>;
  /** Resolves as the app begins to quit. */
  install: () => Promise<void>;
}

export interface Attempt {
  from: string;
  to: string;
  at: number;
}

export interface PolicyOptions {
  installer: Installer;
  runningVersion: string;
  /** The last install that was begun, kept across restarts. */
  attempts: { last: () => Attempt | null; record: (attempt: Attempt) => void };
  /** `reserve` keeps download jobs from starting, and is false while one runs. */
  jobs: { reserve: () => Promise<boolean>; release: () => void };
  mayInstallAlone: () => boolean;
  onChange: () => void;
  log: Log;
}

// Each wait is between half of its figure and all of it.
const FIRST_CHECK = { first: 2 * MINUTE, longest: 2 * MINUTE };
const NEXT_CHECK = { first: 6 * HOUR, longest: 6 * HOUR };
const RETRY = { first: 10 * MINUTE, longest: 6 * HOUR };
/** An install that does not take would otherwise restart a kiosk all night. */
const BETWEEN_ATTEMPTS = 20 * HOUR;

export class UpdatePolicy {
  readonly #options: PolicyOptions;
  #status: UpdateStatus = { state: 'unchecked' };
  #failuresInARow = 0;
  #checking: Promise<UpdateStatus> | null = null;
  #nextCheck: NodeJS.Timeout | undefined;

  constructor(options: PolicyOptions) {
    this.#options = options;
    const attempt = options.attempts.last();
    if (attempt?.from === options.runningVersion)
      this.#fail(`The update to ${attempt.to} did not take effect.`);
    this.#checkIn(backoffDelay(1, FIRST_CHECK));
    setInterval(() => void this.#installAlone(), MINUTE).unref();
  }

  get status(): UpdateStatus {
    return this.#status;
  }

  check(): Promise<UpdateStatus> {
    return (this.#checking ??= this.#fetchNewer().then((isSound) => {
      this.#checking = null;
      this.#failuresInARow = isSound ? 0 : this.#failuresInARow + 1;
      this.#checkIn(isSound ? backoffDelay(1, NEXT_CHECK) : backoffDelay(this.#failuresInARow, RETRY));
      return this.#status;
    }));
  }

  async install(): Promise<UpdateStatus> {
    const { installer, attempts, runningVersion, jobs } = this.#options;
    const before = this.#status;
    if (before.state === 'installing') return before;
    if (before.state !== 'ready') throw new SeicheError('not-found', 'No update is ready to install.');
    if (!(await jobs.reserve()))
      throw new SeicheError(
        'invalid-input',
        'A download is running, here or on the command line. Let it finish or pause it, then try again.',
      );
    // Another install, or a check, got in while the core was asked.
    if (this.#status !== before) {
      if (this.#status.state !== 'installing') jobs.release();
      return this.#status;
    }

    const { version } = before;
    this.#set({ state: 'installing', version });
    try {
      attempts.record({ from: runningVersion, to: version, at: Date.now() });
      await installer.install();
    } catch (error) {
      jobs.release();
      this.#fail(`Seiche ${version} could not be installed. ${messageOf(error)}`);
      throw error;
    }
    return this.#status;
  }

  /** False after a failure. An update that is ready stays so, unless a still newer one replaces it. */
  async #fetchNewer(): Promise<boolean> {
    const { installer } = this.#options;
    if (this.#downloaded() === null) this.#set({ state: 'checking' });
    try {
      const version = await installer.findNewer();
      if (this.#status.state === 'installing') return true;
      if (version === null) {
        this.#set({ state: 'current', checkedAt: Date.now() });
      } else if (version !== this.#downloaded()) {
        this.#set({ state: 'downloading', version, fraction: 0 });
        await installer.download((fraction) => this.#set({ state: 'downloading', version, fraction }));
        this.#set({ state: 'ready', version });
      }
      return true;
    } catch (error) {
      if (this.#downloaded() === null) this.#fail(messageOf(error));
      return false;
    }
  }

  async #installAlone(): Promise<void> {
    const { attempts, mayInstallAlone } = this.#options;
    if (this.#status.state !== 'ready' || !mayInstallAlone()) return;
    const last = attempts.last();
    if (last?.to === this.#status.version && Math.abs(Date.now() - last.at) < BETWEEN_ATTEMPTS) return;
    // A refusal needs no answer, as the next minute asks again. A failure is in the status and the log.
    await this.install().catch(() => undefined);
  }

  #downloaded(): string | null {
    const status = this.#status;
    return status.state === 'ready' || status.state === 'installing' ? status.version : null;
  }

  #checkIn(delay: number): void {
    clearTimeout(this.#nextCheck);
    this.#nextCheck = setTimeout(() => void this.check(), delay).unref();
  }

  #fail(message: string): void {
    this.#options.log.warn(message);
    this.#set({ state: 'failed', message });
  }

  #set(status: UpdateStatus): void {
    this.#status = status;
    this.#options.onChange();
  }
}
