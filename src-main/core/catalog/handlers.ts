import type { platformCalls } from '#shared/calls/platforms.ts';
import { DAY } from '#shared/time.ts';
import { collectionReadings } from '../collection/in-collection.ts';
import type { Core } from '../core.ts';
import type { Handlers } from '../handlers.ts';
import { partnerLogo, platformPicture } from '../platform-page/images.ts';
import { refreshKept } from '../platform-page/kept.ts';
import { siteSamples } from '../platform-page/samples.ts';
import { platformWeather } from '../platform-page/weather.ts';
import { applyLabel } from './apply-label.ts';
import { withDerivedCurrents } from './derived-currents.ts';
import { seriesForScreens } from './series-for-screens.ts';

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
