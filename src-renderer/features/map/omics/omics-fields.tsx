import { Field, Input } from '@fluentui/react-components';
import { useEffect, useState, type ReactElement } from 'react';
import { useCall } from '#renderer/data/queries.ts';
import { DayPair } from '#renderer/ui/controls/day-fields.tsx';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import type { FilterState } from '../use-map-filters.ts';
import { ALL_TERMS, dayProblems, type OmicsFilter } from './omics-filter.ts';

type Days = Pick<OmicsFilter, 'from' | 'to'>;

/** Scrolls to the fields when they appear, since they are at the foot of a long form. */
function bringIntoView(fields: HTMLElement | null): void {
  fields?.scrollIntoView({ block: 'nearest' });
}

export function OmicsFields({ state: { filters, today, change } }: { state: FilterState }): ReactElement {
  const terms = useCall('omics.list').data?.terms ?? [];
  const { omics } = filters;
  // Days that are being typed, or that break a rule, stay here and never reach the address.
  const [draft, setDraft] = useState<Days | null>(null);
  const days = draft ?? omics;
  // Back and Forward bring days of their own.
  useEffect(() => {
    const forget = (): void => setDraft(null);
    addEventListener('popstate', forget);
    return () => removeEventListener('popstate', forget);
  }, []);
  const problems = dayProblems(days, today);

  const type = (typed: Days): void => {
    setDraft(typed);
    if (Object.keys(dayProblems(typed, today)).length === 0)
      change({ omics: { ...omics, ...typed } }, draft ? 'replace' : 'push');
  };
  const dayField = (key: keyof Days, label: string): ReactElement => (
    <Field label={label} size="small" validationMessage={problems[key] ?? null}>
      <Input
        type="date"
        size="medium"
        max={today}
        value={days[key]}
        onChange={(_, { value }) => type({ from: days.from, to: days.to, [key]: value })}
        onBlur={() => Object.keys(problems).length === 0 && setDraft(null)}
      />
    </Field>
  );

  return (
    <div ref={bringIntoView} className={useCommonStyles().stack}>
      <Field label="Samples containing" size="small">
        <Choice
          size="medium"
          value={terms.some(({ name }) => name === omics.term) ? omics.term : ALL_TERMS}
          options={[[ALL_TERMS, 'Anything'], ...terms.map(({ name, title }) => [name, title] as const)]}
          onChange={(value) => change({ omics: { ...omics, term: value } })}
        />
      </Field>
      <DayPair>
        {dayField('from', 'Start date (UTC)')}
        {dayField('to', 'End date (UTC)')}
      </DayPair>
    </div>
  );
}
