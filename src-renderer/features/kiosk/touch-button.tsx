import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ComponentProps, ReactElement } from 'react';
import { INK } from './look.ts';

const useStyles = makeStyles({
  button: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '8px',
    boxSizing: 'border-box',
    minWidth: '56px',
    minHeight: '56px',
    padding: '0 14px',
    border: 'none',
    borderRadius: '16px',
    fontFamily: 'inherit',
    fontSize: '18px',
    fontWeight: 600,
    color: INK.bright,
    backgroundColor: '#162c3f',
    boxShadow: `inset 0 0 0 1px ${INK.line}`,
    cursor: 'pointer',
    pointerEvents: 'auto',
    '& > svg': { flexShrink: 0, fontSize: '24px' },
    ':active': { filter: 'brightness(1.4)' },
    ':disabled': { opacity: 0.4 },
    ':focus-visible': { outline: `3px solid ${INK.bright}`, outlineOffset: '-3px' },
  },
  lit: { color: INK.night, backgroundColor: INK.accent },
  choice: { display: 'flex', gap: '8px', '& > button': { flexGrow: 1 } },
});

export function TouchButton(props: ComponentProps<'button'> & { isLit?: boolean }): ReactElement {
  const { isLit = false, className, ...button } = props;
  const styles = useStyles();
  return (
    <button
      type="button"
      className={mergeClasses(styles.button, isLit && styles.lit, className)}
      {...button}
    />
  );
}

interface TouchChoiceProps<T extends string> {
  label: string;
  options: readonly T[];
  titleOf: (option: T) => string;
  value: T | null;
  onChange: (value: T) => void;
}

export function TouchChoice<T extends string>(props: TouchChoiceProps<T>): ReactElement {
  const { label, options, titleOf, value, onChange } = props;
  return (
    <div role="group" aria-label={label} className={useStyles().choice}>
      {options.map((option) => (
        <TouchButton
          key={option}
          isLit={option === value}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {titleOf(option)}
        </TouchButton>
      ))}
    </div>
  );
}
