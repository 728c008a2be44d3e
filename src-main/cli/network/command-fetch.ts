// How commands and `seiche serve` reach the network. Node by itself uses neither a proxy nor the system's certificates.
import tls, { type SecureContext } from 'node:tls';
import type { Dispatcher, RequestInit as UndiciInit } from 'undici';
import { messageOf } from '#shared/domain/errors.ts';
import { isFresh, SECOND } from '#shared/time/time.ts';
import type { Fetch } from '#core/base/http/exchange.ts';
import {
  exceptionsInVariables,
  proxyInVariables,
  REST_AFTER_REFUSAL,
  type Proxy,
} from '#main/launch/proxy/proxy-settings.ts';
import { chooseProxy, isLoopback } from './choose-proxy.ts';
import { readSystemProxy, type SystemProxy } from './system-proxy.ts';

/** An open tunnel request keeps the process alive, even after the request that wanted it has been given up. */
const TUNNEL_TIMEOUT = 20 * SECOND;
const NOT_CONNECTED = /^(connect|getaddrinfo) |UND_ERR_(PRX_CONN|CONNECT_TIMEOUT|HEADERS_TIMEOUT)/;

/** Each of these takes a moment, and a command that stays on this computer needs none of them. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export const proxySettings = once((): SystemProxy => {
  const named = proxyInVariables(process.env);
  if (named) return { ...named, hasScript: false };
  const system = readSystemProxy(process.platform, process.env);
  return { ...system, exceptions: [...system.exceptions, ...exceptionsInVariables(process.env)] };
});

export function proxyFor(url: URL): Proxy | null {
  return isLoopback(url) ? null : chooseProxy(url, proxySettings());
}

export const trustedRoots = once(() => ({
  system: tls.getCACertificates('system'),
  node: tls.getCACertificates('default'),
}));

const secureContext = once((): SecureContext => {
  const { system, node } = trustedRoots();
  return tls.createSecureContext({ ca: [...new Set([...system, ...node])] });
});

const loadClient = once(async () => {
  const { fetch, Agent, Pool, ProxyAgent } = await import('undici');
  const trustFor = (url: string): { secureContext?: SecureContext } =>
    url.startsWith('https:') ? { secureContext: secureContext() } : {};
  // Chosen for each origin, so that a redirect takes the route of the place that it leads to.
  const factory = (origin: string | URL): Dispatcher => {
    const url = new URL(origin);
    const proxy = proxyFor(url);
    if (!proxy) return new Pool(url, { connect: trustFor(url.href) });
    const { address, login } = proxy;
    return new ProxyAgent({
      uri: address,
      // A SOCKS proxy takes the two as they are.
      ...(login && {
        ...login,
        token: `Basic ${Buffer.from(`${login.username}:${login.password}`).toString('base64')}`,
      }),
      requestTls: trustFor(url.href),
      proxyTls: trustFor(address),
      // Most proxies open tunnels only to port 443.
      proxyTunnel: false,
      clientFactory: (place, options) => new Pool(place, { ...options, headersTimeout: TUNNEL_TIMEOUT }),
    });
  };
  return { fetch, dispatcher: new Agent({ factory }) };
});

const LOGIN_REFUSED = 'net::ERR_TUNNEL_CONNECTION_FAILED, HTTP 407';
const loginRefusedAt = new Map<Proxy, number>();

export const commandFetch: Fetch = async (url, init) => {
  const proxy = proxyFor(new URL(url));
  if (proxy?.login && isFresh(loginRefusedAt.get(proxy) ?? null, REST_AFTER_REFUSAL, Date.now()))
    throw new Error(LOGIN_REFUSED);
  const { fetch, dispatcher } = await loadClient();
  try {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Node's Response is a copy of undici's
    return await fetch(url, { ...(init as UndiciInit), dispatcher });
  } catch (error) {
    if (!proxy) throw error;
    const blamed = blameProxy(error);
    if (messageOf(blamed) === LOGIN_REFUSED) loginRefusedAt.set(proxy, Date.now());
    throw blamed;
  }
};

/** Node's errors do not say that it was the proxy that failed, so they get the names that Chromium's have. */
function blameProxy(error: unknown): unknown {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const status = /^Proxy .*\((\d{3})\)/.exec(cause.message)?.[1];
    if (status) return new Error(`net::ERR_TUNNEL_CONNECTION_FAILED, HTTP ${status}`);
    const { code, syscall } = cause as NodeJS.ErrnoException;
    // An AggregateError stands for a failure to connect to each of a name's addresses.
    if (cause instanceof AggregateError || NOT_CONNECTED.test(`${syscall} ${code}`))
      return new Error(`net::ERR_PROXY_CONNECTION_FAILED, ${code}`);
  }
  return error;
}
