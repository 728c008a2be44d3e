import { mergeClasses } from '@fluentui/react-components';
import { CalendarRegular } from '@fluentui/react-icons';
import { useMemo, type ReactElement } from 'react';
import {
  describeYears,
  WHOLE_RECORD,
  yearNoun,
  yearTitle,
  describeDaysLeftOut,
} from '#shared/charts/years-text.ts';
import type { Years } from '#shared/contract/calls/analysis.ts';
import { LEAST_HOURS_IN_DAY } from '#shared/domain/analysis/full-day.ts';
import { humanize } from '#shared/text/text.ts';
import { converter } from '#shared/units/systems.ts';
import { useRecordFetch } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { DayByDay } from '#renderer/ui/figure/day-by-day.tsx';
import type { Sheet } from '#renderer/ui/figure/figure.tsx';
import { YearsFigure } from '#renderer/ui/figure/years-figure.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { placedTitle } from '#renderer/ui/platform/series-lists.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { DepthToolbar } from '../depth-toolbar.tsx';
import { AllFailed } from '../all-failed.tsx';
import { FigureFrame } from '../figure/figure-frame.tsx';
import { usePicture } from '../figure/use-picture.ts';
import type { ViewProps } from '../page-state.ts';
import { useAnalysis } from '../use-analysis.ts';
import { ViewBar } from '../view-bar.tsx';

export function YearsView(props: ViewProps): ReactElement {
  const [common, units] = [useCommonStyles(), useUnitSystem()];
  const [, updateQuery] = useUrlState();
  const { platform, series } = props.subject;
  const ref = { platformKey: platform.platformKey, name: series.name };
  const fetching = useRecordFetch(ref);
  const read = useAnalysis('analysis.years', { ...ref, year: props.state.year });

  const record = read.data;
  const years = record && record.years.length > 0 ? record : null;
  // Unless the user chose the year, a later one may be just what is missing.
  const asked =
    record && record.year === props.state.year ? { ...WHOLE_RECORD, end: record.range.end } : WHOLE_RECORD;
  const source = { series: [ref], range: record === null ? asked : record?.range, asked, fetching };
  const draw = useMemo(() => {
    const { canonical, [units]: unit } = series.units;
    const convert = converter(canonical.id, unit.id);
    return (
      years &&
      ((sheet: Sheet) => <YearsFigure years={years} convert={convert} unit={unit.symbol} {...sheet} />)
    );
  }, [years, series, units]);
  // It is too soon to say that there is no earlier year.
  const awaitsEarlier = years?.years.length === 1 && fetching.isLoading;
  const notes = record
    ? [...(years && !awaitsEarlier ? [describeYears(years, series)] : []), ...describeDaysLeftOut(record)]
    : undefined;
  const title = `${placedTitle(series, units)} in ${years ? `${yearTitle(years, years.year)} and earlier ${yearNoun(years)}s` : 'each year'}`;
  usePicture(
    props,
    source,
    years && { view: 'years', year: years.year === props.state.year ? years.year : undefined },
  );

  return (
    <>
      <ViewBar subject={props.subject}>
        {years && (
          <label className={mergeClasses(common.row, common.caption)}>
            {humanize(yearNoun(years))}
            <Choice
              value={years.years.find((year) => year === props.state.year) ?? years.year}
              options={years.years.toReversed().map((year) => [year, yearTitle(years, year)])}
              onChange={(value) => updateQuery({ year: value })}
            />
          </label>
        )}
      </ViewBar>
      <DepthToolbar subject={props.subject} />
      <FigureFrame
        read={read}
        source={source}
        notes={notes}
        empty={<NoDays record={record} isWhole={fetching.isWhole} />}
      >
        {years && draw && <DayByDay key={years.year} {...{ years, series, title, draw }} />}
      </FigureFrame>
    </>
  );
}

function NoDays({ record, isWhole }: { record: Years | null | undefined; isWhole: boolean }): ReactElement {
  if (record?.shortDays === 0 && record.failed > 0) return <AllFailed />;
  return record ? (
    <EmptyState icon={<CalendarRegular />} title="No day has enough hours for a daily mean.">
      A day needs values in {LEAST_HOURS_IN_DAY} of its hours. Over time shows the values themselves.
    </EmptyState>
  ) : (
    <EmptyState icon={<CalendarRegular />} title="There is no record of this parameter.">
      {!isWhole && 'The library holds none of it, and the archive could not be asked.'}
    </EmptyState>
  );
}
