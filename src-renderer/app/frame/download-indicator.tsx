import { Button, makeStyles, Spinner } from '@fluentui/react-components';
import { WarningRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import type { ListedJob } from '#shared/domain/downloads.ts';
import { describeOutcome, isUnderWay } from '#shared/domain/jobs.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useDownloads } from '#renderer/data/downloads.ts';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useMediaQuery } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  button: { flexShrink: 0, fontSize: '13px', fontWeight: 400, fontVariantNumeric: 'tabular-nums' },
});

/** Keeps a running or blocked download in view on every screen, and says when one ends. */
export function DownloadIndicator(): ReactElement | null {
  const styles = useStyles();
  const { data } = useDownloads();
  const link = useLinkProps(ROUTES.downloads);
  const hasRoom = useMediaQuery('(width >= 1400px)');
  useEndToasts(data?.jobs);

  const progress = data?.jobs.find((job) => job.progress)?.progress;
  const text = data?.ban
    ? 'Downloads stopped'
    : progress && `Downloading ${Math.floor(progress.fraction * 100)}%`;
  if (!text) return null;
  const icon = data?.ban ? <WarningRegular /> : <Spinner size="extra-tiny" aria-hidden />;
  return (
    <Button {...link} appearance="subtle" className={styles.button} icon={icon} aria-label={text}>
      {hasRoom ? text : undefined}
    </Button>
  );
}

/** The system's own notification can fail, and a browser has none. */
function useEndToasts(jobs: readonly ListedJob[] | undefined): void {
  const { isSimulated } = useAppInfo();
  const toast = useToast();
  const watched = useRef<number[]>([]);
  const announce = useEffectEvent((job: ListedJob) =>
    toast({ intent: job.state === 'done' ? 'success' : 'warning', ...describeOutcome(job, isSimulated) }),
  );
  useEffect(() => {
    const ended = jobs?.filter(
      ({ id, state }) => watched.current.includes(id) && (state === 'done' || state === 'incomplete'),
    );
    watched.current = jobs?.filter(isUnderWay).map(({ id }) => id) ?? [];
    for (const job of ended ?? []) announce(job);
  }, [jobs]);
}
