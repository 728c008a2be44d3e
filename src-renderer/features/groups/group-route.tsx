import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { Group } from '#shared/domain/groups.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useGroupRefresh, useGroups, type GroupRefresh } from '#renderer/data/groups.ts';
import { EmptyState, Loading } from '#renderer/ui/page/empty-state.tsx';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { NotLoaded } from './states.tsx';

export const GROUPS_CRUMB = { title: 'Groups', to: ROUTES.groups };

export interface LoadedGroup {
  group: Group;
  refresh: GroupRefresh;
}

/** Loads the group that the route names, and shows why when it cannot. */
export function GroupRoute({ children }: { children: (loaded: LoadedGroup) => ReactElement }): ReactElement {
  const groupId = Number(useParams().groupId);
  const refresh = useGroupRefresh(Number.isSafeInteger(groupId) ? groupId : null);
  const groups = useGroups();
  if (!groups) return <Loading />;
  const group = groups.find(({ id }) => id === groupId);
  if (group) return children({ group, refresh });
  if (refresh.isRefreshing) return <Loading />;
  return (
    <Page title="Group" trail={[GROUPS_CRUMB]}>
      {refresh.problem ? (
        <NotLoaded title="This group could not be loaded." refresh={refresh} />
      ) : (
        <EmptyState
          icon={<SearchRegular />}
          title="Group not found"
          actions={<LinkButton to={ROUTES.groups}>See all groups</LinkButton>}
        >
          The portal has no group at this address.
        </EmptyState>
      )}
    </Page>
  );
}
