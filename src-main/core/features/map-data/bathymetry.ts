import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { CallInput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { requireAddress } from '#core/base/http/http-client.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import type { MapDataContext } from './context.ts';

const SERVICE = 'bathymetry service';
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
/** The protocol buffer key of a layer, which is all that a tile holds. */
const LAYER_KEY = 0x1a;

export async function fetchTile(
  context: MapDataContext,
  { z, x, y }: CallInput<'bathymetry.tile'>,
): Promise<Uint8Array> {
  const address = requireAddress(context.label.services.bathymetry, SERVICE);
  const reply = await context.http.ask(`${address}/${z}/${x}/${y}.pbf`, {
    service: SERVICE,
    maxBytes: MAX_REPLY_BYTES.tile,
    accepts: [404],
    request: { cache: 'default', headers: { accept: 'application/vnd.mapbox-vector-tile, */*' } },
  });
  if (reply.status === 404) return new Uint8Array();

  const tile = await unzipped(reply.bytes);
  if (!tile || (tile.length > 0 && tile[0] !== LAYER_KEY))
    throw new SeicheError('bad-reply', `The ${SERVICE} sent something other than a tile.`);
  return new Uint8Array(tile);
}

/** Tiles are often stored gzipped and served without saying so. Null when that cannot be undone. */
async function unzipped(bytes: Buffer): Promise<Buffer | null> {
  if (!bytes.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: MAX_REPLY_BYTES.tile }).catch(() => null);
}
