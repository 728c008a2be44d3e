import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Group } from '#shared/domain/groups.ts';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { RichText } from '#renderer/ui/controls/rich-text.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useGroupStyles } from '../styles.ts';
import { Gallery } from './gallery.tsx';

const useStyles = makeStyles({ tab: { maxWidth: '1100px' } });

export function AboutTab({ group }: { group: Group }): ReactElement {
  const [styles, shared, common] = [useStyles(), useGroupStyles(), useCommonStyles()];
  const { html, url, imageIds } = group;
  return (
    <div className={mergeClasses(common.stack, styles.tab)}>
      <Panel title="Description">
        {html ? <RichText html={html} /> : <p className={common.caption}>No description is available.</p>}
        {url && (
          <p className={shared.text}>
            <ExternalLink href={url}>{new URL(url).host}</ExternalLink>
          </p>
        )}
      </Panel>
      {imageIds.length > 0 && (
        <Panel title="Media">
          <Gallery group={group} />
        </Panel>
      )}
    </div>
  );
}
