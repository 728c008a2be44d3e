import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { DonationAppeal } from '#renderer/ui/donation-appeal.tsx';
import { ExternalLink } from '#renderer/ui/external-link.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Panel } from '#renderer/ui/panel.tsx';

export function SupportPage(): ReactElement {
  const common = useCommonStyles();
  const { donate, contact } = useAppInfo().label.links;
  return (
    <Page title="Support the network">
      <Panel title="Why This Matters">
        <DonationAppeal />
        <div className={common.row}>
          {donate && <ExternalLink href={donate}>Donate</ExternalLink>}
          {contact && <ExternalLink href={contact}>Contact Us</ExternalLink>}
        </div>
        <p className={common.caption}>
          Seiche is an independent client, and receives nothing of what you give.
        </p>
      </Panel>
    </Page>
  );
}
