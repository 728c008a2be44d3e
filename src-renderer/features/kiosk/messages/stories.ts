// The stops about the home place and its lake. They describe, and never say what is safe.
// Translated from English 7bbc6d29.
import type { Messages } from '../message.ts';

export const YEARS = {
  usual: { en: 'Usual', fr: 'Normale' },
  range: { en: 'Most years', fr: 'La plupart des années' },
  today: { en: 'today', fr: 'aujourd’hui' },
  onDate: { en: 'on {date}', fr: 'le {date}' },
} satisfies Messages;

/** `when` is "today" or "on May 3". */
export const ICE_STANDINGS = {
  least: { en: 'The least ice on record for the date', fr: 'Le moins de glace jamais vu à cette date' },
  less: { en: 'Less ice than usual {when}', fr: 'Moins de glace que d’habitude {when}' },
  usual: { en: 'About as much ice as usual {when}', fr: 'À peu près autant de glace que d’habitude {when}' },
  more: { en: 'More ice than usual {when}', fr: 'Plus de glace que d’habitude {when}' },
  most: { en: 'The most ice on record for the date', fr: 'Le plus de glace jamais vu à cette date' },
} satisfies Messages;

export const ICE = {
  overline: { en: '{lake} · Ice', fr: '{lake} · Glace' },
  percent: { en: '{number}%', fr: '{number} %' },
  covered: {
    en: 'On {date}, ice covered {share} of the lake. The usual is {usual}.',
    fr: 'Le {date}, la glace couvrait {share} du lac. La normale est de {usual}.',
  },
  pastWinter: { en: 'The ice of winter {winter}', fr: 'La glace de l’hiver {winter}' },
  peak: {
    en: 'The most ice reported was {share} of the lake, on {date}.',
    fr: 'La glace a couvert jusqu’à {share} du lac, le {date}.',
  },
  noReport: {
    en: 'There is no report for this winter yet. That does not mean there is no ice.',
    fr: 'Aucun relevé encore cet hiver. Cela ne veut pas dire qu’il n’y a pas de glace.',
  },
  compared: { en: 'Compared with {count} earlier winters', fr: 'Par rapport à {count} hivers précédents' },
  line: { en: 'Winter {winter}', fr: 'Hiver {winter}' },
  scale: { en: 'Share of the lake under ice', fr: 'Part du lac sous la glace' },
  question: {
    en: 'If the lake were 100 squares, how many would be ice?',
    fr: 'Si le lac avait 100 cases, combien seraient gelées?',
  },
  answer: {
    en: '{count, plural, =0 {Not even one whole square.} one {Just one: the white one.} other {Count the white ones: #!}}',
    fr: '{count, plural, =0 {Même pas une case entière.} one {Une seule : la blanche.} other {Compte les blanches : #!}}',
  },
} satisfies Messages;

export const LEVEL_STANDINGS = {
  least: { en: 'The lowest water on record for the date', fr: 'L’eau la plus basse jamais vue à cette date' },
  less: { en: 'Lower water than usual {when}', fr: 'L’eau plus basse que d’habitude {when}' },
  usual: { en: 'Water near its usual level {when}', fr: 'L’eau près de son niveau habituel {when}' },
  more: { en: 'Higher water than usual {when}', fr: 'L’eau plus haute que d’habitude {when}' },
  most: { en: 'The highest water on record for the date', fr: 'L’eau la plus haute jamais vue à cette date' },
} satisfies Messages;

export const LEVEL = {
  overline: { en: '{lake} · Water level', fr: '{lake} · Niveau de l’eau' },
  stood: {
    en: 'On {date}, the lake stood {side, select, above {{amount} above} below {{amount} below} other {right at}} its usual level.',
    fr: 'Le {date}, le lac était {side, select, above {à {amount} au-dessus de} below {à {amount} sous} other {tout juste à}} son niveau habituel.',
  },
  centimeters: { en: 'cm', fr: 'cm' },
  inches: { en: 'in', fr: 'po' },
  compared: {
    en: 'Compared with {count} earlier years at {gauge}',
    fr: 'Par rapport à {count} années précédentes, à la station {gauge}',
  },
  line: { en: 'Measured', fr: 'Mesuré' },
  question: {
    en: 'How far is the water from its usual mark?',
    fr: 'L’eau est-elle loin de sa marque habituelle?',
  },
  answer: {
    en: '{count, plural, =0 {Less than the length of your hand.} one {About the length of your hand.} other {About # of your hands, end to end.}}',
    fr: '{count, plural, =0 {À moins d’une longueur de ta main.} one {À environ une longueur de ta main.} other {À environ # longueurs de ta main.}}',
  },
} satisfies Messages;

export const STORM = {
  overline: { en: '{lake} · Replay', fr: '{lake} · Reprise' },
  headline: { en: 'The storm of {date}', fr: 'La tempête du {date}' },
  reached: {
    en: 'Waves reached {height}, the biggest measured here since {year}.',
    fr: 'Les vagues ont atteint {height}, les plus hautes mesurées ici depuis {year}.',
  },
  where: { en: 'Measured at {station}', fr: 'Mesuré à la station {station}' },
  noReading: { en: 'No reading', fr: 'Pas de mesure' },
  before: { en: 'A day before', fr: 'La veille' },
  peak: { en: 'The peak', fr: 'Au plus fort' },
  after: { en: 'A day after', fr: 'Le lendemain' },
  question: { en: 'How tall were the waves?', fr: 'Quelle hauteur avaient les vagues?' },
} satisfies Messages;

export const LAYERS = {
  headline: { en: 'The lake’s layers in summer {year}', fr: 'Les couches du lac à l’été {year}' },
  contrast: {
    en: 'On {date}, the water was {warm} near the top, but only {cold} deep down.',
    fr: 'Le {date}, l’eau était à {warm} en haut, mais à {cold} seulement en profondeur.',
  },
  top: { en: 'Near the top', fr: 'En haut' },
  bottom: { en: 'Deep down', fr: 'En profondeur' },
  thermocline: { en: 'Thermocline: where warm meets cold', fr: 'Thermocline : entre le chaud et le froid' },
  question: { en: 'Where does the cold water hide?', fr: 'Où se cache l’eau froide?' },
  answer: {
    en: 'Under the line! Warm water is lighter, so it floats on top.',
    fr: 'Sous la ligne! L’eau chaude, plus légère, flotte dessus.',
  },
} satisfies Messages;

/** `when` is one of `DAY_PARTS`. */
export const OUTLOOK_PEAKS = {
  waves: {
    en: 'Waves are forecast to reach {amount} {when}.',
    fr: 'On prévoit des vagues atteignant {amount} {when}.',
  },
  wind: {
    en: 'The wind is forecast to reach {amount} {when}.',
    fr: 'On prévoit un vent atteignant {amount} {when}.',
  },
  water: {
    en: 'The water is forecast to be at its warmest, {amount}, {when}.',
    fr: 'On prévoit que l’eau sera au plus chaud, à {amount}, {when}.',
  },
} satisfies Messages;

/** The quarters of a day, from midnight. */
export const DAY_PARTS = {
  early: { en: 'early on {day}', fr: 'tôt {day} matin' },
  morning: { en: 'on {day} morning', fr: '{day} matin' },
  afternoon: { en: 'on {day} afternoon', fr: '{day} après-midi' },
  evening: { en: 'on {day} evening', fr: '{day} soir' },
} satisfies Messages;

export const OUTLOOK = {
  overline: { en: 'Forecast · The next two days', fr: 'Prévision · Les deux prochains jours' },
  made: {
    en: 'A computer’s forecast, not a measurement',
    fr: 'Une prévision par ordinateur, pas une mesure',
  },
  old: { en: 'An old forecast, from {time}', fr: 'Ancienne prévision, du {time}' },
  upTo: { en: 'up to {amount}', fr: 'jusqu’à {amount}' },
  none: { en: 'No forecast', fr: 'Pas de prévision' },
  iced: { en: 'No forecast, because of ice', fr: 'Pas de prévision, à cause de la glace' },
  waveQuestion: { en: 'How tall could the waves get?', fr: 'Jusqu’où les vagues pourraient-elles monter?' },
  peakQuestion: { en: 'Can you find the top of the line?', fr: 'Trouves-tu le sommet de la courbe?' },
  peakAnswer: { en: 'Look for the dot, {when}.', fr: 'Cherche le point, {when}.' },
} satisfies Messages;
