import {
  Button,
  Menu,
  MenuItem,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
  useRestoreFocusTarget,
} from '@fluentui/react-components';
import {
  ArrowDownloadRegular,
  EyeRegular,
  FlagRegular,
  MoreHorizontalRegular,
  ServerRegular,
  ShareRegular,
} from '@fluentui/react-icons';
import { useState, type ReactElement, type RefObject } from 'react';
import { dataServerPage } from '#shared/platforms.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { ImageDialog, type Purpose } from './images/image-dialog.tsx';
import type { Picture } from './images/picture.ts';
import { issueLink, pageLink } from './links.ts';
import type { Subject } from './page-state.ts';

const OUTSIDE = { target: '_blank', rel: 'noreferrer' };

interface OptionsMenuProps {
  subject: Subject;
  picture: RefObject<Picture | null>;
}

export function OptionsMenu({ subject, picture }: OptionsMenuProps): ReactElement {
  const { features, services, links } = useAppInfo().label;
  const [query] = useUrlState();
  const [dialog, setDialog] = useState<{ purpose: Purpose; picture: Picture | null } | null>(null);
  const open = (purpose: Purpose): void => setDialog({ purpose, picture: picture.current });
  return (
    <>
      <Menu positioning="below-end">
        <MenuTrigger disableButtonEnhancement>
          <Button
            aria-label="Options"
            title="Options"
            icon={<MoreHorizontalRegular />}
            {...useRestoreFocusTarget()}
          />
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuItem icon={<EyeRegular />} onClick={() => open('Preview')}>
              Preview
            </MenuItem>
            <MenuItem icon={<ArrowDownloadRegular />} onClick={() => open('Download')}>
              Download
            </MenuItem>
            {features.timeSeriesSharing && (
              <MenuItem icon={<ShareRegular />} onClick={() => open('Share')}>
                Share
              </MenuItem>
            )}
            {links.contact && (
              <MenuItemLink
                icon={<FlagRegular />}
                href={issueLink(links.contact, subject, pageLink(services.portal, subject, query))}
                {...OUTSIDE}
              >
                Report an Issue
              </MenuItemLink>
            )}
            {services.erddap && (
              <MenuItemLink
                icon={<ServerRegular />}
                href={dataServerPage(services.erddap, subject.platform.datasetId)}
                {...OUTSIDE}
              >
                View in ERDDAP
              </MenuItemLink>
            )}
          </MenuList>
        </MenuPopover>
      </Menu>
      {dialog && <ImageDialog subject={subject} {...dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
