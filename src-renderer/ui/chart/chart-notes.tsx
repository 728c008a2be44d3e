import { mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { describeQuality } from '#shared/plot-notes.ts';
import type { Plotted } from '#shared/plot.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { useStable, useStatistics } from './use-plot.ts';

interface ChartNotesProps {
  /** Null until the dates are known. */
  plotted: Plotted | null;
  /** While more is on its way, what the library lacks is no news. */
  isLoading: boolean;
  /** The chart's own sentences, which come first. */
  notes?: readonly string[] | undefined;
  className?: string;
}

/** Under every chart and figure: what it leaves out, what nobody has evaluated, and what it lacks. */
export function ChartNotes({ isLoading, notes = [], className, ...props }: ChartNotesProps): ReactElement {
  const common = useCommonStyles();
  const plotted = useStable(props.plotted);
  const { statistics } = useStatistics(plotted);
  const quality = statistics && plotted ? describeQuality(statistics, plotted.hidden) : [];
  return (
    <p role="note" aria-label="About these values" className={mergeClasses(common.caption, className)}>
      {[...notes, ...quality].join(' ')}
    </p>
  );
}
