import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import type { Core } from '#core/app/core.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { Host } from '#core/base/host.ts';
import { parseJson } from '#core/base/http/exchange.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { askService, requireAddress, requireSuccess } from './service-request.ts';

const SERVICE = 'sharing service';
const PNG_END = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');

const uploadReplySchema = z.object({
  message: z.tuple([z.union([z.string().min(1).max(500), z.int().transform(String)])], z.unknown()),
});

export function saveImage(core: Core, host: Host, dataUrl: string): Promise<SavedFile | null> {
  const bytes = decodePng(dataUrl);
  const name = core.isSimulated ? 'seagull-map_simulated.png' : 'seagull-map.png';
  return saveWhole(core, host, name, (draft) => draft.writeFile(bytes));
}

/** Resolves to the id that the service gave the image. */
export async function uploadImage(core: Core, dataUrl: string): Promise<string> {
  const address = requireAddress(core.label.services.sharing, SERVICE);
  const body = JSON.stringify({ png: PNG_DATA_URL + decodePng(dataUrl).toString('base64') });
  const reply = await askService(core, `${address}/v1/sharing/upload-file`, {
    service: SERVICE,
    maxBytes: MAX_REPLY_BYTES.brief,
    request: { method: 'POST', body, headers: { 'content-type': 'application/json' } },
  });
  requireSuccess(reply, SERVICE);
  const imageId = uploadReplySchema.safeParse(parseJson(reply, SERVICE)).data?.message[0];
  if (imageId === undefined)
    throw new SeicheError('portal-bad-reply', `The ${SERVICE} did not take the image.`);
  return imageId;
}

function decodePng(dataUrl: string): Buffer {
  const bytes = Buffer.from(dataUrl.slice(PNG_DATA_URL.length), 'base64');
  if (mediaTypeOf(bytes) !== 'image/png' || !bytes.subarray(-PNG_END.length).equals(PNG_END))
    throw new SeicheError('invalid-input', 'The image is not a whole PNG.');
  return bytes;
}
