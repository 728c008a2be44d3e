import { Button, Field, makeStyles, mergeClasses } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import {
  DEFAULT_FALL_WITHIN,
  DEFAULT_SEPARATIONS,
  EVENT_RULES,
  type EventRule,
} from '#shared/domain/analysis/events.ts';
import { humanize } from '#shared/text/text.ts';
import { fileUnit } from '#shared/units/systems.ts';
import { Chips } from '#renderer/ui/controls/chips.tsx';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { placedTitle } from '#renderer/ui/platform/series-lists.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ParameterField } from '../frame/parameter-field.tsx';
import { TypedField } from '../frame/typed-field.tsx';
import type { FieldsProps } from '../frame/view.ts';
import { PRESETS, questionFor } from './presets.ts';

/** Each rule's title, the label of its number, and the number that it starts with. */
const RULES: Record<EventRule, [title: string, label: string, start: string]> = {
  top: ['Highest peaks', 'How many', '10'],
  above: ['Periods above', 'Limit', ''],
  below: ['Periods below', 'Limit', ''],
  fall: ['Sudden falls', 'By at least', ''],
};

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    alignItems: 'start',
    gap: '12px',
  },
  tight: { gap: '6px' },
});

export function EventFields(props: FieldsProps): ReactElement {
  const { question, platform, setOptions } = props;
  const [styles, { options }] = [useStyles(), question];
  const rule = EVENT_RULES.find((each) => options[each]) ?? 'top';
  const chosen = platform?.series.find(({ name }) => name === question.parameter);
  const optional = (name: string, label: string, placeholder: string): ReactElement => (
    <TypedField
      {...{ label, placeholder }}
      value={options[name]?.[0]}
      onChange={(value) => setOptions({ [name]: value })}
    />
  );
  return (
    <>
      <Presets {...props} />
      <div className={styles.pair}>
        <Field label="Find">
          <Choice
            value={rule}
            options={EVENT_RULES.map((each) => [each, RULES[each][0]])}
            onChange={(next) =>
              setOptions({ [rule]: null, within: null, [next]: RULES[next as EventRule][2] })
            }
          />
        </Field>
        <TypedField
          key={rule}
          label={RULES[rule][1]}
          unit={chosen && rule !== 'top' ? fileUnit(chosen.units, 'metric').symbol : ''}
          value={options[rule]?.[0]}
          onChange={(value) => setOptions({ [rule]: value ?? '' })}
        />
        {rule === 'fall' && optional('within', 'Within', DEFAULT_FALL_WITHIN)}
      </div>
      <div className={styles.pair}>
        {optional(
          'separation',
          'Separation',
          DEFAULT_SEPARATIONS[rule] === '0' ? 'Such as 24h' : DEFAULT_SEPARATIONS[rule],
        )}
        {optional('min-duration', 'Least duration', 'Such as 6h')}
      </div>
      <Companions {...props} />
    </>
  );
}

function Presets({ question, platform, onChange }: FieldsProps): ReactElement | null {
  const offered = PRESETS.flatMap((preset) => {
    const asked = questionFor(preset, platform?.series ?? []);
    return asked ? { title: preset.title, asked } : [];
  });
  if (offered.length === 0) return null;
  const chosen = offered.filter(
    ({ asked }) =>
      asked.parameter === question.parameter &&
      JSON.stringify(asked.options) === JSON.stringify(question.options),
  );
  return (
    <Chips
      label="Common questions"
      options={offered.map(({ title }) => title)}
      chosen={chosen.map(({ title }) => title)}
      onToggle={(title) => onChange(offered.find((each) => each.title === title)?.asked ?? {})}
    >
      {(title) => title}
    </Chips>
  );
}

function Companions({ question, platform, setOptions }: FieldsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const names = question.options.with ?? [];
  const titleOf = (name: string): string => {
    const series = platform?.series.find((each) => each.name === name);
    return series ? placedTitle(series, 'metric') : humanize(name);
  };
  return (
    <div className={mergeClasses(common.stack, styles.tight)}>
      <ParameterField
        label="Also give, at each peak"
        none="Add a parameter"
        platform={platform}
        value={null}
        onChange={(name) => name && setOptions({ with: [...new Set([...names, name])] })}
      />
      <div className={mergeClasses(common.row, styles.tight)}>
        {names.map((name) => (
          <Button
            key={name}
            size="small"
            shape="circular"
            icon={<DismissRegular fontSize={12} />}
            iconPosition="after"
            aria-label={`Remove ${titleOf(name)}`}
            onClick={() => setOptions({ with: names.filter((each) => each !== name) })}
          >
            {titleOf(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
