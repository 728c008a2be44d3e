import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { HistoryRegular, MegaphoneRegular } from '@fluentui/react-icons';
import { MAX_EVENTS } from '#shared/domain/account/alerts.ts';
import { formatCount } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCall } from '#renderer/data/queries.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Tabs } from '#renderer/ui/controls/tabs.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState, Loaded } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { AnnouncementCard } from './announcement-card.tsx';
import { EventList } from './event-list.tsx';
import { ManageTab } from './manage-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

const PAGE_SIZE = 5;

const useStyles = makeStyles({ panel: { maxWidth: '760px' } });

const SETTINGS = { title: 'Settings', feature: null, Content: SettingsTab } as const;
const TABS = [
  SETTINGS,
  { title: 'Manage', feature: 'alerts', Content: ManageTab },
  { title: 'History', feature: 'alerts', Content: HistoryTab },
  { title: 'Announcements', feature: 'notifications', Content: AnnouncementsTab },
] as const;

const hashOf = (title: string): string => `#${title.toLowerCase()}`;

export function AlertsPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { features } = useAppInfo().label;
  const { problem } = useAccount();
  const [location, navigate] = [useLocation(), useNavigate()];
  const tabs = TABS.filter(({ feature }) => feature === null || features[feature]);
  const shown = tabs.find(({ title }) => hashOf(title) === location.hash.toLowerCase()) ?? SETTINGS;
  return (
    <Page title="Notifications">
      <Tabs
        titles={tabs.map(({ title }) => title)}
        value={shown.title}
        onChange={(title) => void navigate({ hash: hashOf(title) })}
      />
      <div role="tabpanel" aria-label={shown.title} className={mergeClasses(common.stack, styles.panel)}>
        {problem && <Note intent="warning">{problem} What is shown here may be out of date.</Note>}
        <shown.Content />
      </div>
    </Page>
  );
}

function AnnouncementsTab(): ReactElement {
  return (
    <Loaded
      query={useCall('announcements.list')}
      empty={<EmptyState icon={<MegaphoneRegular />} title="No New Announcements" />}
    >
      {(announcements) => announcements.map((each) => <AnnouncementCard key={each.id} announcement={each} />)}
    </Loaded>
  );
}

function HistoryTab(): ReactElement {
  const common = useCommonStyles();
  const [count, setCount] = useState(PAGE_SIZE);
  const empty = (
    <EmptyState icon={<HistoryRegular />} title="No alert has gone off yet">
      Each time a reading crosses one of your thresholds, it is listed here.
    </EmptyState>
  );
  return (
    <Loaded query={useCall('alertEvents.history')} empty={empty}>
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
              {events.length >= MAX_EVENTS && (
                <span className={common.caption}>
                  The newest {formatCount(MAX_EVENTS)} are kept, and each alert’s latest.
                </span>
              )}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
