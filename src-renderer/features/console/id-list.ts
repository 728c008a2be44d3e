/** More than any catalog has, so that a mistyped range costs nothing. */
const MOST_IDS = 10_000;

/** `1,2,3,7` as `1-3,7`, so that an address can hold thousands. */
export function formatIds(ids: Iterable<number>): string {
  const runs: [first: number, last: number][] = [];
  for (const id of [...new Set(ids)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === id - 1) run[1] = id;
    else runs.push([id, id]);
  }
  return runs.map(([first, last]) => (first === last ? String(first) : `${first}-${last}`)).join();
}

/** In the order written. What is neither an id nor a range is skipped. */
export function parseIds(text: string): Set<number> {
  const ids = new Set<number>();
  let room = MOST_IDS;
  for (const part of text.split(',')) {
    const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(part.trim()) ?? [];
    for (let id = Number(first); id <= Number(last) && room > 0; id++, room--) ids.add(id);
  }
  return ids;
}
