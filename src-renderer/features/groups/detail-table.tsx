import {
  Link,
  makeStyles,
  mergeClasses,
  Table,
  TableBody,
  TableCell,
  TableHeader,
  TableHeaderCell,
  TableRow,
} from '@fluentui/react-components';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { Pager } from '#renderer/ui/controls/pager.tsx';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles, useMediaQuery } from '#renderer/ui/style/common-styles.ts';

const PAGE_SIZE = 25;

const useStyles = makeStyles({
  root: { flexShrink: 0, scrollMarginTop: '16px' },
  card: {
    padding: '4px 10px',
    overflowX: 'auto',
    '& th': { paddingBlock: '4px' },
    '& td': { whiteSpace: 'nowrap' },
    '& tbody tr:last-child': { borderBottomStyle: 'none' },
  },
  name: { display: 'block', minWidth: '200px', paddingBlock: '6px', fontWeight: 600, whiteSpace: 'normal' },
});

export type Column<Row> = [title: string, cell: (row: Row) => ReactNode];

interface DetailTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  /** The column that holds the name, which a narrow screen has as each row's heading instead. */
  nameColumn: string;
}

/** A table, or on a narrow screen, a panel of details for each row, a page at a time. */
export function DetailTable<Row extends { name: string }>(props: DetailTableProps<Row>): ReactElement {
  const { rows, ...table } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const root = useRef<HTMLDivElement>(null);
  const [wantedPage, setPage] = useState(1);
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages);
  const turnTo = (next: number): void => {
    setPage(next);
    root.current?.scrollIntoView({ block: 'start' });
  };
  return (
    <div ref={root} className={mergeClasses(common.stack, styles.root)}>
      <Rows {...table} rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      <Pager page={page} pages={pages} onChange={turnTo} />
    </div>
  );
}

function Rows<Row extends { name: string }>(props: DetailTableProps<Row>): ReactNode {
  const { label, rows, columns, nameColumn } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  if (useMediaQuery('(max-width: 1100px)')) {
    const details = columns.filter(([title]) => title !== nameColumn);
    return rows.map((row, index) => (
      <Panel key={index} title={row.name}>
        <FactList facts={Object.fromEntries(details.map(([title, cell]) => [title, cell(row)]))} />
      </Panel>
    ));
  }
  return (
    <div className={mergeClasses(common.card, styles.card)}>
      <Table aria-label={label} style={{ tableLayout: 'auto' }}>
        <TableHeader>
          <TableRow>
            {columns.map(([title]) => (
              <TableHeaderCell key={title}>
                <span className={common.caption}>{title}</span>
              </TableHeaderCell>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={index}>
              {columns.map(([title, cell]) => (
                <TableCell key={title}>
                  {title === nameColumn ? <span className={styles.name}>{cell(row)}</span> : cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </div>
  );
}

export function OpenLink({ platform }: { platform: Pick<Platform, 'platformKey' | 'name'> }): ReactElement {
  return (
    <Link {...useLinkProps(platformRoute(platform.platformKey))} aria-label={`Open ${platform.name}`}>
      Open
    </Link>
  );
}
