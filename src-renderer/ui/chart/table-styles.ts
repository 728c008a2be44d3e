import { makeStyles, tokens } from '@fluentui/react-components';

export const useTableStyles = makeStyles({
  table: {
    width: '100%',
    maxWidth: '1400px',
    borderCollapse: 'collapse',
    fontSize: '13px',
    fontVariantNumeric: 'tabular-nums',
    '& th, & td': {
      padding: '5px 8px',
      textAlign: 'right',
      borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    },
    '& td': { whiteSpace: 'nowrap' },
    '& th': { fontWeight: 400 },
    '& th:first-child': { textAlign: 'left' },
    '& thead th': {
      position: 'sticky',
      top: 0,
      fontSize: '12px',
      fontWeight: 600,
      color: tokens.colorNeutralForeground3,
      backgroundColor: tokens.colorNeutralBackground1,
    },
  },
  named: { display: 'inline-flex', alignItems: 'center', gap: '8px' },
});
