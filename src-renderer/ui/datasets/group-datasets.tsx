import { DatabaseRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { EmptyState } from '../page/states.tsx';
import { DatasetResults } from './dataset-results.tsx';

const PAGE_SIZE = 99;

export function GroupDatasets({ groupName }: { groupName: string }): ReactElement {
  const [page, setPage] = useState(1);
  return (
    <DatasetResults
      key={groupName}
      query={{ search: '', filters: [], organization: groupName, page, pageSize: PAGE_SIZE }}
      empty={
        <EmptyState
          icon={<DatabaseRegular />}
          title="No datasets associated with this group could be found."
        />
      }
      onPage={setPage}
    />
  );
}
