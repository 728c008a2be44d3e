// The stop about the waters as a whole.
// Translated from English e86f969f.
import type { Messages } from '../message.ts';

export const OVERVIEW = {
  latestFrom: {
    en: '{count, plural, =0 {Buoys and stations} one {The latest from # station} other {The latest from # stations}}',
    fr: '{count, plural, =0 {Bouées et stations} one {Les dernières mesures d’une station} other {Les dernières mesures de # stations}}',
  },
  warmestWater: { en: 'Warmest water', fr: 'Eau la plus chaude' },
  highestWaves: { en: 'Highest waves', fr: 'Plus hautes vagues' },
  strongestWind: { en: 'Strongest wind', fr: 'Vent le plus fort' },
  listening: { en: 'Listening for the lakes…', fr: 'À l’écoute des lacs…' },
  noReadings: { en: 'No readings yet', fr: 'Pas encore de mesures' },
  willAppear: {
    en: 'Buoys and stations measure the water, waves and wind all day. Their readings will appear here as soon as they arrive.',
    fr: 'Des bouées et des stations mesurent l’eau, les vagues et le vent toute la journée. Leurs mesures paraîtront ici dès leur arrivée.',
  },
  stillReporting: { en: 'These stations are still reporting.', fr: 'Ces stations transmettent encore.' },
  silent: { en: 'The usual stations are silent', fr: 'Les stations habituelles sont muettes' },
  visitsOthers: {
    en: 'Until they report again, the tour visits others.',
    fr: 'En attendant leur retour, la visite passe par d’autres.',
  },
  allAshore: { en: 'The buoys are ashore for the winter', fr: 'Les bouées sont à terre pour l’hiver' },
  someAshore: {
    en: '{count, plural, one {One buoy is} other {# buoys are}} ashore for the winter',
    fr: '{count, plural, one {Une bouée est} other {# bouées sont}} à terre pour l’hiver',
  },
  whyAshore: {
    en: 'Ice would crush them, so crews bring them in until spring.',
    fr: 'La glace les écraserait : on les retire de l’eau jusqu’au printemps.',
  },
} satisfies Messages;
