import { Button, type ButtonProps } from '@fluentui/react-components';
import { OpenRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { OUTSIDE } from './external-link.tsx';

type ExternalButtonProps = { href: string; children: string } & Pick<
  ButtonProps,
  'appearance' | 'icon' | 'size'
>;

/** An outside link that looks like a button. */
export function ExternalButton(props: ExternalButtonProps): ReactElement {
  return <Button as="a" {...OUTSIDE} icon={<OpenRegular />} {...props} />;
}
