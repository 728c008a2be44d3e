import type { Readable } from 'node:stream';
import { net, type ClientRequest, type IncomingMessage } from 'electron';
import type { ProxyLogin } from '#shared/contract/calls/desktop.ts';
import type { ProxyLogins } from './proxy-logins.ts';
import type { Relay, RelayedRequest, ReplyHead } from './relayed-request.ts';

interface OpenRequest {
  request: ClientRequest;
  /** Null until a reply has begun, and for a redirect that is not followed. */
  parts: AsyncIterator<Uint8Array> | null;
}

/** Makes one core's requests. It uses `net.request`, since `net.fetch` throws uncaught on a header past U+00FF. */
export function createRequestRelay(logins: ProxyLogins): Relay & { closeRequests: () => void } {
  const open = new Map<number, OpenRequest>();

  async function sendRequest(id: number, { body, headers, ...options }: RelayedRequest): Promise<ReplyHead> {
    const request = net.request(options);
    const entry: OpenRequest = { request, parts: null };
    open.set(id, entry);
    for (const [name, value] of Object.entries(headers)) request.setHeader(name, value);

    const { origin } = new URL(options.url);
    const reply = await new Promise<Pick<IncomingMessage, 'statusCode' | 'headers'>>((resolve, reject) => {
      let offered: ProxyLogin | null = null;
      request.on('login', (challenge, answer) => {
        if (!challenge.isProxy) {
          answer();
          return;
        }
        void logins.answer(challenge, origin, offered).then((login) => {
          offered = login;
          if (!login) reject(new Error('net::ERR_TUNNEL_CONNECTION_FAILED, HTTP 407'));
          else if (open.has(id)) answer(login.username, login.password);
        });
      });
      request.on('redirect', (statusCode, _method, _url, sent) => {
        if (options.redirect === 'manual') resolve({ statusCode, headers: sent });
      });
      request.on('response', (response) => {
        // The reader gets the error too, but may not have begun by then.
        response.on('error', reject);
        entry.parts = (response as unknown as Readable)[Symbol.asyncIterator]();
        resolve(response);
      });
      request.on('error', reject).on('abort', () => reject(new Error('The request was closed.')));
      if (body) request.write(Buffer.from(body));
      request.end();
    });
    logins.noteReply(origin);
    return { status: reply.statusCode, headers: reply.headers };
  }

  async function readReply(id: number): Promise<Uint8Array | null> {
    const entry = open.get(id);
    if (!entry) throw new Error('The request was closed.');
    const next = await entry.parts?.next();
    // Copied, since a slice would take its whole pool of bytes with it to the core.
    return next && !next.done ? new Uint8Array(next.value) : null;
  }

  function closeRequest(id: number): void {
    open.get(id)?.request.abort();
    open.delete(id);
  }

  return {
    sendRequest,
    readReply,
    closeRequest,
    closeRequests: () => [...open.keys()].forEach(closeRequest),
  };
}
