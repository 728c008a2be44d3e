import { z } from 'zod';
import type { CallName, CallOutput } from '#shared/contract/contract.ts';
import type { Changes } from '#shared/domain/account/account.ts';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import {
  consentSchema,
  describeFault,
  screenOf,
  type Consent,
  type Crash,
  type UsageReport,
} from '#shared/domain/usage.ts';
import { MINUTE } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import type { Environment } from '#core/base/environment.ts';
import { requireAddress, type HttpClient } from '#core/base/http/http-client.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { VERSION } from '#core/base/version.ts';
import type { ProfileStore } from '#core/store/profile/profile-store.ts';

interface UsageOptions extends Pick<
  Environment,
  'label' | 'isSimulated' | 'isOffline' | 'clock' | 'log' | 'emit' | 'signal'
> {
  http: HttpClient;
  profile: ProfileStore;
}

const SERVICE = 'usage service';
const REPORT_INTERVAL = MINUTE;
const MOST_CRASHES = 10;

/** `sentAt` is stored so that a core that keeps crashing and restarting still keeps to the interval. */
const stateSchema = consentSchema.extend({ address: z.string(), sentAt: z.number() });
type State = z.infer<typeof stateSchema>;

/** Gathers what the user has agreed to share, and sends it to the label's address at most once a minute. */
export class UsageReporter {
  readonly #options: UsageOptions;
  readonly #address: string | null;
  readonly #counts = new Map<string, number>();
  readonly #crashes = new Map<string, Crash>();
  #timer: NodeJS.Timeout | undefined;
  #lastSent: UsageReport | null = null;

  constructor(options: UsageOptions) {
    const { label, signal } = options;
    this.#options = options;
    // With no Preferences page, an earlier consent could not be taken back.
    this.#address = label.features.preferences ? label.services.usage : null;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  settings(): CallOutput<'usage.settings'> {
    if (this.#address === null) return null;
    const { events, crashes } = this.#state();
    return { events, crashes, recipient: new URL(this.#address).host, lastSent: this.#lastSent };
  }

  consent(changes: Changes<Consent>): void {
    requireAddress(this.#address, SERVICE);
    const state = this.#state();
    const { events = state.events, crashes = state.crashes } = changes;
    this.#options.profile.setUsageState({ ...state, events, crashes });
    if (!events) this.#counts.clear();
    if (!crashes) this.#crashes.clear();
    this.#announce();
  }

  countVisit(path: string): void {
    const screen = screenOf(path);
    if (screen !== null) this.#count(`screen.${screen}`);
  }

  countCall(name: CallName): void {
    this.#count(name);
  }

  /** An error that has a message for users is expected, and no crash. */
  noteError(error: unknown): void {
    if (!(error instanceof SeicheError)) this.noteCrash({ source: 'core', ...describeFault(error) });
  }

  noteCrash(crash: Crash): void {
    this.#gather('crashes', () => {
      if (this.#crashes.size < MOST_CRASHES) this.#crashes.set(JSON.stringify(crash), crash);
    });
  }

  #count(name: string): void {
    this.#gather('events', () => this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1));
  }

  #gather(kind: keyof Consent, add: () => void): void {
    const { isOffline, signal, clock } = this.#options;
    if (this.#address === null || isOffline || signal.aborted) return;
    try {
      const state = this.#state();
      if (!state[kind]) return;
      add();
      const wait = clamp(state.sentAt + REPORT_INTERVAL - clock(), 0, REPORT_INTERVAL);
      this.#timer ??= setTimeout(() => void this.#send().catch(this.#giveUp), wait).unref();
    } catch (error) {
      this.#giveUp(error);
    }
  }

  async #send(): Promise<void> {
    const { isSimulated, http, profile, clock } = this.#options;
    this.#timer = undefined;
    // Read again, since another process may have taken the consent back.
    const state = this.#state();
    const report: UsageReport = {
      format: 1,
      version: VERSION,
      system: process.platform,
      simulated: isSimulated,
      events: state.events ? [...this.#counts].map(([name, count]) => ({ name, count })) : [],
      crashes: state.crashes ? [...this.#crashes.values()] : [],
    };
    this.#counts.clear();
    this.#crashes.clear();
    if (report.events.length + report.crashes.length === 0) return;

    profile.setUsageState({ ...state, sentAt: clock() });
    await http.ask(`${requireAddress(this.#address, SERVICE)}/v1/reports`, {
      service: SERVICE,
      maxBytes: MAX_REPLY_BYTES.brief,
      request: {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(report),
      },
    });
    this.#lastSent = report;
    this.#announce();
  }

  /** Consent is given to one address. A label that names another must ask again. */
  #state(): State {
    const { isSimulated, profile } = this.#options;
    // The demo has another port at every start.
    const address = isSimulated ? 'demo' : requireAddress(this.#address, SERVICE);
    const stored = stateSchema.safeParse(profile.usageState()).data;
    return stored?.address === address ? stored : { address, events: false, crashes: false, sentAt: 0 };
  }

  /** Reporting must never fail the work that it describes. */
  readonly #giveUp = (error: unknown): void => {
    const { log, signal } = this.#options;
    if (!signal.aborted) log.warn(`A usage report was dropped: ${messageOf(error)}`);
  };

  #announce(): void {
    this.#options.emit({ type: 'changed', what: 'usage' });
  }
}
