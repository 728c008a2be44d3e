import { makeStyles } from '@fluentui/react-components';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { CallInput } from '#shared/contract/contract.ts';
import { useCall } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { RetryNote } from '#renderer/ui/controls/note.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ActionBar } from './action-bar.tsx';
import { understand, type Understood } from './answers.ts';
import { ColumnsPanel } from './columns-panel.tsx';
import { FilesPanel } from './files-panel.tsx';
import { Findings } from './findings.tsx';
import { FirstRows } from './first-rows.tsx';
import { PlatformPanel } from './platform-panel.tsx';
import { answer, namesOf, runImport, type Session } from './session.ts';
import { useImportStyles } from './styles.ts';
import { TimesPanel } from './times-panel.tsx';
import { usePreviews, type Previews } from './use-previews.ts';

const useStyles = makeStyles({
  fields: {
    display: 'contents',
    gap: 'inherit',
    // Keeps the field that the keyboard reaches from under the bar.
    '& input, & select': { scrollMarginBottom: '120px' },
  },
});

const OPEN_QUESTIONS = {
  zone: "Choose the zone of the logger's clock.",
  dateOrder: 'Choose the order of the dates.',
  decimalMark: 'Choose the decimal mark.',
};

/** `into` is the name of the platform from whose page the user came. */
export function Preparation({ session, into }: { session: Session; into: string | null }): ReactElement {
  const { answers, runId } = session;
  const understood = understand(answers);
  const { choices, target, problems } = understood;
  const previews = usePreviews(session.files, choices);
  const read = previews.files.flatMap(({ id, file: { name }, preview }) =>
    preview ? { ...preview, id, name } : [],
  );
  const obstacle = obstacleOf(previews, understood);
  const isReady = obstacle === null && previews.isCurrent && target !== null;
  const suggest = useEffectEvent(() => into !== null && answers.name === '' && answer({ name: into }));
  useEffect(() => void suggest(), []);
  useEffect(() => {
    // A correction goes with the last file that has its column.
    const typed = Object.entries(answers.columns);
    const kept = typed.filter(([name]) => previews.columns.some((column) => column.name === name));
    if (previews.isCurrent && kept.length < typed.length) answer({ columns: Object.fromEntries(kept) });
  });

  return (
    <>
      <fieldset disabled={runId !== null} className={useStyles().fields}>
        <FilesPanel files={previews.files} />
        {previews.error && <RetryNote onRetry={previews.retry}>{previews.error.message}</RetryNote>}
        {read.length > 0 && (
          <>
            <PanelPairs>
              <TimesPanel previews={read} questions={previews.questions} answers={answers} />
              <PlatformPanel answers={answers} problems={problems} />
            </PanelPairs>
            <FirstRows files={read} />
            <Findings files={read} />
            <ColumnsPanel columns={previews.columns} previews={read} typed={answers.columns} />
            {obstacle === null && target && (
              <Command files={namesOf(session.files)} target={target} choices={choices} />
            )}
          </>
        )}
      </fieldset>
      <ActionBar
        session={session}
        obstacle={obstacle}
        onImport={isReady ? () => void runImport(target, choices) : null}
      />
    </>
  );
}

/** The first thing that keeps Import off, other than waiting for the preview. */
function obstacleOf(
  { files, columns, error }: Previews,
  { choices, target, problems }: Understood,
): string | null {
  const refused = files.find(({ refusal }) => refusal !== null);
  if (refused) return `${refused.file.name}: ${refused.refusal}`;
  if (error) return error.message;
  if (files.some(({ preview }) => preview === null)) return null;
  const [open] = files.flatMap(({ preview }) => preview?.questions ?? []);
  if (open) return OPEN_QUESTIONS[open.about];
  if (choices.isZoneForced && choices.zone === undefined) return OPEN_QUESTIONS.zone;
  if (problems.position) return 'Correct the position.';
  if (problems.depth) return 'Correct the depth.';
  if (columns.length > 0 && columns.every(({ isSkipped }) => isSkipped)) return 'Choose a column to import.';
  return problems.columns ?? problems.name ?? (target ? null : 'Give the platform a name.');
}

function Command(request: CallInput<'imports.command'>): ReactElement {
  const [look, common] = [useImportStyles(), useCommonStyles()];
  const { data = '' } = useCall('imports.command', request, { placeholderData: keepPreviousData, gcTime: 0 });
  return (
    <Panel title="The same on the command line">
      <div className={look.scroller}>
        <CopyLine text={data} />
      </div>
      <p className={common.caption}>Run it in the folder that has the files.</p>
    </Panel>
  );
}
