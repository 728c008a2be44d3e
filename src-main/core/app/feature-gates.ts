import type { CallName } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Label } from '#shared/domain/label.ts';

/** The calls that make or fetch something for one feature. What a user already has can always be read. */
const FEATURE_OF: Partial<Record<CallName, keyof Label['features']>> = {
  'alerts.create': 'alerts',
  'bathymetry.tile': 'bathymetry',
  'downloads.start': 'downloadData',
  'downloads.startFiles': 'downloadData',
  'export.csv': 'downloadData',
  'favorites.set': 'favorites',
  'platforms.logo': 'sponsors',
  'platforms.picture': 'platformPicture',
  'platforms.weather': 'weather',
  'plot.export': 'downloadData',
  'preferences.updateParameter': 'preferences',
  'webcam.get': 'webcam',
};

/** Holds a flag in the core too, whatever a screen forgets to hide. */
export function requireFeatureOf(name: CallName, { features }: Label): void {
  const feature = FEATURE_OF[name];
  if (feature && !features[feature])
    throw new SeicheError('invalid-input', `This label has turned off "${feature}".`);
}
