import { setTimeout as sleep } from 'node:timers/promises';
import { utilityProcess, type UtilityProcess } from 'electron';
import { toFailure, type Result } from '#shared/domain/errors.ts';
import { MINUTE, SECOND } from '#shared/time/time.ts';
import type { Log } from '#core/base/log.ts';
import { asVisitedDemo, type Settings } from '#main/launch/settings.ts';
import type { ProxyLogins } from '../network/proxy-logins.ts';
import type { Relay } from '../network/relayed-request.ts';
import { createRequestRelay } from '../network/request-relay.ts';
import { downloadsFolder } from '../os/downloads-folder.ts';
import { killProcess } from '../os/kill-process.ts';
import { RestartPacer } from '../os/restart-pacer.ts';
import type { CoreSide, ShellSide } from './core-link.ts';
import { Rpc, type RpcMessage } from './rpc.ts';

export interface SupervisorOptions {
  script: string;
  settings: Settings;
  log: Log;
  logins: ProxyLogins;
  services: Omit<ShellSide, 'setDemo' | keyof Relay>;
}

interface RunningCore {
  child: UtilityProcess;
  rpc: Rpc<ShellSide, CoreSide>;
}

const RESTART_POLICY = { first: 0.25 * SECOND, longest: 30 * SECOND, healthyUptime: MINUTE };
const STOP_TIMEOUT = 3 * SECOND;

/** Runs the core in a utility process, and starts another whenever it dies. */
export class CoreSupervisor {
  readonly #options: SupervisorOptions;
  readonly #pacer = new RestartPacer(RESTART_POLICY);
  #settings: Settings;
  #core: RunningCore;
  #isQuitting = false;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.#settings = options.settings;
    this.#core = this.#spawn();
  }

  /** The running core's settings, which differ from the launch's during a visit to the demo. */
  get settings(): Settings {
    return this.#settings;
  }

  async dispatch(name: unknown, input: unknown): Promise<Result<unknown>> {
    try {
      return await this.#core.rpc.call('dispatch', name, input);
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    }
  }

  /** Kills the core's process. The supervisor then starts another. */
  kill(): void {
    killProcess(this.#core.child.pid);
  }

  async quit(): Promise<void> {
    this.#isQuitting = true;
    await this.#stop();
  }

  /** Lets the core close its databases, but does not wait long for one that hangs. */
  async #stop(): Promise<void> {
    const { child, rpc } = this.#core;
    await Promise.race([Promise.allSettled([rpc.call('stop')]), sleep(STOP_TIMEOUT)]);
    child.kill();
  }

  #spawn(): RunningCore {
    const { script, settings: launched, services, log, logins } = this.#options;
    const settings = this.#settings;
    const child = utilityProcess.fork(script, [], { serviceName: 'Seiche core', stdio: 'pipe' });
    const setDemo = (enabled: boolean): void => {
      this.#settings = enabled ? asVisitedDemo(launched) : { ...launched };
      void this.#stop();
    };
    const { closeRequests, ...relay } = createRequestRelay(logins);
    const rpc = new Rpc<ShellSide, CoreSide>({ ...services, ...relay, setDemo }, (message) =>
      child.postMessage(message),
    );

    child.stderr?.on('data', (chunk: Buffer) => log.error(`Core: ${chunk.toString()}`));
    child.stdout?.resume();
    child.on('message', (message: RpcMessage) => rpc.receive(message));
    // With no listener this throws in the shell. Its third argument holds the environment, so it is not logged.
    child.on('error', (type, location) => log.error(`The core met a fatal error (${type} at ${location}).`));
    child.once('exit', (code) => {
      rpc.close();
      closeRequests();
      if (this.#isQuitting) return;
      services.showActivity(null);
      const wasAskedTo = this.#settings !== settings;
      if (wasAskedTo) this.#pacer.forgive();
      else log.error(`The core exited with code ${code}. Starting another.`);
      setTimeout(() => this.#restart(wasAskedTo, code), this.#pacer.nextDelay());
    });
    // A start that fails ends in 'exit', which is handled above.
    rpc
      .call('start', settings, {
        canLeaveDemo: settings.isDemo && !launched.isDemo,
        downloadsFolder: downloadsFolder(),
      })
      .catch(() => undefined);
    return { child, rpc };
  }

  #restart(wasAskedTo: boolean, exitCode: number): void {
    if (this.#isQuitting) return;
    this.#core = this.#spawn();
    if (!wasAskedTo) void this.dispatch('usage.crash', { source: 'core-process', exitCode });
    this.#options.services.emit({ type: wasAskedTo ? 'library-switched' : 'reconnected' });
  }
}
