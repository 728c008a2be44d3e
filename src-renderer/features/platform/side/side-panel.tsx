import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { VideoRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Platform, PlatformDetail } from '#shared/domain/model.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useKept } from '#renderer/data/queries.ts';
import { PlatformAlerts } from '#renderer/ui/alerts/platform-alerts.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { PlatformMessage } from '#renderer/ui/platform/platform-facts.tsx';
import { WebcamDialog } from '#renderer/ui/platform/webcam-dialog.tsx';
import { SponsorSlot } from '#renderer/ui/support/sponsor-slot.tsx';
import { AboutPlatform } from './about-platform.tsx';
import { KeptImage } from './kept-image.tsx';
import { LocationPanel } from './location-panel.tsx';
import { Partners } from './partners.tsx';
import { Weather } from './weather.tsx';

const useStyles = makeStyles({
  panels: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(280px, 100%), 1fr))',
    alignItems: 'start',
    gap: '12px',
  },
  picture: { width: '100%', maxHeight: '240px', objectFit: 'cover', borderRadius: tokens.borderRadiusLarge },
});

export function SidePanel({ platform, isSite }: { platform: PlatformDetail; isSite: boolean }): ReactElement {
  const { features } = useAppInfo().label;
  return (
    <aside aria-label="Platform Info" className={useStyles().panels}>
      {!isSite && <Notifications platform={platform} />}
      {features.platformPicture && <Picture platform={platform} />}
      <AboutPlatform platform={platform} />
      <LocationPanel platform={platform} />
      {features.webcam && <Webcam platform={platform} />}
      {features.weather && !isSite && <Weather platformKey={platform.platformKey} />}
      {features.sponsors && !isSite && <Partners platform={platform} />}
      {!isSite && <SponsorSlot slot="platform" />}
    </aside>
  );
}

function Notifications({ platform }: { platform: PlatformDetail }): ReactElement | null {
  const { features } = useAppInfo().label;
  const hasMessage = features.notifications && platform.message !== null;
  const hasAlerts = features.alerts && platform.type !== 'sampling_location';
  if (!hasMessage && !hasAlerts) return null;
  return (
    <Panel title="Notifications">
      {hasMessage && <PlatformMessage platform={platform} />}
      {hasAlerts && <PlatformAlerts platform={platform} />}
    </Panel>
  );
}

function Picture({ platform: { platformKey, name } }: { platform: Platform }): ReactElement {
  const { data } = useKept('platforms.picture', { platformKey });
  return <KeptImage image={data} alt={`Picture of ${name}`} className={useStyles().picture} />;
}

/** A clip can be many megabytes, so it is fetched only when asked for. */
function Webcam({ platform }: { platform: Platform }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!platform.webcam) return null;
  return (
    <Panel title="Webcam">
      <Button icon={<VideoRegular />} onClick={() => setOpen(true)}>
        View webcam
      </Button>
      {isOpen && <WebcamDialog platform={platform} webcam={platform.webcam} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
