import type { ReactElement } from 'react';
import { TEMPERATURE_OF } from '#shared/domain/preferred-units.ts';
import { useAccount } from '#renderer/data/account.ts';
import { usePreferences, useUnitSystem, useUpdatePreferences } from '#renderer/data/preferences.ts';
import { Segmented, ThemeChoice, UnitChoice } from '#renderer/ui/controls/segmented.tsx';
import { Setting } from '#renderer/ui/controls/setting.tsx';
import { formatLocalTime, useNow } from '#renderer/ui/hooks/local-time.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { ParameterList } from './parameter-list.tsx';
import { UsagePanel } from './usage-panel.tsx';
import { ZoneChoice } from './zone-choice.tsx';

export function PreferencesPage(): ReactElement {
  const keeping =
    useAccount().kind === 'portal'
      ? 'Units and pins are saved to your account, the time zone and theme on this computer.'
      : 'Kept on this computer.';
  return (
    <Page title="Preferences" subtitle={`Changes apply at once. ${keeping}`}>
      <PanelPairs>
        <Panel title="Units">
          <Setting title="Unit system" hint="Meters or feet. Wind is in knots in both.">
            <UnitChoice />
          </Setting>
          <Setting title="Temperature" hint="Choosing a unit system resets this.">
            <TemperatureChoice />
          </Setting>
        </Panel>
        <Panel title="Display">
          <Setting title="Time zone" hint={`It is now ${formatLocalTime(useNow())}.`}>
            <ZoneChoice />
          </Setting>
          <Setting title="Theme" hint="System follows this computer.">
            <ThemeChoice />
          </Setting>
        </Panel>
      </PanelPairs>
      <UsagePanel />
      <Panel title="Parameters">
        <ParameterList />
      </Panel>
    </Page>
  );
}

function TemperatureChoice(): ReactElement {
  const [{ temperature }, system, update] = [usePreferences(), useUnitSystem(), useUpdatePreferences()];
  return (
    <Segmented
      label="Temperature"
      options={{ celsius: 'Celsius', fahrenheit: 'Fahrenheit' }}
      value={temperature ?? TEMPERATURE_OF[system]}
      onChange={(chosen) => update({ temperature: chosen })}
    />
  );
}
