import { makeStyles, mergeClasses, Tab, TabList } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { MOBILE, useIsMobile } from '../style/common-styles.ts';

const useStyles = makeStyles({
  tabs: {
    flexWrap: 'wrap',
    marginBlock: '-8px -4px',
    marginLeft: '-12px',
    // Five tabs must fit a phone.
    [MOBILE]: {
      marginLeft: '-4px',
      '& [role=tab]': { paddingInline: '1px' },
      '& [role=tab] > span': { fontSize: '13px' },
    },
  },
  few: { [MOBILE]: { columnGap: '10px' } },
});

interface TabsProps<T extends string> {
  titles: readonly T[];
  value: T;
  onChange: (value: T) => void;
}

export function Tabs<T extends string>({ titles, value, onChange }: TabsProps<T>): ReactElement {
  const styles = useStyles();
  return (
    <TabList
      className={mergeClasses(styles.tabs, titles.length < 5 && styles.few)}
      size={useIsMobile() ? 'small' : 'medium'}
      selectedValue={value}
      onTabSelect={(_, data) => onChange(data.value as T)}
    >
      {titles.map((title) => (
        <Tab key={title} value={title}>
          {title}
        </Tab>
      ))}
    </TabList>
  );
}
