import { createHash } from 'node:crypto';
import { SOURCE_DIGEST } from '#core/base/version.ts';

/**
 * Stands for all that decides a bundle's bytes. The version does not: two builds of one version may word and
 * draw a result differently, and two engines may differ in the last bit of a logarithm.
 */
export const BUILD = createHash('sha256')
  .update([SOURCE_DIGEST, process.versions.v8, process.versions.icu, process.platform, process.arch].join())
  .digest('hex')
  .slice(0, 16);
