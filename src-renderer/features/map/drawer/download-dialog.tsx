import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ImageRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import type { PlatformDetail } from '#shared/domain/model.ts';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { BulkDownload } from '#renderer/ui/download/bulk-download.tsx';
import { DownloadCsv } from '#renderer/ui/download/download-csv.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { isPublished, seasonStart } from './platform-links.ts';

const useStyles = makeStyles({
  subject: { margin: 0, color: tokens.colorNeutralForeground2 },
  offers: { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(190px, 1fr))', gap: '12px' },
  offer: { gap: '6px', padding: '14px' },
  text: { flex: 1, margin: '0 0 8px', fontSize: '13px', color: tokens.colorNeutralForeground3 },
});

interface DownloadDialogProps {
  platform: PlatformDetail;
  onMapImage: (() => void) | undefined;
  onClose: () => void;
}

export function DownloadDialog({ platform, onMapImage, onClose }: DownloadDialogProps): ReactElement {
  const styles = useStyles();
  const { platformKey, name, series } = platform;
  const from = seasonStart(useNow());
  const published = series
    .filter((each) => !isOfGlos(platformKey) || isPublished(each))
    .map((each) => each.name);
  const parameters = published.length < series.length ? published : null;

  return (
    <Modal title="Download data and images" width={875} onClose={onClose}>
      <p className={styles.subject}>{name}</p>
      <div className={styles.offers}>
        {published.length === 0 ? (
          <Offer title="Data" text="Platform data not available for download" />
        ) : (
          <>
            <Offer title="Recent readings" text="The last day, week or month, saved at once as one CSV file.">
              <DownloadCsv platform={platform} />
            </Offer>
            <Offer
              title="This season"
              text={`One parameter or all of them, since March ${from.slice(0, 4)}${isOfGlos(platformKey) ? ', from the archive' : ''}.`}
            >
              <BulkDownload
                title={name}
                appearance="secondary"
                preset={{ platformKeys: [platformKey], from, parameters }}
              >
                Season CSV
              </BulkDownload>
            </Offer>
            <Offer title="The whole record" text="Any dates, as CSV, Parquet or NetCDF, with quality flags.">
              <BulkDownload title={name} appearance="secondary" preset={{ platformKeys: [platformKey] }} />
            </Offer>
          </>
        )}
        {onMapImage && (
          <Offer title="Map image" text="This part of the lake with a forecast, as a PNG picture.">
            <Button icon={<ImageRegular />} onClick={onMapImage}>
              Make image
            </Button>
          </Offer>
        )}
      </div>
    </Modal>
  );
}

function Offer(props: { title: string; text: string; children?: ReactNode }): ReactElement {
  const { title, text, children } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <section className={mergeClasses(common.card, common.stack, styles.offer)}>
      <h3 className={common.heading}>{title}</h3>
      <p className={styles.text}>{text}</p>
      {children}
    </section>
  );
}
