import {
  Button,
  makeStyles,
  mergeClasses,
  SearchBox,
  Select,
  Tab,
  TabList,
} from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { LAKES, lakeTitle, normalizeLake } from '#shared/lakes.ts';
import { plural } from '#shared/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useFavorites } from '#renderer/data/favorites.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { BulkDownload } from '#renderer/ui/download/bulk-download.tsx';
import { EmptyState } from '#renderer/ui/empty-state.tsx';
import { MOBILE } from '#renderer/ui/layout.ts';
import { Page } from '#renderer/ui/page.tsx';
import { oneOf, useUrlState } from '#renderer/ui/url-state.ts';
import { filterPlatforms, SORT_TITLES, type Sort } from './platform-filter.ts';
import { NoFavorites, PlatformList } from './platform-list.tsx';

const TABS = { all: 'seagull-datasets', favorites: 'favorite-datasets' };
const ALL_LAKES = 'all';

const useStyles = makeStyles({
  toolbar: { marginBlock: '-6px', gap: '8px' },
  tabs: { marginLeft: '-10px', marginRight: 'auto' },
  search: { width: '240px', maxWidth: 'none', [MOBILE]: { width: '100%' } },
  select: { [MOBILE]: { flex: 1, minWidth: 0, '& select': { minWidth: 0 } } },
});

export function ConsolePage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { defaultLake, features } = useAppInfo().label;
  const all = useQuery(queryOf('platforms.list'));
  const favorites = useFavorites();
  const [query, updateQuery] = useUrlState();

  // Decided once, so that starring a first platform does not switch the tab under the pointer.
  const [openingTab] = useState(favorites.length > 0 ? TABS.favorites : TABS.all);
  const isFavorites = features.favorites && (query.get('tab') ?? openingTab) === TABS.favorites;
  // The address follows the text box rather than driving it, because the router answers too late for typing.
  const [search, setSearch] = useState(query.get('search') ?? '');
  const lake =
    oneOf([...LAKES, ALL_LAKES], normalizeLake(query.get('lake') ?? '')) ?? defaultLake ?? ALL_LAKES;
  const sort = oneOf(Object.keys(SORT_TITLES) as Sort[], query.get('sort')) ?? 'status';

  const [ticked, setTicked] = useState<number[]>([]);

  const inTab = all.data?.filter(({ datasetId }) => !isFavorites || favorites.includes(datasetId)) ?? [];
  const shown = filterPlatforms(inTab, { search, lake: lake === ALL_LAKES ? null : lake, sort });
  const count = `${shown.length < inTab.length ? `${shown.length} of ` : ''}${plural(inTab.length, isFavorites ? 'favorite' : 'platform')}`;

  const changeSearch = (text: string): void => {
    setSearch(text);
    updateQuery({ search: text || null });
  };
  const widen = (): void => {
    changeSearch('');
    updateQuery({ lake: ALL_LAKES });
  };
  const noResults = (
    <EmptyState
      icon={<SearchRegular />}
      title="No results"
      actions={<Button onClick={widen}>Clear filters</Button>}
    >
      No {isFavorites ? 'favorite' : 'platform'} matches this search and lake.
    </EmptyState>
  );

  return (
    <Page
      title="Observing Platforms"
      subtitle={
        <div role="status" className={common.caption}>
          {count}
        </div>
      }
      actions={
        <DownloadChoice
          ticked={ticked}
          lake={lake === ALL_LAKES ? null : lake}
          onClear={() => setTicked([])}
        />
      }
      fillsHeight
    >
      <div className={mergeClasses(common.row, styles.toolbar)}>
        {features.favorites && (
          <TabList
            className={styles.tabs}
            selectedValue={isFavorites ? TABS.favorites : TABS.all}
            onTabSelect={(_, { value }) => updateQuery({ tab: String(value) })}
          >
            <Tab value={TABS.all}>All Platforms</Tab>
            <Tab value={TABS.favorites}>Favorites</Tab>
          </TabList>
        )}
        <SearchBox
          className={styles.search}
          aria-label="Search by name or ID"
          placeholder="Search by name or ID"
          value={search}
          onChange={(_, { value }) => changeSearch(value)}
        />
        <Select
          className={styles.select}
          aria-label="Lake"
          value={lake}
          onChange={(_, { value }) => updateQuery({ lake: value })}
        >
          <option value={ALL_LAKES}>All lakes</option>
          {LAKES.map((each) => (
            <option key={each} value={each}>
              {lakeTitle(each)}
            </option>
          ))}
        </Select>
        <Select
          className={styles.select}
          aria-label="Sort"
          value={sort}
          onChange={(_, { value }) => updateQuery({ sort: value })}
        >
          {Object.entries(SORT_TITLES).map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </Select>
      </div>
      <PlatformList
        all={all}
        shown={shown}
        ticks={features.downloadData ? { ticked, onChange: setTicked } : undefined}
        whenNone={inTab.length === 0 ? <NoFavorites /> : noResults}
      />
    </Page>
  );
}

interface DownloadChoiceProps {
  ticked: number[];
  lake: string | null;
  onClear: () => void;
}

/** The ticked platforms, or with none ticked, the lake in view. */
function DownloadChoice({ ticked, lake, onClear }: DownloadChoiceProps): ReactElement | null {
  if (ticked.length === 0 && lake === null) return null;
  const title = ticked.length > 0 ? plural(ticked.length, 'platform') : lakeTitle(lake);
  return (
    <>
      {ticked.length > 0 && (
        <Button appearance="subtle" onClick={onClear}>
          Clear selection
        </Button>
      )}
      <BulkDownload
        title={title}
        preset={ticked.length > 0 ? { datasetIds: ticked } : { lake }}
      >{`Download ${title}`}</BulkDownload>
    </>
  );
}
