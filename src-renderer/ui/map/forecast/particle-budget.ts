/** Frames slower than this, about 25 a second, no longer look like motion. */
const SLOW_FRAME = 40;
const QUICK_FRAME = 22;
const FRAMES_JUDGED = 9;
/** Trying for more costs a stutter if it fails, so it takes many good verdicts in a row. */
const VERDICTS_TO_RECOVER = 60;
const SHARES = [1, 0.6, 0.3];
const LONGEST_REST = 250;

/** Watches how long frames take, and thins the particles while the machine cannot keep up. */
export class ParticleBudget {
  /** Milliseconds to leave between frames once thinning has not been enough, so that the rest of the app answers. */
  rest = 0;
  #level = 0;
  #frames: number[] = [];
  #quickVerdicts = 0;

  /** Of the full number of particles. */
  get share(): number {
    return SHARES[this.#level] ?? 1;
  }

  record(frameTime: number): void {
    if (this.#frames.push(frameTime - this.rest) < FRAMES_JUDGED) return;
    // The median ignores a pause, such as a hidden window's.
    const usual = this.#frames.sort((a, b) => a - b)[Math.floor(FRAMES_JUDGED / 2)] ?? 0;
    this.#frames = [];
    this.#quickVerdicts = usual <= QUICK_FRAME ? this.#quickVerdicts + 1 : 0;

    if (usual > SLOW_FRAME) {
      if (this.#level < SHARES.length - 1) this.#level++;
      else this.rest = Math.min(usual, LONGEST_REST);
    } else if (this.#quickVerdicts >= VERDICTS_TO_RECOVER) {
      this.#quickVerdicts = 0;
      if (this.rest > 0) this.rest = 0;
      else this.#level = Math.max(0, this.#level - 1);
    }
  }
}
