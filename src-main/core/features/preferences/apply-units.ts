import type { Series } from '#shared/domain/model.ts';
import { withPreferredUnits } from '#shared/domain/preferred-units.ts';
import type { Core } from '#core/app/core.ts';
import type { Handlers } from '#core/app/handlers.ts';

/**
 * Gives every series that a screen reads its preferred unit, so that no screen has to. The catalog itself
 * knows no preferences, which keeps them out of files and the command line.
 */
export function inPreferredUnits({ preferences }: Core, handlers: Handlers): Handlers {
  const resolver = async (): Promise<(series: Series) => Series> => {
    const choices = await preferences.read();
    return (series) => withPreferredUnits(series, choices);
  };
  return {
    ...handlers,
    'platforms.list': async (input) => {
      const [platforms, resolve] = [await handlers['platforms.list'](input), await resolver()];
      return platforms.map(({ headlines: { water, waves, wind }, ...platform }) => ({
        ...platform,
        headlines: {
          water: water && resolve(water),
          waves: waves && resolve(waves),
          wind: wind && resolve(wind),
        },
      }));
    },
    'platforms.get': async (input) => {
      const platform = await handlers['platforms.get'](input);
      return { ...platform, series: platform.series.map(await resolver()) };
    },
    'platforms.samples': async (input) => {
      const samples = await handlers['platforms.samples'](input);
      return { ...samples, series: samples.series.map(await resolver()) };
    },
    'plot.read': async (input) => {
      const [plot, resolve] = [await handlers['plot.read'](input), await resolver()];
      return { ...plot, lines: plot.lines.map((line) => ({ ...line, series: resolve(line.series) })) };
    },
    'analysis.counterparts': async (input) => {
      const [found, resolve] = [await handlers['analysis.counterparts'](input), await resolver()];
      return found.map((each) => ({ ...each, series: resolve(each.series) }));
    },
  };
}
