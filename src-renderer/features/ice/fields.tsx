import {
  Field,
  FieldContextProvider,
  Input,
  makeStyles,
  Radio,
  RadioGroup,
  Select,
} from '@fluentui/react-components';
import type { ComponentProps, ReactElement } from 'react';
import { THICKNESS_UNITS } from '#shared/domain/ice.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import type { FieldState } from '#renderer/ui/forms/form.tsx';

const useStyles = makeStyles({
  parts: {
    display: 'flex',
    gap: '6px',
    minWidth: 0,
    '& > *': { flex: '1 1 0', minWidth: 0 },
    '& select': { minWidth: 0 },
  },
  // The unit keeps its width, since `in` cut short could be anything.
  amount: { '& input': { minWidth: 0 }, '& + span': { flex: '0 0 72px' } },
});

const HOURS = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const MINUTES = Array.from({ length: 60 }, (_, minute) => minute);
const twoDigits = (count: number): string => String(count).padStart(2, '0');
const timeOf = (hour: number, minute: number): string => `${twoDigits(hour)}:${twoDigits(minute)}`;

/** Several controls under one label. Left to themselves, each would take the field's id and name. */
function Parts(props: ComponentProps<'div'>): ReactElement {
  return (
    <FieldContextProvider value={undefined}>
      <div {...props} className={useStyles().parts} />
    </FieldContextProvider>
  );
}

interface TimeFieldProps extends FieldState {
  label: string;
  /** `HH:MM`, like the value. Later hours and minutes are disabled. */
  latest: string;
}

/** On the 12-hour clock whatever the system's language, which a native time input would follow. */
export function TimeField({ label, latest, value, problem, onChange }: TimeFieldProps): ReactElement {
  const [hour = 0, minute = 0] = value.split(':').map(Number);
  const half = hour - (hour % 12);
  const choose = (time: string): void => onChange(time > latest ? latest : time);
  return (
    <Field label={label} validationMessage={problem}>
      {(control) => (
        <Parts
          role="group"
          aria-labelledby={control['aria-labelledby']}
          aria-describedby={control['aria-describedby']}
        >
          <Select
            id={control.id}
            aria-label="Hour"
            value={hour}
            onChange={(_, data) => choose(timeOf(Number(data.value), minute))}
          >
            {HOURS.map((each) => (
              <option key={each} value={half + (each % 12)} disabled={timeOf(half + (each % 12), 0) > latest}>
                {each}
              </option>
            ))}
          </Select>
          <Select
            aria-label="Minute"
            value={minute}
            onChange={(_, data) => choose(timeOf(hour, Number(data.value)))}
          >
            {MINUTES.map((each) => (
              <option key={each} value={each} disabled={timeOf(hour, each) > latest}>
                {twoDigits(each)}
              </option>
            ))}
          </Select>
          <Select
            aria-label="AM or PM"
            value={half}
            onChange={(_, data) => choose(timeOf(Number(data.value) + (hour % 12), minute))}
          >
            <option value={0}>AM</option>
            <option value={12} disabled={latest < '12:00'}>
              PM
            </option>
          </Select>
        </Parts>
      )}
    </Field>
  );
}

interface ThicknessFieldProps {
  label: string;
  amount: FieldState;
  unit: FieldState;
}

export function ThicknessField({ label, amount, unit }: ThicknessFieldProps): ReactElement {
  const styles = useStyles();
  return (
    <Field label={label} validationMessage={amount.problem}>
      {(control) => (
        <Parts>
          <Input
            {...control}
            className={styles.amount}
            name={amount.name}
            inputMode="decimal"
            autoComplete="off"
            value={amount.value}
            onChange={(_, { value }) => amount.onChange(value)}
          />
          <Choice
            aria-label={`${label} unit`}
            value={unit.value}
            options={THICKNESS_UNITS.map((each) => [each, each])}
            onChange={unit.onChange}
          />
        </Parts>
      )}
    </Field>
  );
}

type YesNoFieldProps = FieldState & { label: string };

export function YesNoField({ label, problem, onChange, ...group }: YesNoFieldProps): ReactElement {
  return (
    <Field label={label} validationMessage={problem}>
      <RadioGroup layout="horizontal" {...group} onChange={(_, { value }) => onChange(value)}>
        <Radio value="yes" label="Yes" />
        <Radio value="no" label="No" />
      </RadioGroup>
    </Field>
  );
}
