import { DAY, formatUtc, startOfUtcDay } from '#shared/time/time.ts';

/** A label with this `organizationId` also gets an announcement that pops up at once, for trying that out. */
export const REHEARSAL_NEST = 9000;

const FOR_EVERYONE = [
  {
    announcement_id: 1,
    announcement_level: 'info',
    announcement_title: 'Welcome to the simulated portal',
    announcement_text:
      '<p>Every platform and reading here is <strong>simulated</strong>. Add favorites and alerts freely: ' +
      'they stay in the demo.</p>',
    link_url: 'https://glos.org',
    link_title: 'About the real observing system',
    external_link: true,
  },
  {
    announcement_id: 2,
    announcement_level: 'warning',
    announcement_title: 'Simulated buoy servicing',
    announcement_text:
      '<p>Some simulated buoys drop out for a few hours at a time.</p>' +
      '<ul><li>Their charts show a gap.</li><li>An alert needs a fresh reading to fire.</li></ul>',
    announcement_delay_s: 3600,
  },
];

const REHEARSAL = {
  announcement_id: 3,
  announcement_level: 'info',
  announcement_title: 'A simulated announcement',
  announcement_text: '<p>This is how an announcement <em>pops up</em>.</p>',
  link_url: 'https://glos.org',
  link_title: 'Read more',
  external_link: true,
  announcement_delay_s: 1,
};

export function announcementsFor(nest: number, now: number): { announcement_id: number }[] {
  const today = startOfUtcDay(now);
  return [...FOR_EVERYONE, ...(nest === REHEARSAL_NEST ? [REHEARSAL] : [])].map((announcement) => ({
    ...announcement,
    begin_time: formatUtc(today - 2 * DAY),
    expiration_time: formatUtc(today + 14 * DAY),
  }));
}
