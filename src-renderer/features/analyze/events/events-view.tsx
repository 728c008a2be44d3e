import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { describeInput, type InputFacts } from '#shared/domain/analysis/answer.ts';
import { formatHours, type EventsResult, type FoundEvent } from '#shared/domain/analysis/events.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, formatUtc, formatUtcDay } from '#shared/time/time.ts';
import { FixedUnitSystem } from '#renderer/data/preferences.ts';
import { seriesColor } from '#renderer/ui/chart/palette.ts';
import { TimeChart } from '#renderer/ui/chart/time-chart.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import type { AnalysisView, ResultProps } from '../frame/view.ts';
import { CoverageTable } from './coverage-table.tsx';
import { EventFields } from './event-fields.tsx';
import { EventTable } from './event-table.tsx';

/** How much is shown before and after an event. */
const MARGIN = 2 * DAY;

export const eventsView: AnalysisView = {
  Fields: EventFields,
  Result: EventCards,
  startingOptions: { top: ['10'] },
};

function EventCards({ answer }: ResultProps): ReactElement {
  const [common, [query, updateQuery]] = [useCommonStyles(), useUrlState()];
  const [result, { inputs }] = [answer.result as EventsResult, answer];
  const openTime = Date.parse(query.get('event') ?? '');
  const open = result.events.find(({ peakTime }) => peakTime === openTime);
  // The chart opens in UTC, as the table is.
  const toggle = (event: FoundEvent): void =>
    updateQuery({ event: event === open ? null : formatUtc(event.peakTime), zone: 'utc', zoom: null });
  return (
    <>
      {result.events.length > 0 && (
        <Panel title={`${plural(result.events.length, 'event')}, ${formatHours(result.hours)} hours in all`}>
          <EventTable {...{ result, inputs, open }} onOpen={toggle} />
          <p className={common.caption}>Times are UTC. Choose a row to see the days around it.</p>
        </Panel>
      )}
      {open && <AroundEvent key={open.peakTime} event={open} inputs={inputs} />}
      <Panel title="Coverage">
        <p className={common.caption}>
          The percent of each month that has values. No event can be found in the rest.
        </p>
        <CoverageTable coverage={result.coverage} />
      </Panel>
    </>
  );
}

function AroundEvent({ event, inputs }: { event: FoundEvent; inputs: readonly InputFacts[] }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const series = useMemo(
    () =>
      [...new Map(inputs.map((input) => [input.name, input])).values()].map((input, index) => ({
        platformKey: input.platformKey,
        name: input.name,
        label: describeInput(input),
        color: seriesColor(index),
        fixedUnit: input.unit,
      })),
    [inputs],
  );
  const period = useMemo(
    () => ({ from: formatUtcDay(event.from - MARGIN), to: formatUtcDay(event.to + MARGIN) }),
    [event],
  );
  const title = `Around ${formatUtcDay(event.peakTime)}`;
  return (
    <div ref={frame}>
      <Panel title={title}>
        <FixedUnitSystem value="metric">
          <TimeChart isStacked {...{ title, series, period }} />
        </FixedUnitSystem>
      </Panel>
    </div>
  );
}
