import { Button, makeStyles } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import { CHANGE_COLUMNS, changeCells } from '#shared/domain/analysis/changes.ts';
import { plural } from '#shared/text/text.ts';
import { call } from '#renderer/data/queries.ts';
import { useTableStyles } from '#renderer/ui/chart/table-styles.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { TableHead } from '#renderer/ui/controls/table-head.tsx';
import { FetchProgress } from '#renderer/ui/page/fetch-state.tsx';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useStoppable } from '../frame/ticket.ts';

const useStyles = makeStyles({
  scroller: { maxHeight: '360px', overflow: 'auto', '& tbody th': { minWidth: '180px' } },
});

export function LatestPanel({ folder, command }: { folder: string; command: string }): ReactElement {
  const common = useCommonStyles();
  const { task, fraction, stop } = useStoppable((ticket) => call('analyze.latest', { folder, ticket }));
  const { data, error, isPending } = task;
  return (
    <Panel title="What the sources have changed since">
      <div className={common.row}>
        <Button icon={<ArrowSyncRegular />} onClick={() => (isPending ? stop() : task.mutate())}>
          {isPending ? 'Stop' : 'Fetch the latest'}
        </Button>
        {isPending ? (
          <FetchProgress fraction={fraction} />
        ) : (
          <span className={common.caption}>
            The same series are fetched afresh, and read with the bundle&apos;s exclusions.
          </span>
        )}
      </div>
      {error && (
        <Note intent="error" role="alert">
          {error.message}
        </Note>
      )}
      {data && <ChangeList {...data} />}
      <CopyLine text={command} />
    </Panel>
  );
}

function ChangeList(changes: CallOutput<'analyze.latest'>): ReactElement {
  const { summary, periods, unlisted, before, after, isSameResult, warnings } = changes;
  const [styles, { table }, { caption }] = [useStyles(), useTableStyles(), useCommonStyles()];
  return (
    <>
      <Note intent={isSameResult ? 'success' : 'info'} role="status">
        {summary}
      </Note>
      {warnings.map((warning) => (
        <Note key={warning} intent="warning">
          {warning}
        </Note>
      ))}
      {!isSameResult && (
        <FactList
          facts={{ Then: before, Now: before === after ? 'The same, but for its details.' : after }}
        />
      )}
      {periods.length > 0 && (
        <div className={styles.scroller} tabIndex={0} role="region" aria-label="Changes">
          <table className={table}>
            <TableHead titles={CHANGE_COLUMNS} />
            <tbody>
              {periods.map(changeCells).map(([series, ...cells], row) => (
                <tr key={row}>
                  <th scope="row">{series}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {unlisted > 0 && (
        <p className={caption}>
          And {plural(unlisted, 'shorter period')}, which the command lists with --json.
        </p>
      )}
    </>
  );
}
