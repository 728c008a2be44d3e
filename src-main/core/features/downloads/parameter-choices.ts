import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import type { Core } from '#core/app/core.ts';
import { platformsOf } from './request.ts';

/** What a download can be narrowed to: each standard name that any of its platforms has, with all its depths. */
export function parameterChoices(
  { catalog }: Core,
  scope: CallInput<'downloads.parameters'>,
): CallOutput<'downloads.parameters'> {
  const series = platformsOf(catalog, scope).flatMap(({ platformKey }) => catalog.series(platformKey));
  const choices = new Map(
    series.map(({ name, standardName, title, group }) => [
      standardName ?? name,
      { name: standardName ?? name, title, group },
    ]),
  );
  return [...choices.values()];
}
