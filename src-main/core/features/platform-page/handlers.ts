import type { platformCalls } from '#shared/contract/calls/platforms.ts';
import { DAY } from '#shared/time/time.ts';
import { collectionReadings } from '#core/library/in-collection.ts';
import type { Core } from '#core/app/core.ts';
import type { Handlers } from '#core/app/handlers.ts';
import { partnerLogo, platformPicture } from './images.ts';
import { refreshKept } from '#core/library/kept.ts';
import { siteSamples } from './samples.ts';
import { platformWeather } from './weather.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import { seriesForScreens } from '#core/library/series-for-screens.ts';

export function platformHandlers(core: Core): Pick<Handlers, keyof typeof platformCalls> {
  const { catalog, portal, storage } = core;
  return {
    'platforms.list': () => catalog.summaries().map((platform) => applyLabel(platform, core)),
    'platforms.get': ({ platformKey }) => ({
      ...applyLabel(catalog.platform(platformKey), core),
      series: withDerivedCurrents(seriesForScreens(core, platformKey)),
      partners: storage.catalogReader
        .partnersOf(platformKey)
        .map(({ name, url, logoPath }) => ({ name, url, hasLogo: logoPath !== null })),
    }),
    'platforms.about': async ({ platformKey }) => {
      const { content, problem } = await refreshKept(core, {
        subject: `summary ${catalog.platform(platformKey).platformKey}`,
        title: 'The description',
        lifetime: DAY,
        fetch: () => portal.summaryAttribute(platformKey),
      });
      return { summary: content, problem };
    },
    'platforms.picture': ({ platformKey }) => platformPicture(core, platformKey),
    'platforms.logo': ({ platformKey, partner }) => partnerLogo(core, platformKey, partner),
    'platforms.weather': ({ platformKey }) => platformWeather(core, platformKey),
    'platforms.collection': (request) => collectionReadings(core, request),
    'platforms.samples': (request) => siteSamples(core, request),
  };
}
