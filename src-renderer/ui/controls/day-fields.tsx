import { Field, Input, makeStyles } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';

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

/** Focuses a half-typed day, which must not pass for a blank one. False when there is none. */
export function focusUnfinishedDay(): boolean {
  const field = document.querySelector<HTMLElement>('input[data-day]:invalid');
  field?.focus();
  return field !== null;
}

/** A first and a last UTC day. A blank or half-typed day is null, and a half-typed one is marked on blur. */
export function DayFields({ days, onChange }: { days: Days; onChange: (days: Days) => void }): ReactElement {
  return (
    <DayPair>
      <DayField
        label="First day (UTC)"
        day={days.from}
        problem={null}
        onChange={(from) => onChange({ ...days, from })}
      />
      <DayField
        label="Last day (UTC)"
        day={days.to}
        problem={isReversed(days) ? 'This is before the first day.' : null}
        onChange={(to) => onChange({ ...days, to })}
      />
    </DayPair>
  );
}

interface DayFieldProps {
  label: string;
  day: string | null;
  problem: string | null;
  onChange: (day: string | null) => void;
}

function DayField({ label, day, problem, onChange }: DayFieldProps): ReactElement {
  const [isUnfinished, setUnfinished] = useState(false);
  return (
    <Field
      label={label}
      validationMessage={isUnfinished && day === null ? 'Enter a complete, valid date.' : problem}
    >
      <Input
        data-day
        type="date"
        // A half-typed year reads as 0002, then 0020, and the minimum rules those out.
        min="1800-01-01"
        max="2999-12-31"
        defaultValue={day ?? ''}
        onChange={({ target }, { value }) => onChange(value !== '' && target.validity.valid ? value : null)}
        // No change is reported between blank and half typed.
        onKeyUp={({ currentTarget }) => setUnfinished(isUnfinished && !currentTarget.validity.valid)}
        onBlur={({ currentTarget }) => setUnfinished(!currentTarget.validity.valid)}
      />
    </Field>
  );
}

export function DayPair({ children }: { children: ReactNode }): ReactElement {
  return <div className={useStyles().pair}>{children}</div>;
}
