import { makeStyles, mergeClasses, shorthands, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { CHOSEN_IN_HIGH_CONTRAST } from '../style/common-styles.ts';

const useStyles = makeStyles({
  group: { display: 'flex', flexWrap: 'wrap', gap: '6px' },
  chip: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '6px',
    padding: '4px 11px',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: '15px',
    fontFamily: 'inherit',
    fontSize: '12.5px',
    lineHeight: '18px',
    whiteSpace: 'nowrap',
    color: tokens.colorNeutralForeground2,
    backgroundColor: 'transparent',
    cursor: 'pointer',
    ':hover': shorthands.borderColor(tokens.colorBrandStroke1),
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  on: {
    ...shorthands.borderColor(tokens.colorBrandStroke1),
    color: tokens.colorBrandForeground2,
    backgroundColor: tokens.colorBrandBackground2,
    boxShadow: `inset 0 0 0 0.5px ${tokens.colorBrandStroke1}`,
    ...CHOSEN_IN_HIGH_CONTRAST,
  },
});

interface ChipsProps<T> {
  label: string;
  options: readonly T[];
  chosen: readonly T[];
  onToggle: (option: T) => void;
  children: (option: T) => ReactNode;
}

/** A row of choices that are each on or off. */
export function Chips<T extends string>(props: ChipsProps<T>): ReactElement {
  const { label, options, chosen, onToggle, children } = props;
  const styles = useStyles();
  return (
    <div role="group" aria-label={label} className={styles.group}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={chosen.includes(option)}
          className={mergeClasses(styles.chip, chosen.includes(option) && styles.on)}
          onClick={() => onToggle(option)}
        >
          {children(option)}
        </button>
      ))}
    </div>
  );
}
