import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { useSourceOf } from '#renderer/data/app-info.ts';
import { useCall } from '#renderer/data/queries.ts';
import { Chips } from '../controls/chips.tsx';
import { DayFields, type Days } from '../controls/day-fields.tsx';
import { useNow } from '../hooks/local-time.ts';
import { useCommonStyles } from '../style/common-styles.ts';
import { spanStarts } from './request-choices.ts';

const useStyles = makeStyles({ root: { gap: '8px' } });

interface SpanFieldsProps {
  days: Days;
  /** Set when the download has exactly one platform. */
  platformKey: PlatformKey | undefined;
  onChange: (days: Days) => void;
}

/** A download's days, typed or taken from the usual spans. */
export function SpanFields({ days, platformKey, onChange }: SpanFieldsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const starts = spanStarts(useNow());
  // The date fields keep their own text, so they are made anew when a span is chosen.
  const [edition, setEdition] = useState(0);
  const choose = (title: string): void => {
    onChange({ from: starts.get(title) ?? null, to: null });
    setEdition(edition + 1);
  };
  const titles = [...starts.keys()];
  return (
    <div className={mergeClasses(common.stack, styles.root)}>
      <DayFields key={edition} days={days} onChange={onChange} />
      <Chips
        label="Span"
        options={titles}
        chosen={titles.filter((title) => days.to === null && days.from === starts.get(title))}
        onToggle={choose}
      >
        {(title) => title}
      </Chips>
      {platformKey !== undefined && (
        <p className={common.caption}>
          <Coverage platformKey={platformKey} />
        </p>
      )}
    </div>
  );
}

/** Asking also brings the archive's own columns into the list of parameters. */
function Coverage({ platformKey }: { platformKey: PlatformKey }): string | null {
  const { data } = useCall('archive.describe', { platformKey });
  const days = useSourceOf(platformKey)?.recentDays ?? 0;
  if (data === null) return `This platform has no archive, so only the last ${days} days can be had.`;
  return data?.first && data.last
    ? `The archive has ${formatUtcDay(data.first)} to ${formatUtcDay(data.last)}.`
    : null;
}
