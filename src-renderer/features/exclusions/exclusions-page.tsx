import { Button, Field, Link, makeStyles, mergeClasses } from '@fluentui/react-components';
import {
  ArrowExportRegular,
  ArrowUploadRegular,
  DeleteRegular,
  SubtractSquareRegular,
} from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MAX_EXCLUSION_FILE_BYTES, type ListedExclusion } from '#shared/contract/calls/exclusions.ts';
import { describePeriod } from '#shared/domain/plot/exclusions.ts';
import { formatPlacement } from '#shared/domain/series/format-reading.ts';
import { parameterRoute } from '#shared/domain/routes.ts';
import { formatBytes, listNames, plural } from '#shared/text/text.ts';
import { DAY, daysOf } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { call, useCall } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { FileButton, readDataUrl } from '#renderer/ui/controls/file-button.tsx';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { UndoLink } from '#renderer/ui/exclusions/undo-link.tsx';
import { FailureNote, useAttempt } from '#renderer/ui/forms/form.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useSaveFile } from '#renderer/ui/page/use-save-file.tsx';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';

const SUBTITLE =
  'Periods that you have set aside. Their values are kept, but every chart, analysis and file leaves them out or flags them, and says how many.';

const useStyles = makeStyles({
  platform: { padding: '14px 16px 2px' },
  commands: { padding: '14px 16px 16px', gap: '8px' },
});

export function ExclusionsPage(): ReactElement {
  const [styles, common, toast] = [useStyles(), useCommonStyles(), useToast()];
  const { data: exclusions, error, refetch } = useCall('exclusions.list');
  const { data: commands } = useCall('exclusions.commands', []);
  const importing = useAttempt();
  const save = useSaveFile('The exclusions could not be saved.', async () => {
    const file = await call('exclusions.export');
    return file && { file, title: 'Saved the exclusions' };
  });
  if (!exclusions) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;

  const importFile = async (file: File): Promise<void> => {
    if (file.size > MAX_EXCLUSION_FILE_BYTES)
      throw new Error(
        `${file.name} is over ${formatBytes(MAX_EXCLUSION_FILE_BYTES)}, too large for a file of exclusions.`,
      );
    const base64 = (await readDataUrl(file)).replace(/^data:(.*base64,)?/, '');
    const { added, summary, warning } = await call('exclusions.import', { name: file.name, base64 });
    const ids = added.map(({ id }) => id);
    toast({
      intent: warning ? 'warning' : 'success',
      title: summary,
      body: warning,
      action: ids.length > 0 ? <UndoLink undo={() => call('exclusions.remove', { ids })} /> : undefined,
    });
  };
  const actions = (
    <>
      <FileButton
        icon={<ArrowUploadRegular />}
        accept=".csv,.tsv,.txt,.xlsx"
        onFiles={([file]) => importing.run(() => importFile(file))}
      >
        Import
      </FileButton>
      <Button
        icon={<ArrowExportRegular />}
        disabledFocusable={exclusions.length === 0 || save.isPending}
        onClick={() => save.mutate()}
      >
        Export
      </Button>
    </>
  );
  return (
    <Page title="Exclusions" subtitle={SUBTITLE} actions={actions}>
      <FailureNote failure={importing.failure} />
      {exclusions.length === 0 && (
        <div className={common.card}>
          <EmptyState icon={<SubtractSquareRegular />} title="Nothing is excluded">
            On any chart, press Exclude and drag across a period. Or import a colleague&apos;s file.
          </EmptyState>
        </div>
      )}
      {[...Map.groupBy(exclusions, ({ platformKey }) => platformKey)].map(([platformKey, own]) => (
        <PlatformExclusions key={platformKey} exclusions={own} />
      ))}
      {commands && (
        <div className={mergeClasses(common.card, styles.commands)}>
          <Field label="The same from the command line">
            <div className={common.stack}>
              {[commands.list, commands.export, commands.import].map((line) => (
                <CopyLine key={line} text={line} />
              ))}
            </div>
          </Field>
        </div>
      )}
    </Page>
  );
}

function PlatformExclusions({ exclusions }: { exclusions: readonly ListedExclusion[] }): ReactElement | null {
  const [styles, common, list] = [useStyles(), useCommonStyles(), useListStyles()];
  const [first] = exclusions;
  if (!first) return null;
  const title = first.platform
    ? `${first.platform.name} (${first.platform.id})`
    : `${first.platformKey}, which the library does not have`;
  return (
    <section aria-label={title} className={common.card}>
      <h2 className={mergeClasses(common.heading, styles.platform)}>{title}</h2>
      <ul className={list.list}>
        {exclusions.map((exclusion) => (
          <ExclusionRow key={exclusion.id} exclusion={exclusion} />
        ))}
      </ul>
    </section>
  );
}

/** The chart of the period, with as long again on each side. */
function chartRoute({ platformKey, charted, start, end }: ListedExclusion): string {
  const margin = clamp(end - start, DAY, 365 * DAY);
  const [startDate, endDate] = daysOf({ start: start - margin, end: end + margin });
  const query = new URLSearchParams({ view: 'chart', startDate, endDate });
  return `${parameterRoute(platformKey, { parameterId: null, name: charted ?? '' })}?${query.toString()}`;
}

/** A series that the library does not have goes by its name. */
function useSeriesTitles({ platformKey, platform, parameters }: ListedExclusion): string {
  const { data } = useCall('platforms.get', { platformKey }, { enabled: platform !== null });
  const units = useUnitSystem();
  const titleOf = (name: string): string => {
    const series = data?.series.find((each) => each.name === name);
    const placement = series && formatPlacement(series, units);
    return placement ? `${series.title} (${placement})` : (series?.title ?? name);
  };
  return parameters ? listNames(parameters.map(titleOf)) : 'All series';
}

function ExclusionRow({ exclusion }: { exclusion: ListedExclusion }): ReactElement {
  const [common, list, toast] = [useCommonStyles(), useListStyles(), useToast()];
  const { id, charted, values, reason } = exclusion;
  const titles = useSeriesTitles(exclusion);
  const period = describePeriod(exclusion);
  const link = useLinkProps(chartRoute(exclusion));
  const remove = useMutation({
    mutationFn: () => call('exclusions.remove', { ids: [id] }),
    meta: { failureTitle: 'The exclusion could not be removed.' },
    onSuccess: (removed) =>
      toast({
        intent: 'success',
        title: 'Removed the exclusion',
        body: `${period}: ${reason}`,
        action: <UndoLink undo={() => call('exclusions.add', removed)} />,
      }),
  });
  return (
    <li className={list.item}>
      <div className={list.text}>
        <span>{reason}</span>
        <span className={common.caption}>
          {charted !== null ? (
            <Link {...link} style={{ font: 'inherit' }}>
              {period}
            </Link>
          ) : (
            period
          )}{' '}
          · {titles} · {plural(values, 'value')} in the library
        </span>
      </div>
      <Button
        appearance="subtle"
        icon={<DeleteRegular />}
        aria-label={`Remove the exclusion of ${period}`}
        title="Remove"
        disabledFocusable={remove.isPending}
        onClick={() => remove.mutate()}
      />
    </li>
  );
}
