import type { Notice } from '#shared/contract/calls/desktop.ts';
import { chartRoute, describeEvent, seriesOfAlert, type AlertEvent } from '#shared/domain/account.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { formatZonedTime } from '#shared/time/time-zones.ts';
import { HOUR } from '#shared/time/time.ts';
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
export async function takeNotices(context: AlertContext, language: string): Promise<Notice[]> {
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
