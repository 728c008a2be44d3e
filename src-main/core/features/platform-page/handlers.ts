import type { platformCalls } from '#shared/contract/calls/platforms.ts';
import type { Handlers } from '#shared/contract/contract.ts';
import { DAY } from '#shared/time/time.ts';
import { keptImage } from '#core/library/images.ts';
import { sourceOf } from '#core/library/library.ts';
import { describeStale } from '#core/library/reply-cache.ts';
import { seriesForScreens } from '#core/library/series-for-screens.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import type { PlatformPageContext } from './context.ts';
import { siteSamples } from './samples.ts';
import { platformWeather } from './weather.ts';

export function platformHandlers(context: PlatformPageContext): Pick<Handlers, keyof typeof platformCalls> {
  const { catalog, storage, label } = context;
  return {
    'platforms.list': () => catalog.summaries().map((platform) => applyLabel(platform, context)),
    'platforms.get': ({ platformKey }) => ({
      ...applyLabel(catalog.platform(platformKey), context),
      series: withDerivedCurrents(seriesForScreens(context, platformKey)),
      partners: storage.catalogReader
        .partnersOf(platformKey)
        .map(({ name, url, logoPath }) => ({ name, url, hasLogo: logoPath !== null })),
    }),
    'platforms.about': async ({ platformKey }) => {
      const summary = await context.replies.get({
        kind: 'summary',
        key: catalog.platform(platformKey).platformKey,
        lifetime: DAY,
        fetch: async () => (await sourceOf(context, platformKey).summaryOf?.(platformKey)) ?? null,
      });
      return { summary: summary.content, problem: describeStale(summary, 'The description') };
    },
    'platforms.picture': ({ platformKey }) =>
      keptImage(context, label.services.pictures, [`${catalog.platform(platformKey).id}.jpg`]),
    'platforms.logo': ({ platformKey, partner }) => {
      const path = storage.catalogReader.partnersOf(platformKey)[partner]?.logoPath;
      return path
        ? keptImage(context, label.services.api, ['v1', 'partners', 'images', ...path.split('/')])
        : null;
    },
    'platforms.weather': ({ platformKey }) => platformWeather(context, platformKey),
    'platforms.collection': (request) => context.collections.readings(request),
    'platforms.samples': (request) => siteSamples(context, request),
  };
}
