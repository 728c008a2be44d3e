import type { CallOutput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import type { MapDataContext } from './context.ts';

export async function fetchWebcam(
  context: MapDataContext,
  platformKey: PlatformKey,
): Promise<CallOutput<'webcam.get'>> {
  const { webcam } = applyLabel(context.catalog.platform(platformKey), context);
  if (!webcam) throw new SeicheError('not-found', 'This platform has no webcam.');
  if (!webcam.isViewable)
    throw new SeicheError('invalid-input', 'This webcam is on another site. Open it in a browser.');

  const reply = await context.http.ask(webcam.url, {
    service: 'webcam',
    maxBytes: MAX_REPLY_BYTES.webcam,
    request: { headers: { accept: 'image/*, video/mp4' } },
  });
  const type = mediaTypeOf(reply.bytes);
  if (!type) throw new SeicheError('bad-reply', 'The webcam sent neither a picture nor a video.');
  if (hasTooManyPixels(reply.bytes))
    throw new SeicheError('too-large', `The webcam's picture ${TOO_MANY_PIXELS}.`);
  const modifiedAt = Date.parse(reply.headers.get('last-modified') ?? '');
  return {
    type,
    bytes: new Uint8Array(reply.bytes),
    modifiedAt: Number.isNaN(modifiedAt) ? null : modifiedAt,
  };
}
