import { DataLineRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Fetching } from '#renderer/data/observations.ts';
import { EmptyState } from '../page/states.tsx';

/** After a failed fetch the range may well have data, so choosing another is no advice to give. */
export function NoData({ problem }: Pick<Fetching, 'problem'>): ReactElement {
  return (
    <EmptyState icon={<DataLineRegular />} title="No data available for selected date range.">
      {problem === null
        ? 'Try selecting a different date range.'
        : 'The library holds none, and it could not be fetched.'}
    </EmptyState>
  );
}
