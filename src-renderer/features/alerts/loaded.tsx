import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';

interface LoadedProps<T> {
  query: UseQueryResult<T[]>;
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** A list, or why there is none to show. */
export function Loaded<T>({ query, empty, children }: LoadedProps<T>): ReactNode {
  if (query.data) return query.data.length === 0 ? empty : children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
}
