import type { HandlersOf } from '#shared/contract/contract.ts';
import type { UsageReporter } from './usage-reporter.ts';

interface UsageContext {
  usage: UsageReporter;
}

export function usageHandlers({ usage }: UsageContext): HandlersOf<'usage'> {
  return {
    'usage.settings': () => usage.settings(),
    'usage.consent': (changes) => usage.consent(changes),
    'usage.visit': ({ path }) => usage.countVisit(path),
    'usage.crash': (crash) => usage.noteCrash(crash),
  };
}
