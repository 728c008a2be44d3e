import {
  Button,
  makeStyles,
  mergeClasses,
  Popover,
  PopoverSurface,
  PopoverTrigger,
  ToggleButton,
} from '@fluentui/react-components';
import { CalendarRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Selection } from '#shared/calls/series.ts';
import { PERIODS } from '#shared/ranges.ts';
import { parseUtcDay } from '#shared/time.ts';
import { PERIOD_TITLES } from '#renderer/ui/choices.tsx';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { DayFields, isReversed, type Days } from '#renderer/ui/day-fields.tsx';
import { Segmented } from '#renderer/ui/segmented.tsx';
import { oneOf } from '#renderer/ui/url-state.ts';

export type ChartPeriod = Selection['period'];

const useStyles = makeStyles({ surface: { width: 'min(340px, 88vw)' }, button: { fontSize: '13px' } });

/** From `startDate` and `endDate`, or else `period`. */
export function readPeriod(query: URLSearchParams): ChartPeriod {
  const [from, to] = [query.get('startDate') ?? '', query.get('endDate') ?? ''];
  const hasDays = parseUtcDay(from) !== null && parseUtcDay(to) !== null && from <= to;
  return hasDays ? { from, to } : (oneOf(PERIODS, query.get('period')) ?? '30d');
}

export function periodQuery(period: ChartPeriod): Record<string, string> {
  return typeof period === 'string' ? { period } : { startDate: period.from, endDate: period.to };
}

export function PeriodChoice({
  period,
  onChange,
}: {
  period: ChartPeriod;
  onChange: (period: ChartPeriod) => void;
}): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const isCustom = typeof period !== 'string';
  const [isOpen, setOpen] = useState(false);
  const [days, setDays] = useState<Days>(isCustom ? period : { from: null, to: null });
  const { from, to } = days;
  const apply = (): void => {
    if (from && to) onChange({ from, to });
    setOpen(false);
  };
  return (
    <>
      <Segmented
        label="Period"
        options={PERIOD_TITLES}
        value={isCustom ? null : period}
        onChange={onChange}
      />
      <Popover open={isOpen} onOpenChange={(_, { open }) => setOpen(open)} positioning="below-end" trapFocus>
        <PopoverTrigger disableButtonEnhancement>
          <ToggleButton className={styles.button} icon={<CalendarRegular />} checked={isCustom}>
            Custom
          </ToggleButton>
        </PopoverTrigger>
        <PopoverSurface aria-label="Custom period" className={mergeClasses(common.stack, styles.surface)}>
          <DayFields days={days} onChange={setDays} />
          <Button appearance="primary" disabledFocusable={!from || !to || isReversed(days)} onClick={apply}>
            OK
          </Button>
        </PopoverSurface>
      </Popover>
    </>
  );
}
