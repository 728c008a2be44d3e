import { makeStyles, type Theme } from '@fluentui/react-components';
import { useMemo, useRef, useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useResize } from '../hooks/resize.ts';
import { useTheme } from '../style/theme.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Sheet extends Size {
  theme: Theme;
}

export type Drawing = (sheet: Sheet) => ReactElement;

export interface Box extends Size {
  left: number;
  top: number;
}

const useStyles = makeStyles({
  root: { position: 'relative', height: '100%', minWidth: 0 },
  svg: { position: 'absolute' },
});

interface FigureProps {
  /** What the picture is, for those who cannot see it. */
  description: string;
  draw: Drawing;
  /** Laid over the drawing. */
  children?: (size: Size) => ReactNode;
}

export function useSize(): [RefObject<HTMLDivElement | null>, Size | null] {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useResize(ref, ({ clientWidth: width, clientHeight: height }) => setSize({ width, height }));
  return [ref, size];
}

/** A drawing that fills its parent. */
export function Figure({ description, draw, children }: FigureProps): ReactElement {
  const [styles, theme] = [useStyles(), useTheme()];
  const [ref, size] = useSize();
  const drawn = useMemo(() => size && draw({ ...size, theme }), [draw, size, theme]);
  return (
    <div ref={ref} className={styles.root}>
      {size && (
        <>
          <svg role="img" aria-label={description} className={styles.svg} {...size} {...textOf(theme)}>
            {drawn}
          </svg>
          {children?.(size)}
        </>
      )}
    </div>
  );
}

function textOf(theme: Theme): { fontFamily: string; fontSize: number; fill: string } {
  return { fontFamily: theme.fontFamilyBase, fontSize: 12, fill: theme.colorNeutralForeground3 };
}
