import type { Theme } from '@fluentui/react-components';
import { useImperativeHandle, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import { HIDDEN_BY_DEFAULT } from '#shared/domain/plot.ts';
import { useCollection } from '#renderer/data/collection.ts';
import { notDrawn } from '#renderer/ui/chart/use-chart-files.ts';
import {
  FOOTNOTE_HEIGHT,
  PICTURE_MARGIN as MARGIN,
  usePictureCaptions,
  type PictureCaptions,
} from '#renderer/ui/chart/use-picture-captions.ts';
import { useTheme } from '#renderer/ui/style/theme.ts';
import type { ViewProps } from '../page-state.ts';
import { textOf, type Drawing } from '#renderer/ui/figure/figure.tsx';
import { usePlotted, type FigureSource } from './source.ts';

const { width: WIDTH, height: HEIGHT } = SHARE_IMAGE;
const [HEADER, PNG_SCALE] = [60, 2];

interface Captioned {
  title: string;
  notes: readonly string[];
  draw: Drawing;
}

/** Offers a view's drawing as an image, with its title, notes and credit, and its values for a file. */
export function usePicture(
  { subject: { platform }, state, picture }: ViewProps,
  source: FigureSource,
  shown: Captioned | null,
): void {
  const [theme, collection, captionsFor] = [useTheme(), useCollection(), usePictureCaptions()];
  const [{ series, range, asked, fetching }, plotted] = [source, usePlotted(source)];
  // Given a period, the core waits for what is still loading. The Years view has no period.
  const awaitsPeriod = fetching.isLoading && state.view !== 'years';

  useImperativeHandle(picture, () => ({
    values: {
      ...collection,
      series,
      span: range && !awaitsPeriod ? range : state.period,
      hidden: HIDDEN_BY_DEFAULT,
    },
    image: async (format) => {
      if (!shown || !plotted) notDrawn();
      const captions = await captionsFor({
        title: `${shown.title} at ${platform.name}`,
        owners: [platform.organization?.name],
        notes: shown.notes,
        plotted,
        asked,
        fetching,
      });
      const svg = markupOf(sheetOf(captions, shown.draw, theme));
      return format === 'svg' ? svg : rasterize(svg);
    },
  }));
}

function sheetOf({ title, footnotes }: PictureCaptions, draw: Drawing, theme: Theme): ReactElement {
  const footer = HEIGHT - MARGIN / 2 - footnotes.length * FOOTNOTE_HEIGHT;
  return (
    <svg width={WIDTH} height={HEIGHT} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} {...textOf(theme)}>
      <title>{title}</title>
      <rect width={WIDTH} height={HEIGHT} fill={theme.colorNeutralBackground1} />
      <text x={MARGIN} y={40} fontSize={20} fontWeight={600} fill={theme.colorNeutralForeground1}>
        {title}
      </text>
      <g transform={`translate(${MARGIN} ${HEADER})`}>
        {draw({ width: WIDTH - 2 * MARGIN, height: footer - HEADER - FOOTNOTE_HEIGHT, theme })}
      </g>
      {footnotes.map(({ text, color, weight }, row) => (
        <text
          key={row}
          x={MARGIN}
          y={footer + (row + 0.5) * FOOTNOTE_HEIGHT}
          fill={color}
          fontWeight={weight}
        >
          {text}
        </text>
      ))}
    </svg>
  );
}

function markupOf(element: ReactElement): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(element));
  const markup = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  root.unmount();
  // XML has no way to write a control character, which a platform's name could hold.
  return markup.replace(/\p{Cc}/gu, ' ').toWellFormed();
}

async function rasterize(svg: string): Promise<string> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [width, height] = [WIDTH * PNG_SCALE, HEIGHT * PNG_SCALE];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/png');
}
