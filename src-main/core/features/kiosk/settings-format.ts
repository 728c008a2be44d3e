import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { pictureSchema, slidesSchema } from '#shared/domain/kiosk/slides.ts';
import {
  DEFAULT_KIOSK_SETTINGS,
  KIOSK_LIMITS,
  kioskSettingsSchema,
  MAX_SETTINGS_FILE_BYTES,
  type KioskSettings,
} from '#shared/domain/kiosk/settings.ts';
import { normalizeLake } from '#shared/domain/geography/lakes.ts';
import { parseLanguage } from '#shared/domain/kiosk/languages.ts';
import { parsePlatformKey, shortKey } from '#shared/domain/platform-key.ts';
import { describeIssues } from '#core/base/issues.ts';
import { numberOf } from '#core/base/json.ts';
import { MEBIBYTE } from '#core/base/limits.ts';
import { isRecord } from '#core/base/json.ts';
import { parseTypedJson } from '#core/base/typed-json.ts';
import { PIN_HASH } from './pin.ts';
import { tidyHome, tidySlides } from './typed-settings.ts';

/** All that a settings file holds. */
export interface KioskSetup {
  settings: KioskSettings;
  pinHash: string | null;
}

const VERSION = 1;
const { platformKeys: datasetIds, ...others } = kioskSettingsSchema.shape;
const fileSchema = z.object({
  datasetIds,
  ...others,
  slides: slidesSchema(pictureSchema),
  pinHash: z.string().regex(PIN_HASH, 'it is not one that Seiche wrote').nullable(),
});
const KEYS = new Map(['version', ...Object.keys(fileSchema.shape)].map((key) => [key.toLowerCase(), key]));

export function formatSetup({
  settings: { platformKeys, logo, slides, ...settings },
  pinHash,
}: KioskSetup): string {
  // What holds pictures is last, having very long lines.
  return `${JSON.stringify({ version: VERSION, datasetIds: platformKeys.map(shortKey), ...settings, pinHash, slides, logo }, null, 2)}\n`;
}

/** Whatever the file leaves out takes its default. The error's message is only the reason. */
export function parseSetup(bytes: Buffer): KioskSetup {
  if (bytes.length > MAX_SETTINGS_FILE_BYTES) refuse(`it is over ${MAX_SETTINGS_FILE_BYTES / MEBIBYTE} MB`);
  const written = parseTypedJson(bytes, refuse);
  if (!isRecord(written) || Object.keys(written).length === 0) refuse('it holds no kiosk settings');
  if (numberOf(written.version) > VERSION) refuse('it is from a newer release of Seiche');

  const entries = Object.entries(written).map(([name, value]) => {
    // A misspelled key would otherwise drop its setting without a word, and that could be the PIN.
    const key = KEYS.get(name.toLowerCase().replace(/[\s_-]/g, ''));
    if (key === undefined) refuse(`"${name.slice(0, 40)}" is not a kiosk setting`);
    return [key, tidy(key, value)];
  });
  const result = fileSchema.safeParse({
    ...DEFAULT_KIOSK_SETTINGS,
    datasetIds: [],
    pinHash: null,
    ...Object.fromEntries(entries),
  });
  if (!result.success) refuse(describeIssues(result.error));
  const { pinHash, datasetIds: platformKeys, ...settings } = result.data;
  return { settings: { platformKeys, ...settings }, pinHash };
}

function refuse(reason: string): never {
  throw new SeicheError('invalid-input', reason);
}

/** Puts what a person might type into the schema's form, and leaves the rest for the schema to refuse. */
function tidy(key: string, value: unknown): unknown {
  if (key === 'datasetIds' && Array.isArray(value)) return value.map(tidyKey);
  if (key === 'quietHours' && isRecord(value)) return { from: tidyTime(value.from), to: tidyTime(value.to) };
  if (key === 'languages') return tidyLanguages(value);
  if (key === 'home') return tidyHome(value);
  if (key === 'slides') return tidySlides(value);
  if (key === 'title') return value ?? '';
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (key in KIOSK_LIMITS) return /^\d+$/.test(text) ? Number(text) : text;
  if (key === 'startsAtLogin') return z.stringbool().safeParse(text).data ?? text;
  if (text === '') return null;
  if (key === 'lake') return /^all( lakes)?$/i.test(text) ? null : normalizeLake(text);
  return text;
}

function tidyKey(value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  return parsePlatformKey(String(value).trim().replace(/^obs_/i, '')) ?? value;
}

/** A list, or one text such as `French, English`. `fr-CA` and `fr-FR` together are French once. */
function tidyLanguages(value: unknown): unknown {
  const list: unknown = typeof value === 'string' ? value.split(/[,;/]| and | et /i) : value;
  if (!Array.isArray(list)) return value ?? DEFAULT_KIOSK_SETTINGS.languages;
  return [
    ...new Set(
      list.map((each: unknown) => (typeof each === 'string' ? (parseLanguage(each) ?? each) : each)),
    ),
  ];
}

/** `6:00`, `06.00`, `6` and `6 am` are all `06:00`. */
function tidyTime(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const [, hours, minutes = '00', half] =
    /^(\d{1,2})(?:[:.](\d\d))?\s*(?:([ap])\.?m\.?)?$/i.exec(value.trim()) ?? [];
  if (hours === undefined) return value;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour === 24 ? 0 : hour).padStart(2, '0')}:${minutes}`;
}
