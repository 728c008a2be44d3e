import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';

export function SourcesPage(): ReactElement {
  const [list, common] = [useListStyles(), useCommonStyles()];
  return (
    <Page title="Sources" subtitle="Where the platforms and their readings come from">
      <div className={common.card}>
        <ul className={list.list}>
          {Object.entries(useAppInfo().sources).map(([id, { title }]) => (
            <li key={id} className={list.item}>
              {title}
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
