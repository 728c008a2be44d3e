import { makeStyles } from '@fluentui/react-components';
import { MOBILE } from '#renderer/ui/style/common-styles.ts';

/** The looks that the group screens share. */
export const useGroupStyles = makeStyles({
  narrow: { width: '100%', maxWidth: '760px' },
  padded: { padding: '20px 22px', [MOBILE]: { padding: '16px 14px' } },
  /** Above a list: a count or search on the left, and its sort on the right. */
  bar: { justifyContent: 'space-between' },
  text: { margin: 0, overflowWrap: 'anywhere' },
});
