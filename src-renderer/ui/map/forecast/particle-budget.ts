/** Frames slower than this, about 25 a second, no longer look like motion. */
const SLOW_FRAME = 40;
const FRAMES_JUDGED = 9;
const CUT = 0.6;
const SMALLEST_SHARE = 0.3;

/** Watches how long frames take, and thins the particles on a machine that cannot keep up. */
export class ParticleBudget {
  /** Of the full number of particles. */
  share = 1;
  /** Milliseconds to leave between frames once thinning has not been enough, so that the rest of the app answers. */
  rest = 0;
  #frames: number[] = [];

  record(frameTime: number): void {
    if (this.rest > 0 || this.#frames.push(frameTime) < FRAMES_JUDGED) return;
    // The median ignores a pause, such as a hidden window's.
    const usual = this.#frames.sort((a, b) => a - b)[Math.floor(FRAMES_JUDGED / 2)] ?? 0;
    this.#frames = [];
    if (usual <= SLOW_FRAME) return;
    if (this.share > SMALLEST_SHARE) this.share = Math.max(SMALLEST_SHARE, this.share * CUT);
    else this.rest = Math.min(usual, 250);
  }
}
