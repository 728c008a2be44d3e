/** The water's temperature from the top down, in °C, at depths that differ. */
export interface Profile {
  depths: number[];
  temperatures: number[];
}

export interface TimedProfile extends Profile {
  time: number;
}

/** A gradient's peak needs a gradient on either side, and so no fewer depths show any layers. */
export const FEWEST_DEPTHS = 3;

/** In meters. Between sensors that hang closer, a slight error of calibration would pass for a thermocline. */
const SAME_DEPTH = 0.05;

/** Sorts readings by depth, and averages those within `thickness`. One with a NaN is skipped. */
export function profileOf(
  depths: ArrayLike<number>,
  temperatures: ArrayLike<number>,
  thickness = SAME_DEPTH,
): Profile {
  const depthOf = (index = -1): number => depths[index] ?? NaN;
  const order: number[] = [];
  let isInOrder = true;
  for (let i = 0, last = -Infinity; i < depths.length; i++) {
    if (Number.isNaN(depthOf(i) + (temperatures[i] ?? NaN))) continue;
    isInOrder &&= depthOf(i) >= last;
    last = depthOf(i);
    order.push(i);
  }
  if (!isInOrder) order.sort((a, b) => depthOf(a) - depthOf(b));

  const profile: Profile = { depths: [], temperatures: [] };
  for (let from = 0, to = 0; from < order.length; from = to) {
    // The margin keeps rounding from joining depths that are exactly so far apart.
    const floor = depthOf(order[from]) + thickness - 1e-6;
    let depth = 0;
    let temperature = 0;
    for (; to < order.length && depthOf(order[to]) < floor; to++) {
      depth += depthOf(order[to]);
      temperature += temperatures[order[to] ?? 0] ?? NaN;
    }
    profile.depths.push(depth / (to - from));
    profile.temperatures.push(temperature / (to - from));
  }
  return profile;
}

/** Of fresh water, in kg/m³ (Martin and McCutcheon 1999). */
export function densityAt(celsius: number): number {
  return 1000 * (1 - ((celsius + 288.9414) * (celsius - 3.9863) ** 2) / (508929.2 * (celsius + 68.12963)));
}
