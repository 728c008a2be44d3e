import { Field, Input, makeStyles } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { parseUtcDay } from '#shared/time.ts';

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: '12px',
    alignItems: 'start',
    '& span, & input': { minWidth: 0 },
  },
});

export interface Days {
  from: string | null;
  to: string | null;
}

export function isReversed({ from, to }: Days): boolean {
  return from !== null && to !== null && from > to;
}

/** A first and a last UTC day. A day that is blank or half typed is null. */
export function DayFields({ days, onChange }: { days: Days; onChange: (days: Days) => void }): ReactElement {
  const field = (key: keyof Days, label: string): ReactElement => (
    <Field
      label={label}
      validationMessage={key === 'to' && isReversed(days) ? 'This is before the first day.' : null}
    >
      <Input
        type="date"
        max="2999-12-31"
        defaultValue={days[key] ?? ''}
        // A year is 0002, then 0020, on its way to being typed.
        onChange={(_, { value }) =>
          onChange({ ...days, [key]: value >= '1800' && parseUtcDay(value) !== null ? value : null })
        }
      />
    </Field>
  );
  return (
    <DayPair>
      {field('from', 'First day (UTC)')}
      {field('to', 'Last day (UTC)')}
    </DayPair>
  );
}

/** Two date fields side by side. */
export function DayPair({ children }: { children: ReactNode }): ReactElement {
  return <div className={useStyles().pair}>{children}</div>;
}
