import type { CustomLayerInterface, Map as MapLibre } from 'maplibre-gl';
import type { Grid } from '#shared/domain/forecast.ts';
import { mercatorX, mercatorY } from '../geography.ts';
import { FieldTextures } from './field-textures.ts';
import type { FieldLook } from './fields.ts';
import type { Box } from './grid-texels.ts';
import type { LakeMesh } from './lake-mesh.ts';
import { LakeSurface } from './lake-surface.ts';
import { Particles } from './particles.ts';
import { COLOR_SHADERS } from './shaders.ts';
import { Program } from './webgl.ts';

export interface Showing {
  look: FieldLook;
  grid: Grid;
  /** Zero for none. */
  mostParticles: number;
  /** Whether a new frame melts in. */
  isGradual: boolean;
  /** Zero for no contour lines. */
  contoursPerUnit: number;
}

interface Parts {
  map: MapLibre;
  surface: LakeSurface;
  textures: FieldTextures;
  colors: Program;
  particles: Particles;
}

/**
 * A forecast field, painted on the lakes, with particles where it flows. One layer shows field after field:
 * the graphics process keeps some memory for every program that it has linked, and a kiosk runs for months.
 */
export class ForecastLayer implements CustomLayerInterface {
  readonly id = 'forecast';
  readonly type = 'custom';

  readonly #mesh: LakeMesh;
  #map: MapLibre | undefined;
  #parts: Parts | undefined;
  #showing: Showing | undefined;

  constructor(mesh: LakeMesh) {
    this.#mesh = mesh;
  }

  show(showing: Showing): void {
    this.#showing = showing;
    this.#map?.triggerRepaint();
  }

  onAdd(map: MapLibre): void {
    this.#map = map;
  }

  /** Everything is made and uploaded here, where MapLibre expects a layer to disturb its WebGL state. */
  prerender(gl: WebGL2RenderingContext): void {
    const [map, showing] = [this.#map, this.#showing];
    if (!map || !showing) return;
    const parts = (this.#parts ??= {
      map,
      surface: new LakeSurface(gl, this.#mesh),
      textures: new FieldTextures(gl, showing.look),
      colors: new Program(gl, COLOR_SHADERS),
      particles: new Particles(gl, () => map.triggerRepaint()),
    });
    if (parts.textures.look !== showing.look) {
      parts.textures.dispose();
      parts.textures = new FieldTextures(gl, showing.look);
    }
    parts.textures.show(showing.grid, showing.isGradual);
    const { view, width, height } = sightOf(map);
    if (hasParticles(showing)) parts.surface.updateMask(view, width, height);
  }

  render(gl: WebGL2RenderingContext): void {
    if (!this.#parts || !this.#showing) return;
    const { map, surface, textures, colors, particles } = this.#parts;
    const { look, contoursPerUnit, mostParticles: most } = this.#showing;
    const [sight, field] = [sightOf(map), textures.uniforms()];

    gl.disable(gl.DEPTH_TEST);
    surface.paint(colors, { ...field, view: sight.view, contoursPerUnit });
    if (hasParticles(this.#showing) && look.flow && surface.mask) {
      const uniforms = { ...field, water: surface.mask, travel: look.flow.travel };
      particles.draw({ ...sight, most, uniforms });
    }
    if (field.blend < 1) map.triggerRepaint();
  }

  onRemove(): void {
    const { surface, textures, colors, particles } = this.#parts ?? {};
    for (const part of [surface, textures, colors, particles]) part?.dispose();
    [this.#map, this.#parts] = [undefined, undefined];
  }
}

function hasParticles({ grid, mostParticles }: Showing): boolean {
  return grid.flow !== null && mostParticles > 0;
}

/** What the map shows, and its size in CSS pixels. */
function sightOf(map: MapLibre): { view: Box; width: number; height: number } {
  const [bounds, canvas, ratio] = [map.getBounds(), map.getCanvas(), map.getPixelRatio()];
  const [left, top] = [mercatorX(bounds.getWest()), mercatorY(bounds.getNorth())];
  return {
    view: [left, top, mercatorX(bounds.getEast()) - left, mercatorY(bounds.getSouth()) - top],
    width: Math.max(1, Math.round(canvas.width / ratio)),
    height: Math.max(1, Math.round(canvas.height / ratio)),
  };
}
