// A platform's one key: `obs_N` for GLOS's dataset N, and `source:id` for any other source's.
// It has no comma, since addresses list keys with commas between them.
import { z } from 'zod';
import { IF_TYPED } from '../text/length-check.ts';

export const platformKeySchema = z
  .string()
  .max(200, IF_TYPED)
  .regex(/^(obs_-?\d+|[a-z][a-z\d_-]*:[^,\p{Cc}]+)$/u)
  .brand<'PlatformKey'>();
export type PlatformKey = z.infer<typeof platformKeySchema>;

export const GLOS = 'glos';
/** The names of the sources that ship with Seiche, whether or not the label has them on. */
export const BUILT_IN_SOURCES: readonly string[] = [GLOS, 'coops', 'ndbc', 'glerl', 'mine'];
const GLOS_PREFIX = 'obs_';

export function glosKey(obsDatasetId: number): PlatformKey {
  return `${GLOS_PREFIX}${obsDatasetId}` as PlatformKey;
}

/** The portal's `obs_dataset_id` on the wire, read as a key. */
export const glosKeySchema = z.int().transform(glosKey);

/** The id of the source that the platform belongs to. */
export function sourceIdOf(key: PlatformKey): string {
  return key.includes(':') ? key.slice(0, key.indexOf(':')) : GLOS;
}

/** The ids of the sources that have any of these platforms, in the order of `sources`. */
export function sourcesAmong(
  platforms: readonly { platformKey: PlatformKey }[],
  sources: Record<string, unknown>,
): string[] {
  const present = new Set(platforms.map(({ platformKey }) => sourceIdOf(platformKey)));
  return Object.keys(sources).filter((id) => present.has(id));
}

/** The portal, its accounts and its support address know only these. */
export function isOfGlos(key: PlatformKey): boolean {
  return sourceIdOf(key) === GLOS;
}

/** Null outside GLOS. */
export function obsDatasetIdOf(key: PlatformKey): number | null {
  return isOfGlos(key) ? Number(key.slice(GLOS_PREFIX.length)) : null;
}

/** How routes and `kiosk.json` write a key: GLOS's by its number, as the portal does. */
export function shortKey(key: PlatformKey): number | string {
  return obsDatasetIdOf(key) ?? key;
}

/** Reads a key or its short form. */
export function parsePlatformKey(text: string): PlatformKey | null {
  const isNumber = /^\d{1,15}$/.test(text);
  return isNumber ? glosKey(Number(text)) : (platformKeySchema.safeParse(text).data ?? null);
}
