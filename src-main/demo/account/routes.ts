// The API's account endpoints, in the portal's own wire formats.
import { z } from 'zod';
import { DAY, formatUtc } from '#shared/time/time.ts';
import type { DemoPool } from '../identity/demo-pool.ts';
import { json, type DemoRequest, type Reply, type World } from '../reply.ts';
import { reportTimes, valueAt } from '../reports.ts';
import { announcementsFor } from './announcements.ts';
import {
  alertBodySchema,
  eventKeySchema,
  favoriteBodySchema,
  profileBodySchema,
  type DemoUser,
  type DemoUsers,
} from './users-file.ts';

const LONGEST_CATCH_UP = 7 * DAY;

/** Judges the readings since each alert was last looked at, as a portal would have while nobody asked. */
function evaluateAlerts({ watches, events }: DemoUser, { fleet, now }: World): void {
  for (const watch of watches) {
    const { obs_alert_id, obs_dataset_id, parameter_standard_name, parameter_name_vocabulary } = watch.alert;
    const { min_threshold: min, max_threshold: max } = watch.alert.obs_threshold_alert_configuration;
    const platform = fleet.find(({ datasetId }) => datasetId === obs_dataset_id);
    const sensor = platform?.sensors.find(
      ({ standardName, listedDepth }) =>
        standardName === parameter_standard_name && (listedDepth ?? 0) === (watch.alert.parameter_depth ?? 0),
    );
    if (!platform || !sensor) continue;

    const createdAt = Date.parse(watch.alert.created_at);
    // A new alert starts with the reading that was then the latest.
    const [first = createdAt] = reportTimes(platform, { start: createdAt - DAY, end: Infinity }, createdAt);
    const start = Math.max(watch.judgedAt === null ? first : watch.judgedAt + 1, now - LONGEST_CATCH_UP);
    for (const time of [...reportTimes(platform, { start, end: Infinity }, now)].reverse()) {
      const value = valueAt(platform, sensor, time);
      const isAbove = value > (max ?? Infinity);
      const side = isAbove
        ? 'above_max_threshold'
        : value < (min ?? -Infinity)
          ? 'below_min_threshold'
          : null;
      if (side !== null && side !== watch.side) {
        const subject = { obs_alert_id, obs_dataset_id, parameter_standard_name, parameter_name_vocabulary };
        events.unshift({ ...subject, alert: side, alert_time: formatUtc(time), acknowledged: false });
      }
      watch.side = side;
      watch.judgedAt = time;
    }
  }
}

interface Call extends World {
  userId: string;
  user: DemoUser;
  /** The number in the path. */
  id: number;
  body: unknown;
  query: URLSearchParams;
  nextId: () => number;
}

const DONE: Reply = { status: 204, type: 'application/json', body: '' };
const NOT_FOUND = json({ message: 'Not found' }, 404);
const NO_SUCH_USER = json({ message: 'No such user' }, 404);

const ROUTES: Record<string, (call: Call) => Reply> = {
  'GET user': ({ user }) => (user.profile ? json(user.profile) : NO_SUCH_USER),
  'POST user': ({ user, userId, body }) => {
    if (user.profile) return json({ message: 'The user already exists' }, 409);
    user.profile = { ...profileBodySchema.parse(body), user_id: userId, display_ads: true };
    return json(user.profile, 201);
  },
  'PUT user': ({ user: { profile }, body }) =>
    profile ? json(Object.assign(profile, profileBodySchema.parse(body))) : NO_SUCH_USER,

  'GET obs-dataset-favorites': ({ user }) => json(user.favorites),
  'POST obs-dataset-favorites': ({ user, body, now, nextId }) => {
    const favorite = {
      ...favoriteBodySchema.parse(body),
      obs_dataset_favorite_id: nextId(),
      created_at: formatUtc(now),
    };
    user.favorites.push(favorite);
    return json(favorite, 201);
  },
  'PUT obs-dataset-favorites/:id': ({ user, id, body }) => {
    const favorite = user.favorites.find((each) => each.obs_dataset_favorite_id === id);
    const change = favoriteBodySchema.pick({ nickname: true }).parse(body);
    return favorite ? json(Object.assign(favorite, change)) : NOT_FOUND;
  },
  'DELETE obs-dataset-favorites/:id': ({ user, id }) =>
    remove(user.favorites, (each) => each.obs_dataset_favorite_id === id),

  'GET obs-alerts': ({ user }) => json(user.watches.map(({ alert }) => alert)),
  'POST obs-alerts': ({ user, body, now, nextId }) => {
    const alert = { ...alertBodySchema.parse(body), obs_alert_id: nextId(), created_at: formatUtc(now) };
    user.watches.push({ alert, judgedAt: null, side: null });
    return json({ obs_alert_id: alert.obs_alert_id, name: alert.name }, 201);
  },
  'PUT obs-alerts/:id': ({ user, id, body }) => {
    const watch = user.watches.find(({ alert }) => alert.obs_alert_id === id);
    const change = alertBodySchema.pick({ name: true }).parse(body);
    return watch ? json(Object.assign(watch.alert, change)) : NOT_FOUND;
  },
  'DELETE obs-alerts/:id': ({ user, id }) => remove(user.watches, ({ alert }) => alert.obs_alert_id === id),

  'GET obs-alert-events': ({ user, query, now, fleet }) => {
    evaluateAlerts(user, { now, fleet });
    const isActiveOnly = query.get('alertStatus') === 'active';
    return json(user.events.filter(({ acknowledged }) => !(isActiveOnly && acknowledged)));
  },
  'PATCH obs-alert-event-acknowledgements': ({ user, body }) => {
    const keys = z.array(eventKeySchema).parse(body);
    for (const event of user.events)
      event.acknowledged ||= keys.some(
        (key) => key.obs_alert_id === event.obs_alert_id && key.alert_time === event.alert_time,
      );
    return DONE;
  },

  'GET announcements': ({ user, userId, query, now }) =>
    announcements(query, now, (id) => (user.acknowledgedAnnouncements.includes(id) ? [userId] : [])),
  'POST announcements/:id/acknowledge': ({ user, id }) => {
    user.acknowledgedAnnouncements = [...new Set([...user.acknowledgedAnnouncements, id])];
    return DONE;
  },
};

/** Undefined for a request that is not about accounts. */
export function answerAccount(request: DemoRequest, pool: DemoPool, users: DemoUsers): Reply | undefined {
  const { method, url, headers, now, fleet } = request;
  const path = url.pathname.replace('/api/v1/', '');
  const name = `${method} ${path.replace(/\d+/, ':id')}`;
  const route = ROUTES[name];
  if (!route) return undefined;
  if (name === 'GET announcements' && !headers.authorization)
    return announcements(url.searchParams, now, () => []);

  const userId = pool.userFor(headers.authorization, now)?.sub;
  if (userId === undefined) return json({ message: 'Unauthorized' }, 401);
  try {
    const reply = route({
      userId,
      user: users.get(userId),
      id: Number(/\d+/.exec(path)?.[0]),
      body: JSON.parse(request.body || 'null'),
      query: url.searchParams,
      now,
      fleet,
      nextId: () => users.nextId(),
    });
    users.save();
    return reply;
  } catch (error) {
    if (!(error instanceof z.ZodError || error instanceof SyntaxError)) throw error;
    return json({ message: 'Invalid request body' }, 400);
  }
}

function announcements(query: URLSearchParams, now: number, readersOf: (id: number) => string[]): Reply {
  return json(
    announcementsFor(Number(query.get('nestOrganizationId')), now).map((announcement) => ({
      ...announcement,
      acknowledgements: readersOf(announcement.announcement_id).map((userId) => ({ user_id: userId })),
    })),
  );
}

function remove<T>(list: T[], isIt: (each: T) => boolean): Reply {
  const index = list.findIndex(isIt);
  if (index === -1) return NOT_FOUND;
  list.splice(index, 1);
  return DONE;
}
