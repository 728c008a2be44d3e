import { loadLabel } from '#core/model/label/load-label.ts';

/** The `label` option of a test core, with these flags over the default ones. */
export function withFeatures(features) {
  return { features: { ...loadLabel().features, ...features } };
}
