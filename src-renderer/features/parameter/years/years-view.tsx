import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { CalendarRegular } from '@fluentui/react-icons';
import { useMemo, useState, type ReactElement } from 'react';
import { LEAST_HOURS_IN_DAY, type Years } from '#shared/contract/calls/analysis.ts';
import { formatValue } from '#shared/domain/format-reading.ts';
import type { Series } from '#shared/domain/model.ts';
import { plural } from '#shared/text/text.ts';
import { converter, type UnitSystem } from '#shared/units/systems.ts';
import { useRecordFetch } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { formatDate } from '#renderer/ui/chart/time-ticks.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { placedTitle } from '#renderer/ui/platform/series-lists.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { DepthToolbar } from '../depth-toolbar.tsx';
import { ColumnCursor } from '../figure/column-cursor.tsx';
import { FigureFrame } from '../figure/figure-frame.tsx';
import { Figure, type Drawing, type Sheet } from '../figure/figure.tsx';
import { usePicture } from '../figure/use-picture.tsx';
import { AllFailed, describeOtherDepth } from '../left-out.tsx';
import type { ViewProps } from '../page-state.ts';
import { useAnalysis } from '../use-analysis.ts';
import { ViewBar } from '../view-bar.tsx';
import { yearsBox, YearsFigure } from './years-figure.tsx';

/** Wider than any record. A call cannot carry an infinite time. */
const WHOLE_RECORD = { start: Date.UTC(1800, 0), end: Date.UTC(3000, 0) };

const useStyles = makeStyles({
  both: { display: 'grid', gridTemplateRows: '1fr auto', gap: '8px' },
  readout: {
    margin: 0,
    fontSize: '13px',
    fontVariantNumeric: 'tabular-nums',
    [MOBILE]: { minHeight: '60px' },
  },
});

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
  const notes = record ? [...(years ? [describeYears(years)] : []), ...describeLeftOut(record)] : undefined;
  const title = `${placedTitle(series, units)} in ${years?.year ?? ''} and earlier years`;
  usePicture(props, source, draw && notes ? { title, notes, draw } : null);

  return (
    <>
      <ViewBar subject={props.subject}>
        {years && (
          <label className={mergeClasses(common.row, common.caption)}>
            Year
            <Choice
              value={years.years.find((year) => year === props.state.year) ?? years.year}
              options={years.years.toReversed().map((year) => [year, year])}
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

interface DayByDayProps {
  years: Years;
  series: Series;
  title: string;
  draw: Drawing;
}

function DayByDay({ years, series, title, draw }: DayByDayProps): ReactElement {
  const [styles, units] = [useStyles(), useUnitSystem()];
  const [chosen, setChosen] = useState<number | null>(null);
  const day = chosen ?? years.means.findLastIndex((mean) => !Number.isNaN(mean));
  const text = describeDay(years, day, series, units);
  return (
    <div className={styles.both}>
      <Figure description={`Daily means of ${title}`} draw={draw}>
        {(size) => (
          <ColumnCursor
            label="Day"
            box={yearsBox(size)}
            count={years.means.length}
            index={day}
            text={text}
            onMove={setChosen}
          />
        )}
      </Figure>
      <p className={styles.readout}>{text}</p>
    </div>
  );
}

function describeYears({ year, years }: Years): string {
  const earlier = years.filter((each) => each < year);
  const span = [...new Set([earlier[0], earlier.at(-1)])].join(' to ');
  return earlier.length > 0
    ? `Means of UTC days in ${year}, against ${plural(earlier.length, 'earlier year')} (${span}).`
    : `Means of UTC days in ${year}. There is no earlier year to compare.`;
}

function describeLeftOut({ shortDays, otherDepth }: Years): string[] {
  const short = `Left out: ${plural(shortDays, 'day')} with values in fewer than ${LEAST_HOURS_IN_DAY} hours.`;
  return [...(shortDays > 0 ? [short] : []), ...describeOtherDepth(otherDepth)];
}

function describeDay(years: Years, day: number, series: Series, units: UnitSystem): string {
  const valueIn = (column: 'means' | 'low' | 'median' | 'high'): string => {
    const value = years[column][day] ?? NaN;
    return Number.isNaN(value) ? 'no data' : formatValue(series, value, units);
  };
  const count = years.counts[day] ?? 0;
  const own = `${formatDate(Date.UTC(years.year, 0, day + 1), 'utc')}: ${valueIn('means')}.`;
  return count === 0
    ? `${own} No earlier year has this date.`
    : `${own} Median of ${plural(count, 'earlier year')} ${valueIn('median')}; 10th to 90th percentile ${valueIn('low')} to ${valueIn('high')}.`;
}
