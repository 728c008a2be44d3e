import { z } from 'zod';
import type { Changes } from '#shared/domain/account.ts';
import type { AppEvent, CallName, CallOutput } from '#shared/contract/contract.ts';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import type { Label } from '#shared/domain/label.ts';
import { MINUTE } from '#shared/time/time.ts';
import {
  consentSchema,
  describeFault,
  screenOf,
  type Consent,
  type Crash,
  type UsageReport,
} from '#shared/domain/usage.ts';
import { exchange, type Fetch, type Limits } from '#core/base/http/exchange.ts';
import { requireAddress, requireSuccess } from '#core/features/map-data/service-request.ts';
import type { ProfileStore } from '#core/store/profile-store.ts';
import type { Clock } from '#core/base/clock.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import type { Log } from '#core/base/log.ts';
import { VERSION } from '#core/base/version.ts';

interface UsageOptions {
  label: Label;
  isSimulated: boolean;
  fetch: Fetch | null;
  policy: Limits;
  signal: AbortSignal;
  profile: ProfileStore;
  clock: Clock;
  log: Log;
  emit: (event: AppEvent) => void;
}

const SERVICE = 'usage service';
const REPORT_INTERVAL = MINUTE;
const MOST_CRASHES = 10;

/** The calls that stand for something a user did. Only the name is counted, never the input. */
const ACTIONS: ReadonlySet<CallName> = new Set<CallName>([
  'alerts.create',
  'downloads.start',
  'downloads.startFiles',
  'export.csv',
  'favorites.set',
  'ice.submit',
  'library.keep',
  'plot.export',
  'plot.saveImage',
  'share.save',
  'share.upload',
  'webcam.get',
  'workspaces.save',
]);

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
    if (ACTIONS.has(name)) this.#count(name);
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
    const { fetch, signal, clock } = this.#options;
    if (this.#address === null || fetch === null || signal.aborted) return;
    try {
      const state = this.#state();
      if (!state[kind]) return;
      add();
      const wait = Math.min(Math.max(state.sentAt + REPORT_INTERVAL - clock(), 0), REPORT_INTERVAL);
      this.#timer ??= setTimeout(() => void this.#send().catch(this.#giveUp), wait).unref();
    } catch (error) {
      this.#giveUp(error);
    }
  }

  async #send(): Promise<void> {
    const { isSimulated, fetch, policy, signal, profile, clock } = this.#options;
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
    const reply = await exchange(`${requireAddress(this.#address, SERVICE)}/v1/reports`, {
      fetch,
      signal,
      service: SERVICE,
      limits: { ...policy, maxBytes: MAX_REPLY_BYTES.brief },
      request: {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(report),
        redirect: 'manual',
      },
    });
    requireSuccess(reply, SERVICE);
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
