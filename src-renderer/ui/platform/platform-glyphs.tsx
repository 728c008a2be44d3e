import type { ReactElement } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import { isWholeLake, kindOf, type Kind } from '#shared/domain/platforms.ts';

export type Glyph = Kind | 'omics' | 'lake';

export const GLYPH_SIZE = 16;
export const GLYPH_STROKE = 1.5;

/** Line drawings, as SVG paths in a square of `GLYPH_SIZE`. */
export const GLYPHS: Record<Glyph, string> = {
  buoy: 'M8 1.5v2M5.5 10.5 7 3.5h2l1.5 7M3.5 10.5h9L11 13.5H5Z',
  tower: 'M4.5 14.5 8 4l3.5 10.5M5.7 11h4.6M4.6 1.8a3.6 3.6 0 0 0 0 4.4M11.4 1.8a3.6 3.6 0 0 1 0 4.4',
  moving: 'M13 3 2.5 7.5l4.6 1.4 1.4 4.6Z',
  sampling_location: 'M8 2c2.4 2.9 4.2 5.2 4.2 7.6a4.2 4.2 0 0 1-8.4 0C3.8 7.2 5.6 4.9 8 2Z',
  esp_site: 'M5.8 2h4.4M6.7 2v4.3L3.2 13.3h9.6L9.3 6.3V2M5 10h6',
  lake: 'M2 4.5q1.5-2 3 0t3 0 3 0 3 0M2 8q1.5-2 3 0t3 0 3 0 3 0M2 11.5q1.5-2 3 0t3 0 3 0 3 0',
  omics: 'M4.5 1.5c0 6 7 7 7 13M11.5 1.5c0 6-7 7-7 13M5.2 3.8h5.6M5.2 12.2h5.6',
};

export const KIND_TITLES: Record<Kind, string> = {
  buoy: 'Buoys',
  tower: 'Towers and stations',
  moving: 'Moving platforms',
  sampling_location: 'Sampling locations',
  esp_site: 'ESP toxin samplers',
};

export function glyphOf(platform: Platform): Glyph {
  if (isWholeLake(platform)) return 'lake';
  return platform.isOmicsSample ? 'omics' : kindOf(platform);
}

export function GlyphIcon({ glyph }: { glyph: Glyph }): ReactElement {
  return (
    <svg
      width={GLYPH_SIZE}
      height={GLYPH_SIZE}
      viewBox={`0 0 ${GLYPH_SIZE} ${GLYPH_SIZE}`}
      fill="none"
      stroke="currentColor"
      strokeWidth={GLYPH_STROKE}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={GLYPHS[glyph]} />
    </svg>
  );
}
