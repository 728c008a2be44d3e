// The proxy in the system's own settings, which the app gets from Chromium and Node does not read.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SECOND } from '#shared/time/time.ts';
import {
  parseExceptions,
  parseProxy,
  type Proxy,
  type ProxySettings,
} from '#main/launch/proxy/proxy-settings.ts';

export interface SystemProxy extends ProxySettings {
  /** Whether a script (PAC) chooses the proxy. Commands do not run it. */
  hasScript: boolean;
}

/** Runs a program, and gives what it printed. */
type Ask = (program: string, ...args: string[]) => string;

const NO_PROXY: SystemProxy = { http: null, https: null, exceptions: [], hasScript: false };

const askSystem: Ask = (program, ...args) => {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 5 * SECOND });
  return status === 0 ? stdout : '';
};

export function readSystemProxy(platform: string, env: NodeJS.ProcessEnv, ask = askSystem): SystemProxy {
  if (platform === 'win32') {
    // By its whole path, since Windows would look in the current folder first.
    const program = join(env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
    return ofWindows(
      ask(program, 'query', 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings'),
    );
  }
  if (platform === 'darwin') return ofMac(ask('/usr/sbin/scutil', '--proxy'));
  if (/gnome|unity|cinnamon|pantheon/i.test(env.XDG_CURRENT_DESKTOP ?? ''))
    return ofGnome(ask('gsettings', 'list-recursively', 'org.gnome.system.proxy'));
  return NO_PROXY;
}

/** Reads lines of a name and a value, which `line` captures. A name that is missing gives no text. */
function valuesIn(text: string, line: RegExp): (name: string) => string {
  const values = new Map([...text.matchAll(line)].map(([, name, value]) => [name, value]));
  return (name) => values.get(name)?.trim() ?? '';
}

function proxyAt(host: string | undefined, port?: string): Proxy | null {
  return host ? parseProxy(port ? `${host}:${port}` : host, "the system's settings") : null;
}

function ofWindows(text: string): SystemProxy {
  const value = valuesIn(text, /^ +(\w+) +REG_\w+ +(.*)$/gm);
  const hasScript = value('AutoConfigURL') !== '';
  if (value('ProxyEnable') !== '0x1') return { ...NO_PROXY, hasScript };
  // One address for all, or a list such as `http=a:80;https=b:80`.
  const servers = value('ProxyServer');
  const proxyFor = (scheme: string): Proxy | null =>
    proxyAt(servers.includes('=') ? valuesIn(servers, /(\w+)=([^; ]+)/g)(scheme) : servers);
  const exceptions = parseExceptions(value('ProxyOverride'));
  return { http: proxyFor('http'), https: proxyFor('https'), exceptions, hasScript };
}

function ofMac(text: string): SystemProxy {
  // Lines that are indented further are those of single interfaces.
  const value = valuesIn(text, /^ {2}(\w+) : (.*)$/gm);
  const proxyFor = (scheme: string): Proxy | null =>
    value(`${scheme}Enable`) === '1' ? proxyAt(value(`${scheme}Proxy`), value(`${scheme}Port`)) : null;
  const listed = /^ {2}ExceptionsList : <array> \{([^}]*)/m.exec(text)?.[1] ?? '';
  return {
    http: proxyFor('HTTP'),
    https: proxyFor('HTTPS'),
    exceptions: parseExceptions(listed.replace(/\d+ : /g, '')),
    hasScript: value('ProxyAutoConfigEnable') === '1' || value('ProxyAutoDiscoveryEnable') === '1',
  };
}

function ofGnome(text: string): SystemProxy {
  const value = valuesIn(
    text.replaceAll("'", ''),
    /^org\.gnome\.system\.proxy[. ]((?:\w+ )??[\w-]+) (\S*|.*\])$/gm,
  );
  if (value('mode') !== 'manual') return { ...NO_PROXY, hasScript: value('mode') === 'auto' };
  const proxyFor = (scheme: string): Proxy | null =>
    proxyAt(value(`${scheme} host`), value(`${scheme} port`));
  const exceptions = parseExceptions(/\[(.*)\]/.exec(value('ignore-hosts'))?.[1] ?? '');
  return { http: proxyFor('http'), https: proxyFor('https'), exceptions, hasScript: false };
}
