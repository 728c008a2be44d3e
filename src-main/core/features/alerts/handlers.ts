import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import { glanceAtFavorites } from './glance.ts';
import { takeNotices } from './notices.ts';

export function desktopHandlers(core: Core, host: Host): HandlersOf<'desktop'> {
  return {
    'desktop.settings': () => host.readDesktopSettings(),
    'desktop.update': async (changes) => {
      await host.updateDesktopSettings(changes);
      core.emit({ type: 'changed', what: 'desktop' });
    },
    'desktop.glance': ({ language }) => glanceAtFavorites(core, language),
    'desktop.takeNotices': ({ language }) => takeNotices(core, language),
  };
}
