import { makeStyles } from '@fluentui/react-components';
import { useCallback, useMemo, useState, type ReactElement, type ReactNode, type RefCallback } from 'react';
import { useTheme } from '#renderer/ui/style/theme.ts';
import { textOf, type Drawing, type Size } from './drawing.ts';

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

function useSize(): [RefCallback<HTMLElement>, Size | null] {
  const [size, setSize] = useState<Size | null>(null);
  const ref = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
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
