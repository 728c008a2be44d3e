import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Platform } from '#shared/model.ts';
import { platformRoute } from '#shared/routes.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

const useStyles = makeStyles({
  link: {
    display: 'block',
    fontWeight: 600,
    color: 'inherit',
    textDecorationLine: 'none',
    outlineStyle: 'none',
    '::after': { content: '""', position: 'absolute', inset: 0 },
    ':focus-visible::after': { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: '-2px' },
  },
});

/** The platform's name, as a link that stretches over its whole row or tile. */
export function PlatformLink({ platform: { datasetId, name } }: { platform: Platform }): ReactElement {
  return (
    <Link
      to={platformRoute(datasetId)}
      className={mergeClasses(useCommonStyles().ellipsis, useStyles().link)}
    >
      {name}
    </Link>
  );
}
