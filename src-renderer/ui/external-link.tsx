import { Link } from '@fluentui/react-components';
import { Open12Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';

/** Opens in the system's browser. */
export function ExternalLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link href={href} target="_blank" rel="noreferrer">
      {children} <Open12Regular />
    </Link>
  );
}
