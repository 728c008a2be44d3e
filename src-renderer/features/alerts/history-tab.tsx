import { Button } from '@fluentui/react-components';
import { HistoryRegular } from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { EmptyState } from '#renderer/ui/page/empty-state.tsx';
import { Loaded } from '#renderer/ui/page/loaded.tsx';
import { EventList } from './event-list.tsx';

const PAGE_SIZE = 5;

export function HistoryTab(): ReactElement {
  const common = useCommonStyles();
  const [count, setCount] = useState(PAGE_SIZE);
  const empty = (
    <EmptyState icon={<HistoryRegular />} title="No alert has gone off yet">
      Each time a reading crosses one of your thresholds, it is listed here.
    </EmptyState>
  );
  return (
    <Loaded query={useQuery(queryOf('alertEvents.history'))} empty={empty}>
      {(events) => (
        <>
          <div className={common.card}>
            <EventList label="Alert history" events={events.slice(0, count)} />
          </div>
          {events.length > PAGE_SIZE && (
            <div className={common.row}>
              <Button disabledFocusable={count >= events.length} onClick={() => setCount(count + PAGE_SIZE)}>
                Show more
              </Button>
              <span
                className={common.caption}
              >{`${Math.min(count, events.length)} of ${events.length}`}</span>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
