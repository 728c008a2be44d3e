import type { ReactElement } from 'react';
import type { Dataset } from '#shared/contract/calls/datasets.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { Description } from '#renderer/ui/datasets/description.tsx';
import { FactList, Panel, WithSidePanel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { LinkList } from './link-list.tsx';

export function AboutTab({ dataset }: { dataset: Dataset }): ReactElement {
  const common = useCommonStyles();
  const { id, description, updated, keywords, links } = dataset;
  const facts = {
    ...(updated !== null && { Updated: `${formatUtcDay(updated)} UTC` }),
    ...(keywords.length > 0 && { Keywords: keywords.join(', ') }),
    'Catalog ID': id,
  };
  return (
    <WithSidePanel
      panel={
        <Panel title="Details">
          <FactList facts={facts} />
        </Panel>
      }
    >
      <div className={common.stack}>
        <Panel title="Description">
          <Description text={description} />
        </Panel>
        {links.length > 0 && (
          <Panel title="Links">
            <LinkList links={links} titleOf={(link) => link} />
          </Panel>
        )}
      </div>
    </WithSidePanel>
  );
}
