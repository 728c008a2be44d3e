import { makeStyles, tokens } from '@fluentui/react-components';

export const useListStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: 'none' },
  item: {
    display: 'flex',
    alignItems: 'flex-start',
    gap: '12px',
    padding: '12px 16px',
    overflowWrap: 'anywhere',
    ':not(:first-child)': { borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  },
  text: { display: 'flex', flexDirection: 'column', gap: '2px', flex: 1, minWidth: 0 },
  name: { alignSelf: 'flex-start', fontWeight: 600 },
});
