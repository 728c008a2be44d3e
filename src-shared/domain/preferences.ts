import { z } from 'zod';
import { IF_TYPED } from '../text/length-check.ts';
import { isTimeZone } from '../time/zone-names.ts';
import { UNIT_SYSTEMS } from '../units/systems.ts';

const THEMES = ['system', 'light', 'dark'] as const;

export const TEMPERATURE_UNITS = ['celsius', 'fahrenheit'] as const;
export type TemperatureUnit = (typeof TEMPERATURE_UNITS)[number];

export const identifier = z.string().min(1, IF_TYPED).max(1000, IF_TYPED);
export const MOST_PARAMETERS = 2000;

/** Parameters go by `parameterKey`. */
export const preferencesSchema = z.object({
  /** Null until the user chooses; the language decides meanwhile. */
  units: z.enum(UNIT_SYSTEMS).nullable(),
  /** Null follows the unit system. */
  temperature: z.enum(TEMPERATURE_UNITS).nullable(),
  /** A unit id for each parameter that has its own. */
  parameterUnits: z
    .record(identifier, identifier)
    .refine((units) => Object.keys(units).length <= MOST_PARAMETERS, `expected at most ${MOST_PARAMETERS}`),
  pinned: z.array(identifier).max(MOST_PARAMETERS, IF_TYPED),
  theme: z.enum(THEMES),
  /** An IANA name, or null for this computer's zone. */
  timeZone: identifier.refine(isTimeZone, 'expected a time zone such as "America/Chicago"').nullable(),
  /** Where the floating support link is, from 0 at the top to 1 at the bottom. */
  supportLinkPlace: z.number().min(0).max(1),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  units: null,
  temperature: null,
  parameterUnits: {},
  pinned: [],
  theme: 'system',
  timeZone: null,
  supportLinkPlace: 0.7,
};

/** What is missing or not understood, such as a zone that this computer lacks, takes its default. */
export function readStoredPreferences(stored: Record<string, unknown>): Preferences {
  const understood = Object.entries(preferencesSchema.shape).flatMap(([name, schema]) =>
    schema.safeParse(stored[name]).success ? [[name, stored[name]] as const] : [],
  );
  return preferencesSchema.parse({ ...DEFAULT_PREFERENCES, ...Object.fromEntries(understood) });
}
