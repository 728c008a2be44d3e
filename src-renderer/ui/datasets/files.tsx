import {
  Button,
  makeStyles,
  Table,
  TableBody,
  TableCell,
  TableHeader,
  TableHeaderCell,
  TableRow,
} from '@fluentui/react-components';
import { ArrowDownloadRegular, DocumentRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { formatBytes, plural, showControls } from '#shared/text/text.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { Pager } from '../controls/pager.tsx';
import { EmptyState, ErrorState, Loading } from '../page/states.tsx';
import { ProblemBar, Unavailable } from './catalog-problem.tsx';

const PAGE_SIZE = 50;

const useStyles = makeStyles({
  name: { paddingBlock: '6px', overflowWrap: 'anywhere' },
  size: {
    width: '76px',
    textAlign: 'right',
    fontVariantNumeric: 'tabular-nums',
    '& > div': { justifyContent: 'flex-end' },
  },
  action: { width: '32px' },
});

interface WithFilesProps {
  id: string;
  children: (files: DatasetFile[]) => ReactNode;
}

/** Shows its children once a dataset is known to have files, and otherwise says why not. */
export function WithFiles({ id, children }: WithFilesProps): ReactElement {
  const { data, error, refetch } = useCatalog('datasets.files', { id });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  const { files, problem } = data;
  if (!files)
    return <Unavailable title="The files are not available" problem={problem ?? ''} onRetry={refetch} />;
  if (files.length === 0)
    return (
      <EmptyState icon={<DocumentRegular />} title="No files">
        The portal holds no files for this dataset.
      </EmptyState>
    );
  return (
    <>
      {problem !== null && <ProblemBar problem={problem} onRetry={refetch} />}
      {children(files)}
    </>
  );
}

interface FileTableProps {
  files: readonly DatasetFile[];
  onDownload?: ((file: DatasetFile) => void) | undefined;
}

export function FileTable({ files, onDownload }: FileTableProps): ReactElement {
  const styles = useStyles();
  const [wantedPage, setPage] = useState(1);
  const pages = Math.ceil(files.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages);
  return (
    <>
      <Table aria-label="Files">
        <TableHeader>
          <TableRow>
            <TableHeaderCell>Filename</TableHeaderCell>
            <TableHeaderCell className={styles.size}>Size</TableHeaderCell>
            {onDownload && <TableCell className={styles.action} />}
          </TableRow>
        </TableHeader>
        <TableBody>
          {files.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((file) => (
            <TableRow key={file.name}>
              <TableCell className={styles.name}>{showControls(file.name)}</TableCell>
              <TableCell className={styles.size}>
                {file.size === null ? 'Unknown' : formatBytes(file.size)}
              </TableCell>
              {onDownload && (
                <TableCell className={styles.action}>
                  <Button
                    appearance="subtle"
                    aria-label={`Download ${showControls(file.name)}`}
                    title="Download"
                    icon={<ArrowDownloadRegular />}
                    onClick={() => onDownload(file)}
                  />
                </TableCell>
              )}
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Pager page={page} pages={pages} onChange={setPage} />
    </>
  );
}

/** Such as `3 files, 1.20 MB`. */
export function describeFiles(files: readonly DatasetFile[]): string {
  const count = plural(files.length, 'file');
  const sizes = files.flatMap(({ size }) => size ?? []);
  if (sizes.length === 0) return count;
  const total = formatBytes(sizes.reduce((sum, size) => sum + size));
  return `${count}, ${sizes.length < files.length ? 'at least ' : ''}${total}`;
}
