import type { Core } from '../core.ts';
import type { HandlersOf } from '../handlers.ts';
import type { Host } from '../host.ts';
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
