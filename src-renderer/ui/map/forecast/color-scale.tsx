import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { formatValue } from '#shared/domain/format-reading.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { ticksOf, type FieldLook } from './fields.ts';

const useStyles = makeStyles({
  bar: { height: '8px', borderRadius: '4px' },
  ticks: {
    position: 'relative',
    height: '16px',
    fontSize: '11px',
    lineHeight: '18px',
    color: tokens.colorNeutralForeground3,
  },
  tick: { position: 'absolute', transform: 'translateX(-50%)', ':first-child': { transform: 'none' } },
  unit: { position: 'absolute', right: 0, fontWeight: 600, color: tokens.colorNeutralForeground2 },
});

export function ColorScale({ look }: { look: FieldLook }): ReactElement {
  const styles = useStyles();
  const system = useUnitSystem();
  const [low, high] = [0, look.top].map((value) =>
    formatValue({ ...look, standardName: null }, value, system),
  );
  return (
    <div role="img" aria-label={`Color scale from ${low ?? ''} to ${high ?? ''}`}>
      <div
        className={styles.bar}
        style={{ background: `linear-gradient(to right, ${look.colors.join()})` }}
      />
      <div className={styles.ticks}>
        {ticksOf(look, system).map(({ value, position }) => (
          <span key={value} className={styles.tick} style={{ left: `${position * 100}%` }}>
            {value}
          </span>
        ))}
        <span className={styles.unit}>{look.units[system].symbol}</span>
      </div>
    </div>
  );
}
