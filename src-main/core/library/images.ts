// Fetches pictures from the label's services, and keeps them for a week.
import type { CallOutput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { DAY } from '#shared/time/time.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import type { ServiceContext } from './reply-cache.ts';

type ImageContext = Pick<ServiceContext, 'replies' | 'http' | 'log'>;

type Image = CallOutput<'platforms.picture'>;

export async function keptImage(
  context: ImageContext,
  service: string | null,
  segments: string[],
): Promise<Image> {
  // Names come from the portal, and must not lead out of the folder that the label names.
  if (service === null || segments.includes('..')) return null;
  const path = segments.map((segment) => encodeURIComponent(segment.toWellFormed())).join('/');
  const { content, failure } = await context.replies.get({
    kind: 'image',
    key: path,
    lifetime: 7 * DAY,
    fetch: () => fetchImage(context, `${service}/${path}`),
  });
  if (failure?.code === 'too-large' || failure?.code === 'bad-reply')
    context.log.warn(`${path}: ${failure.message}`);
  return content && { type: content.type, bytes: new Uint8Array(Buffer.from(content.base64, 'base64')) };
}

async function fetchImage(context: ImageContext, url: string): Promise<{ type: string; base64: string }> {
  const request = { headers: { accept: 'image/*' } };
  const reply = await context.http.ask(url, {
    service: 'portal',
    maxBytes: MAX_REPLY_BYTES.picture,
    request,
  });
  const type = mediaTypeOf(reply.bytes);
  if (!type?.startsWith('image/')) throw new SeicheError('bad-reply', 'The reply is not a picture.');
  if (hasTooManyPixels(reply.bytes)) throw new SeicheError('too-large', `The picture ${TOO_MANY_PIXELS}.`);
  return { type, base64: reply.bytes.toString('base64') };
}
