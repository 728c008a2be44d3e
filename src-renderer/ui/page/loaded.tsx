import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loading } from './empty-state.tsx';
import { ErrorState } from './error-state.tsx';

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  /** In place of a list with nothing in it. */
  empty?: ReactNode;
  children: (data: T) => ReactNode;
}

/** A query's answer, or why there is none to show. An answer outlasts a later failure. */
export function Loaded<T>({ query: { data, error, refetch }, empty, children }: LoadedProps<T>): ReactNode {
  if (data === undefined) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  return empty !== undefined && Array.isArray(data) && data.length === 0 ? empty : children(data);
}
