import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Host } from '#core/base/host.ts';
import type { AlertContext } from './context.ts';
import { glanceAtFavorites } from './glance.ts';
import { takeNotices } from './notices.ts';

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
