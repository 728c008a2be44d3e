import type { CallOutput } from '#shared/contract.ts';
import { SeicheError } from '#shared/errors.ts';
import { applyLabel } from '../catalog/apply-label.ts';
import type { Core } from '../core.ts';
import { mediaTypeOf } from './media-types.ts';
import { askService, MEGABYTE, requireSuccess } from './service-request.ts';

/** The portal's clips are short, but in 1080p. */
const MAX_BYTES = 64 * MEGABYTE;

export async function fetchWebcam(core: Core, datasetId: number): Promise<CallOutput<'webcam.get'>> {
  const { webcam } = applyLabel(core.catalog.platform(datasetId), core);
  if (!webcam) throw new SeicheError('not-found', 'This platform has no webcam.');
  if (!webcam.isViewable)
    throw new SeicheError('invalid-input', 'This webcam is on another site. Open it in a browser.');

  const reply = await askService(core, webcam.url, {
    service: 'webcam',
    maxBytes: MAX_BYTES,
    request: { headers: { accept: 'image/*, video/mp4' } },
  });
  requireSuccess(reply, 'webcam');
  const type = mediaTypeOf(reply.bytes);
  if (!type) throw new SeicheError('portal-bad-reply', 'The webcam sent neither a picture nor a video.');
  const modifiedAt = Date.parse(reply.headers.get('last-modified') ?? '');
  return {
    type,
    bytes: new Uint8Array(reply.bytes),
    modifiedAt: Number.isNaN(modifiedAt) ? null : modifiedAt,
  };
}
