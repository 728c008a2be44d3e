import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { SearchResult } from '#shared/contract/calls/search.ts';
import { useCall } from '#renderer/data/queries.ts';
import { NearbyConditions } from '#renderer/ui/nearby/nearby-conditions.tsx';
import { closestToPlatforms, neighborsOf } from '#renderer/ui/nearby/nearest-readings.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { townOf } from './results.ts';

const useStyles = makeStyles({ section: { gap: '8px' } });

/** Whoever looks up a town on the lakes most likely wants to know how the water is there. */
export function TownConditions({ results }: { results: readonly SearchResult[] }): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const towns = results.filter(({ name }) => name === results[0]?.name).flatMap((each) => townOf(each) ?? []);
  const { data: platforms = [] } = useCall('platforms.list', undefined, { enabled: towns.length > 0 });
  const town = closestToPlatforms(towns, platforms);
  if (!town) return null;
  const title = `Conditions near ${town.name}`;
  return (
    <section aria-label={title} className={mergeClasses(common.stack, styles.section)}>
      <h2 className={common.heading}>{title}</h2>
      <NearbyConditions neighbors={neighborsOf(town, platforms)} />
    </section>
  );
}
