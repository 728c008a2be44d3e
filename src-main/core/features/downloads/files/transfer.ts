import { open, rm, stat } from 'node:fs/promises';
import type { FileItem } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import {
  cutShort,
  RetryableError,
  readWhole,
  streamExchange,
  WebPage,
  type Incoming,
} from '#core/base/http/exchange.ts';
import { statusError } from '#core/base/http/statuses.ts';
import { isLabeledHtml, isWebPage } from '#core/base/http/web-pages.ts';
import type { DownloadContext } from '../context.ts';

export interface Transfer {
  url: string;
  draft: string;
  /** The transfer keeps the item's `received` and `version` in step with the draft. */
  item: FileItem;
  signal: AbortSignal;
  /** Called before the first byte is written, which is when `version` must be stored. */
  onStart: () => void;
  onBytes: (count: number) => void;
}

/** What the server sends is not the file that the portal lists. */
export class WrongFile extends SeicheError {
  constructor(message: string) {
    super('bad-reply', message);
  }
}

const SERVICE = 'file server';
const PAGE_NAME = /\.x?html?$/i;
const CONTENT_RANGE = /^bytes (\d+)-\d+\/(\d+|\*)$/i;

/** One request for what the draft lacks. It resolves only when the draft is the whole file. */
export async function transfer(
  { fetch, http: { policy: limits, inTurn } }: DownloadContext,
  work: Transfer,
): Promise<void> {
  const { url, draft, item, signal } = work;
  item.received = (await stat(draft).catch(() => null))?.size ?? 0;
  if (item.received > 0 && item.received === item.size) return;

  const headers = {
    accept: '*/*',
    // Offsets and sizes are those of the file itself.
    'accept-encoding': 'identity',
    ...(item.received > 0 && { range: `bytes=${item.received}-` }),
    ...(item.received > 0 && item.version !== null && { 'if-range': item.version }),
  };
  // The request carries no token or cookie, so a redirect can take none to another host.
  const request = { headers, redirect: 'follow' } as const;
  const read = async (incoming: Incoming): Promise<void> => {
    if (![200, 206, 416].includes(incoming.status))
      throw statusError(await readWhole(incoming, { service: SERVICE, limits }), SERVICE);
    try {
      await receive(incoming, work);
    } catch (error) {
      throw explainFileError(error, 'write the file');
    }
  };
  await inTurn(() => streamExchange(url, { fetch, service: SERVICE, limits, signal, request }, read));
}

async function receive(incoming: Incoming, { draft, item, onStart, onBytes }: Transfer): Promise<void> {
  const isWhole = incoming.status === 200;
  const startOver = async (): Promise<void> => {
    // The draft is removed, not truncated, since a kill can leave it hard-linked to the finished file.
    await rm(draft, { force: true });
    item.received = 0;
  };
  if (!isWhole && !continues(incoming, item)) {
    await startOver();
    throw new RetryableError('bad-reply', `The ${SERVICE} did not send the part that was asked for.`);
  }
  const size = expectedSize(incoming, item);

  if (isWhole) await startOver();
  const file = await open(draft, 'a');
  let isPage = false;
  try {
    item.version = versionOf(incoming.headers);
    onStart();
    for await (const chunk of incoming.chunks) {
      if (item.received === 0) isPage = isWebPage(incoming.headers, chunk);
      if (size !== null && item.received + chunk.length > size)
        throw new WrongFile(`The ${SERVICE} sent more than the file's ${plural(size, 'byte')}.`);
      await file.appendFile(chunk);
      item.received += chunk.length;
      onBytes(chunk.length);
    }
    if (size !== null && item.received < size) throw isPage ? new WebPage(SERVICE) : cutShort(SERVICE);
    await file.sync();
  } finally {
    await file.close();
    // An unfinished web page may be a network's sign-in page, which the real file must not be added to.
    if (isPage && size !== null && item.received !== size) await startOver();
  }
}

/** Whether a partial reply continues the same version of the draft. Not all servers heed `If-Range`. */
function continues({ status, headers }: Incoming, { received, version, size }: FileItem): boolean {
  const [, first, total] = CONTENT_RANGE.exec(headers.get('content-range') ?? '') ?? [];
  const isSame = received === 0 || version === null || (versionOf(headers) ?? version) === version;
  const hasKnownEnd = size !== null || total !== '*';
  return status === 206 && Number(first) === received && isSame && hasKnownEnd && !isEncoded(headers);
}

/** The portal's size for the file, which the server must agree with, or else the server's own. */
function expectedSize({ status, headers }: Incoming, { name, size }: FileItem): number | null {
  const stated =
    status === 206
      ? CONTENT_RANGE.exec(headers.get('content-range') ?? '')?.[2]
      : headers.get('content-length');
  const announced = /^\d+$/.test(stated ?? '') && !isEncoded(headers) ? Number(stated) : null;
  const isStrayPage = isLabeledHtml(headers) && !PAGE_NAME.test(name);
  if (isStrayPage && (size === null || announced !== size)) throw new WebPage(SERVICE);
  if (size !== null && announced !== null && announced !== size)
    throw new WrongFile(
      `The portal lists ${plural(size, 'byte')}, but the ${SERVICE} has ${plural(announced, 'byte')}.`,
    );
  return size ?? announced;
}

/** A weak ETag may not be used with a range. */
function versionOf(headers: Headers): string | null {
  const etag = headers.get('etag');
  return etag !== null && !etag.startsWith('W/') ? etag : headers.get('last-modified');
}

function isEncoded(headers: Headers): boolean {
  return (headers.get('content-encoding') ?? 'identity') !== 'identity';
}
