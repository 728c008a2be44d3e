const RADIANS = Math.PI / 180;
/** Below this, bearings have cancelled out and there is no direction to give. */
const LEAST_RESULTANT = 1e-9;

/** Some instruments count from -180. */
export function isUsableBearing(degrees: number): boolean {
  return degrees >= -180 && degrees <= 360;
}

/** Adds bearings up as unit vectors. */
export class BearingSum {
  #east = 0;
  #north = 0;
  #count = 0;

  add(degrees: number): void {
    this.#east += Math.sin(degrees * RADIANS);
    this.#north += Math.cos(degrees * RADIANS);
    this.#count++;
  }

  /** NaN where they cancel out. */
  mean(): number {
    if (Math.hypot(this.#east, this.#north) <= LEAST_RESULTANT * this.#count) return NaN;
    return Number(((Math.atan2(this.#east, this.#north) / RADIANS + 360) % 360).toFixed(6)) % 360;
  }
}
