// What surrounds every stop: the bars, the controls and the screens that stand in for the exhibit.
// Translated from English 41fc06ae.
import type { Messages } from '../message.ts';

export const FRAME = {
  defaultTitle: { en: 'Out on the lakes', fr: 'Au large, sur les lacs' },
  simulated: { en: 'Simulated data', fr: 'Données simulées' },
  notConnected: { en: 'Not connected', fr: 'Hors ligne' },
  updated: { en: 'Updated {age}', fr: 'Mis à jour {age}' },
  someOlder: { en: 'Some readings are older', fr: 'Certaines mesures sont plus anciennes' },
  noAdvisory: {
    en: 'This display is not a swimming or boating advisory.',
    fr: 'Cet écran n’est pas un avis de baignade ou de navigation.',
  },
  tour: { en: 'Tour', fr: 'Visite' },
  explore: { en: 'Explore', fr: 'Exploration' },
} satisfies Messages;

export const CREDITS = {
  readings: { en: 'Readings: {sources}', fr: 'Mesures : {sources}' },
  ownedReadings: {
    en: 'Readings: {owner}, through {sources}',
    fr: 'Mesures : {owner}, par l’entremise de {sources}',
  },
  simulatedReadings: { en: 'Readings: simulated', fr: 'Mesures : simulées' },
  forecast: { en: 'Forecast: {sources}', fr: 'Prévision : {sources}' },
  simulatedForecast: { en: 'Forecast: simulated', fr: 'Prévision : simulée' },
  map: { en: 'Map: {sources}', fr: 'Carte : {sources}' },
} satisfies Messages;

/** By a source's id. The others are known by their initials, or by a name that staff gave. */
export const SOURCES = {
  coops: { en: 'NOAA gauges', fr: 'NOAA (limnimètres)' },
  mine: { en: 'local files', fr: 'fichiers locaux' },
  portal: { en: 'GLOS point forecast', fr: 'prévision ponctuelle du GLOS' },
  ofs: { en: 'NOAA lake models', fr: 'modèles des lacs de la NOAA' },
  geomet: {
    en: 'Environment and Climate Change Canada',
    fr: 'Environnement et Changement climatique Canada',
  },
  forecastFiles: { en: 'GLOS forecast files', fr: 'fichiers de prévision du GLOS' },
} satisfies Messages;

export const CONTROLS = {
  touchToExplore: { en: 'Touch to explore', fr: 'Touchez pour explorer' },
  backToTour: { en: 'Back to the tour', fr: 'Retour à la visite' },
  previous: { en: 'Previous station', fr: 'Station précédente' },
  next: { en: 'Next station', fr: 'Station suivante' },
  stations: { en: 'Stations', fr: 'Stations' },
  chooseStation: { en: 'Choose a station', fr: 'Choisissez une station' },
  map: { en: 'Map', fr: 'Carte' },
  west: { en: 'Look west', fr: 'Voir à l’ouest' },
  north: { en: 'Look north', fr: 'Voir au nord' },
  south: { en: 'Look south', fr: 'Voir au sud' },
  east: { en: 'Look east', fr: 'Voir à l’est' },
  zoomIn: { en: 'Zoom in', fr: 'Zoom avant' },
  zoomOut: { en: 'Zoom out', fr: 'Zoom arrière' },
  showField: {
    en: '{field, select, current {Show currents} wind {Show wind} other {Show temperature}}',
    fr: '{field, select, current {Voir les courants} wind {Voir le vent} other {Voir la température}}',
  },
} satisfies Messages;

export const PAUSES = {
  stillThere: { en: 'Still there?', fr: 'Toujours là?' },
  tourResumes: {
    en: 'Touch the screen to stay. The tour is about to start again.',
    fr: 'Touchez l’écran pour rester. La visite va reprendre.',
  },
  resting: { en: 'Resting. Touch to wake.', fr: 'En veille. Touchez l’écran pour l’activer.' },
  wake: { en: 'Touch to wake', fr: 'Touchez pour activer l’écran' },
  backSoon: { en: 'Back in a moment', fr: 'De retour dans un instant' },
} satisfies Messages;

export const QR = {
  code: { en: 'QR code: {content}', fr: 'Code QR : {content}' },
  scan: { en: 'Scan to take it home', fr: 'Balayez pour l’emporter' },
  sample: { en: 'Sample code (simulated)', fr: 'Code fictif (simulation)' },
  noPage: {
    en: 'This station is simulated and has no web page.',
    fr: 'Cette station est simulée et n’a pas de page Web.',
  },
} satisfies Messages;
