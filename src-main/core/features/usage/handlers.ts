import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';

export function usageHandlers({ usage }: Core): HandlersOf<'usage'> {
  return {
    'usage.settings': () => usage.settings(),
    'usage.consent': (changes) => usage.consent(changes),
    'usage.visit': ({ path }) => usage.countVisit(path),
    'usage.crash': (crash) => usage.noteCrash(crash),
  };
}
