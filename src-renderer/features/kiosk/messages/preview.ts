// What marks the exhibit while staff preview another season.
// Translated from English 1b31f0a0.
import type { Messages } from '../message.ts';

export const PREVIEW = {
  ofDate: { en: 'Preview of {date}. Not today.', fr: 'Aperçu du {date}, et non d’aujourd’hui' },
  noForecast: {
    en: 'Forecasts and warnings cannot be previewed.',
    fr: 'Aucun aperçu des prévisions ni des avertissements.',
  },
} satisfies Messages;
