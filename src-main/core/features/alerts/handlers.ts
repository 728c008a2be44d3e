import type { Glance, Notice } from '#shared/contract/calls/desktop.ts';
import type { HandlersOf } from '#shared/contract/contract.ts';
import {
  chartRoute,
  describeEvent,
  placedTitle,
  seriesOfAlert,
  type AlertEvent,
} from '#shared/domain/account.ts';
import { formatValue } from '#shared/domain/format-reading.ts';
import type { Reading, Series } from '#shared/domain/model.ts';
import { flagWarning, isUsable } from '#shared/domain/qartod.ts';
import { platformRoute, ROUTES } from '#shared/domain/routes.ts';
import { assayOf, isMeta, isMicrocystin, latestMetaOf } from '#shared/domain/samples.ts';
import { formatZonedTime } from '#shared/time/time-zones.ts';
import { DAY, formatAge, HOUR } from '#shared/time/time.ts';
import type { UnitSystem } from '#shared/units/systems.ts';
import type { Host } from '#core/base/host.ts';
import type { AlertContext } from './context.ts';
import { wordingFor, type Wording } from './wording.ts';

/** More events than this at once are combined into one notice. */
const MOST_NOTICES = 3;

const LAPSE: Notice = {
  title: 'Your alerts have stopped',
  body: "Your session has ended. Sign in again for Seiche to watch your account's alerts.",
  route: ROUTES.alerts,
};

/** Gives the notifications that are due, each only once. */
async function takeNotices(context: AlertContext, language: string): Promise<Notice[]> {
  const { features } = context.label;
  if (!features.alerts || !features.notifications) return [];
  const notices = await takeEventNotices(context, language);
  if (context.accounts.takeLapse()) notices.push(LAPSE);
  return notices.map((notice) =>
    context.isSimulated ? { ...notice, title: `Simulated: ${notice.title}` } : notice,
  );
}

/** An event too old to be news, as at a first sign-in, gets none. */
async function takeEventNotices(context: AlertContext, language: string): Promise<Notice[]> {
  const { events } = await context.accounts.current();
  if (events.unnotified().length === 0) return [];

  const wording = await wordingFor(context, language);
  const now = context.clock();
  return context.storage.accounts.atomically(() => {
    const owed = events.unnotified();
    events.markNotified(owed.map(({ id }) => id));
    const news = owed.filter(({ time }) => time >= now - context.label.staleAfterHours * HOUR);
    return news.length > MOST_NOTICES
      ? [summaryOf(news)]
      : news.map((event) => noticeOf(event, wording, now));
  });
}

function noticeOf(event: AlertEvent, { system, zone, seriesOf, nameOf }: Wording, now: number): Notice {
  const series = seriesOfAlert(event, seriesOf(event.platformKey));
  const place = nameOf(event.platformKey);
  const when = formatZonedTime(event.time, zone, now);
  return {
    title: event.alertName ?? 'Alert',
    body: `${describeEvent(event, series, system)}${place ? ` at ${place}` : ''} (${when}).`,
    route: chartRoute(event.platformKey, series),
  };
}

function summaryOf(events: readonly AlertEvent[]): Notice {
  return {
    title: `${events.length} alerts went off`,
    body: [...new Set(events.flatMap(({ alertName }) => alertName ?? []))].join(', '),
    route: `${ROUTES.alerts}#history`,
  };
}

const MOST_READINGS = 3;

type Read = Series & { latest: Reading };

async function glanceAtFavorites(context: AlertContext, language: string): Promise<Glance> {
  const { system, seriesOf, nameOf } = await wordingFor(context, language);
  const listed = context.label.features.favorites ? (await context.accounts.current()).favorites() : [];
  const favorites = listed.flatMap(({ platformKey }) => {
    const [name, series] = [nameOf(platformKey), seriesOf(platformKey)];
    const readings = leading(series).map((each) => ({
      text: `${placedTitle(each, system)}: ${valueOf(each, series, system)}, ${formatAge(each.latest.time, context.clock())}`,
      route: chartRoute(platformKey, each),
    }));
    return name === undefined ? [] : [{ name, route: platformRoute(platformKey), readings }];
  });
  return { isSimulated: context.isSimulated, favorites };
}

/** Picks the first series of each group, leaving out sensors that fell silent before the rest. */
function leading(series: readonly Series[]): Read[] {
  const shown = series.filter((each): each is Read => isUsable(each.latest) && !each.hidden && !isMeta(each));
  const newest = Math.max(...shown.map(({ latest }) => latest.time));
  return shown
    .filter(({ latest }) => newest - latest.time < DAY)
    .filter(({ group }, index, all) => group !== all[index - 1]?.group)
    .slice(0, MOST_READINGS);
}

function valueOf(series: Read, siblings: readonly Series[], system: UnitSystem): string {
  const { value, qartod } = series.latest;
  const assay = isMicrocystin(series) ? assayOf(value, latestMetaOf(series, siblings)) : null;
  const warning = flagWarning(qartod);
  return [assay?.bound, formatValue(series, assay?.value ?? value, system), warning && `(${warning})`]
    .filter(Boolean)
    .join(' ');
}

export function desktopHandlers(context: AlertContext, host: Host): HandlersOf<'desktop'> {
  return {
    'desktop.settings': () => host.readDesktopSettings(),
    'desktop.update': async (changes) => {
      await host.updateDesktopSettings(changes);
      context.emit({ type: 'changed', what: 'desktop' });
    },
    'desktop.glance': ({ language }) => glanceAtFavorites(context, language),
    'desktop.takeNotices': ({ language }) => takeNotices(context, language),
  };
}
