import { Link } from '@fluentui/react-components';
import { Open12Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';

/** The attributes of a link that opens in the system's browser or mail program. */
export const OUTSIDE = { target: '_blank', rel: 'noreferrer' };

export function ExternalLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link href={href} {...OUTSIDE}>
      {children} <Open12Regular />
    </Link>
  );
}
