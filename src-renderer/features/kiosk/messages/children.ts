// The questions and answers for children. They describe, and never say what is safe.
// Translated from English 588419c9.
import type { Messages } from '../message.ts';

export const WAVE_CARD = {
  question: { en: 'Are the waves taller than you?', fr: 'Les vagues sont-elles plus hautes que toi?' },
  belowKnees: { en: 'Below the knees of a child of seven.', fr: 'Sous les genoux d’un enfant de sept ans.' },
  aboveKnees: {
    en: 'Between the knees and the chin of a child of seven.',
    fr: 'Entre les genoux et le menton d’un enfant de sept ans.',
  },
  asTall: { en: 'About as tall as a child of seven.', fr: 'À peu près la taille d’un enfant de sept ans.' },
  taller: { en: 'Taller than a child of seven!', fr: 'Plus hautes qu’un enfant de sept ans!' },
  stacked: {
    en: 'As tall as {count} children, one on top of another!',
    fr: 'Hautes comme {count} enfants l’un sur l’autre!',
  },
} satisfies Messages;

export const WATER_CARD = {
  question: {
    en: 'Is the water more like ice, or like a bath?',
    fr: 'L’eau est-elle plus proche de la glace ou du bain?',
  },
  ice: {
    en: 'Find the drop: it is nearer the ice cube.',
    fr: 'Trouve la goutte : elle est plus près du glaçon.',
  },
  bath: {
    en: 'Find the drop: it is nearer the bathtub.',
    fr: 'Trouve la goutte : elle est plus près du bain.',
  },
} satisfies Messages;

export const WIND_CARD = {
  question: { en: 'What would this wind do to a flag?', fr: 'Que ferait ce vent à un drapeau?' },
  hangs: { en: 'It would hang down.', fr: 'Il le laisserait pendre.' },
  flutters: { en: 'It would flutter.', fr: 'Il le ferait flotter.' },
  standsOut: { en: 'It would stand straight out!', fr: 'Il le tiendrait bien tendu!' },
} satisfies Messages;

export const BUOY_CARD = {
  question: { en: 'Who measures the lake?', fr: 'Qui mesure le lac?' },
  answer: {
    en: 'Floating buoys do, and stations on the shore.',
    fr: 'Des bouées qui flottent, et des stations sur la rive.',
  },
} satisfies Messages;
