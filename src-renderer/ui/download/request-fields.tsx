import { Field, makeStyles, mergeClasses, Select } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { DownloadRequest } from '#shared/downloads.ts';
import { MEANS } from '#shared/file-options.ts';
import { GROUPS } from '#shared/parameter-groups.ts';
import { pinnedFirst } from '#shared/parameter-key.ts';
import { formatUtcDay } from '#shared/time.ts';
import { usePreferences } from '#renderer/data/preferences.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { DayFields } from '#renderer/ui/day-fields.tsx';
import { MOBILE } from '#renderer/ui/layout.ts';
import { Segmented } from '#renderer/ui/segmented.tsx';
import { oneOf } from '#renderer/ui/url-state.ts';
import { SubsetPicker } from './subset-picker.tsx';
import * as texts from './texts.ts';

const MONTHS = new Map(texts.MONTH_TITLES.map((title, index) => [index + 1, title]));

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: '14px 32px',
    [MOBILE]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  pair: { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '12px' },
  days: { gap: '4px' },
});

interface RequestFieldsProps {
  request: DownloadRequest;
  onChange: (changes: Partial<DownloadRequest>) => void;
}

/** What to download on the left, and how to write it on the right. */
export function RequestFields({ request, onChange }: RequestFieldsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { datasetIds, lake, parameters, from, to, months, qartod, mean, format, layout, units } = request;
  const { data: choices = [] } = useQuery(queryOf('downloads.parameters', { datasetIds, lake }));
  const byGroup = choices.toSorted((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
  const ordered = pinnedFirst(byGroup, usePreferences().pinned);
  // A chart asks for its one series by name, which the list of standard names may not have.
  const titles = new Map([
    ...(parameters ?? []).map((name) => [name, name] as const),
    ...ordered.map(({ name, title }) => [name, title] as const),
  ]);
  const [onlyDataset] = datasetIds.length === 1 && lake === null ? datasetIds : [];

  return (
    <div className={styles.columns}>
      <div className={common.stack}>
        <SubsetPicker
          label="Parameters"
          allTitle="All parameters"
          titles={titles}
          chosen={parameters}
          onChange={(next) => onChange({ parameters: next })}
        />
        <div className={mergeClasses(common.stack, styles.days)}>
          <DayFields days={{ from, to }} onChange={onChange} />
          <p className={common.caption}>Leave them blank for the whole record.</p>
          <p className={common.caption}>
            {onlyDataset !== undefined && <Coverage datasetId={onlyDataset} />}
          </p>
        </div>
        <div className={styles.pair}>
          <SubsetPicker
            label="Months"
            allTitle="All year"
            titles={MONTHS}
            chosen={months}
            onChange={(next) => onChange({ months: next })}
          />
          <SubsetPicker
            label="Quality flags"
            allTitle="All flags"
            titles={texts.FLAG_TITLES}
            chosen={qartod}
            onChange={(next) => onChange({ qartod: next })}
          />
        </div>
        <Field
          label="Values"
          hint={mean && 'Failed values are left out, and directions are averaged as vectors.'}
        >
          <Select
            value={mean ?? 'none'}
            onChange={(_, { value }) => onChange({ mean: oneOf(MEANS, value) ?? null })}
          >
            {Object.entries(texts.MEAN_TITLES).map(([value, title]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <div className={common.stack}>
        <Field label="Format" hint={texts.FORMAT_HINTS[format]}>
          <Segmented
            label="Format"
            options={texts.FORMAT_TITLES}
            value={format}
            onChange={(next) => onChange({ format: next })}
          />
        </Field>
        <Field label="Units" hint={texts.UNIT_HINTS[units]}>
          <Segmented
            label="Units"
            options={texts.FILE_UNIT_TITLES}
            value={units}
            onChange={(next) => onChange({ units: next })}
          />
        </Field>
        {format !== 'netcdf' && (
          <Field label="Layout" hint={texts.LAYOUT_HINTS[layout]}>
            <Segmented
              label="Layout"
              options={texts.LAYOUT_TITLES}
              value={layout}
              onChange={(next) => onChange({ layout: next })}
            />
          </Field>
        )}
      </div>
    </div>
  );
}

/** Asking also brings the archive's own columns into the list of parameters. */
function Coverage({ datasetId }: { datasetId: number }): string | null {
  const { data } = useQuery(queryOf('archive.describe', { datasetId }));
  if (data === null) return 'This platform has no archive, so only the last 29 days can be had.';
  return data?.first && data.last
    ? `The archive has ${formatUtcDay(data.first)} to ${formatUtcDay(data.last)}.`
    : null;
}
