import { SearchRegular } from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { toFailure } from '#shared/errors.ts';
import type { PlatformDetail } from '#shared/model.ts';
import { ROUTES } from '#shared/routes.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';
import { EmptyLibrary } from './empty-library.tsx';
import { EmptyState, Loading } from './empty-state.tsx';
import { ErrorState } from './error-state.tsx';
import { LinkButton } from './link-button.tsx';

export const CONSOLE_CRUMB = { title: 'Observing Platforms', to: ROUTES.console };

/** Loads the platform that the route names, and shows why when it cannot. */
export function PlatformRoute({
  children,
}: {
  children: (platform: PlatformDetail) => ReactElement;
}): ReactElement {
  const datasetId = Number(useParams().datasetId);
  const isValid = Number.isSafeInteger(datasetId);
  const { data, error, refetch } = useQuery({ ...queryOf('platforms.get', { datasetId }), enabled: isValid });
  const { syncedAt } = useSyncStatus();

  if (data) return children(data);
  if (isValid && !error) return <Loading />;
  if (error && toFailure(error).code !== 'not-found') return <ErrorState error={error} onRetry={refetch} />;
  if (isValid && syncedAt === null) return <EmptyLibrary />;
  return (
    <EmptyState
      icon={<SearchRegular />}
      title="Platform not found"
      actions={<LinkButton to={ROUTES.console}>Open the console</LinkButton>}
    >
      The console lists every platform, with its ID.
    </EmptyState>
  );
}
