import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/queries.ts';
import { CopyButton } from '#renderer/ui/controls/copy-line.tsx';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useSaveFile } from '#renderer/ui/page/use-save-file.tsx';
import { copyImage } from '#renderer/ui/sharing/copy-image.ts';
import { ShareLinkField } from '#renderer/ui/sharing/share-link-field.tsx';
import { formatShareToken } from '#renderer/ui/sharing/share-token.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { writeFilters, type MapFilters } from '../map-query.ts';
import { PLAIN_TITLE, SHARE_TITLES, shareLink } from './share-link.ts';

const useStyles = makeStyles({
  image: {
    width: '100%',
    height: 'auto',
    borderRadius: tokens.borderRadiusLarge,
    outline: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  step: { margin: 0, color: tokens.colorNeutralForeground2 },
});

export interface Shared {
  png: string;
  filters: MapFilters;
  coords: string;
  platform: string | null;
  /** The forecast's hour, unless it is the present. */
  time: string | null;
}

export function ShareResult({ png, filters, coords, platform, time }: Shared): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { label } = useAppInfo();

  const save = useSaveFile('The image could not be saved.', async () => {
    const file = await call('share.save', { png });
    return file && { file, title: 'Saved the image' };
  });

  // Your favorites are not the recipient's.
  const only = filters.only.filter((restriction) => restriction !== 'favorites');
  const chosen = writeFilters({ ...filters, only }, { label, today: formatUtcDay(useNow()) });
  // The portal has only GLOS's platforms, and a key with a colon is another source's.
  const portal = filters.sources !== null || platform?.includes(':') ? null : label.services.portal;
  const linkWith = (imageId: string | undefined): string =>
    shareLink(portal, {
      coords,
      platform,
      ...chosen,
      time,
      share: formatShareToken(filters.overlay ? SHARE_TITLES[filters.overlay] : PLAIN_TITLE, imageId),
    });

  return (
    <>
      <p className={styles.step}>Step 2 of 2: save the picture, or pass on the link.</p>
      <img src={png} alt="The map to share" className={styles.image} {...SHARE_IMAGE} />
      <div className={common.row}>
        <Button
          icon={<ArrowDownloadRegular />}
          disabledFocusable={save.isPending}
          onClick={() => save.mutate()}
        >
          Save image
        </Button>
        <CopyButton copy={() => copyImage(png)}>Copy image</CopyButton>
      </div>
      <ShareLinkField png={png} noun="view" linkWith={linkWith} />
    </>
  );
}
