// The names of waters, regions and kinds of platform, and the words for an age.
// Translated from English 975f4bc7.
import type { Messages } from '../message.ts';

/** As within a sentence. In French each is masculine, so a message can put "le" or "du" before it. */
export const LAKE_NAMES = {
  superior: { en: 'Lake Superior', fr: 'lac Supérieur' },
  michigan: { en: 'Lake Michigan', fr: 'lac Michigan' },
  huron: { en: 'Lake Huron', fr: 'lac Huron' },
  'st-clair': { en: 'Lake St. Clair', fr: 'lac Sainte-Claire' },
  erie: { en: 'Lake Erie', fr: 'lac Érié' },
  ontario: { en: 'Lake Ontario', fr: 'lac Ontario' },
} satisfies Messages;

export const WATERS = {
  all: { en: 'The Great Lakes', fr: 'Les Grands Lacs' },
  other: { en: 'Other waters', fr: 'Autres plans d’eau' },
} satisfies Messages;

/** The basemap's other labels that differ in French. The English is as the basemap spells it. */
export const MAP_NAMES = {
  georgianBay: { en: 'Georgian Bay', fr: 'Baie Georgienne' },
  nipigon: { en: 'Lake Nipigon', fr: 'Lac Nipigon' },
  greenBay: { en: 'Green Bay', fr: 'Baie Green' },
  saginawBay: { en: 'Saginaw Bay', fr: 'Baie Saginaw' },
  northChannel: { en: 'North Channel', fr: 'Chenal Nord' },
  whitefishBay: { en: 'Whitefish Bay', fr: 'Baie Whitefish' },
  keweenawBay: { en: 'Keweenaw Bay', fr: 'Baie Keweenaw' },
  mackinac: { en: 'Straits of Mackinac', fr: 'Détroit de Mackinac' },
  maumeeBay: { en: 'Maumee Bay', fr: 'Baie Maumee' },
  sanduskyBay: { en: 'Sandusky Bay', fr: 'Baie Sandusky' },
  bc: { en: 'British Columbia', fr: 'Colombie-Britannique' },
  nb: { en: 'New Brunswick', fr: 'Nouveau-Brunswick' },
  nl: { en: 'Newfoundland and Labrador', fr: 'Terre-Neuve-et-Labrador' },
  ns: { en: 'Nova Scotia', fr: 'Nouvelle-Écosse' },
  nt: { en: 'Northwest Territories', fr: 'Territoires du Nord-Ouest' },
  pe: { en: 'Prince Edward Island', fr: 'Île-du-Prince-Édouard' },
  ca: { en: 'California', fr: 'Californie' },
  dc: { en: 'District of Columbia', fr: 'District de Columbia' },
  fl: { en: 'Florida', fr: 'Floride' },
  ga: { en: 'Georgia', fr: 'Géorgie' },
  la: { en: 'Louisiana', fr: 'Louisiane' },
  nc: { en: 'North Carolina', fr: 'Caroline du Nord' },
  nd: { en: 'North Dakota', fr: 'Dakota du Nord' },
  nm: { en: 'New Mexico', fr: 'Nouveau-Mexique' },
  pa: { en: 'Pennsylvania', fr: 'Pennsylvanie' },
  sc: { en: 'South Carolina', fr: 'Caroline du Sud' },
  sd: { en: 'South Dakota', fr: 'Dakota du Sud' },
  va: { en: 'Virginia', fr: 'Virginie' },
  wv: { en: 'West Virginia', fr: 'Virginie-Occidentale' },
} satisfies Messages;

/** By a platform's type. `other` is for any that is not listed. */
export const PLATFORM_TYPES = {
  moored_buoy: { en: 'Buoy', fr: 'Bouée' },
  buoy: { en: 'Buoy', fr: 'Bouée' },
  tower: { en: 'Tower', fr: 'Tour' },
  fixed: { en: 'Fixed station', fr: 'Station fixe' },
  pier: { en: 'Pier', fr: 'Jetée' },
  gauge: { en: 'Gauge', fr: 'Limnimètre' },
  logger: { en: 'Logger', fr: 'Enregistreur' },
  glider: { en: 'Glider', fr: 'Planeur sous-marin' },
  moving: { en: 'Moving platform', fr: 'Plateforme mobile' },
  other: { en: 'Station', fr: 'Station' },
} satisfies Messages;

export const AGES = {
  now: { en: 'just now', fr: 'à l’instant' },
  minutes: { en: '{count} min ago', fr: 'il y a {count} min' },
  hours: { en: '{count, plural, one {# hour} other {# hours}} ago', fr: 'il y a {count} h' },
  days: {
    en: '{count, plural, one {# day} other {# days}} ago',
    fr: 'il y a {count, plural, one {# jour} other {# jours}}',
  },
  months: { en: '{count, plural, one {# month} other {# months}} ago', fr: 'il y a {count} mois' },
  years: {
    en: '{count, plural, one {# year} other {# years}} ago',
    fr: 'il y a {count, plural, one {# an} other {# ans}}',
  },
} satisfies Messages;
