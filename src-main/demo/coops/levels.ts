// The simulated lakes' levels: wet and dry years, the seasons, and the rocking that the wind sets off.
import { LRUCache } from 'lru-cache';
import { DAY, HOUR } from '#shared/time/time.ts';
import { flutter, prevailingDirection, prevailingSpeed, season } from '../conditions.ts';
import type { Lake } from '../lakes.ts';
import { drift } from '../noise.ts';
import type { Gauge } from './gauges.ts';

const YEAR = 365.25 * DAY;

interface Habit {
  /** Meters above chart datum, on average. */
  usual: number;
  /** How far wet and dry years take it from that, and how far the seasons do. */
  years: number;
  seasons: number;
  highestDay: number;
  /** The period of its seiche. */
  hours: number;
  /** How far a steady wind of 16 m/s along it raises its far end, in meters. */
  setUp: number;
}

const MICHIGAN_HURON = { usual: 0.45, years: 0.65, seasons: 0.15, highestDay: 200, setUp: 0.2 };
const ERIE: Habit = { usual: 0.7, years: 0.5, seasons: 0.18, highestDay: 170, hours: 14, setUp: 1.2 };
const HABITS: Record<string, Habit> = {
  superior: { usual: 0.2, years: 0.28, seasons: 0.15, highestDay: 250, hours: 7.9, setUp: 0.15 },
  michigan: { ...MICHIGAN_HURON, hours: 9 },
  huron: { ...MICHIGAN_HURON, hours: 6.7 },
  ontario: { usual: 0.55, years: 0.25, seasons: 0.27, highestDay: 160, hours: 5.1, setUp: 0.15 },
};

/** The wind that blows straight along the lakes comes from here. */
const AXIS = 250;
const STEP = HOUR / 2;
const STEPS_IN_BLOCK = 1024;
/** After this many steps, nothing is left of how the water moved before. */
const MEMORY = 720;
/** The share of its speed that the water loses in an hour. */
const FRICTION = 0.035;
/** Gusts and fronts, as a share of the wind's push, which start the water swinging. */
const GUSTINESS = 0.3;

const blocks = new LRUCache<string, Float64Array>({ max: 64 });

function habitOf({ name }: Lake): Habit {
  return HABITS[name] ?? ERIE;
}

/** Meters above chart datum, of the lake as a whole. Wet years are wet on every lake. */
function stillLevel(lake: Lake, time: number): number {
  const { usual, years, seasons, highestDay } = habitOf(lake);
  const wetness = 0.8 * drift(41, time, 7 * YEAR) + 0.35 * drift(42, time, 1.7 * YEAR);
  return usual + years * wetness + seasons * season(time, highestDay) + 0.03 * drift(43, time, 12 * DAY);
}

/** The tilt that the wind would hold the lake at, if it blew on so: its east end's rise, in meters. */
function push(lake: Lake, time: number): number {
  const middle = { longitude: lake.shores[0][0] };
  const along = Math.cos(((prevailingDirection(middle, time) - AXIS) * Math.PI) / 180);
  const gusts = 1 + GUSTINESS * drift(44, time, 3 * HOUR);
  // A rising wind grips the water, and one that has begun to ease lets it go.
  const rise = prevailingSpeed(middle, time + 5 * HOUR) - prevailingSpeed(middle, time - 5 * HOUR);
  const grip = 0.7 + 0.3 * Math.tanh(rise);
  return habitOf(lake).setUp * along * gusts * grip * (prevailingSpeed(middle, time) / 16) ** 3;
}

/** The lake as a pendulum that the wind pushes. Each block starts from rest long before its first step. */
function swingOf(lake: Lake, block: number): Float64Array {
  const turn = (2 * Math.PI * STEP) / (habitOf(lake).hours * HOUR);
  const tilts = new Float64Array(STEPS_IN_BLOCK + 1);
  let [tilt, speed] = [0, 0];
  for (let step = -MEMORY; step <= STEPS_IN_BLOCK; step++) {
    if (step >= 0) tilts[step] = tilt;
    const held = push(lake, (block * STEPS_IN_BLOCK + step) * STEP);
    speed += turn * turn * (held - tilt) - (speed * FRICTION * STEP) / HOUR;
    tilt += speed;
  }
  return tilts;
}

function tiltAt(lake: Lake, time: number): number {
  const block = Math.floor(time / STEP / STEPS_IN_BLOCK);
  const key = `${lake.name} ${block}`;
  const tilts = blocks.get(key) ?? swingOf(lake, block);
  blocks.set(key, tilts);
  const place = time / STEP - block * STEPS_IN_BLOCK;
  const [before = 0, after = 0] = tilts.subarray(Math.floor(place));
  return before + (after - before) * (place % 1);
}

/** Meters above the gauge's chart datum. */
export function levelAt(gauge: Gauge, time: number): number {
  const { lake, along } = gauge;
  return stillLevel(lake, time) + along * tiltAt(lake, time) + 0.01 * flutter(gauge, time);
}

/** The same for a whole day, over which the swings cancel and only the wind's push is left. */
export function dailyLevel({ lake, along }: Gauge, day: number): number {
  const tilt = (push(lake, day + 6 * HOUR) + push(lake, day + 18 * HOUR)) / 2;
  return stillLevel(lake, day + DAY / 2) + along * tilt;
}
