import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Environment } from '#core/base/environment.ts';
import type { Release } from '#core/base/file-lock.ts';
import type { Host } from '#core/base/host.ts';
import { reserveForInstall } from '#core/base/update-hold.ts';

type UpdateContext = Pick<Environment, 'lockFolder'>;

export function updateHandlers(context: UpdateContext, host: Host): HandlersOf<'updates'> {
  let release: Release | null = null;
  return {
    'updates.status': () => host.controlUpdates('status'),
    'updates.check': () => host.controlUpdates('check'),
    'updates.install': () => host.controlUpdates('install'),
    'updates.reserve': () => (release ??= reserveForInstall(context)) !== null,
    'updates.release': () => {
      release?.();
      release = null;
    },
  };
}
