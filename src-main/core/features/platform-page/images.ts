import type { CallOutput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { DAY } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import { askService, requireSuccess } from '#core/features/map-data/service-request.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { refreshKept } from '#core/library/kept.ts';

type Image = CallOutput<'platforms.picture'>;

export async function platformPicture(core: Core, platformKey: PlatformKey): Promise<Image> {
  const { id } = core.catalog.platform(platformKey);
  return keptImage(core, core.label.services.pictures, [`${id}.jpg`]);
}

export async function partnerLogo(core: Core, platformKey: PlatformKey, partner: number): Promise<Image> {
  const path = core.storage.catalogReader.partnersOf(platformKey)[partner]?.logoPath;
  return path
    ? keptImage(core, core.label.services.api, ['v1', 'partners', 'images', ...path.split('/')])
    : null;
}

export async function keptImage(core: Core, service: string | null, segments: string[]): Promise<Image> {
  // Names come from the portal, and must not lead out of the folder that the label names.
  if (service === null || segments.includes('..')) return null;
  const path = segments.map((segment) => encodeURIComponent(segment.toWellFormed())).join('/');
  const { content } = await refreshKept(core, {
    subject: `image ${path}`,
    title: 'The image',
    lifetime: 7 * DAY,
    fetch: () => fetchImage(core, `${service}/${path}`),
  });
  return content && { type: content.type, bytes: new Uint8Array(Buffer.from(content.base64, 'base64')) };
}

async function fetchImage(core: Core, url: string): Promise<{ type: string; base64: string }> {
  const request = { headers: { accept: 'image/*' } };
  const reply = await askService(core, url, {
    service: 'portal',
    maxBytes: MAX_REPLY_BYTES.picture,
    request,
  });
  requireSuccess(reply, 'portal');
  const type = mediaTypeOf(reply.bytes);
  if (!type?.startsWith('image/')) throw new SeicheError('portal-bad-reply', 'The reply is not a picture.');
  if (hasTooManyPixels(reply.bytes))
    throw new SeicheError('portal-too-large', `The picture ${TOO_MANY_PIXELS}.`);
  return { type, base64: reply.bytes.toString('base64') };
}
