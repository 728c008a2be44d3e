import { makeStyles, tokens } from '@fluentui/react-components';
import { createElement, useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { DARK, LIGHT, type Colors } from '#shared/figure/colors.ts';
import type { Figure } from '#shared/figure/figure.ts';
import { layOut, type Layout } from '#shared/figure/layout.ts';
import { readAt, type Reading } from '#shared/figure/reading.ts';
import type { Shape } from '#shared/figure/svg.ts';
import { useIsDark, useTheme } from '../style/theme.ts';
import { useSize } from './figure.tsx';

const useStyles = makeStyles({
  root: { position: 'relative', width: '100%', minWidth: 0 },
  svg: { position: 'absolute', touchAction: 'pan-y' },
  reading: {
    position: 'absolute',
    width: 'max-content',
    maxWidth: '90%',
    padding: '4px 8px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow8,
    fontSize: tokens.fontSizeBase200,
    fontVariantNumeric: 'tabular-nums',
    pointerEvents: 'none',
  },
});

function elementOf({ tag, attributes, content }: Shape, key = 0): ReactElement {
  const props = Object.entries(attributes).map(([name, value]) => [
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  return createElement(
    tag,
    { key, ...Object.fromEntries(props) },
    typeof content === 'string' ? content : content.map(elementOf),
  );
}

export function useFigureColors(): Colors {
  const [isDark, paper] = [useIsDark(), useTheme().colorNeutralBackground1];
  return useMemo(() => ({ ...(isDark ? DARK : LIGHT), paper }), [isDark, paper]);
}

interface FigureViewProps {
  figure: Figure;
  /** Leaves out the title and notes, for a screen that shows them itself. */
  isBare?: boolean;
}

/** A figure as wide as its parent and as tall as it needs, with the value under the pointer. */
export function FigureView({ figure, isBare = false }: FigureViewProps): ReactElement {
  const [styles, colors] = [useStyles(), useFigureColors()];
  const [ref, size] = useSize();
  const width = size?.width;
  const layout = useMemo(
    () =>
      width
        ? layOut(isBare ? { ...figure, title: '', warnings: [], notes: [] } : figure, { width, colors })
        : null,
    [figure, isBare, width, colors],
  );
  const drawn = useMemo(() => layout && elementOf(layout.drawing), [layout]);
  const [pointed, setPointed] = useState<{ on: Layout; reading: Reading | null } | null>(null);
  const reading = pointed?.on === layout ? pointed.reading : null;
  const point = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    if (layout) setPointed({ on: layout, reading: readAt(layout, clientX - left, clientY - top) });
  };
  return (
    <div ref={ref} className={styles.root} style={{ height: layout?.height }}>
      {layout && (
        <svg
          role="img"
          aria-label={figure.title}
          className={styles.svg}
          width={layout.width}
          height={layout.height}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType !== 'touch' && setPointed(null)}
        >
          {drawn}
          {reading && (
            <circle cx={reading.x} cy={reading.y} r={4.5} fill="none" stroke={colors.ink} strokeWidth={1.5} />
          )}
        </svg>
      )}
      {layout && reading && (
        <div
          role="tooltip"
          className={styles.reading}
          // It slides along its own width as it crosses the figure, so it never leaves it.
          style={{
            left: reading.x,
            top: reading.y - 10,
            translate: `${(-100 * reading.x) / layout.width}% -100%`,
          }}
        >
          {reading.text}
        </div>
      )}
    </div>
  );
}
