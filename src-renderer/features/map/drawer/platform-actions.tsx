import { Button, makeStyles, MenuItem, MenuItemLink, tokens, Tooltip } from '@fluentui/react-components';
import {
  ArrowDownloadRegular,
  ArrowRightRegular,
  MailRegular,
  MoreHorizontalRegular,
  ServerRegular,
  ShareRegular,
  VideoRegular,
} from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Platform, PlatformDetail } from '#shared/domain/model.ts';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { erddapPageOf } from '#shared/domain/platforms.ts';
import { useAppInfo, useSourceOf } from '#renderer/data/app-info.ts';
import { CreateAlertButton } from '#renderer/ui/alerts/create-alert-button.tsx';
import { DropMenu } from '#renderer/ui/controls/drop-menu.tsx';
import { OUTSIDE } from '#renderer/ui/controls/external-link.tsx';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { WebcamDialog } from '#renderer/ui/platform/webcam-dialog.tsx';
import { useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { mailDraft } from '#renderer/ui/support/feedback-message.ts';
import { DownloadDialog } from './download-dialog.tsx';
import { deeperRoute, isSamplingLocation } from './platform-links.ts';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    justifyContent: 'flex-end',
    gap: '8px',
    padding: '10px 18px',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    whiteSpace: 'nowrap',
    '& > button': { flexShrink: 0 },
    '& > a': { flex: '0 1 220px' },
  },
});

interface PlatformActionsProps {
  platform: Platform;
  detail: PlatformDetail | undefined;
  /** Absent where there is no map to share. */
  onShare: (() => void) | undefined;
}

export function PlatformActions({ platform, detail, onShare }: PlatformActionsProps): ReactElement {
  const styles = useStyles();
  const { features, links } = useAppInfo().label;
  const contact = isOfGlos(platform.platformKey) ? links.contact : null;
  const erddap = erddapPageOf(useSourceOf(platform.platformKey), platform.platformKey);
  const [dialog, setDialog] = useState<'webcam' | 'download' | null>(null);
  const close = (): void => setDialog(null);
  const webcam = features.webcam ? platform.webcam : null;
  const hasAlerts = features.alerts && !isSamplingLocation(platform);
  const isCrowded = (useIsMobile() || webcam !== null) && hasAlerts;

  return (
    <footer className={styles.bar}>
      {(onShare ?? erddap ?? contact) && (
        <DropMenu
          positioning="above-start"
          button={<Button aria-label="More" icon={<MoreHorizontalRegular />} />}
        >
          {onShare && (
            <MenuItem icon={<ShareRegular />} onClick={onShare}>
              Share
            </MenuItem>
          )}
          {erddap && (
            <MenuItemLink icon={<ServerRegular />} href={erddap} {...OUTSIDE}>
              View in ERDDAP
            </MenuItemLink>
          )}
          {contact && (
            <MenuItemLink
              icon={<MailRegular />}
              href={mailDraft(contact, `${platform.name} (${platform.id})`, '') ?? contact}
              {...OUTSIDE}
            >
              Contact us
            </MenuItemLink>
          )}
        </DropMenu>
      )}
      {webcam && (
        <Tooltip content="Webcam" relationship="label">
          <Button icon={<VideoRegular />} onClick={() => setDialog('webcam')} />
        </Tooltip>
      )}
      {hasAlerts && <CreateAlertButton platform={detail} isIconOnly />}
      {features.downloadData && !isSamplingLocation(platform) && (
        <Button
          aria-label="Download"
          title={isCrowded ? 'Download' : undefined}
          disabledFocusable={!detail}
          icon={<ArrowDownloadRegular />}
          onClick={() => setDialog('download')}
        >
          {isCrowded ? undefined : 'Download'}
        </Button>
      )}
      <LinkButton
        to={deeperRoute(platform)}
        appearance="primary"
        icon={<ArrowRightRegular />}
        iconPosition="after"
      >
        Dive deeper
      </LinkButton>

      {dialog === 'webcam' && webcam && <WebcamDialog platform={platform} webcam={webcam} onClose={close} />}
      {dialog === 'download' && detail && (
        <DownloadDialog
          platform={detail}
          onClose={close}
          onMapImage={
            onShare &&
            (() => {
              close();
              onShare();
            })
          }
        />
      )}
    </footer>
  );
}
