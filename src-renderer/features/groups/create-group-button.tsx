import { AddRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { ROUTES } from '#shared/domain/routes.ts';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';

export function CreateGroupButton(): ReactElement {
  return (
    <LinkButton to={ROUTES.newGroup} appearance="primary" icon={<AddRegular />}>
      Create Group
    </LinkButton>
  );
}
