import type { ReactElement } from 'react';
import { ThemeChoice, UnitChoice } from '#renderer/ui/choices.tsx';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { Page } from '#renderer/ui/page.tsx';
import { Panel } from '#renderer/ui/panel.tsx';

export function PreferencesPage(): ReactElement {
  const common = useCommonStyles();
  return (
    <Page title="Preferences" subtitle={<p className={common.caption}>Kept on this computer.</p>}>
      <Panel title="Units">
        <UnitChoice />
        <p className={common.caption}>
          Metric shows °C and meters; imperial shows °F and feet. Wind is in knots in both.
        </p>
      </Panel>
      <Panel title="Theme">
        <ThemeChoice />
        <p className={common.caption}>System follows this computer between light and dark.</p>
      </Panel>
    </Page>
  );
}
