import { Button, Field, makeStyles, mergeClasses } from '@fluentui/react-components';
import { DismissRegular, DocumentTableRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { MAX_OPTION_FILE_BYTES } from '#shared/domain/analysis/request.ts';
import {
  indexTable,
  seasonTable,
  type StratificationResult,
} from '#shared/domain/analysis/stratification.ts';
import { formatBytes } from '#shared/text/text.ts';
import { useTableStyles } from '#renderer/ui/chart/table-styles.ts';
import { FileButton, readText } from '#renderer/ui/controls/file-button.tsx';
import { Pager } from '#renderer/ui/controls/pager.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { TableHead } from '#renderer/ui/controls/table-head.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import type { AnalysisView, FieldsProps, ResultProps } from '../frame/view.ts';

const ROWS_PER_PAGE = 15;

const useStyles = makeStyles({
  when: { whiteSpace: 'nowrap' },
  scroller: { overflowX: 'auto' },
  file: { flexWrap: 'nowrap', minWidth: 0 },
});

export const stratificationView: AnalysisView = { Fields, Result };

function Fields({ question, files, setOptions, setFile }: FieldsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [problem, setProblem] = useState<string | null>(null);
  const choose = (file: File): void => {
    const isTooLarge = file.size > MAX_OPTION_FILE_BYTES;
    setProblem(isTooLarge ? `A hypsography can be up to ${formatBytes(MAX_OPTION_FILE_BYTES)}.` : null);
    if (isTooLarge) return;
    readText(file).then(
      (text) => setFile('hypsography', { name: file.name, text }),
      () => setProblem('That file could not be read.'),
    );
  };
  return (
    <>
      <div className={common.row}>
        <Segmented
          label="Show"
          options={{ profiles: 'Thermocline', seasons: 'Onset and turnover' }}
          value={question.options.seasons?.length ? 'seasons' : 'profiles'}
          onChange={(next) => setOptions({ seasons: next === 'seasons' ? '' : null })}
        />
      </div>
      <Field
        label="Hypsography"
        hint="For Schmidt stability: a text table of depths, and the lake's area at each."
        validationMessage={problem}
      >
        <div className={mergeClasses(common.row, styles.file)}>
          {files.hypsography ? (
            <>
              <span className={common.ellipsis}>{files.hypsography.name}</span>
              <Button
                appearance="subtle"
                aria-label="Remove the hypsography"
                icon={<DismissRegular />}
                onClick={() => setFile('hypsography', null)}
              />
            </>
          ) : (
            <FileButton icon={<DocumentTableRegular />} onFiles={([file]) => choose(file)}>
              Choose a file
            </FileButton>
          )}
        </div>
      </Field>
    </>
  );
}

function Result({ answer }: ResultProps): ReactElement {
  const [styles, { table }] = [useStyles(), useTableStyles()];
  const [wanted, setPage] = useState(1);
  const result = answer.result as StratificationResult;
  const { title, header, rows } = result.profiles.times.length > 0 ? indexTable(result) : seasonTable(result);
  const pages = Math.ceil(rows.length / ROWS_PER_PAGE);
  const page = Math.min(wanted, pages);
  return (
    <Panel title={title}>
      <div className={styles.scroller} tabIndex={0}>
        <table className={table} aria-label={title}>
          <TableHead titles={header} />
          <tbody>
            {rows.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE).map(([when, ...cells], row) => (
              <tr key={row}>
                <th scope="row" className={styles.when}>
                  {when}
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} pages={pages} onChange={setPage} />
    </Panel>
  );
}
