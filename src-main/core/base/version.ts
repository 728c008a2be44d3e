import manifest from '../../../package.json' with { type: 'json' };

export const VERSION = manifest.version;

/** Tells builds of one version apart. The build puts it in, so tests of the source have none. */
export const SOURCE_DIGEST = process.env.SEICHE_SOURCE_DIGEST;
