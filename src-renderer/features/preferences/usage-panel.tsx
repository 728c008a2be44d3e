import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useAction, useCall } from '#renderer/data/queries.ts';
import { SwitchSetting } from '#renderer/ui/controls/setting.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  summary: { cursor: 'pointer', color: tokens.colorBrandForegroundLink },
  report: {
    margin: '8px 0 0',
    padding: '10px 12px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: '12px',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
});

export function UsagePanel(): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { isSimulated } = useAppInfo();
  const { data: usage } = useCall('usage.settings');
  const consent = useAction('usage.consent', 'Your choice could not be saved.');
  if (!usage) return null;
  return (
    <Panel title="Help improve Seiche">
      <p className={common.caption}>
        What you switch on here goes to{' '}
        {isSimulated ? 'a simulated receiver on this computer' : usage.recipient}. A report never holds your
        name, email, searches or files, or anything else that you typed.
      </p>
      <SwitchSetting
        title="Send usage events"
        hint="How often each screen is opened and each tool is used."
        isOn={usage.events}
        onChange={(events) => consent({ events })}
      />
      <SwitchSetting
        title="Send crash reports"
        hint="The kind of error, and where in Seiche's code it happened."
        isOn={usage.crashes}
        onChange={(crashes) => consent({ crashes })}
      />
      {usage.lastSent && (
        <details>
          <summary className={styles.summary}>See the last report sent</summary>
          <pre className={styles.report}>{JSON.stringify(usage.lastSent)}</pre>
        </details>
      )}
    </Panel>
  );
}
