import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  list: { gap: '8px', margin: 0, padding: 0, listStyleType: 'none', overflowWrap: 'anywhere' },
});

interface LinkListProps {
  links: readonly string[];
  titleOf: (link: string) => string;
}

export function LinkList({ links, titleOf }: LinkListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <ul className={mergeClasses(common.stack, styles.list)}>
      {links.map((link) => (
        <li key={link}>
          <ExternalLink href={link}>{titleOf(link)}</ExternalLink>
        </li>
      ))}
    </ul>
  );
}
