// An analysis may give a long list of JSON as an iterator, so that its items are made only as they are written.

export function isList(json: unknown): json is Iterable<unknown> {
  return typeof json === 'object' && json !== null && Symbol.iterator in json;
}

export function wholeJson(json: unknown): unknown {
  return isList(json) ? [...json] : json;
}
