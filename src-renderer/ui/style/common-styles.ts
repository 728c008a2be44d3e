import { makeStyles, tokens } from '@fluentui/react-components';
import { useCallback, useSyncExternalStore } from 'react';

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

export const MOBILE_QUERY = '(max-width: 767px)';

/** For `makeStyles`. */
export const MOBILE = `@media ${MOBILE_QUERY}`;

/** For `makeStyles`. A high-contrast theme drops the colors and shadows that mark what is chosen. */
export const CHOSEN_IN_HIGH_CONTRAST = {
  '@media (forced-colors: active)': {
    forcedColorAdjust: 'none',
    color: 'HighlightText',
    backgroundColor: 'Highlight',
  },
} as const;

/** The few looks that recur on every screen. */
export const useCommonStyles = makeStyles({
  title: {
    margin: 0,
    fontSize: '26px',
    lineHeight: '32px',
    fontWeight: 600,
    letterSpacing: '-0.02em',
    overflowWrap: 'anywhere',
    [MOBILE]: { fontSize: '22px', lineHeight: '28px' },
  },
  heading: { margin: 0, fontSize: '15px', lineHeight: '22px', fontWeight: 600 },
  overline: {
    margin: 0,
    fontSize: '11px',
    fontWeight: 600,
    letterSpacing: '0.06em',
    textTransform: 'uppercase',
    color: tokens.colorNeutralForeground3,
  },
  caption: { margin: 0, fontSize: '12px', lineHeight: '16px', color: tokens.colorNeutralForeground3 },
  card: {
    boxSizing: 'border-box',
    backgroundColor: tokens.colorNeutralBackground1,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
  },
  floating: {
    boxSizing: 'border-box',
    backgroundColor: tokens.colorNeutralBackground1,
    borderRadius: tokens.borderRadiusLarge,
    outline: `1px solid ${tokens.colorNeutralStroke2}`,
    boxShadow: tokens.shadow8,
  },
  /** A link that looks like what it holds. */
  plainLink: {
    color: 'inherit',
    textDecorationLine: 'none',
    ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover },
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: '-2px' },
  },
  row: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '8px 12px' },
  stack: { display: 'flex', flexDirection: 'column', gap: '12px', minWidth: 0 },
  ellipsis: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

export function useIsMobile(): boolean {
  return useMediaQuery(MOBILE_QUERY);
}
