import { Button, makeStyles, mergeClasses, SearchBox } from '@fluentui/react-components';
import { CloudOffRegular, PinRegular, SearchRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { ListedParameter } from '#shared/contract/calls/preferences.ts';
import { GROUP_TITLES } from '#shared/domain/parameter-groups.ts';
import { fold } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { usePreferences } from '#renderer/data/preferences.ts';
import { useCall } from '#renderer/data/queries.ts';
import { SignInButton } from '#renderer/ui/account/require-account.tsx';
import { EmptyState, Loaded } from '#renderer/ui/page/states.tsx';
import { groupParameters } from '#renderer/ui/platform/series-lists.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ParameterRow } from './parameter-row.tsx';

const useStyles = makeStyles({
  hint: { flex: '1 1 280px' },
  search: { flex: '0 1 300px' },
  heading: { padding: '6px 0' },
  rows: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(400px, 100%), 1fr))',
    columnGap: '56px',
    margin: 0,
    padding: 0,
  },
});

export function ParameterList(): ReactElement {
  const query = useCall('preferences.parameters');
  if (useAccount().kind === 'anonymous')
    return (
      <EmptyState icon={<PinRegular />} title="Choose a unit for each parameter" actions={<SignInButton />}>
        Sign in, or continue on this computer, to give parameters their own units and pin the ones you watch.
      </EmptyState>
    );
  const empty = (
    <EmptyState icon={<CloudOffRegular />} title="No parameters yet">
      They appear here once the portal has been reached.
    </EmptyState>
  );
  return (
    <Loaded query={query} empty={empty}>
      {(parameters) => <SearchableList parameters={parameters} />}
    </Loaded>
  );
}

function SearchableList({ parameters }: { parameters: ListedParameter[] }): ReactElement {
  const [styles, common, { pinned }] = [useStyles(), useCommonStyles(), usePreferences()];
  const [search, setSearch] = useState('');
  const words = fold(search).split(/\s+/);
  const found = parameters.filter(({ title, name, group }) =>
    words.every((word) => fold(`${title} ${name} ${GROUP_TITLES[group]}`).includes(word)),
  );
  return (
    <>
      <div className={common.row}>
        <p className={mergeClasses(common.caption, styles.hint)}>
          A unit chosen here stays when the unit system changes. Pinned parameters are listed first
          everywhere.
        </p>
        <SearchBox
          className={styles.search}
          aria-label="Search parameters"
          placeholder="Search parameters"
          value={search}
          onChange={(_, { value }) => setSearch(value)}
        />
      </div>
      {groupParameters(found, pinned).map(([title, members]) => (
        <section key={title} aria-label={title}>
          <h3 className={mergeClasses(common.overline, styles.heading)}>{title}</h3>
          <ul className={styles.rows}>
            {members.map((parameter) => (
              <ParameterRow key={parameter.name} parameter={parameter} />
            ))}
          </ul>
        </section>
      ))}
      {found.length === 0 && (
        <EmptyState
          icon={<SearchRegular />}
          title="No parameter matches"
          actions={<Button onClick={() => setSearch('')}>Clear search</Button>}
        />
      )}
    </>
  );
}
