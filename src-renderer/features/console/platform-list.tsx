import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { StarRegular } from '@fluentui/react-icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { PlatformSummary } from '#shared/model.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { EmptyLibrary } from '#renderer/ui/empty-library.tsx';
import { EmptyState, Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { PlatformTable } from './platform-table.tsx';
import type { Ticks } from './tick-box.tsx';

const useStyles = makeStyles({ card: { flex: 1, minHeight: 0, overflow: 'hidden' } });

interface PlatformListProps {
  all: UseQueryResult<PlatformSummary[]>;
  shown: readonly PlatformSummary[];
  /** For when the library has platforms but none is shown. */
  whenNone: ReactElement;
  ticks?: Ticks | undefined;
}

/** The table, or the reason that there is none. */
export function PlatformList({
  all: { data, error, refetch },
  shown,
  whenNone,
  ticks,
}: PlatformListProps): ReactElement {
  const content = (): ReactElement => {
    if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
    if (data.length === 0) return <EmptyLibrary />;
    return shown.length === 0 ? whenNone : <PlatformTable platforms={shown} ticks={ticks} />;
  };
  return <div className={mergeClasses(useCommonStyles().card, useStyles().card)}>{content()}</div>;
}

export function NoFavorites(): ReactElement {
  return (
    <EmptyState icon={<StarRegular />} title="You have no favorite platforms.">
      Star a platform on the map or in the console. Seiche then keeps its data up to date, ready for when you
      are offline.
    </EmptyState>
  );
}
