import { z } from 'zod';
import { IF_TYPED } from '../text/length-check.ts';
import { compareNaturally } from '../text/text.ts';
import { SECOND } from '../time/time.ts';
import { LAKES } from './lakes.ts';
import { LANGUAGES } from './languages.ts';
import type { PlatformSummary } from './model.ts';
import { platformKeySchema } from './platform-key.ts';
import { withoutTwins } from './twins.ts';

/** The range of each number in the settings. */
export const KIOSK_LIMITS = {
  stopSeconds: { min: 5, max: 600 },
  idleSeconds: { min: 5, max: 3600 },
  countdownSeconds: { min: 3, max: 60 },
  storageMegabytes: { min: 200, max: 100_000 },
} as const;
/** The storage cap that applies when staff have set none. */
export const DEFAULT_STORAGE_MEGABYTES = 1000;
export const MOST_CHOSEN = 50;
export const MAX_TITLE_LENGTH = 80;
const MAX_LOGO_BYTES = 512 * 1024;
/** No SVG, which can carry scripts. */
export const LOGO_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;
export const MAX_SETTINGS_FILE_BYTES = 1024 * 1024;
export const PIN_LENGTH = { min: 4, max: 12 } as const;
/** How often the page tells the shell that it is still drawing. */
export const HEARTBEAT_INTERVAL = 5 * SECOND;
/** The way out of a kiosk that has no PIN. It takes a keyboard, and stops working once there is a PIN. */
export const NO_PIN_EXIT_KEYS = 'Ctrl+Alt+Shift+Q';

/** Keeps a tour of a whole lake short enough to watch, and to sync. */
const MOST_PICKED = 24;

const within = ({ min, max }: { min: number; max: number }): z.ZodInt => {
  const error = `expected a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};
const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'expected a time such as 22:00');
const logoSchema = z
  .string()
  .max(Math.ceil(MAX_LOGO_BYTES / 3) * 4 + 'data:image/jpeg;base64,'.length, {
    error: `the image is over ${MAX_LOGO_BYTES / 1024} KB`,
    abort: true,
  })
  .regex(
    new RegExp(`^data:(${LOGO_TYPES.join('|')});base64,[\\w+/=]+$`),
    'expected a PNG, JPEG or WebP image',
  );

export const kioskSettingsSchema = z.object({
  /** The platforms to tour, in order. With none, the tour is of `lake`. */
  platformKeys: z.array(platformKeySchema).max(MOST_CHOSEN, IF_TYPED),
  /** Null for all the lakes. */
  lake: z.enum(LAKES).nullable(),
  /** When it is empty, the exhibit uses its default title. */
  title: z.string().trim().max(MAX_TITLE_LENGTH, IF_TYPED),
  /** A data URL, so that the settings travel as one file. */
  logo: logoSchema.nullable(),
  /** The first is the default. With more than one, visitors have a button. */
  languages: z
    .array(z.enum(LANGUAGES, 'expected English or French'), 'expected a list such as ["fr", "en"]')
    .min(1, 'expected at least one language')
    .refine((list) => new Set(list).size === list.length, 'a language is listed twice'),
  stopSeconds: within(KIOSK_LIMITS.stopSeconds),
  /** From the last touch until the countdown starts. */
  idleSeconds: within(KIOSK_LIMITS.idleSeconds),
  countdownSeconds: within(KIOSK_LIMITS.countdownSeconds),
  /** By this computer's clock. They may run past midnight. */
  quietHours: z
    .object({ from: timeOfDay, to: timeOfDay })
    .refine(({ from, to }) => from !== to, 'they must not end at the time they start')
    .nullable(),
  startsAtLogin: z.boolean(),
  /** For the whole data folder: library, forecasts, caches and logs. Null until staff set one. */
  storageMegabytes: within(KIOSK_LIMITS.storageMegabytes).nullable(),
});
export type KioskSettings = z.infer<typeof kioskSettingsSchema>;

export const DEFAULT_KIOSK_SETTINGS: KioskSettings = {
  platformKeys: [],
  lake: null,
  title: '',
  logo: null,
  languages: ['en', 'fr'],
  stopSeconds: 20,
  idleSeconds: 60,
  countdownSeconds: 10,
  quietHours: null,
  startsAtLogin: false,
  storageMegabytes: null,
};

export const pinSchema = z
  .string()
  .trim()
  .regex(
    new RegExp(`^\\d{${PIN_LENGTH.min},${PIN_LENGTH.max}}$`),
    `A PIN is ${PIN_LENGTH.min} to ${PIN_LENGTH.max} digits.`,
  );

export const kioskStateSchema = z.object({
  settings: kioskSettingsSchema,
  hasPin: z.boolean(),
  /** Always false outside a kiosk. */
  isLocked: z.boolean(),
  /** After wrong PINs, no other is tried before this time. */
  retryAt: z.number().nullable(),
  /** For staff: that a damaged settings file was set aside. Saving clears it. */
  notice: z.string().nullable(),
});
export type KioskState = z.infer<typeof kioskStateSchema>;

export function isQuiet({ quietHours }: Pick<KioskSettings, 'quietHours'>, time: number): boolean {
  if (!quietHours) return false;
  const { from, to } = quietHours;
  const now = new Date(time).toTimeString().slice(0, 'HH:MM'.length);
  return from < to ? from <= now && now < to : from <= now || now < to;
}

export interface Tour<P> {
  /** The platforms on the tour. All were reporting at the last sync. */
  stops: P[];
  /** The chosen platforms, or the lake's, that have been taken out for the season. */
  outForSeason: P[];
  /** True when none of the staff's choices report, so other stops stand in, on the same lakes if possible. */
  isFallback: boolean;
}

export function chooseTour<P extends PlatformSummary>(
  platforms: readonly P[],
  { platformKeys, lake }: Pick<KioskSettings, 'platformKeys' | 'lake'>,
): Tour<P> {
  const isByHand = platformKeys.length > 0;
  const chosen = isByHand
    ? [...new Set(platformKeys)].flatMap(
        (id) => platforms.find(({ platformKey }) => platformKey === id) ?? [],
      )
    : platforms.filter((platform) => lake === null || platform.lake === lake);
  const outForSeason = withoutTwins(chosen.filter(({ status }) => status === 'recovered'));
  const stops = isByHand ? chosen.filter(({ status }) => status === 'activated') : pickBest(chosen);
  if (stops.length > 0) return { stops, outForSeason, isFallback: false };

  const lakes = new Set(chosen.map((platform) => platform.lake));
  const near = pickBest(platforms.filter((platform) => lakes.has(platform.lake)));
  const others = near.length > 0 ? near : pickBest(platforms);
  return { stops: others, outForSeason, isFallback: others.length > 0 };
}

/** Picks the platforms with the most to show, spread over their lakes, from west to east. */
function pickBest<P extends PlatformSummary>(platforms: readonly P[]): P[] {
  const richness = ({ headlines: { water, waves, wind } }: P): number =>
    [water, waves, wind].filter(Boolean).length;
  const reporting = platforms.filter((platform) => platform.status === 'activated' && richness(platform) > 0);
  const candidates = withoutTwins(reporting, richness).sort(
    (a, b) => richness(b) - richness(a) || compareNaturally(a.platformKey, b.platformKey),
  );
  return [...Map.groupBy(candidates, ({ lake }) => lake).values()]
    .flatMap((ofLake) => ofLake.map((platform, turn) => ({ platform, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_PICKED)
    .map(({ platform }) => platform)
    .sort((a, b) => a.longitude - b.longitude);
}
