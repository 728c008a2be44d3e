import type { AuthInfo } from 'electron';
import type { ProxyChallenge, ProxyLogin } from '#shared/contract/calls/desktop.ts';
import { isFresh, MINUTE } from '#shared/time/time.ts';
import type { SecretStore } from '#core/clients/identity/secret-store.ts';
import { REST_AFTER_REFUSAL, type Proxy } from '#main/launch/proxy/proxy-settings.ts';

interface LoginOptions {
  secrets: Pick<SecretStore, 'read' | 'write'>;
  /** The proxies that variables name, some with a login. */
  named: readonly Proxy[];
  /** Told when the challenge has changed. */
  onChange: () => void;
}

type Place = Pick<AuthInfo, 'host' | 'port'>;

const nameOf = ({ host, port }: Place): string => `${host}:${port}`;
const secretKeyOf = (proxy: string): string => `proxy ${proxy}`;
const keyOf = (proxy: string, { username, password }: ProxyLogin): string =>
  JSON.stringify([proxy, username, password]);

/** Answers a proxy that asks for a password, and otherwise holds its challenge for the page to show. */
export class ProxyLogins {
  readonly #options: LoginOptions;
  readonly #refusedAt = new Map<string, number>();
  /** `origin` is where the request that met it was going. */
  #unanswered: (ProxyChallenge & { origin: string }) | null = null;
  #updaterAnsweredAt: number | null = null;

  constructor(options: LoginOptions) {
    this.#options = options;
  }

  get challenge(): ProxyChallenge | null {
    return this.#unanswered && { proxy: this.#unanswered.proxy, wasRefused: this.#unanswered.wasRefused };
  }

  /** A login that is worth trying. `refused` is the one that this request has just been refused with. */
  async answer(place: Place, origin: string, refused: ProxyLogin | null): Promise<ProxyLogin | null> {
    const proxy = nameOf(place);
    if (refused) this.#refusedAt.set(keyOf(proxy, refused), Date.now());
    const known = await this.#loginsFor(proxy);
    const login = this.#firstUnrefused(proxy, known);
    if (!login) this.#hold({ proxy, wasRefused: known.length > 0, origin });
    return login;
  }

  /** Answers the updater, which does not say when it is refused, and so gets one answer at a time. */
  async answerUpdater(place: Place): Promise<ProxyLogin | null> {
    if (isFresh(this.#updaterAnsweredAt, MINUTE, Date.now())) return null;
    this.#updaterAnsweredAt = Date.now();
    return this.#firstUnrefused(nameOf(place), await this.#loginsFor(nameOf(place)));
  }

  /** Keeps what the user typed, for that proxy and no other. */
  async give(proxy: string, { username, password }: ProxyLogin): Promise<void> {
    await this.#options.secrets.write(secretKeyOf(proxy), JSON.stringify({ username, password }));
    this.#refusedAt.delete(keyOf(proxy, { username, password }));
    this.#hold(null);
  }

  /** The challenge is over once its request gets through, as on another network. */
  noteReply(origin: string): void {
    if (this.#unanswered?.origin === origin) this.#hold(null);
  }

  #hold(challenge: (ProxyChallenge & { origin: string }) | null): void {
    const before = JSON.stringify(this.challenge);
    this.#unanswered = challenge;
    if (JSON.stringify(this.challenge) !== before) this.#options.onChange();
  }

  #firstUnrefused(proxy: string, logins: readonly ProxyLogin[]): ProxyLogin | null {
    const refusedAt = (login: ProxyLogin): number | null => this.#refusedAt.get(keyOf(proxy, login)) ?? null;
    return logins.find((login) => !isFresh(refusedAt(login), REST_AFTER_REFUSAL, Date.now())) ?? null;
  }

  async #loginsFor(proxy: string): Promise<ProxyLogin[]> {
    const { secrets, named } = this.#options;
    // With a keyring that stays locked, the user is asked again.
    const typed = await secrets
      .read(secretKeyOf(proxy))
      .then((secret) => secret && (JSON.parse(secret.text) as ProxyLogin))
      .catch(() => null);
    const inVariable = named.find(({ address, login }) => login && address.endsWith(`//${proxy}`))?.login;
    return [typed ?? [], inVariable ?? []].flat();
  }
}
