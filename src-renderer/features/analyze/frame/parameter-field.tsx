import { Field, makeStyles, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PlatformDetail } from '#shared/domain/model.ts';
import { groupSeries, placedTitle } from '#renderer/ui/platform/series-lists.ts';
import { humanize } from '#shared/text/text.ts';

const useStyles = makeStyles({
  select: { minWidth: 0, '& select': { width: '100%', textOverflow: 'ellipsis' } },
});

interface ParameterFieldProps {
  label: string;
  platform: PlatformDetail | undefined;
  /** A series' name, or any other word that `--parameter` takes. */
  value: string | null | undefined;
  /** The words for choosing none. */
  none: string;
  onChange: (name: string | null) => void;
}

export function ParameterField({
  label,
  platform,
  value,
  none,
  onChange,
}: ParameterFieldProps): ReactElement {
  const groups = groupSeries(platform?.series ?? []);
  const isListed = groups.some(([, members]) => members.some(({ name }) => name === value));
  return (
    <Field label={label}>
      <Select
        className={useStyles().select}
        disabled={!platform}
        value={value ?? ''}
        onChange={(_, data) => onChange(data.value || null)}
      >
        <option value="">{none}</option>
        {value && !isListed && <option value={value}>{humanize(value)}</option>}
        {groups.map(([title, members]) => (
          <optgroup key={title} label={title}>
            {members.map((series) => (
              <option key={series.name} value={series.name}>
                {placedTitle(series, 'metric')}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
    </Field>
  );
}
