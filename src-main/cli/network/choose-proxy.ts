import { BlockList, isIP } from 'node:net';
import type { Proxy, ProxySettings } from '#main/launch/proxy/proxy-settings.ts';

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];

export function isLoopback(url: URL): boolean {
  return LOOPBACK.some((exception) => covers(exception, url));
}

/** Null for a direct connection. */
export function chooseProxy(url: URL, { http, https, exceptions }: ProxySettings): Proxy | null {
  if (isLoopback(url) || exceptions.some((exception) => covers(exception, url))) return null;
  return url.protocol === 'https:' ? https : http;
}

function covers(exception: string, url: URL): boolean {
  const host = url.hostname.replace(/^\[|[\].]$/g, '');
  // Windows' word for every name with no dot.
  if (exception === '<local>') return !/[.:]/.test(host);
  const [, network = '', bits] = /^(.+)\/(\d+)$/.exec(exception) ?? [];
  if (bits) return isInSubnet(host, network, Number(bits));

  const [, name = exception, port] = isIP(exception)
    ? []
    : (/^\[?(.+?)\]?(?::(\d+))?$/.exec(exception) ?? []);
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const pattern = name
    .replace(/^\*?\./, '')
    .replace(/[^\w*-]/g, '\\$&')
    .replace(/\*+/g, '.*');
  return new RegExp(`${isIP(host) ? '^' : '(^|\\.)'}${pattern}$`).test(host);
}

function isInSubnet(host: string, network: string, bits: number): boolean {
  const version = isIP(host);
  if (version === 0 || version !== isIP(network) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const subnet = new BlockList();
  subnet.addSubnet(network, bits, family);
  return subnet.check(host, family);
}
