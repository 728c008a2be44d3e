import type { Theme } from '@fluentui/react-components';
import { areSimulated } from '#shared/domain/imports.ts';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import { sourceIdOf } from '#shared/domain/platform-key.ts';
import { describeQuality } from '#shared/domain/plot-notes.ts';
import type { Plotted } from '#shared/domain/plot.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { titleIn } from '#renderer/data/collection.ts';
import type { Fetching } from '#renderer/data/observations.ts';
import { call } from '#renderer/data/queries.ts';
import { captionsOf } from '../sharing/image-captions.ts';
import { useTheme } from '../style/theme.ts';
import { newRuler } from './ruler.ts';

export const PICTURE_MARGIN = 24;
export const FOOTNOTE_HEIGHT = 18;
/** A picture may be opened where its font is missing, and the stand-in up to a seventh wider. */
const TEXT_WIDTH = 0.87 * (SHARE_IMAGE.width - 2 * PICTURE_MARGIN);

/** One line of the small print, in 12 pixels. */
export interface Footnote {
  text: string;
  color: string;
  weight: number;
}

export interface PictureCaptions {
  title: string;
  footnotes: Footnote[];
}

export interface Pictured {
  title: string;
  owners: readonly (string | null | undefined)[];
  /** The picture's own sentences. */
  notes: readonly string[];
  plotted: Plotted;
  /** The dates that it asked for, where it shows only those of them that it got. */
  asked?: TimeRange | undefined;
  fetching: Pick<Fetching, 'isLoading' | 'problem'>;
}

/** Asks the core as the picture is made, since the notes on the screen lag a moment behind their chart. */
export function usePictureCaptions(): (pictured: Pictured) => Promise<PictureCaptions> {
  const [info, theme] = [useAppInfo(), useTheme()];
  return async ({ title, owners, notes, plotted, asked, fetching }) => {
    const [statistics, caveats] = await Promise.all([
      call('plot.statistics', plotted),
      call('plot.caveats', { ...plotted, range: asked ?? plotted.range }),
    ]);
    const partial = describePartial(caveats.missing, fetching, info.isOffline);
    const sourceIds = plotted.series.map(({ platformKey }) => sourceIdOf(platformKey));
    const isSimulated = areSimulated(
      info,
      plotted.series.map(({ platformKey }) => platformKey),
    );
    const captions = captionsOf(titleIn(plotted, title), owners, { ...info, isSimulated }, sourceIds);
    const quiet = { color: theme.colorNeutralForeground3, weight: 400 };
    const sentences = [...notes, ...describeQuality(statistics, plotted.hidden), ...caveats.notes];
    return {
      title: partial ? `${captions.title} (partial)` : captions.title,
      footnotes: [
        { text: partial, color: theme.colorStatusWarningForeground1, weight: 600 },
        { text: sentences.join(' '), ...quiet },
        { text: captions.credit, ...quiet },
      ].flatMap((paragraph) => wrap(paragraph, theme)),
    };
  };
}

/** Empty when the picture is whole. */
function describePartial(
  missing: string | null,
  { isLoading, problem }: Pictured['fetching'],
  isOffline: boolean,
): string {
  const cause =
    problem ??
    (isOffline
      ? 'It was made offline, from what the library held.'
      : isLoading
        ? 'It was made while values were still loading.'
        : null);
  if (missing === null && cause === null) return '';
  return [missing ?? 'This picture may be partial.', cause].filter(Boolean).join(' ');
}

function wrap(paragraph: Footnote, theme: Theme): Footnote[] {
  const ruler = newRuler(`${paragraph.weight} 12px ${theme.fontFamilyBase}`);
  const lines: Footnote[] = [];
  for (const word of paragraph.text.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last && ruler.measureText(`${last.text} ${word}`).width <= TEXT_WIDTH) last.text += ` ${word}`;
    else lines.push({ ...paragraph, text: word });
  }
  return lines;
}
