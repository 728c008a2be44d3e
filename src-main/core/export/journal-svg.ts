import { SeicheError } from '#shared/domain/errors.ts';
import type { Figure } from '#shared/figure/figure.ts';
import { FigureSettingError, type FigureSettings } from '#shared/figure/settings.ts';

/** The drawing code is loaded only now, so that commands without a figure do not wait for it. */
export async function journalSvg(figure: Figure, settings: FigureSettings = {}): Promise<string> {
  const { figureSvg } = await import('#shared/figure/figure-svg.ts');
  try {
    return figureSvg(figure, settings);
  } catch (error) {
    throw error instanceof FigureSettingError ? new SeicheError('invalid-input', error.message) : error;
  }
}
