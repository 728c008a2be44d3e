import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { ChartNotes, NoData } from '#renderer/ui/chart/chart-notes.tsx';
import { FetchProblem, FetchProgress } from '#renderer/ui/page/fetch-state.tsx';
import { ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { usePlotted, type FigureSource } from './source.ts';

const useStyles = makeStyles({
  plot: { display: 'grid', minHeight: 'clamp(380px, 50vh, 1100px)', [MOBILE]: { minHeight: '380px' } },
  note: { flex: '1 1 280px' },
});

interface FigureFrameProps {
  read: UseQueryResult;
  source: FigureSource;
  /** What the figure is of. The frame adds what is left out of it, unevaluated or missing. */
  notes: readonly string[] | undefined;
  /** In place of the message about the date range. */
  empty?: ReactElement;
  /** Nothing while there is no data. */
  children: ReactNode;
}

/** The states that every view shares: what is held shows at once, while the rest is fetched. */
export function FigureFrame(props: FigureFrameProps): ReactElement {
  const { read, source, notes, empty = <NoData problem={source.fetching.problem} />, children } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [{ fetching }, plotted] = [source, usePlotted(source)];
  const absent = read.isFetching || fetching.isLoading ? <Loading /> : empty;
  return (
    <>
      <FetchProblem {...fetching} />
      <div className={styles.plot} aria-busy={read.isFetching || fetching.isLoading}>
        {read.error ? <ErrorState error={read.error} onRetry={read.refetch} /> : (children ?? absent)}
      </div>
      <div className={mergeClasses(common.row, common.caption)}>
        <ChartNotes
          className={styles.note}
          plotted={plotted}
          asked={source.asked}
          isLoading={fetching.isLoading}
          notes={notes}
        />
        {fetching.isLoading && <FetchProgress fraction={fetching.fraction} />}
      </div>
    </>
  );
}
