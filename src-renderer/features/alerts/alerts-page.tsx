import type { ReactElement } from 'react';
import { Page } from '#renderer/ui/page.tsx';

export function AlertsPage(): ReactElement {
  return <Page title="Notifications">{null}</Page>;
}
