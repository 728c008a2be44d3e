import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { Preview } from '#shared/domain/imports.ts';
import { unitOf } from '#shared/units/systems.ts';
import { useTableStyles } from '#renderer/ui/chart/table-styles.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useImportStyles } from './styles.ts';
import { areTimesOpen, understoodTime } from './wording.ts';

const useStyles = makeStyles({
  table: {
    maxWidth: 'none',
    '& th': { whiteSpace: 'nowrap', verticalAlign: 'top' },
    '& tr > :nth-child(2)': { textAlign: 'left' },
  },
  detail: { fontWeight: 400 },
  open: { color: tokens.colorNeutralForeground3 },
});

export function FirstRows({
  files,
}: {
  files: readonly (Preview & { id: string; name: string })[];
}): ReactElement | null {
  const [styles, look, { table }] = [useStyles(), useImportStyles(), useTableStyles()];
  const [chosen, choose] = useState('');
  const file = files.find(({ id }) => id === chosen) ?? files[0];
  if (!file) return null;
  const isMarkOpen = file.questions.some(({ about }) => about === 'decimalMark');
  const columns = file.columns
    .map((column, place) => ({ ...column, place }))
    .filter(({ isSkipped }) => !isSkipped);
  return (
    <Panel title="First rows">
      {files.length > 1 && (
        <Choice
          aria-label="File"
          className={look.select}
          options={files.map(({ id, name }) => [id, name])}
          value={file.id}
          onChange={choose}
        />
      )}
      <div tabIndex={0} role="group" aria-label="First rows" className={look.scroller}>
        <table className={mergeClasses(table, styles.table)}>
          <thead>
            <tr>
              <th scope="col">Time as written</th>
              <th scope="col">Understood as (UTC)</th>
              {columns.map(({ name, title, unit, depth }) => (
                <th key={name} scope="col">
                  {title}
                  <div className={styles.detail}>
                    {[
                      unitOf(unit).symbol,
                      depth !== null && `${Math.abs(depth)} m ${depth < 0 ? 'up' : 'deep'}`,
                    ]
                      .filter(Boolean)
                      .join(', ')}
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {file.firstRows.map(({ written, time, values }, row) => (
              <tr key={row}>
                <th scope="row" className={look.code}>
                  {written}
                </th>
                {areTimesOpen(file) ? (
                  <td className={styles.open}>Needs your answer</td>
                ) : (
                  <td>{understoodTime.format(time)}</td>
                )}
                {columns.map(({ name, place }) => (
                  <td key={name}>{isMarkOpen ? '?' : (values[place] ?? '–')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
