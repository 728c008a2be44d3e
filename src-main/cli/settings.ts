import { usualLabel } from '#core/model/label/check-label.ts';
import type { AppFlags } from '#main/launch/flags.ts';
import { resolveSettings, type Settings } from '#main/launch/settings.ts';

/** The code that reads a label's file is large, so a command loads it only when a label is named. */
export async function readSettings(flags: AppFlags): Promise<Settings> {
  if (flags.label === undefined) return resolveSettings(flags, usualLabel());
  const { loadLabel } = await import('#core/model/label/load-label.ts');
  return resolveSettings(flags, loadLabel(flags.label));
}
