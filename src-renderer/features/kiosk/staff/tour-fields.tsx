import { Button, Field, makeStyles, mergeClasses, SearchBox } from '@fluentui/react-components';
import { AddRegular, ArrowDownRegular, ArrowUpRegular, DismissRegular } from '@fluentui/react-icons';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { MOST_CHOSEN } from '#shared/domain/kiosk.ts';
import { LAKES, lakeTitle } from '#shared/domain/lakes.ts';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { searchPlatforms } from '#shared/domain/platforms.ts';
import { STATUS_TITLES } from '#shared/domain/status.ts';
import { useCall } from '#renderer/data/queries.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { takeEnter } from '#renderer/ui/hooks/use-result-keys.ts';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { isReporting } from '../exhibit/readings.ts';
import type { Editor } from './draft.ts';

const MOST_MATCHES = 6;

const useStyles = makeStyles({
  list: { gap: '6px', margin: 0, padding: 0, ':empty': { display: 'none' } },
  item: { display: 'flex', alignItems: 'center' },
  words: { flex: 1, minWidth: 0 },
  search: { maxWidth: 'none' },
});

export function TourFields({ editor: { draft, change } }: { editor: Editor }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { data: platforms = [] } = useCall('platforms.list');
  const [search, setSearch] = useState('');
  const { platformKeys, lake } = draft;
  const isFull = platformKeys.length >= MOST_CHOSEN;
  const offered = platforms.filter(
    ({ platformKey, cutoff }) => cutoff !== null && !platformKeys.includes(platformKey),
  );
  const isSearching = search.trim() !== '' && !isFull;
  const matches = (isSearching ? searchPlatforms(offered, search) : []).toSorted(
    (a, b) => Number(isReporting(b)) - Number(isReporting(a)),
  );
  const searchBox = useRef<HTMLInputElement>(null);
  const add = ({ platformKey }: PlatformSummary): void => {
    change({ platformKeys: [...platformKeys, platformKey] });
    // The search stays while it has other matches, since staff may want those too.
    if (matches.length > 1) return;
    setSearch('');
    searchBox.current?.focus();
  };
  const move = (from: number, to: number): void =>
    change({
      platformKeys: platformKeys.toSpliced(from, 1).toSpliced(to, 0, ...platformKeys.slice(from, from + 1)),
    });

  return (
    <Panel title="Tour">
      <Field
        label="Lake"
        hint={
          platformKeys.length > 0
            ? 'Remove the platforms below to tour a lake instead.'
            : 'The tour visits the platforms with the most to show, or those that you choose below.'
        }
      >
        <Choice
          value={lake ?? ''}
          disabled={platformKeys.length > 0}
          options={[['', 'All the lakes'], ...LAKES.map((each) => [each, lakeTitle(each)] as const)]}
          onChange={(value) => change({ lake: LAKES.find((each) => each === value) ?? null })}
        />
      </Field>
      <ol aria-label="Chosen platforms" className={mergeClasses(common.stack, styles.list)}>
        {platformKeys.map((platformKey, index) => {
          const platform = platforms.find((each) => each.platformKey === platformKey);
          const name = platform?.name ?? platformKey;
          return (
            <Item key={platformKey} title={`${index + 1}. ${name}`} platform={platform}>
              <Button
                appearance="subtle"
                aria-label={`Move ${name} up`}
                icon={<ArrowUpRegular />}
                disabledFocusable={index === 0}
                onClick={() => move(index, index - 1)}
              />
              <Button
                appearance="subtle"
                aria-label={`Move ${name} down`}
                icon={<ArrowDownRegular />}
                disabledFocusable={index === platformKeys.length - 1}
                onClick={() => move(index, index + 1)}
              />
              <Button
                appearance="subtle"
                aria-label={`Remove ${name}`}
                icon={<DismissRegular />}
                onClick={() => change({ platformKeys: platformKeys.toSpliced(index, 1) })}
              />
            </Item>
          );
        })}
      </ol>
      <Field
        label="Add a platform"
        hint={
          isFull
            ? `A tour has at most ${MOST_CHOSEN} platforms.`
            : isSearching && matches.length === 0
              ? 'No platform matches.'
              : null
        }
      >
        <SearchBox
          ref={searchBox}
          className={styles.search}
          placeholder="Name or ID"
          disabled={isFull}
          value={search}
          onChange={(_, { value }) => setSearch(value)}
          onKeyDown={(event) => {
            if (takeEnter(event) && matches[0]) add(matches[0]);
          }}
        />
      </Field>
      <ul aria-label="Matching platforms" className={mergeClasses(common.stack, styles.list)}>
        {matches.slice(0, MOST_MATCHES).map((platform) => (
          <Item key={platform.platformKey} title={platform.name} platform={platform}>
            <Button aria-label={`Add ${platform.name}`} icon={<AddRegular />} onClick={() => add(platform)}>
              Add
            </Button>
          </Item>
        ))}
      </ul>
      {matches.length > MOST_MATCHES && (
        <p className={common.caption}>{matches.length - MOST_MATCHES} more match. Type more of the name.</p>
      )}
    </Panel>
  );
}

interface ItemProps {
  title: string;
  platform: PlatformSummary | undefined;
  children: ReactNode;
}

function Item({ title, platform, children }: ItemProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <li className={styles.item}>
      <div className={styles.words}>
        <div className={common.ellipsis}>{title}</div>
        <p className={common.caption}>{platform ? describe(platform) : 'Not in the library, so skipped'}</p>
      </div>
      {children}
    </li>
  );
}

function describe(platform: PlatformSummary): string {
  const lake = lakeTitle(platform.lake);
  if (isReporting(platform)) return lake;
  const reason =
    platform.status === 'activated' ? 'No water temperature, waves or wind' : STATUS_TITLES[platform.status];
  return `${lake} · ${reason}, so skipped for now`;
}
