import { plural } from '#shared/text/text.ts';
import { isLoopback } from './choose-proxy.ts';
import { proxyFor, proxySettings, trustedRoots } from './command-fetch.ts';

/** How a command reaches this address. The proxy's user name and password are never shown. */
export function describeRoute(address: string): string {
  const url = new URL(address);
  const proxy = proxyFor(url);
  if (proxy)
    return `through the proxy ${proxy.address}, from ${proxy.source}${proxy.login ? ', with its' : ', with no'} password`;
  if (isLoopback(url)) return 'on this computer';
  const { http, https, hasScript } = proxySettings();
  if (url.protocol === 'https:' ? https : http) return 'direct, as an exception to the proxy';
  return hasScript
    ? "direct. A script chooses this system's proxy, and only the app runs it: set HTTPS_PROXY for commands"
    : 'direct';
}

export function describeRoots(): string {
  const { system, node } = trustedRoots();
  return `${plural(system.length, 'root')} of the system's, and ${node.length} of Node's`;
}
