import { SECOND } from '#shared/time/time.ts';
import type { Box } from './grid-texels.ts';
import { ParticleBudget } from './particle-budget.ts';
import { PARTICLE_SHADERS, VERTICES_PER_PARTICLE } from './shaders.ts';
import { Program, type Uniforms } from './webgl.ts';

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
