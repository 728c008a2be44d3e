import { Link, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ArrowDownRegular, ArrowUpRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { InputFacts } from '#shared/domain/analysis/answer.ts';
import { eventColumns, type EventsResult, type FoundEvent } from '#shared/domain/analysis/events.ts';
import { clamp } from '#shared/units/numbers.ts';
import { useTableStyles } from '#renderer/ui/chart/table-styles.ts';
import { formatBareMoment } from '#renderer/ui/chart/time-ticks.ts';
import { Pager } from '#renderer/ui/controls/pager.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { CHOSEN_IN_HIGH_CONTRAST } from '#renderer/ui/style/common-styles.ts';

const PAGE_SIZE = 10;

const useStyles = makeStyles({
  scroller: { overflowX: 'auto' },
  table: { maxWidth: 'none', '& tbody th': { whiteSpace: 'nowrap' }, '& tbody button': { font: 'inherit' } },
  sort: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '4px',
    padding: 0,
    border: 'none',
    font: 'inherit',
    textAlign: 'inherit',
    color: 'inherit',
    backgroundColor: 'transparent',
    cursor: 'pointer',
    '& svg': { flexShrink: 0 },
    ':hover': { color: tokens.colorNeutralForeground1 },
  },
  row: { cursor: 'pointer', ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover } },
  open: { backgroundColor: tokens.colorBrandBackground2, ...CHOSEN_IN_HIGH_CONTRAST },
});

interface EventTableProps {
  result: EventsResult;
  inputs: readonly InputFacts[];
  open: FoundEvent | undefined;
  onOpen: (event: FoundEvent) => void;
}

/** The address has the order as a column's id, after a minus for the greatest first. */
export function EventTable({ result, inputs, open, onOpen }: EventTableProps): ReactElement {
  const [styles, { table }, [query, updateQuery]] = [useStyles(), useTableStyles(), useUrlState()];
  const columns = eventColumns(result, inputs, (time, { isDaily }) =>
    formatBareMoment(time, isDaily ? 'dates' : 'utc'),
  );
  const order = query.get('sort') ?? (result.rule === 'top' ? '-peak' : 'time');
  const [sortId, isDescending] = [order.replace(/^-/, ''), order.startsWith('-')];
  const valueOf = columns.find(({ id }) => id === sortId)?.value ?? (() => 0);
  // What is unknown comes last either way.
  const rank = (event: FoundEvent): number => (isDescending ? -1 : 1) * (valueOf(event) ?? NaN);
  const sorted = result.events.toSorted(
    (a, b) => Number(Number.isNaN(rank(a))) - Number(Number.isNaN(rank(b))) || rank(a) - rank(b) || 0,
  );
  const pages = Math.ceil(sorted.length / PAGE_SIZE);
  const page = clamp(Math.floor(Number(query.get('page'))) || 1, 1, pages);

  return (
    <>
      <div className={styles.scroller}>
        <table aria-label="Events" className={mergeClasses(table, styles.table)}>
          <thead>
            <tr>
              {columns.map(({ id, title }) => (
                <th
                  key={id}
                  scope="col"
                  aria-sort={id !== sortId ? undefined : isDescending ? 'descending' : 'ascending'}
                >
                  <button
                    type="button"
                    className={styles.sort}
                    onClick={() => updateQuery({ sort: order === `-${id}` ? id : `-${id}`, page: null })}
                  >
                    {title}
                    {id === sortId && (isDescending ? <ArrowDownRegular /> : <ArrowUpRegular />)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((event) => (
              <tr
                key={event.peakTime}
                className={mergeClasses(styles.row, event === open && styles.open)}
                onClick={() => onOpen(event)}
              >
                {columns.map(({ id, text }, index) =>
                  index > 0 ? (
                    <td key={id}>{text(event) || '–'}</td>
                  ) : (
                    // The row takes the button's click, from the keyboard too.
                    <th key={id} scope="row">
                      <Link aria-expanded={event === open}>{text(event)}</Link>
                    </th>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager size="small" {...{ page, pages }} onChange={(next) => updateQuery({ page: String(next) })} />
    </>
  );
}
