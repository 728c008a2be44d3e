// Fluent's inputs in the form that screens want: given their options, and reporting a plain value.
import { Button, SearchBox, Select, Tab, TabList, Tooltip } from '@fluentui/react-components';
import type { ComponentProps, ElementType, ReactElement } from 'react';

type Reporting<Part extends ElementType, T> = Omit<ComponentProps<Part>, 'onChange'> & {
  onChange: (value: T) => void;
};

type Options = Record<'options', readonly (readonly [value: string | number, title: string | number])[]>;

export function Choice(props: Reporting<typeof Select, string> & Options): ReactElement {
  const { options, onChange, ...rest } = props;
  return (
    <Select {...rest} onChange={(_, { value }) => onChange(value)}>
      {options.map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </Select>
  );
}

export function TabRow(props: Reporting<typeof TabList, string> & Options): ReactElement {
  const { options, onChange, ...rest } = props;
  return (
    <TabList {...rest} onTabSelect={(_, { value }) => onChange(String(value))}>
      {options.map(([value, title]) => (
        <Tab key={value} value={value}>
          {title}
        </Tab>
      ))}
    </TabList>
  );
}

/** The label is also the placeholder, unless there is one. */
export function SearchInput(props: Reporting<typeof SearchBox, string> & { label: string }): ReactElement {
  const { label, onChange, ...rest } = props;
  return (
    <SearchBox
      aria-label={label}
      placeholder={label}
      {...rest}
      onChange={(_, { value }) => onChange(value)}
    />
  );
}

/** A button with no text. Its tooltip is its name, unless it has an `aria-label`. */
export function IconButton(props: ComponentProps<typeof Button> & { tip: string }): ReactElement {
  const { tip, ...button } = props;
  return (
    <Tooltip content={tip} relationship={button['aria-label'] ? 'inaccessible' : 'label'}>
      <Button appearance="subtle" {...button} />
    </Tooltip>
  );
}
