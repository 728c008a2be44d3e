import { Button, Field, makeStyles } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { LONGEST_SEARCH, MOST_FILTERS } from '#shared/contract/calls/datasets.ts';
import { formatFilters } from '#shared/domain/dataset-filters.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { SearchInput } from '#renderer/ui/controls/inputs.tsx';
import { DatasetResults } from '#renderer/ui/datasets/dataset-results.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { CatalogFilters } from './catalog-filters.tsx';
import { catalogQueryOf, searchIn } from './catalog-query.ts';

const useStyles = makeStyles({
  form: { display: 'flex', alignItems: 'flex-start', gap: '8px', maxWidth: '640px' },
  field: { flex: 1, minWidth: 0 },
  box: { minWidth: 0, maxWidth: 'none' },
});

export function DatasetsPage(): ReactElement {
  const common = useCommonStyles();
  const { isSimulated } = useAppInfo();
  const [address, update] = useUrlState();
  const query = catalogQueryOf(address);
  const narrow = (changes: Record<string, string | null>): void => update({ ...changes, page: null }, 'push');
  const toggle = (filter: string): void => {
    // Reads the address itself, since clicks can come faster than renders.
    const { filters } = catalogQueryOf(new URLSearchParams(location.search));
    const next = filters.includes(filter) ? filters.filter((each) => each !== filter) : [...filters, filter];
    narrow({ filters: formatFilters(next.slice(-MOST_FILTERS)) || null });
  };
  const isNarrowed = query.search !== '' || query.filters.length > 0;
  return (
    <Page
      title="Datasets"
      subtitle={`${isSimulated ? 'Simulated studies' : 'Studies'}, surveys and records from around the lakes.`}
    >
      <div className={common.stack}>
        <SearchForm search={query.search} onSubmit={(search) => narrow({ search: search || null })} />
        <CatalogFilters filters={query.filters} onToggle={toggle} onClear={() => narrow({ filters: null })} />
      </div>
      <DatasetResults
        query={query}
        empty={
          <EmptyState
            icon={<SearchRegular />}
            title="No results"
            actions={
              isNarrowed && (
                <Button onClick={() => narrow({ search: null, filters: null })}>Show all datasets</Button>
              )
            }
          >
            {isNarrowed ? 'Try fewer words or filters.' : 'The catalog lists no datasets.'}
          </EmptyState>
        }
        onPage={(page, history) => update({ page: page > 1 ? String(page) : null }, history)}
      />
    </Page>
  );
}

interface SearchFormProps {
  search: string;
  onSubmit: (search: string) => void;
}

function SearchForm({ search, onSubmit }: SearchFormProps): ReactElement {
  const styles = useStyles();
  const [draft, setDraft] = useState({ search, text: search, isTooShort: false });
  // The address has changed, as by Back. A new key would do this too, but would take the focus away.
  if (draft.search !== search) setDraft({ search, text: search, isTooShort: false });

  function submit(text: string): void {
    const isTooShort = text.trim() !== '' && searchIn(text) === '';
    setDraft({ search, text, isTooShort });
    if (!isTooShort && searchIn(text) !== search) onSubmit(searchIn(text));
  }

  return (
    <form
      role="search"
      aria-label="Dataset catalog"
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit(draft.text);
      }}
    >
      <Field
        className={styles.field}
        validationState={draft.isTooShort ? 'warning' : 'none'}
        validationMessage={draft.isTooShort ? 'Type at least two characters.' : null}
      >
        <SearchInput
          label="Search datasets"
          className={styles.box}
          maxLength={LONGEST_SEARCH}
          value={draft.text}
          dismiss={{ onClick: () => submit('') }}
          onChange={(value) => setDraft({ search, text: value, isTooShort: false })}
        />
      </Field>
      <Button type="submit" appearance="primary">
        Submit
      </Button>
    </form>
  );
}
