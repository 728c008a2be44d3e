import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { Tabs } from '#renderer/ui/controls/tabs.tsx';
import { AnnouncementsTab } from './announcements-tab.tsx';
import { HistoryTab } from './history-tab.tsx';
import { ManageTab } from './manage-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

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
