import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { CallInput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Core } from '#core/app/core.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { askService, requireAddress, requireSuccess } from './service-request.ts';

const SERVICE = 'bathymetry service';
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
/** The protocol buffer key of a layer, which is all that a tile holds. */
const LAYER_KEY = 0x1a;

export async function fetchTile(core: Core, { z, x, y }: CallInput<'bathymetry.tile'>): Promise<Uint8Array> {
  const address = requireAddress(core.label.services.bathymetry, SERVICE);
  const reply = await askService(core, `${address}/${z}/${x}/${y}.pbf`, {
    service: SERVICE,
    maxBytes: MAX_REPLY_BYTES.tile,
    request: { cache: 'default', headers: { accept: 'application/vnd.mapbox-vector-tile, */*' } },
  });
  if (reply.status === 404) return new Uint8Array();
  requireSuccess(reply, SERVICE);

  const tile = await unzipped(reply.bytes);
  if (!tile || (tile.length > 0 && tile[0] !== LAYER_KEY))
    throw new SeicheError('portal-bad-reply', `The ${SERVICE} sent something other than a tile.`);
  return new Uint8Array(tile);
}

/** Tiles are often stored gzipped and served without saying so. Null when that cannot be undone. */
async function unzipped(bytes: Buffer): Promise<Buffer | null> {
  if (!bytes.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: MAX_REPLY_BYTES.tile }).catch(() => null);
}
