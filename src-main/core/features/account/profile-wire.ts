// The portal's user profile, to and from Seiche's own terms.
import { z } from 'zod';
import {
  withChanges,
  type Changes,
  type NotificationSettings,
  type UnitChoices,
} from '#shared/domain/account.ts';
import { TEMPERATURE_UNITS } from '#shared/domain/preferences.ts';
import { TEMPERATURE_OF, unitSystemOf } from '#shared/domain/preferred-units.ts';
import { UNIT_SYSTEMS } from '#shared/units/systems.ts';
import { entriesOf, withEntries } from './unit-entries.ts';
import { userIdSchema } from './wire.ts';

const FREQUENCY_SECONDS = { daily: 86_400, weekly: 604_800 };

const flag = z.boolean().catch(true);

export const profileSchema = z
  .object({
    user_id: userIdSchema,
    unit_preference: z.enum(UNIT_SYSTEMS).nullable().catch(null),
    temp_preference: z.enum(TEMPERATURE_UNITS).nullable().catch(null),
    unit_preferences: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]).catch([]),
    platform_alert_email_notifications: flag,
    platform_alert_sms_notifications: flag,
    obs_alert_email_notifications: flag,
    obs_alert_sms_notifications: flag,
    obs_alert_notification_frequency: z.number().catch(FREQUENCY_SECONDS.daily),
    display_ads: flag,
  })
  .refine((profile) => (profile.user_id ?? profile.unit_preference) !== null, 'expected a user');
export type Profile = z.output<typeof profileSchema>;

/** The fields that a user may set. */
export type ProfileBody = Omit<Profile, 'user_id' | 'display_ads'>;

export function choicesOf(profile: Profile): UnitChoices {
  const entries = entriesOf(profile.unit_preferences);
  return {
    units: profile.unit_preference,
    temperature: profile.temp_preference,
    parameterUnits: Object.fromEntries(entries.flatMap(({ name, value }) => (value ? [[name, value]] : []))),
    pinned: entries.filter(({ pinned }) => pinned).map(({ name }) => name),
  };
}

/** The portal has no "not chosen", so the language settles the system, and the system the temperature. */
function generalFields(
  choices: UnitChoices,
  language: string,
): Pick<Profile, 'unit_preference' | 'temp_preference'> {
  const units = unitSystemOf(choices, language);
  return { unit_preference: units, temp_preference: choices.temperature ?? TEMPERATURE_OF[units] };
}

/** Only the fields that the changes touch. */
export function choiceFields(
  profile: Profile,
  changes: Changes<UnitChoices>,
  language: string,
): Changes<ProfileBody> {
  const choices = withChanges(choicesOf(profile), changes);
  const { unit_preference, temp_preference } = generalFields(choices, language);
  return {
    ...(changes.units !== undefined && { unit_preference }),
    ...(changes.temperature !== undefined && { temp_preference }),
    ...((changes.parameterUnits ?? changes.pinned) && {
      unit_preferences: withEntries(profile.unit_preferences, choices),
    }),
  };
}

export function notificationsOf(profile: Profile): NotificationSettings {
  return {
    platformEmail: profile.platform_alert_email_notifications,
    platformSms: profile.platform_alert_sms_notifications,
    observationEmail: profile.obs_alert_email_notifications,
    observationSms: profile.obs_alert_sms_notifications,
    frequency: profile.obs_alert_notification_frequency >= FREQUENCY_SECONDS.weekly ? 'weekly' : 'daily',
  };
}

export function notificationFields(settings: Changes<NotificationSettings>): Changes<ProfileBody> {
  return {
    platform_alert_email_notifications: settings.platformEmail,
    platform_alert_sms_notifications: settings.platformSms,
    obs_alert_email_notifications: settings.observationEmail,
    obs_alert_sms_notifications: settings.observationSms,
    obs_alert_notification_frequency: settings.frequency && FREQUENCY_SECONDS[settings.frequency],
  };
}

export function defaultProfile(choices: UnitChoices, language: string): Profile {
  return profileSchema.parse(generalFields(choices, language));
}
