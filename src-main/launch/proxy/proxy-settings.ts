import { unescape } from 'node:querystring';
import type { ProxyLogin } from '#shared/contract/calls/desktop.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { MINUTE } from '#shared/time/time.ts';

export interface Proxy {
  /** Scheme, host and port. It never holds the login, so it can be shown. */
  address: string;
  login: ProxyLogin | null;
  /** Where it was set: a variable's name, or the system's settings. */
  source: string;
}

export interface ProxySettings {
  http: Proxy | null;
  https: Proxy | null;
  /** The hosts to reach directly, written as in `NO_PROXY`. */
  exceptions: string[];
}

/** Sending a wrong password with every request would soon lock the user's account. */
export const REST_AFTER_REFUSAL = 30 * MINUTE;

const DEFAULT_PORTS: Record<string, number> = { http: 80, https: 443, socks5: 1080 };

/** Takes `host:port` alone too, and a password whether or not its `@`, `#` and `/` are escaped. */
export function parseProxy(text: string, source: string): Proxy {
  const [, named = 'http', login, place = ''] =
    /^["']?(?:([a-z\d]+):\/\/)?(?:(.*)@)?(.*?)["']?$/is.exec(text.trim()) ?? [];
  const scheme = named.toLowerCase().replace(/^socks(5h)?$/, 'socks5');
  const url = URL.parse(`${scheme}://${place}`);
  const defaultPort = DEFAULT_PORTS[scheme];
  // The text is not repeated, since it may hold a password.
  if (!url?.hostname || url.pathname.length > 1 || typeof defaultPort !== 'number')
    throw new SeicheError('invalid-input', `The proxy in ${source} must be written as http://HOST:PORT.`);
  const [username = '', ...password] = login?.split(':') ?? [];
  return {
    address: `${scheme}://${url.hostname.toLowerCase()}:${url.port || defaultPort}`,
    login: login ? { username: unescape(username), password: unescape(password.join(':')) } : null,
    source,
  };
}

export function parseExceptions(text: string): string[] {
  return text.toLowerCase().match(/[^\s,;"']+/g) ?? [];
}

/** The lower-case name comes first, as it does for curl. */
function variable(env: NodeJS.ProcessEnv, name: string): { name: string; text: string } | undefined {
  return [name.toLowerCase(), name]
    .map((each) => ({ name: each, text: env[each]?.trim() ?? '' }))
    .find(({ text }) => text !== '');
}

export function exceptionsInVariables(env: NodeJS.ProcessEnv): string[] {
  return parseExceptions(variable(env, 'NO_PROXY')?.text ?? '');
}

/** Null when no variable names a proxy. */
export function proxyInVariables(env: NodeJS.ProcessEnv): ProxySettings | null {
  const firstOf = (...names: string[]): Proxy | null => {
    const found = names.map((name) => variable(env, name)).find(Boolean);
    return found ? parseProxy(found.text, found.name) : null;
  };
  const https = firstOf('HTTPS_PROXY', 'ALL_PROXY', 'HTTP_PROXY');
  return https && { https, http: firstOf('HTTP_PROXY', 'ALL_PROXY'), exceptions: exceptionsInVariables(env) };
}
