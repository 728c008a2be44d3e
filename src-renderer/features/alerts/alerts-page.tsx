import {
  makeStyles,
  mergeClasses,
  MessageBar,
  MessageBarBody,
  Tab,
  TabList,
} from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { useIsMobile } from '#renderer/ui/layout.ts';
import { Page } from '#renderer/ui/page.tsx';
import { AnnouncementsTab } from './announcements-tab.tsx';
import { HistoryTab } from './history-tab.tsx';
import { ManageTab } from './manage-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

const useStyles = makeStyles({ tabs: { flexWrap: 'wrap' }, panel: { maxWidth: '760px' } });

const SETTINGS = { hash: '#settings', title: 'Settings', feature: null, Content: SettingsTab } as const;
const TABS = [
  SETTINGS,
  { hash: '#manage', title: 'Manage', feature: 'alerts', Content: ManageTab },
  { hash: '#history', title: 'History', feature: 'alerts', Content: HistoryTab },
  { hash: '#announcements', title: 'Announcements', feature: 'notifications', Content: AnnouncementsTab },
] as const;

export function AlertsPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { features } = useAppInfo().label;
  const { problem } = useAccount();
  const [location, navigate] = [useLocation(), useNavigate()];
  const tabs = TABS.filter(({ feature }) => feature === null || features[feature]);
  const shown = tabs.find(({ hash }) => hash === location.hash.toLowerCase()) ?? SETTINGS;
  return (
    <Page title="Notifications">
      <TabList
        className={styles.tabs}
        size={useIsMobile() ? 'small' : 'medium'}
        selectedValue={shown.hash}
        onTabSelect={(_, { value }) => void navigate({ hash: String(value) })}
      >
        {tabs.map(({ hash, title }) => (
          <Tab key={hash} value={hash}>
            {title}
          </Tab>
        ))}
      </TabList>
      <div role="tabpanel" aria-label={shown.title} className={mergeClasses(common.stack, styles.panel)}>
        {problem && (
          <MessageBar intent="warning" layout="multiline">
            <MessageBarBody>{problem} What is shown here may be out of date.</MessageBarBody>
          </MessageBar>
        )}
        <shown.Content />
      </div>
    </Page>
  );
}
