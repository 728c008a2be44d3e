import {
  type PlatformKey,
  obsDatasetIdOf,
  sourceIdOf,
  GLOS,
  glosKey,
  parsePlatformKey,
} from '#shared/domain/platform-key.ts';

/** More than any catalog has, so that a mistyped range costs nothing. */
const MOST_IDS = 10_000;

/** `1,2,3,7` as `1-3,7`, so that an address can hold thousands. */
export function formatIds(keys: ReadonlySet<PlatformKey>): string {
  const ids = [...keys].flatMap((key) => obsDatasetIdOf(key) ?? []);
  const runs: [first: number, last: number][] = [];
  for (const id of ids.sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === id - 1) run[1] = id;
    else runs.push([id, id]);
  }
  const numbered = runs.map(([first, last]) => (first === last ? String(first) : `${first}-${last}`));
  return [...numbered, ...[...keys].filter((key) => sourceIdOf(key) !== GLOS)].join();
}

/** In the order written. What is neither a key, a number nor a range is skipped. */
export function parseIds(text: string): Set<PlatformKey> {
  const ids = new Set<PlatformKey>();
  let room = MOST_IDS;
  for (const part of text.split(',')) {
    const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(part.trim()) ?? [];
    for (let id = Number(first); id <= Number(last) && room > 0; id++, room--) ids.add(glosKey(id));
    const key = first === undefined && parsePlatformKey(part.trim());
    if (key) ids.add(key);
  }
  return ids;
}
