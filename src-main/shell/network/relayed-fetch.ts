import { messageOf } from '#shared/domain/errors.ts';
import type { Fetch } from '#core/base/http/exchange.ts';
import type { Relay, ReplyHead } from './relayed-request.ts';

const BODILESS_STATUSES = [204, 205, 304];

/** The core's `fetch`. It asks for each part of a body as it needs it, so a slow disk slows the transfer. */
export function createRelayedFetch(relay: Relay): Fetch {
  let nextId = 0;
  return async (url, { signal, ...init }) => {
    const request = new Request(url, init);
    const { method, cache, redirect } = request;
    const body = request.body && new Uint8Array(await request.arrayBuffer());
    signal?.throwIfAborted();

    const id = nextId++;
    // Closing fails whatever is waiting for the request.
    const close = (): void => {
      signal?.removeEventListener('abort', close);
      relay.closeRequest(id);
    };
    // A plain error, since the core would take the line's own kind for one that is already in words.
    const fail = (error: unknown): never => {
      close();
      throw new Error(messageOf(error));
    };
    signal?.addEventListener('abort', close);

    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      const part = await relay.readReply(id).catch(fail);
      if (part) {
        controller.enqueue(part);
      } else {
        close();
        controller.close();
      }
    };
    const respond = ({ status, headers }: ReplyHead): Response => {
      const hasBody = !BODILESS_STATUSES.includes(status);
      if (!hasBody) close();
      const parts = hasBody ? new ReadableStream({ pull, cancel: close }) : null;
      return new Response(parts, { status, headers: toHeaders(headers) });
    };
    const headers = Object.fromEntries(request.headers);
    return relay.sendRequest(id, { url, method, headers, body, cache, redirect }).then(respond).catch(fail);
  };
}

function toHeaders(received: ReplyHead['headers']): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(received)) {
    try {
      // Chromium has decoded the bytes as UTF-8, and `Headers` takes only one byte a character.
      headers.set(name, Buffer.from([value].flat().join(', ')).toString('latin1'));
    } catch {
      // A header with a name that HTTP forbids is none that Seiche reads.
    }
  }
  return headers;
}
