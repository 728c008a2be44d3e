// The words around the weather service's warnings, whose own text is only ever in English.
// Translated from English 653b31f7.
import type { Messages } from '../message.ts';

export const WARNINGS = {
  title: { en: 'Marine warnings', fr: 'Avertissements maritimes' },
  simulated: { en: 'Simulated', fr: 'Simulation' },
  inEffect: {
    en: 'In effect until {end}',
    fr: 'En vigueur jusqu’au {end}',
  },
  later: { en: 'From {onset} until {end}', fr: 'Du {onset} au {end}' },
  inEffectWithNoEnd: { en: 'In effect, with no end given', fr: 'En vigueur, fin non précisée' },
  laterWithNoEnd: { en: 'From {onset}, with no end given', fr: 'À partir du {onset}, fin non précisée' },
  more: { en: '{count} more:', fr: '{count, plural, one {# autre} other {# autres}} :' },
  unplaced: {
    en: 'Its zone could not be placed, so it may be for another part of the lake.',
    fr: 'Sa zone n’a pu être située : il vise peut-être une autre partie du lac.',
  },
  issuer: {
    en: 'From the US National Weather Service.',
    fr: 'Texte en anglais du service météo des États-Unis.',
  },
  none: {
    en: 'The US National Weather Service lists no marine warning here.',
    fr: 'Le service météo des États-Unis n’affiche aucun avertissement maritime ici.',
  },
  simulatedIssuer: {
    en: 'Marine warnings are simulated in this demo.',
    fr: 'Les avertissements maritimes de cette démo sont simulés.',
  },
  mapKey: { en: 'On the map: striped now, dashed later.', fr: 'Carte : hachuré en cours, tireté à venir.' },
  checking: { en: 'Checking for marine warnings…', fr: 'Vérification des avertissements maritimes…' },
  unknown: {
    en: 'Marine warnings could not be fetched. Some may be in effect.',
    fr: 'Impossible d’obtenir les avertissements maritimes. Certains sont peut-être en vigueur.',
  },
  old: {
    en: 'Marine warnings could not be fetched. Last checked {age}.',
    fr: 'Impossible d’obtenir les avertissements maritimes. Dernière vérification {age}.',
  },
  skipped: {
    en: '{count, plural, one {# warning} other {# warnings}} could not be read.',
    fr: '{count, plural, one {# avertissement illisible} other {# avertissements illisibles}}.',
  },
  notCanada: { en: 'Canadian waters are not covered.', fr: 'Les eaux canadiennes ne sont pas couvertes.' },
} satisfies Messages;
