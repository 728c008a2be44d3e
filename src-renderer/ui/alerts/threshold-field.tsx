import { Checkbox, Field, Input, makeStyles, mergeClasses, Slider } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { formatNumber } from '#shared/domain/format-reading.ts';
import { useCommonStyles } from '../style/common-styles.ts';
import { parseThreshold, STEP } from './alert-draft.ts';

const useStyles = makeStyles({
  card: { gap: '4px', padding: '8px 14px 8px 6px' },
  ends: { justifyContent: 'space-between', flexWrap: 'nowrap' },
  input: { width: '150px', '& input': { minWidth: 0, textAlign: 'right' } },
  below: { paddingLeft: '8px' },
  // Fluent marks every step on the rail, and there are thousands.
  rail: { '::before': { display: 'none' } },
});

interface ThresholdFieldProps {
  title: string;
  unit: string;
  range: { min: number; max: number; start: number };
  /** Null while the box is not ticked. */
  text: string | null;
  problem: string | null;
  onChange: (text: string | null) => void;
}

export function ThresholdField(props: ThresholdFieldProps): ReactElement {
  const { title, unit, range, text, problem, onChange } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const value = parseThreshold(text ?? '');
  return (
    <div className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={mergeClasses(common.row, styles.ends)}>
        <Checkbox
          label={title}
          checked={text !== null}
          onChange={(_, { checked }) => onChange(checked ? String(range.start) : null)}
        />
        {text !== null && (
          <Input
            className={styles.input}
            aria-label={`${title} value`}
            aria-invalid={problem !== null}
            inputMode="decimal"
            contentAfter={unit}
            value={text}
            onChange={(_, data) => onChange(data.value)}
          />
        )}
      </div>
      {text !== null && (
        <Field className={styles.below} validationMessage={problem}>
          <Slider
            aria-label={`${title} slider`}
            rail={{ className: styles.rail }}
            min={range.min}
            max={range.max}
            step={STEP}
            value={Number.isNaN(value) ? range.start : value}
            onChange={(_, data) => onChange(String(data.value))}
          />
          <div className={mergeClasses(common.row, common.caption, styles.ends)}>
            <span>{`${formatNumber(range.min)} ${unit}`}</span>
            <span>{`${formatNumber(range.max)} ${unit}`}</span>
          </div>
        </Field>
      )}
    </div>
  );
}
