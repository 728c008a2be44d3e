import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import type { Release } from '#core/base/file-lock.ts';
import { reserveForInstall } from '#core/base/update-hold.ts';

export function updateHandlers(core: Core, host: Host): HandlersOf<'updates'> {
  let release: Release | null = null;
  return {
    'updates.status': () => host.controlUpdates('status'),
    'updates.check': () => host.controlUpdates('check'),
    'updates.install': () => host.controlUpdates('install'),
    'updates.reserve': () => (release ??= reserveForInstall(core)) !== null,
    'updates.release': () => {
      release?.();
      release = null;
    },
  };
}
