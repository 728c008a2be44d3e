import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseProxy } from '#main/cli/network/choose-proxy.ts';
import { readSystemProxy } from '#main/cli/network/system-proxy.ts';
import { parseProxy, proxyInVariables } from '#main/launch/proxy/proxy-settings.ts';

const routeOf = (url, settings) => chooseProxy(new URL(url), settings)?.address ?? 'direct';

test.each([
  ['proxy.test:3128', 'http://proxy.test:3128'],
  [' "HTTP://Proxy.Test:80/" ', 'http://proxy.test:80'],
  ['https://proxy.test', 'https://proxy.test:443'],
  ['socks5h://[::1]', 'socks5://[::1]:1080'],
])('the proxy %s is %s', (text, address) => {
  expect(parseProxy(text, 'a test')).toMatchObject({ address, login: null });
});

test.each(['ftp://proxy.test', 'http://', 'proxy.test:port', 'http://proxy.test/proxy.pac'])(
  'the proxy %s is refused',
  (text) => expect(() => proxyInVariables({ ALL_PROXY: text })).toThrow('The proxy in ALL_PROXY must be'),
);

test('any password is read whole, escaped or not, and stays out of the address', async () => {
  await fc.assert(
    fc.property(fc.string(), (password) => {
      const spellings = [encodeURIComponent(password), ...(password.includes('%') ? [] : [password])];
      for (const spelling of spellings)
        expect(parseProxy(`http://ann:${spelling}@proxy.test:8080`, 'a test')).toMatchObject({
          address: 'http://proxy.test:8080',
          login: { username: 'ann', password },
        });
    }),
  );
});

test.each([
  [{ https_proxy: 'a:1', HTTPS_PROXY: 'b:1' }, ['http://a:1', 'direct']],
  [{ https_proxy: '', HTTPS_PROXY: 'b:1', http_proxy: 'c:1' }, ['http://b:1', 'http://c:1']],
  [{ HTTP_PROXY: 'c:1' }, ['http://c:1', 'http://c:1']],
  [{ all_proxy: 'd:1' }, ['http://d:1', 'http://d:1']],
])('%j sends https and http to %j', (env, routes) => {
  expect(['https://lake.test', 'http://lake.test'].map((url) => routeOf(url, proxyInVariables(env)))).toEqual(
    routes,
  );
});

test.each([
  ['', ['localhost:8', 'app.localhost', '127.0.0.2', '[::1]'], ['lake.test', '127.0.0.1.lake.test']],
  ['*', ['lake.test', '10.0.0.1'], []],
  ['other.test, LAKE.test', ['lake.test', 'api.lake.test', 'lake.test.'], ['flake.test', 'lakestest']],
  ['.lake.test;*.bay.test', ['lake.test', 'api.lake.test', 'a.bay.test'], ['flake.test']],
  ['lake.test:443 bay.test:8080', ['lake.test', 'bay.test:8080'], ['lake.test:8080', 'bay.test']],
  [
    '10.0.0.0/8,192.168.*,fd00::/8,1.2.3.4/99',
    ['10.1.2.3', '192.168.0.9', '[fd00::1]'],
    ['11.0.0.1', '1.2.3.4'],
  ],
  ['<local>,2001:db8::1', ['erddap', '[2001:db8::1]'], ['lake.test', '[2001:db8::2]']],
])('with no_proxy=%s, %j go direct and %j do not', (no_proxy, direct, proxied) => {
  const settings = proxyInVariables({ HTTPS_PROXY: 'proxy.test:1', no_proxy });
  const isDirect = (host) => routeOf(`https://${host}`, settings) === 'direct';
  expect([...direct, ...proxied].filter(isDirect)).toEqual(direct);
});

const windows = (isOn, server) =>
  [
    'HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings',
    `    ProxyEnable    REG_DWORD    0x${Number(isOn)}`,
    `    ProxyServer    REG_SZ    ${server}`,
    '    ProxyOverride    REG_SZ    *.office.test;<local>',
  ].join('\r\n');
const mac = `<dictionary> {
  ExceptionsList : <array> {
    0 : *.office.test
    1 : 169.254/16
  }
  HTTPEnable : 0
  HTTPSEnable : 1
  HTTPSPort : 3128
  HTTPSProxy : proxy.test
}`;
const gnome = (mode) => `org.gnome.system.proxy ignore-hosts ['localhost', 'office.test']
org.gnome.system.proxy mode '${mode}'
org.gnome.system.proxy.http host ''
org.gnome.system.proxy.http port 8080
org.gnome.system.proxy.https host 'proxy.test'
org.gnome.system.proxy.https port 3128
`;
const read = (platform, printed) =>
  readSystemProxy(platform, { XDG_CURRENT_DESKTOP: 'ubuntu:GNOME' }, () => printed);

test.each([
  ['win32', windows(true, 'proxy.test:3128')],
  ['win32', windows(true, 'http=other.test:80;https=proxy.test:3128')],
  ['darwin', mac],
  ['linux', gnome('manual')],
])("on %s the system's own proxy is used, with its exceptions", (platform, printed) => {
  const routes = ['https://lake.test', 'https://data.office.test'].map((url) =>
    routeOf(url, read(platform, printed)),
  );
  expect(routes).toEqual(['http://proxy.test:3128', 'direct']);
});

test.each([
  ['win32', false, windows(false, 'proxy.test:3128')],
  ['win32', true, '    AutoConfigURL    REG_SZ    http://office.test/proxy.pac'],
  ['darwin', true, '<dictionary> {\n  ProxyAutoConfigEnable : 1\n}'],
  ['linux', false, gnome('none')],
  ['linux', true, gnome('auto')],
  ['linux', false, ''],
])('on %s a proxy that is off or scripted (%s) is not used', (platform, hasScript, printed) => {
  expect(read(platform, printed)).toMatchObject({ http: null, https: null, hasScript });
});
