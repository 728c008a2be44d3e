import {
  createDarkTheme,
  createLightTheme,
  type BrandVariants,
  type Theme,
} from '@fluentui/react-components';
import { useThemeChoice } from '#renderer/data/preferences.ts';
import { useMediaQuery } from './common-styles.ts';

const LAKE_BLUE: BrandVariants = {
  10: '#02101a',
  20: '#051e30',
  30: '#072c46',
  40: '#08395b',
  50: '#0a4770',
  60: '#0b5585',
  70: '#0c6299',
  80: '#0e6fad',
  90: '#1f84c4',
  100: '#3d9bd6',
  110: '#5aaee2',
  120: '#79bfea',
  130: '#99cff0',
  140: '#b7def5',
  150: '#d3ebf9',
  160: '#ebf6fd',
};

const SHARED: Partial<Theme> = {
  fontFamilyBase: 'Inter, system-ui, sans-serif',
  borderRadiusMedium: '6px',
  borderRadiusLarge: '10px',
  borderRadiusXLarge: '14px',
};

// Fluent's pure grays, cooled toward the water. Background 1 is cards and bars; 2 is the page behind them.
const LIGHT: Theme = {
  ...createLightTheme(LAKE_BLUE),
  ...SHARED,
  colorNeutralBackground2: '#f3f6f9',
  colorNeutralBackground3: '#eaeff4',
  colorNeutralBackground1Hover: '#f3f7fa',
  colorNeutralBackgroundDisabled: '#eaeff4',
  colorSubtleBackgroundHover: '#edf2f7',
  colorNeutralForeground1: '#14232f',
  colorNeutralForeground2: '#384a59',
  colorNeutralForeground3: '#5a6b7a',
  colorNeutralStroke1: '#c9d4de',
  colorNeutralStroke2: '#dfe6ed',
  colorNeutralForegroundDisabled: '#a3b1be',
  colorNeutralStrokeDisabled: '#dfe6ed',
};

const DARK: Theme = {
  ...createDarkTheme(LAKE_BLUE),
  ...SHARED,
  colorNeutralBackground1: '#16232f',
  colorNeutralBackground2: '#0d1721',
  colorNeutralBackground3: '#0a121a',
  colorNeutralBackground1Hover: '#1e2f3e',
  colorNeutralBackground1Pressed: '#121d28',
  colorNeutralBackground1Selected: '#233646',
  colorNeutralBackgroundDisabled: '#121d28',
  colorSubtleBackgroundHover: '#223444',
  colorSubtleBackgroundPressed: '#1a2a38',
  colorNeutralForeground1: '#edf3f8',
  colorNeutralForeground2: '#c3d0db',
  colorNeutralForeground3: '#93a5b5',
  colorNeutralStroke1: '#41566a',
  colorNeutralStroke2: '#263848',
  colorNeutralForegroundDisabled: '#55697b',
  colorNeutralStrokeDisabled: '#2e4152',
  colorBrandBackground2: '#143650',
  colorBrandForeground1: LAKE_BLUE[110],
  colorBrandForeground2: LAKE_BLUE[130],
  colorBrandForegroundLink: LAKE_BLUE[110],
};

export function useIsDark(): boolean {
  const isSystemDark = useMediaQuery('(prefers-color-scheme: dark)');
  const choice = useThemeChoice();
  return choice === 'system' ? isSystemDark : choice === 'dark';
}

/** The tokens' actual values, for a canvas, which cannot read CSS variables. */
export function useTheme(): Theme {
  return useIsDark() ? DARK : LIGHT;
}
