import { Input, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { useId, useState, type KeyboardEvent, type ReactElement, type Ref } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { LONGEST_QUERY } from '#shared/contract/calls/search.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { keyOfResult, queryIn, routeOf, searchRoute } from './results.ts';
import { optionId, SuggestionList, type Choice } from './suggestion-list.tsx';
import { useSuggestions } from './use-suggestions.ts';

const useStyles = makeStyles({
  field: { position: 'relative', flex: 1, minWidth: 0, [MOBILE]: { position: 'static' } },
  input: { width: '100%' },
  shortcut: {
    fontFamily: 'inherit',
    fontSize: '11px',
    whiteSpace: 'nowrap',
    color: tokens.colorNeutralForeground3,
  },
  popup: {
    position: 'absolute',
    top: 'calc(100% + 6px)',
    left: 0,
    zIndex: tokens.zIndexPopup,
    width: 'max(100%, 460px)',
    [MOBILE]: { left: '6px', width: 'calc(100% - 12px)' },
  },
});

const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K';

interface SearchFieldProps {
  ref: Ref<HTMLInputElement>;
  /** The user has chosen something, or has given up. */
  onDone: (hasChosen: boolean) => void;
}

/** A combobox. The focus stays in the text, and the arrow keys move through the suggestions. */
export function SearchField({ ref, onDone }: SearchFieldProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [{ pathname, search }, navigate, listId] = [useLocation(), useNavigate(), useId()];
  /** Null until the user types; the box then shows what the results page is for, if that is open. */
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  // By key, so that the same result stays chosen whatever joins the list.
  const [activeKey, setActiveKey] = useState<string | null>(null);

  const searched = pathname === ROUTES.search ? queryIn(new URLSearchParams(search)) : '';
  const [screen, setScreen] = useState(pathname + searched);
  if (screen !== pathname + searched) {
    setScreen(pathname + searched);
    if (!isOpen) setTyped(null);
  }

  const text = typed ?? searched;
  const query = text.trim();
  const suggestions = useSuggestions(query, isOpen);
  const choices: Choice[] = [null, ...suggestions.groups.flatMap(({ results }) => results)];
  const active = choices.find((choice) => choice && keyOfResult(choice) === activeKey) ?? null;
  const isExpanded = isOpen && query !== '';

  const close = (): void => {
    setOpen(false);
    setActiveKey(null);
  };
  const choose = (choice: Choice): void => {
    const openMap = pathname === ROUTES.map ? new URLSearchParams(location.search) : undefined;
    void navigate(choice ? routeOf(choice, openMap) : searchRoute(query));
    close();
    setTyped(choice ? null : query);
    onDone(true);
  };
  const step = (by: number): void => {
    const next = choices.at((choices.indexOf(active) + by) % choices.length);
    if (isExpanded) setActiveKey(next ? keyOfResult(next) : null);
    setOpen(true);
  };
  const backOut = (): void => {
    close();
    if (isExpanded) return;
    setTyped(null);
    onDone(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') step(1);
    else if (event.key === 'ArrowUp') step(-1);
    else if (event.key === 'Escape') backOut();
    else if (event.key === 'Enter' && query !== '') choose(active);
    else return;
    event.preventDefault();
  };

  return (
    <div className={styles.field}>
      <Input
        ref={ref}
        className={styles.input}
        appearance="filled-darker"
        role="combobox"
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        aria-autocomplete="list"
        aria-expanded={isExpanded}
        aria-controls={isExpanded ? listId : undefined}
        aria-activedescendant={isExpanded ? optionId(listId, active) : undefined}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="search"
        maxLength={LONGEST_QUERY}
        placeholder={isOpen ? 'Platforms, places, groups and data' : 'Search'}
        contentBefore={<SearchRegular />}
        contentAfter={
          isOpen || text ? null : (
            <kbd aria-hidden className={styles.shortcut}>
              {SHORTCUT}
            </kbd>
          )
        }
        value={text}
        onChange={(_, { value }) => {
          setTyped(value);
          setActiveKey(null);
          setOpen(true);
        }}
        onFocus={() => setOpen(true)}
        onClick={() => setOpen(true)}
        onBlur={close}
        onKeyDown={onKeyDown}
      />
      {isExpanded && (
        // A press must not take the focus, or the list would close before the click.
        <div
          className={mergeClasses(common.floating, styles.popup)}
          onMouseDown={(event) => event.preventDefault()}
        >
          <SuggestionList
            id={listId}
            query={query}
            suggestions={suggestions}
            active={active}
            onChoose={choose}
          />
        </div>
      )}
    </div>
  );
}
