import type { Box } from './grid-texels.ts';
import type { LakeMesh } from './lake-mesh.ts';
import { MASK_SHADERS } from './shaders.ts';
import { createTexture, Program, type Uniforms } from './webgl.ts';

/** The lakes on the graphics card: to paint on, and as a mask for what is drawn some other way. */
export class LakeSurface {
  /** White where the screen shows a lake, as of the last `updateMask`. */
  mask: WebGLTexture | null = null;

  readonly #gl: WebGL2RenderingContext;
  readonly #corners: number;
  readonly #buffer: WebGLBuffer;
  readonly #vertices: WebGLVertexArrayObject;
  readonly #maskProgram: Program;
  readonly #maskTarget: WebGLFramebuffer;
  #masked = { size: '', view: '' };

  constructor(gl: WebGL2RenderingContext, mesh: LakeMesh) {
    this.#gl = gl;
    this.#corners = mesh.length / 2;
    this.#buffer = gl.createBuffer();
    this.#vertices = gl.createVertexArray();
    this.#maskProgram = new Program(gl, MASK_SHADERS);
    this.#maskTarget = gl.createFramebuffer();
    gl.bindVertexArray(this.#vertices);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, mesh, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.bindVertexArray(null);
  }

  paint(program: Program, uniforms: Uniforms): void {
    const gl = this.#gl;
    program.use(uniforms);
    gl.bindVertexArray(this.#vertices);
    gl.drawArrays(gl.TRIANGLES, 0, this.#corners);
    gl.bindVertexArray(null);
  }

  updateMask(view: Box, width: number, height: number): void {
    const gl = this.#gl;
    const wanted = { size: `${width} ${height}`, view: view.join() };
    const isResized = wanted.size !== this.#masked.size;
    if (!isResized && wanted.view === this.#masked.view) return;
    this.#masked = wanted;

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#maskTarget);
    if (isResized) {
      gl.deleteTexture(this.mask);
      this.mask = createTexture(gl, { width, height, data: null });
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.mask, 0);
    }
    gl.viewport(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    this.paint(this.#maskProgram, { view });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  dispose(): void {
    const gl = this.#gl;
    gl.deleteBuffer(this.#buffer);
    gl.deleteVertexArray(this.#vertices);
    gl.deleteFramebuffer(this.#maskTarget);
    gl.deleteTexture(this.mask);
    this.#maskProgram.dispose();
  }
}
