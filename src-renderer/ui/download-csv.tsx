import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
  Field,
  Link,
  makeStyles,
  mergeClasses,
  MessageBar,
  MessageBarBody,
  Spinner,
} from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { CsvLayout } from '#shared/csv-layouts.ts';
import type { PlatformDetail, Series } from '#shared/model.ts';
import type { Period } from '#shared/ranges.ts';
import { plural } from '#shared/text.ts';
import type { FileUnitSystem } from '#shared/units/systems.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { exportCsv } from '#renderer/data/export.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { PERIOD_TITLES, UNIT_TITLES } from './choices.tsx';
import { useCommonStyles } from './common-styles.ts';
import { Segmented } from './segmented.tsx';
import { useToast } from './toasts.tsx';

const LAYOUT_TITLES: Record<CsvLayout, string> = { wide: 'Wide', long: 'Long' };
const LAYOUT_HINTS: Record<CsvLayout, string> = {
  wide: 'A row for each time, with a column for each parameter.',
  long: 'A row for each value, with its parameter, depth and unit.',
};
const FILE_UNIT_TITLES: Record<FileUnitSystem, string> = { ...UNIT_TITLES, canonical: 'Canonical' };
const UNIT_HINTS: Record<FileUnitSystem, string> = {
  metric: '°C, m/s, m and hPa.',
  imperial: '°F, knots, ft and inHg.',
  canonical: "The portal's own units, such as kelvin and pascals, exactly as received.",
};

const useStyles = makeStyles({
  surface: { maxWidth: 'min(520px, 100vw)' },
  form: { gap: '16px', paddingBottom: '12px' },
  subject: { margin: 0 },
});

interface DownloadProps {
  platform: PlatformDetail;
  /** Only this series, rather than all of the platform's. */
  series?: Series;
  period?: Period;
}

export function DownloadCsv(props: DownloadProps): ReactElement | null {
  const styles = useStyles();
  const [isOpen, setOpen] = useState(false);
  if (!useAppInfo().label.features.downloadData || props.platform.series.length === 0) return null;
  return (
    <Dialog open={isOpen} onOpenChange={(_, { open }) => setOpen(open)}>
      <DialogTrigger disableButtonEnhancement>
        <Button icon={<ArrowDownloadRegular />}>Download CSV</Button>
      </DialogTrigger>
      <DialogSurface className={styles.surface}>
        <DownloadForm {...props} onSaved={() => setOpen(false)} />
      </DialogSurface>
    </Dialog>
  );
}

function DownloadForm({
  platform,
  series,
  period: shownPeriod,
  onSaved,
}: DownloadProps & { onSaved: () => void }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { isSimulated } = useAppInfo();
  const [period, setPeriod] = useState(shownPeriod ?? '30d');
  const [layout, setLayout] = useState<CsvLayout>('wide');
  const [units, setUnits] = useState<FileUnitSystem>(useUnitSystem());
  const toast = useToast();

  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      exportCsv({ datasetId: platform.datasetId, names: series && [series.name], period, layout, units }),
    onSuccess: (saved) => {
      if (!saved) return;
      const { file, values, warnings } = saved;
      toast({
        intent: warnings.length > 0 ? 'warning' : 'success',
        title: `Saved ${plural(values, isSimulated ? 'simulated value' : 'value')}`,
        body: [...warnings, file.name].join(' '),
        action: file.place === 'disk' ? <RevealLink path={file.path} /> : undefined,
      });
      onSaved();
    },
  });

  return (
    <DialogBody>
      <DialogTitle>Download CSV</DialogTitle>
      <DialogContent className={mergeClasses(common.stack, styles.form)}>
        <p className={styles.subject}>
          {series?.title ?? 'Every parameter'} from {platform.name}, with times in UTC.
          {isSimulated && ' The values are simulated.'}
        </p>
        <Field label="Period" hint="Up to the newest value. The portal serves only the last 29 days.">
          <Segmented label="Period" options={PERIOD_TITLES} value={period} onChange={setPeriod} />
        </Field>
        <Field label="Layout" hint={LAYOUT_HINTS[layout]}>
          <Segmented label="Layout" options={LAYOUT_TITLES} value={layout} onChange={setLayout} />
        </Field>
        <Field label="Units" hint={UNIT_HINTS[units]}>
          <Segmented label="Units" options={FILE_UNIT_TITLES} value={units} onChange={setUnits} />
        </Field>
        {error && (
          <MessageBar intent="error" layout="multiline">
            <MessageBarBody>{error.message}</MessageBarBody>
          </MessageBar>
        )}
      </DialogContent>
      <DialogActions>
        <Button
          appearance="primary"
          disabledFocusable={isPending}
          icon={isPending ? <Spinner size="tiny" /> : null}
          onClick={() => mutate()}
        >
          Save
        </Button>
        <DialogTrigger disableButtonEnhancement>
          <Button>Cancel</Button>
        </DialogTrigger>
      </DialogActions>
    </DialogBody>
  );
}

function RevealLink({ path }: { path: string }): ReactElement {
  const { mutate } = useMutation({
    mutationFn: () => call('export.reveal', { path }),
    meta: { failureTitle: 'The file could not be shown.' },
  });
  return <Link onClick={() => mutate()}>Show in folder</Link>;
}
