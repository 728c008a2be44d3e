import { SECOND } from '#shared/time/time.ts';
import type { Box } from './grid-texels.ts';
import { PARTICLE_SHADERS, VERTICES_PER_PARTICLE } from './shaders.ts';
import { Program, type Uniforms } from './webgl.ts';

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
  /** Milliseconds to rest between frames when thinning is not enough, to keep the app responsive. */
  rest = 0;
  #level = 0;
  #frames: number[] = [];
  #quickVerdicts = 0;

  /** The share of the full number of particles that is drawn. */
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

const LIFETIME = 2.4 * SECOND;
/** The clock starts over after this many lives, before a shader's floats grow too coarse to count them. */
const LIVES_COUNTED = 1024;
/** Any closer and their tails would hide the colors. */
const PIXELS_EACH = 110;
/** The area where particles are born, as a multiple of the view's width and height. */
const NURSERY = { least: 1.05, usual: 1.15, most: 1.3 };

interface Scene {
  view: Box;
  width: number;
  height: number;
  most: number;
  uniforms: Uniforms;
}

/** Streaks that run with a flow. Each drawing asks for the next. */
export class Particles {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: Program;
  readonly #repaint: () => void;
  readonly #budget = new ParticleBudget();
  #nursery: [number, number] = [0, 0];
  #drawnAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(gl: WebGL2RenderingContext, repaint: () => void) {
    this.#gl = gl;
    this.#program = new Program(gl, PARTICLE_SHADERS);
    this.#repaint = repaint;
  }

  draw({ view, width, height, most, uniforms }: Scene): void {
    const now = performance.now();
    this.#budget.record(now - (this.#drawnAt ?? now));
    this.#drawnAt = now;

    // A new nursery moves every particle, so it changes only when a zoom has left the old one unfit.
    const [, , across, down] = view;
    const fits = [this.#nursery[0] / across, this.#nursery[1] / down];
    if (fits.some((fit) => fit < NURSERY.least || fit > NURSERY.most))
      this.#nursery = [across * NURSERY.usual, down * NURSERY.usual];

    const count = Math.round(Math.min(most, (width * height) / PIXELS_EACH) * this.#budget.share);
    const lives = (now / LIFETIME) % LIVES_COUNTED;
    this.#program.use({ ...uniforms, view, lives, nursery: this.#nursery, pixel: across / width });
    this.#gl.drawArrays(this.#gl.TRIANGLE_STRIP, 0, count * VERTICES_PER_PARTICLE);

    clearTimeout(this.#timer);
    if (this.#budget.rest > 0) this.#timer = setTimeout(this.#repaint, this.#budget.rest);
    else this.#repaint();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#program.dispose();
  }
}
