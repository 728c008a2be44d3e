import { Dropdown, Field, makeStyles, Option } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

const ALL = '*all*';

const useStyles = makeStyles({
  dropdown: { minWidth: 0, gridTemplateColumns: 'minmax(0, 1fr)' },
  list: { maxHeight: '300px' },
});

interface SubsetPickerProps<T> {
  label: string;
  /** What choosing nothing in particular is called. */
  allTitle: string;
  titles: ReadonlyMap<T, string>;
  /** Null for all. */
  chosen: readonly T[] | null;
  onChange: (chosen: T[] | null) => void;
}

/** All of a list, or some of it. */
export function SubsetPicker<T extends string | number>({
  label,
  allTitle,
  titles,
  chosen,
  onChange,
}: SubsetPickerProps<T>): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const summary = chosen?.map((value) => titles.get(value) ?? value).join(', ') ?? allTitle;
  return (
    <Field label={label}>
      <Dropdown
        multiselect
        className={styles.dropdown}
        listbox={{ className: styles.list }}
        button={<span className={common.ellipsis}>{summary}</span>}
        selectedOptions={chosen?.map(String) ?? [ALL]}
        onOptionSelect={(_, { optionValue, selectedOptions }) => {
          const picked = [...titles.keys()].filter((value) => selectedOptions.includes(String(value)));
          onChange(optionValue === ALL || picked.length === 0 ? null : picked);
        }}
      >
        <Option value={ALL}>{allTitle}</Option>
        {[...titles].map(([value, title]) => (
          <Option key={value} value={String(value)}>
            {title}
          </Option>
        ))}
      </Dropdown>
    </Field>
  );
}
