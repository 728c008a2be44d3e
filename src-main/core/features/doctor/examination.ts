export interface Examination {
  summary: string;
  differences?: string[];
}

const NAMED_AT_MOST = 6;

/** One difference that names the first few, or none for no names. */
export function namedDifference(heading: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > NAMED_AT_MOST ? ` and ${names.length - NAMED_AT_MOST} more` : '';
  return [`${heading}: ${names.slice(0, NAMED_AT_MOST).join(', ')}${more}`];
}
