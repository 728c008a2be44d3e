import { makeStyles, tokens } from '@fluentui/react-components';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { clamp } from '#shared/units/numbers.ts';
import type { Box } from './figure.tsx';

const useStyles = makeStyles({
  surface: {
    position: 'absolute',
    cursor: 'crosshair',
    touchAction: 'pan-y',
    outlineStyle: 'none',
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: '2px' },
  },
  hair: {
    position: 'absolute',
    insetBlock: 0,
    width: '1px',
    backgroundColor: tokens.colorNeutralForeground1,
    boxShadow: `1px 0 ${tokens.colorNeutralBackground1}`,
  },
});

interface ColumnCursorProps {
  label: string;
  box: Box;
  count: number;
  index: number;
  /** What is at the cursor, for a screen reader. */
  text: string;
  onMove: (index: number) => void;
}

/** Picks one of a plot's equal columns, by pointer or by keyboard. */
export function ColumnCursor({ label, box, count, index, text, onMove }: ColumnCursorProps): ReactElement {
  const styles = useStyles();
  const moveTo = (next: number): void => onMove(clamp(next, 0, count - 1));
  const point = ({ clientX, currentTarget }: PointerEvent): void =>
    moveTo(Math.floor(((clientX - currentTarget.getBoundingClientRect().left) / box.width) * count));
  const press = (event: KeyboardEvent): void => {
    const page = Math.ceil(count / 12);
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -page,
      PageUp: page,
      Home: -count,
      End: count,
    };
    if (!Object.hasOwn(steps, event.key) || event.altKey) return;
    event.preventDefault();
    moveTo(index + steps[event.key as keyof typeof steps]);
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={count - 1}
      aria-valuenow={index}
      aria-valuetext={text}
      className={styles.surface}
      style={box}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={press}
    >
      <div className={styles.hair} style={{ left: ((index + 0.5) / count) * box.width }} />
    </div>
  );
}
