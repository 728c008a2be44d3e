import { KIBIBYTE } from '#core/base/limits.ts';
import { tasksOfAnySize } from '#core/base/workers.ts';
import type { Lattice } from '../lattice.ts';
import { paintContours } from './contours-worker.ts';

/** Decoding cannot pause, and a larger file would keep the core from answering. */
const LEAST_BYTES_FOR_WORKER = 256 * KIBIBYTE;
const runTask = tasksOfAnySize(import.meta.dirname, 'contours-worker', { paintContours });

export function rasterizeContours(bytes: Buffer, lattice: Lattice): Promise<Float32Array> {
  return runTask('paintContours', [bytes, lattice], { isSmall: bytes.length < LEAST_BYTES_FOR_WORKER });
}
