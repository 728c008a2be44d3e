import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { Fragment, type ReactElement } from 'react';
import type { SearchResult } from '#shared/contract/calls/search.ts';
import { useCall } from '#renderer/data/queries.ts';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { NearbyConditions } from '#renderer/ui/nearby/nearby-conditions.tsx';
import { PlaceLink } from '#renderer/ui/nearby/place-link.tsx';
import { Loaded } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { searchRoute, townOf } from './results.ts';

const useStyles = makeStyles({ section: { gap: '8px' } });

/**
 * Whoever looks up a town on the lakes most likely wants to know how the water is there. This tells of the first
 * town in the list, and links to its namesakes.
 */
export function TownConditions({ places }: { places: readonly SearchResult[] }): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [town, ...namesakes] = places
    .filter(({ name }) => name === places[0]?.name)
    .flatMap((each) => townOf(each) ?? []);
  const platforms = useCall('platforms.list', undefined, { enabled: town !== undefined });
  if (!town) return null;
  const title = `Conditions near ${town.name}`;
  const others = [...new Set(namesakes.map(({ name }) => name))].filter((name) => name !== town.name);
  return (
    <section aria-label={title} className={mergeClasses(common.stack, styles.section)}>
      <h2 className={common.heading}>{title}</h2>
      <Loaded query={platforms}>{(listed) => <NearbyConditions town={town} platforms={listed} />}</Loaded>
      <div>
        <PlaceLink position={town} />
      </div>
      {others.length > 0 && (
        <p className={common.caption}>
          Or did you mean{' '}
          {others.map((name, index) => (
            <Fragment key={name}>
              {index > 0 && ' or '}
              <InlineLink to={searchRoute(name)}>{name}</InlineLink>
            </Fragment>
          ))}
          ?
        </p>
      )}
    </section>
  );
}
