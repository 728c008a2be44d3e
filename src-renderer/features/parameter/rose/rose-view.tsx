import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { bearingSense } from '#shared/directions.ts';
import { plural } from '#shared/text.ts';
import { windSpeedFor } from '#shared/wind.ts';
import { usePlotFetch } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { formatRange } from '#renderer/ui/chart/time-ticks.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { Segmented } from '#renderer/ui/segmented.tsx';
import { DepthToolbar } from '../depth-toolbar.tsx';
import type { Sheet } from '../figure/drawing.ts';
import { FigureFrame } from '../figure/figure-frame.tsx';
import { Figure } from '../figure/figure.tsx';
import { usePicture } from '../figure/use-picture.tsx';
import type { ViewProps } from '../page-state.ts';
import { useAnalysis } from '../use-analysis.ts';
import { RoseFigure } from './rose-figure.tsx';
import { RoseTable } from './rose-table.tsx';
import { describeRose, totalOf } from './rose-text.ts';

const useStyles = makeStyles({
  bar: { '& > :last-child': { marginLeft: 'auto' } },
  both: { position: 'relative', minWidth: 0 },
});

export function RoseView(props: ViewProps): ReactElement {
  const [styles, common, units] = [useStyles(), useCommonStyles(), useUnitSystem()];
  const [mode, setMode] = useState<'rose' | 'table'>('rose');
  const { platform, series } = props.subject;
  const [{ datasetId }, { period }] = [platform, props.state];
  const sources = [series, windSpeedFor(series, platform.series) ?? []].flat();
  const fetching = usePlotFetch({ series: sources.map(({ name }) => ({ datasetId, name })), period });
  const read = useAnalysis('analysis.windRose', { datasetId, name: series.name, period, units });

  const rose = read.data;
  const notes = rose && [`${formatRange(rose.range, 'local')}.`, describeRose(rose, bearingSense(series.standardName) ?? 'from')];
  const draw = rose && totalOf(rose) > 0 && ((sheet: Sheet) => <RoseFigure rose={rose} {...sheet} />);
  usePicture(props, draw && notes ? { title: 'Wind rose', notes, draw } : null);

  return (
    <>
      <div className={mergeClasses(common.row, styles.bar)}>
        <DepthToolbar subject={props.subject} />
        <Segmented label="Show as" options={{ rose: 'Rose', table: 'Table' }} value={mode} onChange={setMode} />
      </div>
      <FigureFrame read={read} fetching={fetching} notes={notes}>
        {draw ? (
          <div className={styles.both}>
            {mode === 'rose' && <Figure description={`Wind rose of ${plural(totalOf(rose), 'reading')}`} draw={draw} />}
            <RoseTable rose={rose} isShown={mode === 'table'} />
          </div>
        ) : null}
      </FigureFrame>
    </>
  );
}
