import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ArrowUploadRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { addFiles, useSession } from './session.ts';

/** A drag repeats its event several times a second, and does not always say when it has left. */
const LONGEST_SILENCE = 700;

const useStyles = makeStyles({
  hint: {
    position: 'fixed',
    inset: '12px',
    zIndex: 1000,
    backdropFilter: 'blur(6px)',
    pointerEvents: 'none',
    border: `2px dashed ${tokens.colorBrandStroke1}`,
    backgroundColor: `color-mix(in srgb, ${tokens.colorNeutralBackground1} 86%, transparent)`,
  },
});

/** Tells of an import that ends while the user is on another screen. */
function useEndingToast(isThere: boolean): void {
  const [{ runId, result, failure }, toast] = [useSession(), useToast()];
  const tell = useEffectEvent(() => {
    if (isThere) return;
    const action = <InlineLink to={ROUTES.import}>See the details</InlineLink>;
    if (result) toast({ intent: 'success', title: 'The import has finished.', action });
    else if (failure !== null)
      toast({ intent: 'error', title: 'Nothing was imported.', body: failure, action });
  });
  useEffect(() => {
    if (runId === null) tell();
  }, [runId]);
}

/** Takes files that are dropped anywhere on the window to the Import screen. */
export function DropTarget(): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { imports } = useAppInfo().label.features;
  const [navigate, isThere] = [useNavigate(), useMatch(ROUTES.import) !== null];
  const [isOver, setOver] = useState(false);
  useEndingToast(isThere);
  const take = useEffectEvent((files: File[]) => {
    addFiles(files);
    if (!isThere) void navigate(ROUTES.import);
  });

  useEffect(() => {
    if (!imports) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A picture that is dragged within the page counts as a file too.
    let isFromPage = false;
    // Leaving the screen would lose what was typed in a dialog.
    const isWelcome = ({ dataTransfer }: DragEvent): boolean =>
      dataTransfer?.types.includes('Files') === true &&
      !isFromPage &&
      !document.querySelector('[aria-modal=true]');
    const onOver = (event: DragEvent): void => {
      if (!event.dataTransfer || !isWelcome(event)) return;
      event.dataTransfer.dropEffect = 'copy';
      setOver(true);
      clearTimeout(timer);
      timer = setTimeout(() => setOver(false), LONGEST_SILENCE);
    };
    const onDrop = (event: DragEvent): void => {
      setOver(false);
      if (isWelcome(event)) take([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener('dragstart', () => (isFromPage = true), { signal });
    // A drag's end is not told if its picture has gone from the page meanwhile.
    for (const type of ['dragend', 'pointermove'])
      addEventListener(type, () => (isFromPage = false), { signal });
    addEventListener('dragover', onOver, { signal });
    addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, [imports]);

  if (!isOver) return null;
  return (
    <div className={mergeClasses(common.card, styles.hint)}>
      <EmptyState icon={<ArrowUploadRegular />} title="Drop logger files to import them">
        You get a preview before anything is added.
      </EmptyState>
    </div>
  );
}
