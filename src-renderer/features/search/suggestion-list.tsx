import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { SearchResult } from '#shared/contract/calls/search.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Line, ResultLine } from './result-line.tsx';
import { keyOfResult } from './results.ts';
import type { Suggestions } from './use-suggestions.ts';

const useStyles = makeStyles({
  list: { maxHeight: 'calc(100dvh - 110px)', overflowY: 'auto', padding: '6px' },
  title: { padding: '8px 8px 2px' },
  option: {
    padding: '5px 8px',
    borderRadius: '8px',
    cursor: 'pointer',
    scrollMarginBlock: '28px 6px',
    ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover },
    '&[aria-selected=true]': {
      backgroundColor: tokens.colorNeutralBackground1Hover,
      outline: `2px solid ${tokens.colorBrandStroke1}`,
      outlineOffset: '-2px',
    },
  },
  note: { padding: '0 14px 12px' },
});

/** A result, or null for the page of all results. */
export type Choice = SearchResult | null;

export function optionId(listId: string, choice: Choice): string {
  // An id may have no spaces, and a dataset's own id can be any text.
  return `${listId}-${choice ? keyOfResult(choice).replace(/\s/g, '_') : 'all'}`;
}

interface SuggestionListProps {
  id: string;
  query: string;
  suggestions: Suggestions;
  active: Choice;
  onChoose: (choice: Choice) => void;
}

export function SuggestionList(props: SuggestionListProps): ReactElement {
  const { id, query, suggestions, active, onChoose } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { groups, isComplete, error } = suggestions;
  const list = useRef<HTMLDivElement>(null);
  const activeId = optionId(id, active);
  useEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  const option = (choice: Choice, content: ReactNode): ReactElement => {
    const ownId = optionId(id, choice);
    return (
      <div
        key={ownId}
        id={ownId}
        role="option"
        aria-selected={ownId === activeId}
        className={styles.option}
        onClick={() => onChoose(choice)}
      >
        {content}
      </div>
    );
  };

  return (
    <>
      <div ref={list} id={id} role="listbox" aria-label="Suggestions" tabIndex={-1} className={styles.list}>
        {option(null, <Line icon={<SearchRegular />} title={`All results for “${query}”`} />)}
        {groups.map(({ title, results }) => (
          <div key={title} role="group" aria-label={title}>
            <div aria-hidden className={mergeClasses(common.overline, styles.title)}>
              {title}
            </div>
            {results.map((result) => option(result, <ResultLine result={result} />))}
          </div>
        ))}
      </div>
      <div role="status">
        {groups.length === 0 && (
          <p className={mergeClasses(common.caption, styles.note)}>
            {error?.message ??
              (isComplete
                ? 'No results on this computer. Press Enter to ask the portal too.'
                : 'Searching...')}
          </p>
        )}
      </div>
    </>
  );
}
