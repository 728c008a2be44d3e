import type { ShaderPair } from './shaders.ts';

type Uniform = number | [number, number] | [number, number, number, number] | WebGLTexture;
export type Uniforms = Record<string, Uniform>;

/** A pair of shaders, compiled when first used. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #shaders: ShaderPair;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();
  #program: WebGLProgram | null = null;

  constructor(gl: WebGL2RenderingContext, shaders: ShaderPair) {
    this.#gl = gl;
    this.#shaders = shaders;
  }

  /** A uniform that the shaders lack is ignored. */
  use(uniforms: Uniforms): void {
    const gl = this.#gl;
    const program = (this.#program ??= this.#link());
    gl.useProgram(program);
    let unit = 0;
    for (const [name, value] of Object.entries(uniforms)) {
      if (!this.#locations.has(name)) this.#locations.set(name, gl.getUniformLocation(program, name));
      const location = this.#locations.get(name);
      if (!location) continue;
      if (typeof value === 'number') gl.uniform1f(location, value);
      else if (Array.isArray(value))
        gl[value.length === 2 ? 'uniform2fv' : 'uniform4fv'](location, value as number[]);
      else {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, value);
        gl.uniform1i(location, unit++);
      }
    }
  }

  dispose(): void {
    this.#gl.deleteProgram(this.#program);
  }

  #link(): WebGLProgram {
    const gl = this.#gl;
    const program = gl.createProgram();
    const attach = (type: number, source: string): void => {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    };
    attach(gl.VERTEX_SHADER, this.#shaders.vertex);
    attach(gl.FRAGMENT_SHADER, this.#shaders.fragment);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      console.error(`The forecast's shaders did not link: ${gl.getProgramInfoLog(program) ?? ''}`);
    return program;
  }
}

/** Four channels, smoothly filtered. Floats are kept at half precision, which every WebGL 2 can filter. */
export function createTexture(
  gl: WebGL2RenderingContext,
  { width, height, data }: { width: number; height: number; data: Float32Array | Uint8Array | null },
): WebGLTexture {
  const texture = gl.createTexture();
  const [format, type] = data instanceof Float32Array ? [gl.RGBA16F, gl.FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, data);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
