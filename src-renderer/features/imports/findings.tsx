import { makeStyles, mergeClasses, MessageBarTitle } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Tally } from '#shared/domain/imports.ts';
import { listNames, plural } from '#shared/text/text.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { useListStyles } from '#renderer/ui/style/common-styles.ts';
import { useImportStyles } from './styles.ts';

const MOST_SHOWN = 20;

const useStyles = makeStyles({
  lines: { display: 'grid', gap: '4px', marginTop: '6px', maxHeight: '180px' },
});

/** The notes on some files, and their rows and cells that cannot be read. */
export function Findings({
  files,
}: {
  files: readonly (Tally & { name: string; isWhole?: boolean })[];
}): ReactElement {
  const [styles, look, list] = [useStyles(), useImportStyles(), useListStyles()];
  const notes = Map.groupBy(
    files.flatMap(({ name, notes: own }) => own.map((note) => ({ name, note }))),
    ({ note }) => note,
  );
  const sum = (key: 'unreadableRows' | 'unreadableCells'): number =>
    files.reduce((total, file) => total + file[key], 0);
  const [rows, cells] = [sum('unreadableRows'), sum('unreadableCells')];
  const lost = [rows > 0 && plural(rows, 'row'), cells > 0 && plural(cells, 'cell')].filter(Boolean);
  const problems = files
    .flatMap(({ name, problems: own }) => own.map((each) => ({ ...each, name })))
    .slice(0, MOST_SHOWN);
  return (
    <>
      {[...notes].map(([note, whose]) => (
        <Note key={note} intent="info">
          {files.length > 1 && `${listNames(whose.map(({ name }) => name))}: `}
          {note}
        </Note>
      ))}
      {lost.length > 0 && (
        <Note intent="warning">
          <MessageBarTitle>Left out as unreadable: {lost.join(' and ')}.</MessageBarTitle>
          {files.some(({ isWhole }) => isWhole === false) && 'That is in the part that was previewed. '}
          {problems.length < rows + cells && `These are the first ${problems.length}.`}
          <ul
            tabIndex={0}
            aria-label="Unreadable lines"
            className={mergeClasses(list.list, look.scroller, styles.lines)}
          >
            {problems.map(({ name, line, reason, text }, index) => (
              <li key={index}>
                {files.length > 1 ? `${name}, line` : 'Line'} {line}: {reason}{' '}
                <code className={look.code}>{text}</code>
              </li>
            ))}
          </ul>
        </Note>
      )}
    </>
  );
}
