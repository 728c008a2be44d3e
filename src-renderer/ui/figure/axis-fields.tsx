import { Input, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Axis } from '#shared/figure/figure.ts';
import { MAX_SETTING_LENGTH } from '#shared/figure/settings.ts';
import { labelOf } from '#shared/figure/time-labels.ts';

/** As typed. */
export interface AxisEdit {
  label?: string;
  low?: string;
  high?: string;
}

const useStyles = makeStyles({
  group: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: '6px',
    minWidth: 0,
    margin: 0,
    padding: 0,
    border: 'none',
  },
  name: { padding: '0 0 4px' },
  label: { gridColumn: '1 / -1' },
});

export function limitsOf({ low = '', high = '' }: AxisEdit = {}): string {
  // A number that is still being typed may end in its point.
  const ends = [low, high].map((end) => end.trim().replace(/\.$/, ''));
  return ends.some(Boolean) ? ends.join('..') : '';
}

interface AxisFieldsProps {
  name: string;
  axis: Axis;
  edit: AxisEdit | undefined;
  onChange: (edit: AxisEdit) => void;
}

export function AxisFields({ name, axis, edit = {}, onChange }: AxisFieldsProps): ReactElement {
  const styles = useStyles();
  const isTime = axis.scale === 'time';
  const limit = (end: 'low' | 'high', title: string): ReactElement => (
    <Input
      aria-label={`${name}: ${title.toLowerCase()}`}
      placeholder={isTime ? `${title} date` : title}
      maxLength={40}
      value={edit[end] ?? ''}
      onChange={(_, { value }) => onChange({ ...edit, [end]: value })}
    />
  );
  return (
    <fieldset className={styles.group}>
      <legend className={styles.name}>{name}</legend>
      <Input
        className={styles.label}
        aria-label={`${name}: label`}
        placeholder={labelOf(axis)}
        maxLength={MAX_SETTING_LENGTH}
        value={edit.label ?? labelOf(axis)}
        onChange={(_, { value }) => onChange({ ...edit, label: value })}
      />
      {limit('low', isTime ? 'First' : 'Minimum')}
      {limit('high', isTime ? 'Last' : 'Maximum')}
    </fieldset>
  );
}
