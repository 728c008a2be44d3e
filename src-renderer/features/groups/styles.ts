import { makeStyles, tokens } from '@fluentui/react-components';
import { MOBILE } from '#renderer/ui/style/common-styles.ts';

/** A grid of small pictures. */
export const useImageStyles = makeStyles({
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(170px, 45%), 1fr))',
    gap: '10px',
    margin: 0,
    padding: 0,
    listStyle: 'none',
  },
  tile: {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    aspectRatio: '3 / 2',
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  fill: { position: 'absolute', inset: 0, width: '100%', height: '100%', objectFit: 'cover' },
});

export const useGroupStyles = makeStyles({
  narrow: { width: '100%', maxWidth: '760px' },
  padded: { padding: '20px 22px', [MOBILE]: { padding: '16px 14px' } },
  /** Above a list: a count or search on the left, and its sort on the right. */
  bar: { justifyContent: 'space-between' },
  text: { margin: 0, overflowWrap: 'anywhere' },
});
