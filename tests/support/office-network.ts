// An office's network on loopback: a proxy that shows its own certificate for the one name that it knows.
import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { createServer, request as forward } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { listenOnLoopback } from '#main/net/loopback.ts';

export const OFFICE_HOST = 'portal.test';

const NAMES = ['HTTPS_PROXY', 'HTTP_PROXY', 'ALL_PROXY', 'NO_PROXY'];
/** Hides this computer's own proxy from a process that a test starts. */
export const NO_PROXY_VARIABLES = Object.fromEntries(
  [...NAMES, ...NAMES.map((name) => name.toLowerCase())].map((name) => [name, undefined]),
);

/** One value in DER, the encoding of certificates. */
function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

/** Made afresh, so that no private key lies in the repository. It signs itself, and so is its own root. */
function makeCertificate(host) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const sequence = (...parts) => der(0x30, ...parts);
  const id = (hex) => der(6, Buffer.from(hex, 'hex'));
  const [ecdsaWithSha256, commonName, altName] = [
    sequence(id('2a8648ce3d040302')),
    id('550403'),
    id('551d11'),
  ];
  const name = sequence(der(0x31, sequence(commonName, der(12, host))));
  const facts = sequence(
    der(0xa0, der(2, [2])),
    der(2, [1]),
    ecdsaWithSha256,
    name,
    sequence(der(23, '200101000000Z'), der(23, '491231000000Z')),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
    der(0xa3, sequence(sequence(altName, der(4, sequence(der(0x82, host)))))),
  );
  const signed = sequence(facts, ecdsaWithSha256, der(3, [0], sign('sha256', facts, privateKey)));
  return {
    cert: new X509Certificate(signed).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
}

/** `login` is the `user:password` that the proxy wants, if any. `headers` are added to each reply, as raw pairs. */
export async function startOfficeProxy(portalUrl, { login = null, headers = [] } = {}) {
  const { cert, key } = makeCertificate(OFFICE_HOST);
  const seen = { paths: [], logins: [] };
  const relay = (request, response) => {
    const { pathname, search } = new URL(request.url, portalUrl);
    seen.paths.push(pathname);
    const onward = forward(new URL(pathname + search, portalUrl), { method: request.method }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, [...reply.rawHeaders, ...headers])),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  };
  const statusFor = ({ headers: { host, 'proxy-authorization': given = '' } }) => {
    if (host.replace(/:\d+$/, '') !== OFFICE_HOST) return 403;
    const offered = Buffer.from(given.replace('Basic ', ''), 'base64').toString();
    if (offered) seen.logins.push(offered);
    return login === null || offered === login ? 200 : 407;
  };
  const challenge = 'Basic realm="Office"';

  const inspector = createSecureServer({ cert, key }, relay);
  const tunnels = new Set();
  const proxy = createServer((request, response) => {
    const status = statusFor(request);
    if (status === 200) relay(request, response);
    else response.writeHead(status, { 'proxy-authenticate': challenge }).end();
  }).on('connect', (request, socket) => {
    tunnels.add(socket.on('error', () => socket.destroy()));
    const status = statusFor(request);
    if (status !== 200)
      return socket.end(
        `HTTP/1.1 ${status} No\r\nproxy-authenticate: ${challenge}\r\nconnection: close\r\n\r\n`,
      );
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    inspector.emit('connection', socket);
  });
  const { port, close } = await listenOnLoopback(proxy, 0);
  return {
    place: `127.0.0.1:${port}`,
    root: cert,
    seen,
    close: () => {
      for (const socket of tunnels) socket.destroy();
      return close();
    },
  };
}
