import type { Theme } from '@fluentui/react-components';
import type { ReactElement } from 'react';

export interface Size {
  width: number;
  height: number;
}

export interface Sheet extends Size {
  theme: Theme;
}

/** SVG that uses no context or style sheet, so that the screen and a saved image can both have it. */
export type Drawing = (sheet: Sheet) => ReactElement;

export interface Box extends Size {
  left: number;
  top: number;
}

export function textOf(theme: Theme): { fontFamily: string; fontSize: number; fill: string } {
  return { fontFamily: theme.fontFamilyBase, fontSize: 12, fill: theme.colorNeutralForeground3 };
}
