import { MegaphoneRegular } from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { queryOf } from '#renderer/data/queries.ts';
import { EmptyState } from '#renderer/ui/page/empty-state.tsx';
import { Loaded } from '#renderer/ui/page/loaded.tsx';
import { AnnouncementCard } from './announcement-card.tsx';

export function AnnouncementsTab(): ReactElement {
  return (
    <Loaded
      query={useQuery(queryOf('announcements.list'))}
      empty={<EmptyState icon={<MegaphoneRegular />} title="No New Announcements" />}
    >
      {(announcements) => announcements.map((each) => <AnnouncementCard key={each.id} announcement={each} />)}
    </Loaded>
  );
}
