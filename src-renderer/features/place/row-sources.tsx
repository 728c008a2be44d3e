import type { ReactElement } from 'react';
import { PLACE_ROWS, type Outlook, type PlaceRow } from '#shared/domain/place.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { formatAge } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';
import { useRowLooks, type RowLook } from './rows.ts';
import { describeMiss, explainUnmeasured, MODELS, NO_FORECAST, whereIs } from './wording.ts';

const QUALITIES = {
  good: '',
  unchecked: ' Nobody has checked some of its values.',
  suspect: ' Some of its values are flagged as suspect.',
};

/** What each row of the strip rests on, or why it is empty. */
export function RowSources({ rows }: Pick<Outlook, 'rows'>): ReactElement {
  const looks = useRowLooks();
  const facts = PLACE_ROWS.map((name) => [looks[name].title, <Sources key={name} row={rows[name]} look={looks[name]} />] as const);
  return (
    <Panel title="What this rests on">
      <FactList facts={Object.fromEntries(facts)} />
    </Panel>
  );
}

function Sources({ row, look }: { row: PlaceRow; look: RowLook }): ReactElement {
  const { measured, whyUnmeasured, forecast, whyNoForecast } = row;
  const [system, now, { isSimulated }] = [useUnitSystem(), useNow(), useAppInfo()];
  return (
    <>
      <div>
        {measured && (
          <>
            Measured at{' '}
            <InlineLink to={platformRoute(measured.station.platformKey)}>{measured.station.name}</InlineLink>,{' '}
            {whereIs(measured.station, system)}: {look.describe(measured.latest.value, measured.latest.direction)},{' '}
            {formatAge(measured.latest.time, now)}.{QUALITIES[measured.quality]}
            {measured.failure && measured.failure !== 'offline' && ' Its other hours could not all be fetched.'}
          </>
        )}
        {whyUnmeasured && explainUnmeasured(whyUnmeasured, system)}
      </div>
      <div>
        {forecast &&
          `Forecast from ${MODELS[forecast.source]}${isSimulated ? ' (simulated)' : ''}, fetched ${formatAge(forecast.fetchedAt, now)}. `}
        {whyNoForecast &&
          `${NO_FORECAST[whyNoForecast]}${whyNoForecast === 'loading' ? '' : forecast ? ' for the other hours.' : '.'} `}
        {describeMiss(row, look)}
      </div>
    </>
  );
}
