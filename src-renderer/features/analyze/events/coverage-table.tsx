import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { CoveredYear } from '#shared/domain/analysis/events.ts';
import { SHORT_MONTHS } from '#shared/time/month-names.ts';
import { clamp } from '#shared/units/numbers.ts';
import { TableHead } from '#renderer/ui/controls/table-head.tsx';

const useStyles = makeStyles({
  scroller: { maxHeight: '560px', overflow: 'auto' },
  table: {
    width: '100%',
    minWidth: '440px',
    tableLayout: 'fixed',
    borderSpacing: '2px',
    fontSize: '11px',
    lineHeight: '18px',
    textAlign: 'center',
    fontVariantNumeric: 'tabular-nums',
    '& th': { fontWeight: 600, color: tokens.colorNeutralForeground3 },
    '& td': { borderRadius: '3px' },
  },
});

/** Only a whole month is 100, and only an empty one is 0. */
function percentOf(share: number): number {
  return share > 0 && share < 1 ? clamp(Math.round(100 * share), 1, 99) : Math.round(100 * share);
}

export function CoverageTable({ coverage }: { coverage: readonly CoveredYear[] }): ReactElement {
  const styles = useStyles();
  const tint = (share: number): string =>
    `color-mix(in srgb, ${tokens.colorBrandBackground} ${35 * share}%, ${tokens.colorNeutralBackground3})`;
  return (
    <div
      role="region"
      aria-label="Percent of each month with values"
      tabIndex={0}
      className={styles.scroller}
    >
      <table className={styles.table}>
        <TableHead titles={['Year', ...SHORT_MONTHS]} />
        <tbody>
          {coverage.map(({ year, months }) => (
            <tr key={year}>
              <th scope="row">{year}</th>
              {months.map((share, month) => (
                <td key={month} style={share === null ? {} : { backgroundColor: tint(share) }}>
                  {share !== null && percentOf(share)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
