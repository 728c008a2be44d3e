import { makeStyles, tokens } from '@fluentui/react-components';
import { VideoOffRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import type { Platform } from '#shared/domain/model.ts';
import { useCall } from '#renderer/data/queries.ts';
import { ExternalLink } from '../controls/external-link.tsx';
import { Modal } from '../forms/modal.tsx';
import { useMediaSource } from '../hooks/media-source.ts';
import { EmptyState, Loading } from '../page/states.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { When } from './reading.tsx';

const useStyles = makeStyles({
  frame: {
    minHeight: 'min(260px, 50vw)',
    display: 'grid',
    overflow: 'hidden',
    flexShrink: 0,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  media: { display: 'block', width: '100%', maxHeight: '65vh', objectFit: 'contain' },
});

interface WebcamDialogProps {
  platform: Platform;
  webcam: NonNullable<Platform['webcam']>;
  onClose: () => void;
}

export function WebcamDialog(props: WebcamDialogProps): ReactElement {
  const {
    platform: { platformKey, name },
    webcam,
    onClose,
  } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { data, error } = useCall('webcam.get', { platformKey }, { enabled: webcam.isViewable, gcTime: 0 });
  const [isUnplayable, setUnplayable] = useState(false);

  const elsewhere = webcam.isViewable ? null : 'It is on another site, which only your browser may open.';
  const problem =
    elsewhere ??
    error?.message ??
    (isUnplayable ? 'Its file is damaged, or in a format that cannot be played here.' : null);
  return (
    <Modal title={`Webcam at ${name}`} width={767} onClose={onClose}>
      <div className={styles.frame}>
        {problem !== null ? (
          <EmptyState
            icon={<VideoOffRegular />}
            title="The webcam cannot be shown"
            actions={<ExternalLink href={webcam.url}>Open in your browser</ExternalLink>}
          >
            {problem}
          </EmptyState>
        ) : data ? (
          <Media media={data} label={`The view from ${name}`} onError={() => setUnplayable(true)} />
        ) : (
          <Loading />
        )}
      </div>
      {data && problem === null && (
        <p className={common.caption}>
          {data.modifiedAt === null ? (
            'The webcam does not say when this was taken.'
          ) : (
            <>
              Updated <When time={data.modifiedAt} />
            </>
          )}
        </p>
      )}
    </Modal>
  );
}

interface MediaProps {
  media: CallOutput<'webcam.get'>;
  label: string;
  onError: () => void;
}

function Media({ media, label, onError }: MediaProps): ReactElement {
  const styles = useStyles();
  const shared = { ref: useMediaSource(media), className: styles.media, onError };
  return media.type.startsWith('image/') ? (
    <img {...shared} alt={label} />
  ) : (
    <video {...shared} aria-label={label} controls autoPlay loop muted playsInline />
  );
}
