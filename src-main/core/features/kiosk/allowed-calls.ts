import type { CallName } from '#shared/contract/contract.ts';

/** All that a locked kiosk answers. None saves a file, opens a dialog, signs in or changes a setting. */
export const VISITOR_CALLS: ReadonlySet<CallName> = new Set<CallName>([
  'app.info',
  'sync.status',
  'account.get',
  'preferences.get',
  'favorites.list',
  'platforms.list',
  'platforms.get',
  'observations.read',
  'observations.fetch',
  'plot.read',
  'plot.fetch',
  'forecast.frame',
  // Dropped unless staff opted in beforehand.
  'usage.crash',
  // The updater asks, so as never to install during a download.
  'updates.reserve',
  'updates.release',
  'kiosk.state',
  'kiosk.unlock',
  'kiosk.lock',
  'kiosk.heartbeat',
]);

/** What the PIN adds. The rest of the app, sign-in included, is for when the kiosk has been exited. */
export const STAFF_CALLS: ReadonlySet<CallName> = new Set<CallName>([
  'kiosk.save',
  'kiosk.setPin',
  'kiosk.export',
  'kiosk.import',
  'kiosk.exit',
]);
