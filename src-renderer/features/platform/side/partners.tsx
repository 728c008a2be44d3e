import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PlatformDetail } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useCall } from '#renderer/data/queries.ts';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { KeptImage } from './kept-image.tsx';

const useStyles = makeStyles({
  partner: { display: 'flex', alignItems: 'center', gap: '10px', fontSize: '13px', overflowWrap: 'anywhere' },
  // Logos are drawn for white paper.
  logo: {
    height: '36px',
    maxWidth: '110px',
    padding: '3px',
    objectFit: 'contain',
    borderRadius: '6px',
    backgroundColor: '#fff',
  },
});

export function Partners({
  platform: { platformKey, partners },
}: {
  platform: PlatformDetail;
}): ReactElement | null {
  const styles = useStyles();
  if (partners.length === 0) return null;
  return (
    <Panel title="Partners">
      {partners.map(({ name, url, hasLogo }, index) => (
        <div key={`${index} ${name}`} className={styles.partner}>
          {hasLogo && <Logo platformKey={platformKey} partner={index} name={name} />}
          {url ? <ExternalLink href={url}>{name}</ExternalLink> : name}
        </div>
      ))}
    </Panel>
  );
}

function Logo({ name, ...which }: { platformKey: PlatformKey; partner: number; name: string }): ReactElement {
  const { data } = useCall('platforms.logo', which, { gcTime: 0 });
  return <KeptImage image={data} alt={`Logo of ${name}`} className={useStyles().logo} />;
}
