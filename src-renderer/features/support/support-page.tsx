import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { HeartFilled, HeartRegular, MailRegular } from '@fluentui/react-icons';
import { useRef, type ReactElement, type Ref } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { ExternalButton, ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { focusPlace } from '#renderer/ui/hooks/focus.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { DonationAppeal } from '#renderer/ui/support/donation-appeal.tsx';
import { recipientOf } from '#renderer/ui/support/feedback-message.ts';
import { FeedbackButton } from '#renderer/ui/support/feedback.tsx';
import { Tiers } from './tiers.tsx';

const useStyles = makeStyles({
  donation: {
    alignItems: 'flex-start',
    padding: '24px',
    backgroundColor: tokens.colorBrandBackground2,
  },
  headline: { fontSize: '20px', lineHeight: '28px' },
  text: { margin: 0, maxWidth: '68ch', lineHeight: '22px', color: tokens.colorNeutralForeground2 },
  independence: { maxWidth: '80ch', color: tokens.colorNeutralForeground2 },
});

export function SupportPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { links, support } = useAppInfo().label;
  const business = links.business ?? links.contact;
  const donation = useRef<HTMLElement>(null);
  const showDonation = (): void => {
    if (!donation.current) return;
    donation.current.scrollIntoView({ block: 'center' });
    focusPlace(donation.current);
  };
  return (
    <Page title="Support the network">
      <Donation ref={donation} />
      <Tiers />
      <PanelPairs>
        {business && (
          <Panel title="Feature Your Business">
            <p className={styles.text}>
              Boaters, anglers, surfers and scientists check the lakes before they head out. Ask about putting
              your business in front of them. Placement is priced on request.
            </p>
            <div className={common.row}>
              <ExternalButton href={business}>Contact</ExternalButton>
            </div>
          </Panel>
        )}
        {support.giveaway && (
          <Panel title="The Giveaway">
            <p className={styles.text}>
              Every {support.giveaway} there is a raffle among supporters. Your tier sets how many entries you
              have in it. The rules and prizes are those on the donation page: Seiche has no part in the draw.
            </p>
          </Panel>
        )}
        <Panel title="Why This Matters">
          <p className={styles.text}>
            A buoy tells a skipper whether to leave the harbor, and a water plant that a bloom is on its way.
            Each one must be launched in spring, serviced all summer and hauled out before the ice, and a
            season that goes unmeasured is missing from the record for good.
          </p>
        </Panel>
        <Panel title="Your Voice Matters">
          <p className={styles.text}>
            Giving is one way to help. Another is to say how you use this data and what is missing, and to
            tell others who depend on the lakes.
          </p>
          <div className={common.row}>
            {links.donate && (
              <Button icon={<HeartRegular />} onClick={showDonation}>
                Donate
              </Button>
            )}
            {links.contact && (
              <ExternalButton href={links.contact} icon={<MailRegular />}>
                Contact Us
              </ExternalButton>
            )}
            <FeedbackButton />
          </div>
          {links.social.length > 0 && (
            <nav aria-label="Social networks" className={common.row}>
              {links.social.map(({ name, url }, index) => (
                <ExternalLink key={index} href={url}>
                  {name}
                </ExternalLink>
              ))}
            </nav>
          )}
        </Panel>
      </PanelPairs>
    </Page>
  );
}

function Donation({ ref }: { ref: Ref<HTMLElement> }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { links, support } = useAppInfo().label;
  return (
    <section
      ref={ref}
      aria-label="Donation"
      className={mergeClasses(common.card, common.stack, styles.donation)}
    >
      <h2 className={mergeClasses(common.heading, styles.headline)}>Keep the lakes' data free</h2>
      <DonationAppeal />
      {links.donate && (
        <ExternalButton appearance="primary" size="large" href={links.donate} icon={<HeartFilled />}>
          {`Donate at ${recipientOf(links.donate)}`}
        </ExternalButton>
      )}
      <p className={mergeClasses(common.caption, styles.independence)}>
        {links.donate && support.recipient && `Your gift goes to ${support.recipient}. `}
        Seiche is an independent client. It takes no payment, and receives nothing of what you give.
      </p>
    </section>
  );
}
