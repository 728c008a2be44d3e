// The simulated lakes. Everything is a pure function of place and time, so any year can be asked for.
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import type { Lake } from './lakes.ts';
import { drift, random } from './noise.ts';

export interface DemoQuantity {
  title: string;
  description: string;
  /** The portal's unit ids: canonical, then metric and imperial where they differ. */
  units: readonly [string, string?, string?];
  decimals: number;
  /** As the portal gives them, which for oxygen is not in the canonical unit. */
  alertBounds?: readonly [number, number];
  measure: (site: Site, time: number, depth: number) => number;
  /** What a glitch makes of a value. A quantity with none never fails by itself. */
  spike?: (value: number) => number;
}

export interface Site {
  seed: number;
  lake: Lake;
  longitude: number;
  latitude: number;
}

type Meridian = Pick<Site, 'longitude'>;

/** The center of a weather system, with its strength from 0 to 1. */
export interface Low {
  longitude: number;
  latitude: number;
  strength: number;
}

const YEAR = 365.2425 * DAY;
/** Weather crosses the lakes from the west. */
const LAG_PER_DEGREE = 2 * HOUR;
const STORM_PERIOD = 1.5 * DAY;
const WARMEST_HOUR_UTC = 20;
/** In meters. Waves air the water above it in any season. */
const SHALLOWEST_HYPOXIA = 5;

/** 1 on the given day of the year, and -1 half a year away. */
export function season(time: number, peakDay: number): number {
  return Math.cos((2 * Math.PI * (time - peakDay * DAY)) / YEAR);
}

function daily(time: number): number {
  return Math.cos((2 * Math.PI * (time - WARMEST_HOUR_UTC * HOUR)) / DAY);
}

function regional(seed: number, site: Meridian, time: number, period: number): number {
  return drift(seed, time - site.longitude * LAG_PER_DEGREE, period);
}

function local(seed: number, site: Site, time: number, period: number): number {
  return drift(site.seed * 100 + seed, time, period);
}

/** From 0 to 1: calm most days, and fiercest in November. */
function storm(site: Meridian, time: number): number {
  return Math.max(0, regional(1, site, time, STORM_PERIOD)) ** 2 * (0.75 + 0.25 * season(time, 320));
}

/** The lows nearest a longitude. Each passes a place just as its storm peaks there. */
export function lowsNear({ longitude }: Meridian, time: number): Low[] {
  const nearest = Math.round((time - longitude * LAG_PER_DEGREE) / STORM_PERIOD);
  return [-2, -1, 0, 1, 2].map((offset) => {
    const center = { longitude: (time - (nearest + offset) * STORM_PERIOD) / LAG_PER_DEGREE };
    const latitude = 42.5 + 5.5 * random(7, nearest + offset) + 0.18 * (center.longitude - longitude);
    return { ...center, latitude, strength: storm(center, time) };
  });
}

/** m/s, without any one site's gusts and lulls. */
export function prevailingSpeed(site: Meridian, time: number): number {
  return 4.5 + 2 * regional(2, site, time, 9 * HOUR) + 0.6 * daily(time) + 13 * storm(site, time);
}

/** Degrees, from; it may pass 360. */
export function prevailingDirection(site: Meridian, time: number): number {
  return 610 + 130 * regional(3, site, time, 20 * HOUR);
}

/** m/s */
export function windSpeed(site: Site, time: number): number {
  const texture = 1.1 * local(1, site, time, 3 * HOUR) + 0.5 * local(2, site, time, 25 * MINUTE);
  return Math.max(0.2, prevailingSpeed(site, time) + texture);
}

/** Degrees, from. */
export function windDirection(site: Site, time: number): number {
  return (prevailingDirection(site, time) + 14 * local(3, site, time, HOUR)) % 360;
}

/** Meters. Waves follow the wind of the last few hours. */
export function waveHeight(site: Site, time: number): number {
  const wind =
    (windSpeed(site, time - HOUR) + windSpeed(site, time - 2 * HOUR) + windSpeed(site, time - 4 * HOUR)) / 3;
  return 0.08 + 0.034 * wind ** 1.65;
}

/** Pascals */
export function airPressure(site: Site, time: number): number {
  return 101_800 + 700 * regional(4, site, time, 2 * DAY) - 2800 * storm(site, time + 3 * HOUR);
}

/** °C */
export function airTemperature(site: Site, time: number): number {
  const climate = 9 - 0.9 * (site.latitude - 43) + 13 * season(time, 205);
  const weather = 4.5 * regional(5, site, time, 2.5 * DAY) + 0.5 * local(4, site, time, 2 * HOUR);
  return climate + weather + 1.8 * daily(time);
}

/** From 0 in February to 1 in August. */
export function summerShare(time: number): number {
  return ((1 + season(time, 228)) / 2) ** 1.3;
}

/** °C, usual for a lake's surface at that share of summer. */
export function surfaceClimate(summerWarmth: number, summer: number): number {
  return 1 + (summerWarmth - 1) * summer;
}

/** °C. In summer a warm layer floats on water near 4 °C; it deepens through the fall until the lake mixes. */
export function waterTemperature(site: Site, time: number, depth: number): number {
  const summer = summerShare(time);
  const spell = (0.4 + 1.2 * summer) * local(5, site, time, 4 * DAY) + 0.12 * local(6, site, time, 5 * HOUR);
  const sun = (0.08 + 0.4 * summer) * daily(time) * Math.exp(-depth / 2);
  const settled = Math.max(0.1, surfaceClimate(site.lake.summerWarmth, summer) + spell + sun);
  const surface = settled + (4 - settled) * upwelling(site, time, summer);
  return surface + (4 - surface) / (1 + Math.exp((thermocline(site, time) - depth) / 2));
}

/** The share of the upper water that came from below, half a day after one of summer's stronger storms. */
function upwelling(site: Site, time: number, summer: number): number {
  if (!site.lake.hasUpwellings) return 0;
  return Math.max(0, 2 * summer - 1) * Math.tanh(2 * Math.max(0, storm(site, time - 12 * HOUR) - 0.3));
}

/** In meters. Storms push it down, and it rocks on an internal wave. */
function thermocline(site: Site, time: number): number {
  const internalWave = 1.5 * Math.sin((2 * Math.PI * time) / (17.5 * HOUR) + site.seed);
  return 22 + 14 * season(time, 350) + 4 * storm(site, time - 6 * HOUR) + internalWave;
}

/** mg/L. Cold water holds more, but in a hypoxic basin what lies under the thermocline runs out by August. */
export function oxygen(site: Site, time: number, depth: number): number {
  const aired = 14.3 * Math.exp(-0.022 * waterTemperature(site, time, depth)) + 0.15 * flutter(site, time);
  const [west, east] = site.lake.hypoxicBetween ?? [0, 0];
  if (site.longitude <= west || site.longitude >= east || depth < SHALLOWEST_HYPOXIA) return aired;
  // It starts to fall in early June, and faster in some years than in others.
  const used = Math.min(Math.max(season(time, 245), 0) * (1.15 + 0.12 * drift(9, time, YEAR)), 0.98);
  const sealed = 1 / (1 + Math.exp(1.5 * (thermocline(site, time) - depth)));
  return aired * (1 - used * sealed);
}

/** From 0 to about 1: algae peak in late August, and some years are worse. */
export function bloom(site: Site, time: number): number {
  const strength = 0.7 + 0.3 * drift(6, time, YEAR) + 0.2 * local(7, site, time, 3 * DAY);
  return site.lake.fertility * (0.04 + Math.max(0, season(time, 240)) ** 6) * strength;
}

/** m/s, along the axis that points to `bearing`. */
export function current(site: Site, time: number, bearing: number): number {
  const radians = ((windDirection(site, time - 3 * HOUR) + 200 - bearing) * Math.PI) / 180;
  return 0.018 * windSpeed(site, time - 3 * HOUR) * Math.cos(radians);
}

/** Instrument noise, from -1 to 1. */
export function flutter(site: Site, time: number): number {
  return local(8, site, time, 40 * MINUTE);
}
