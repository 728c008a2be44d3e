import { seriesOfAlert, type AlertEvent } from '#shared/domain/account.ts';
import { chartRoute, describeEvent } from '#shared/domain/alert-texts.ts';
import type { Notice } from '#shared/contract/calls/desktop.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { HOUR } from '#shared/time/time.ts';
import { formatZonedTime } from '#shared/time/time-zones.ts';
import type { Core } from '#core/app/core.ts';
import { wordingFor, type Wording } from './wording.ts';

/** More than this at once become one notice. */
const MOST_NOTICES = 3;

const LAPSE: Notice = {
  title: 'Your alerts have stopped',
  body: "Your session has ended. Sign in again for Seiche to watch your account's alerts.",
  route: ROUTES.alerts,
};

/** The notifications that are owed. */
export async function takeNotices(core: Core, language: string): Promise<Notice[]> {
  const { features } = core.label;
  if (!features.alerts || !features.notifications) return [];
  const notices = await takeEventNotices(core, language);
  if (core.accounts.takeLapse()) notices.push(LAPSE);
  return notices.map((notice) =>
    core.isSimulated ? { ...notice, title: `Simulated: ${notice.title}` } : notice,
  );
}

/** An event too old to be news, as at a first sign-in, gets none. */
async function takeEventNotices(core: Core, language: string): Promise<Notice[]> {
  const { events } = await core.accounts.current();
  if (events.unnotified().length === 0) return [];

  const wording = await wordingFor(core, language);
  const now = core.clock();
  return core.storage.accounts.atomically(() => {
    const owed = events.unnotified();
    events.markNotified(owed.map(({ id }) => id));
    const news = owed.filter(({ time }) => time >= now - core.label.staleAfterHours * HOUR);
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
