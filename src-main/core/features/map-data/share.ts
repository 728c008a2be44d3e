import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import { IF_TYPED } from '#shared/text/length-check.ts';
import type { Host } from '#core/base/host.ts';
import { parseJson } from '#core/base/http/exchange.ts';
import { requireAddress } from '#core/base/http/http-client.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { MapDataContext } from './context.ts';

const SERVICE = 'sharing service';
const PNG_END = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');

const uploadReplySchema = z.object({
  message: z.tuple(
    [z.union([z.string().min(1, IF_TYPED).max(500, IF_TYPED), z.int().transform(String)])],
    z.unknown(),
  ),
});

export function saveImage(context: MapDataContext, host: Host, dataUrl: string): Promise<SavedFile | null> {
  const bytes = decodePng(dataUrl);
  const name = context.isSimulated ? 'seagull-map_simulated.png' : 'seagull-map.png';
  return saveWhole(context, host, name, (draft) => draft.writeFile(bytes));
}

/** Resolves to the id that the service gave the image. */
export async function uploadImage(context: MapDataContext, dataUrl: string): Promise<string> {
  const address = requireAddress(context.label.services.sharing, SERVICE);
  const body = JSON.stringify({ png: PNG_DATA_URL + decodePng(dataUrl).toString('base64') });
  const reply = await context.http.ask(`${address}/v1/sharing/upload-file`, {
    service: SERVICE,
    maxBytes: MAX_REPLY_BYTES.brief,
    request: { method: 'POST', body, headers: { 'content-type': 'application/json' } },
  });
  const imageId = uploadReplySchema.safeParse(parseJson(reply, SERVICE)).data?.message[0];
  if (imageId === undefined) throw new SeicheError('bad-reply', `The ${SERVICE} did not take the image.`);
  return imageId;
}

function decodePng(dataUrl: string): Buffer {
  const bytes = Buffer.from(dataUrl.slice(PNG_DATA_URL.length), 'base64');
  if (mediaTypeOf(bytes) !== 'image/png' || !bytes.subarray(-PNG_END.length).equals(PNG_END))
    throw new SeicheError('invalid-input', 'The image is not a whole PNG.');
  return bytes;
}
