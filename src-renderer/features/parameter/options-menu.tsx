import { useState, type ReactElement, type RefObject } from 'react';
import { dataServerPage } from '#shared/domain/platforms.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import type { Picture } from '#renderer/ui/chart/use-chart-files.ts';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { ActionsMenu, type Action } from '#renderer/ui/support/actions-menu.tsx';
import { ImageDialog } from './images/image-dialog.tsx';
import { pageLink } from './links.ts';
import type { Subject } from './page-state.ts';

interface OptionsMenuProps {
  subject: Subject;
  picture: RefObject<Picture | null>;
}

export function OptionsMenu({ subject, picture }: OptionsMenuProps): ReactElement {
  const { features, services } = useAppInfo().label;
  const [query] = useUrlState();
  const [dialog, setDialog] = useState<{ purpose: Action; picture: Picture | null } | null>(null);
  const { platform, series } = subject;
  return (
    <>
      <ActionsMenu
        label="Options"
        offered={{ Preview: true, Download: true, Share: features.timeSeriesSharing }}
        onAction={(purpose) => setDialog({ purpose, picture: picture.current })}
        issue={{
          title: `${series.title} at ${platform.name} (${platform.id})`,
          link: pageLink(services.portal, subject, query),
        }}
        erddapLink={services.erddap && dataServerPage(services.erddap, platform.platformKey)}
      />
      {dialog && <ImageDialog subject={subject} {...dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
