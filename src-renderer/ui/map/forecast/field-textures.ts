import type { Grid } from '#shared/domain/forecast.ts';
import type { FieldLook } from './fields.ts';
import { toTexels, type Box, type Texels } from './grid-texels.ts';
import { createTexture, type Uniforms } from './webgl.ts';

const BLEND_TIME = 600;
const NOTHING: Texels = { width: 1, height: 1, data: new Float32Array(4), box: [0, 0, 1, 1] };

interface FrameTexture {
  texture: WebGLTexture;
  box: Box;
}

/** One field on the graphics card: its colors, its frame, and the frame that this one is replacing. */
export class FieldTextures {
  readonly look: FieldLook;

  readonly #gl: WebGL2RenderingContext;
  readonly #ramp: WebGLTexture;
  #earlier: FrameTexture;
  #later: FrameTexture;
  #grid: Grid | null = null;
  #changedAt = -Infinity;

  constructor(gl: WebGL2RenderingContext, look: FieldLook) {
    this.#gl = gl;
    this.look = look;
    const channels = (color: string): number[] =>
      [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    const data = new Uint8Array(look.colors.flatMap((color) => [...channels(color), 255]));
    this.#ramp = createTexture(gl, { width: look.colors.length, height: 1, data });
    this.#earlier = this.#upload(NOTHING);
    this.#later = this.#upload(NOTHING);
  }

  show(grid: Grid, isGradual: boolean): void {
    if (grid === this.#grid) return;
    this.#grid = grid;
    this.#gl.deleteTexture(this.#earlier.texture);
    this.#earlier = this.#later;
    this.#later = this.#upload(toTexels(grid));
    this.#changedAt = isGradual ? performance.now() : -Infinity;
  }

  uniforms(): Uniforms & { blend: number } {
    return {
      ramp: this.#ramp,
      top: this.look.top,
      exponent: this.look.exponent,
      earlier: this.#earlier.texture,
      earlierBox: this.#earlier.box,
      later: this.#later.texture,
      laterBox: this.#later.box,
      blend: Math.min(1, (performance.now() - this.#changedAt) / BLEND_TIME),
    };
  }

  dispose(): void {
    for (const texture of [this.#ramp, this.#earlier.texture, this.#later.texture])
      this.#gl.deleteTexture(texture);
  }

  #upload(texels: Texels): FrameTexture {
    return { texture: createTexture(this.#gl, texels), box: texels.box };
  }
}
