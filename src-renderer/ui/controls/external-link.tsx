import { Button, Link, type ButtonProps } from '@fluentui/react-components';
import { Open12Regular, OpenRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';

type ExternalButtonProps = { href: string; children: string } & Pick<
  ButtonProps,
  'appearance' | 'icon' | 'size'
>;

/** The attributes of a link that opens in the system's browser or mail program. */
export const OUTSIDE = { target: '_blank', rel: 'noreferrer' };

export function ExternalLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link href={href} {...OUTSIDE}>
      {children} <Open12Regular />
    </Link>
  );
}

/** An outside link that looks like a button. */
export function ExternalButton(props: ExternalButtonProps): ReactElement {
  return <Button as="a" {...OUTSIDE} icon={<OpenRegular />} {...props} />;
}
