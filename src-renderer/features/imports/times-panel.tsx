import { Checkbox, Field, Radio, RadioGroup, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { DateOrder, DecimalMark, Preview, Question } from '#shared/domain/imports.ts';
import { listNames } from '#shared/text/text.ts';
import { zoneTitle } from '#shared/time/typed-zones.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import type { Answers } from './answers.ts';
import { answer } from './session.ts';
import { useImportStyles } from './styles.ts';
import { MARK_TITLES, ORDER_TITLES } from './wording.ts';
import { ZoneOptions } from './zone-options.tsx';

interface TimesPanelProps {
  previews: readonly Preview[];
  questions: readonly Question[];
  answers: Answers;
}

export function TimesPanel({ previews, questions, answers }: TimesPanelProps): ReactElement {
  const asked = (about: Question['about']): string | undefined =>
    questions.find((each) => each.about === about)?.text;
  return (
    <Panel title="Times and numbers">
      <Zone previews={previews} question={asked('zone')} answers={answers} />
      <Setting
        label="Date order"
        question={asked('dateOrder')?.replace(/\b(dmy|mdy|ymd)\b/g, (order) =>
          ORDER_TITLES[order as DateOrder].toLowerCase().replaceAll(', ', '-'),
        )}
        titles={ORDER_TITLES}
        found={previews.map(({ dateOrder }) => dateOrder)}
        value={answers.dateOrder}
        onChange={(dateOrder) => answer({ dateOrder })}
      />
      <Setting<DecimalMark>
        label="Decimal mark"
        question={asked('decimalMark')}
        titles={MARK_TITLES}
        found={previews.map(({ decimalMark }) => decimalMark)}
        value={answers.decimalMark}
        onChange={(decimalMark) => answer({ decimalMark })}
      />
    </Panel>
  );
}

interface ZoneProps extends Omit<TimesPanelProps, 'questions'> {
  question: string | undefined;
}

function Zone({ previews, question, answers: { zone, isZoneForced = false } }: ZoneProps): ReactElement {
  const look = useImportStyles();
  const stated = previews.flatMap((each) =>
    each.zoneOrigin === 'header' && each.zone !== null ? zoneTitle(each.zone) : [],
  );
  const isInHeader = isZoneForced || stated.length > 0;
  const isNeeded = question !== undefined || isZoneForced;
  return (
    <>
      {!isInHeader && !isNeeded && <p className={look.text}>The times carry their own zone.</p>}
      {isInHeader && (
        <div>
          {stated.length > 0 && (
            <p className={look.text}>The header says that the clock is in {listNames(stated)}.</p>
          )}
          <Checkbox
            label="The header's zone is wrong"
            checked={isZoneForced}
            onChange={(_, { checked }) =>
              answer({
                isZoneForced: checked === true || undefined,
                ...(question === undefined && { zone: undefined }),
              })
            }
          />
        </div>
      )}
      {isNeeded && (
        <Field required label={question ?? "Which zone was the logger's clock set to?"} {...awaiting(zone)}>
          <Select
            className={look.select}
            value={zone ?? ''}
            onChange={(_, { value }) => answer({ zone: value })}
          >
            <option value="" disabled>
              Choose a zone
            </option>
            <ZoneOptions />
          </Select>
        </Field>
      )}
    </>
  );
}

function awaiting(value: string | undefined): { validationState?: 'warning'; validationMessage?: string } {
  return value === undefined ? { validationState: 'warning', validationMessage: 'Needs your answer.' } : {};
}

interface SettingProps<T extends string> {
  label: string;
  /** Set where a file leaves it open. */
  question: string | undefined;
  titles: Record<T, string>;
  /** In each file. */
  found: readonly (T | null)[];
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** A question with nothing chosen, or else what the files tell, which can be overruled. */
function Setting<T extends string>(props: SettingProps<T>): ReactElement | null {
  const { label, question, titles, found, value, onChange } = props;
  const look = useImportStyles();
  const options = Object.entries<string>(titles);
  if (question !== undefined)
    return (
      <Field required label={question} {...awaiting(value)}>
        <RadioGroup value={value ?? ''} onChange={(_, chosen) => onChange(chosen.value as T)}>
          {options.map(([option, title]) => (
            <Radio key={option} value={option} label={title} />
          ))}
        </RadioGroup>
      </Field>
    );

  const [only, other] = new Set(found.filter((each) => each !== null));
  if (only === undefined && value === undefined) return null;
  const usual =
    only && !other && value === undefined
      ? `As found: ${titles[only].split(':')[0]?.toLowerCase()}`
      : 'As found in each file';
  return (
    <Field label={label}>
      <Choice
        className={look.select}
        options={[['', usual], ...options]}
        value={value ?? ''}
        onChange={(chosen) => onChange(chosen === '' ? undefined : (chosen as T))}
      />
    </Field>
  );
}
