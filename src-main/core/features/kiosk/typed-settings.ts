// The home and the slides, as people type them into a settings file. What is not understood is left for the schema to refuse.
import { NO_WORDS } from '#shared/domain/kiosk/slides.ts';
import { LANGUAGES, parseLanguage } from '#shared/domain/kiosk/languages.ts';
import { typedPositionSchema } from '#shared/domain/geography/typed-places.ts';
import { isRecord } from '#core/base/json.ts';

const SHORT_NAMES = new Map([
  ['lat', 'latitude'],
  ['lon', 'longitude'],
  ['lng', 'longitude'],
  ['long', 'longitude'],
]);

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());

/** Drops what is blank, so that it takes its default. A second spelling of one key stays unknown. */
function withPlainKeys(
  written: Record<string, unknown>,
  rename: (key: string) => string | null | undefined = () => null,
): Record<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [name, value] of Object.entries(written).filter(([, each]) => !isBlank(each))) {
    const key = rename(name.trim().toLowerCase()) ?? name.trim().toLowerCase();
    entries.set(entries.has(key) ? `${name} (given twice)` : key, value);
  }
  return Object.fromEntries(entries);
}

/** `"46.78 N, 92.09 W"`, or a record with a name, a latitude and a longitude. */
export function tidyHome(value: unknown): unknown {
  if (isBlank(value)) return null;
  if (typeof value === 'string') {
    const position = typedPositionSchema.safeParse(value).data;
    return position ? { name: '', ...position } : value;
  }
  if (!isRecord(value)) return value;
  const home = withPlainKeys(value, (key) => SHORT_NAMES.get(key));
  const angles = [home.latitude, home.longitude].filter(
    (angle) => typeof angle === 'string' || typeof angle === 'number',
  );
  return { name: '', ...home, ...typedPositionSchema.safeParse(angles.join('; ')).data };
}

export function tidySlides(value: unknown): unknown {
  if (isBlank(value)) return [];
  return Array.isArray(value) ? value.map(tidySlide) : value;
}

function tidySlide(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const slide = withPlainKeys(value, parseLanguage);
  const words = LANGUAGES.map((language): [string, unknown] => {
    const written = slide[language] ?? {};
    return [language, isRecord(written) ? { ...NO_WORDS, ...withPlainKeys(written) } : written];
  });
  return { photo: null, ...slide, ...Object.fromEntries(words) };
}
