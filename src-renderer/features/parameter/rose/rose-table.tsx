import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { WindRose } from '#shared/contract/calls/analysis.ts';
import { useTableStyles } from '#renderer/ui/chart/table-styles.ts';
import { TableHead } from '#renderer/ui/controls/table-head.tsx';
import { classTitles, formatShare, sectorName, sum, totalOf } from './rose-text.ts';

const useStyles = makeStyles({
  scroller: { overflowX: 'auto', whiteSpace: 'nowrap' },
  unseen: { position: 'absolute', width: '1px', height: '1px', overflow: 'clip', clipPath: 'inset(50%)' },
});

/** A screen reader has it even while it is not shown. */
export function RoseTable({ rose, isShown }: { rose: WindRose; isShown: boolean }): ReactElement {
  const [styles, { table }] = [useStyles(), useTableStyles()];
  const [titles, total] = [classTitles(rose), totalOf(rose)];
  return (
    <div className={isShown ? styles.scroller : styles.unseen} tabIndex={isShown ? 0 : undefined}>
      <table className={table} aria-label="Readings by direction and speed">
        <TableHead titles={['Direction', ...titles, 'Share']} />
        <tbody>
          {rose.counts.map((counts, sector) => (
            <tr key={sector}>
              <th scope="row">{sectorName(sector)}</th>
              {counts.map((count, index) => (
                <td key={index}>{count.toLocaleString('en-US')}</td>
              ))}
              <td>{formatShare(sum(counts), total)}</td>
            </tr>
          ))}
          {rose.unit !== null && (
            <tr>
              <th scope="row">Calm</th>
              <td colSpan={titles.length}>{rose.calm.toLocaleString('en-US')}</td>
              <td>{formatShare(rose.calm, total)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
