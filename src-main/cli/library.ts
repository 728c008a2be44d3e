import { SeicheError } from '#shared/domain/errors.ts';
import { LAKES, normalizeLake } from '#shared/domain/geography/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isOfType, matchPlatforms, typeWord } from '#shared/domain/platforms.ts';
import { formatAge, formatUtc } from '#shared/time/time.ts';
import { openLibraryCore, type LibraryCore } from '#core/app/library-core.ts';
import type { Fetch } from '#core/base/http/exchange.ts';
import type { CommonFlags } from '#main/launch/flags.ts';
import { startCore, type OpenCore } from '#main/launch/start-core.ts';
import { unquote } from '#main/launch/typed-words.ts';
import { splitNames } from './options/arguments.ts';
import { tell, warn } from './output/terminal.ts';
import { sourceOfReference, titlesOf } from './sources.ts';
import { suggest } from './suggest.ts';
import { tellWaits } from './output/tell-waits.ts';
import { readSettings } from './settings.ts';

/** Loaded at the first request, which a command on held values may never make. */
const fetch: Fetch = async (...request) =>
  (await import('./network/command-fetch.ts')).commandFetch(...request);

/** Runs a command with the library and its sources open, and resolves with its exit code. */
export function withCore(
  flags: CommonFlags,
  run: (core: LibraryCore) => number | Promise<number>,
): Promise<number> {
  return withOpened(openLibraryCore, flags, run);
}

/** As `withCore`, for a command that needs more of the core. */
export async function withOpened<Opened extends LibraryCore>(
  open: OpenCore<Opened>,
  flags: CommonFlags,
  run: (core: Opened) => number | Promise<number>,
): Promise<number> {
  const core = await startCore(open, await readSettings(flags), { fetch, emit: tellWaits() });
  try {
    if (core.isSimulated)
      tell(
        `Demo: all platforms and values are simulated${core.storage.imports.list().length > 0 ? ', except those that you imported' : ''}.`,
      );
    core.storage.notices.forEach(warn);
    return await run(core);
  } catch (error) {
    const { code, message } = core.report(error);
    throw new SeicheError(code, message, { cause: error });
  } finally {
    await core.close();
  }
}

/**
 * Like `withCore`, but first syncs the sources that the command is about, if they are stale, and falls back
 * on the library if that fails. No other source is asked anything.
 */
export function withLibrary(
  flags: CommonFlags,
  choose: (core: LibraryCore) => string[],
  run: (core: LibraryCore, sourceIds: string[]) => number | Promise<number>,
): Promise<number> {
  return withCore(flags, async (core) => {
    const { syncer, catalog, isOffline } = core;
    const sourceIds = choose(core);
    if (!isOffline)
      await Promise.all(sourceIds.map((sourceId) => syncer.sync({ force: false, sourceId, isBrief: true })));
    const { failures, warnings, sources } = syncer.status(sourceIds);
    const reasons = failures.map(({ message }) => message);
    if (sources.length > 0 && catalog.ids(sourceIds).length === 0) {
      const lack =
        catalog.platforms().length === 0 ? 'is empty' : `has no platforms of ${titlesOf(core, sourceIds)}`;
      const reason =
        reasons[0] ?? (isOffline ? 'Run seiche sync once without --offline.' : 'None were listed.');
      throw new SeicheError('no-data', `The library ${lack}. ${reason}`);
    }
    // Only a command that shows the latest readings tells of those.
    const ofReadings = syncer.readingWarnings(sourceIds);
    [...reasons, ...warnings.filter((each) => !ofReadings.includes(each))].forEach(warn);
    for (const { id, syncedAt } of sources) {
      if (!isOffline && !failures.some(({ source }) => source === id)) continue;
      const part = sources.length > 1 ? ` for ${titlesOf(core, [id])}` : '';
      const age =
        syncedAt === null
          ? 'which has no readings yet'
          : `synced ${formatAge(syncedAt, core.clock())} (${formatUtc(syncedAt)})`;
      (isOffline ? tell : warn)(`Using the library${part}, ${age}.`);
    }
    return run(core, sourceIds);
  });
}

/** Runs a command about one platform. */
export function withPlatform(
  flags: CommonFlags,
  reference: string,
  run: (core: LibraryCore, platform: Platform) => number | Promise<number>,
): Promise<number> {
  return withLibrary(
    flags,
    (core) => [sourceOfReference(core, reference)],
    (core) => run(core, findPlatform(core.catalog.platforms(), reference)),
  );
}

/** The sources of the platforms that these words name, which the library may not have yet. */
export function sourcesOfReferences(core: LibraryCore, references: readonly string[]): string[] {
  const platforms = core.catalog.platforms();
  const names = splitNames(
    references,
    (name) => !/[\s,;]/.test(name) || matchTyped(platforms, name).length > 0,
  );
  return [...new Set(names.map((name) => sourceOfReference(core, name)))];
}

/** A word processor turns the hyphen of an id into a dash. */
function matchTyped(platforms: readonly Platform[], reference: string): Platform[] {
  const exact = matchPlatforms(platforms, reference);
  return exact.length > 0 ? exact : matchPlatforms(platforms, unquote(reference).replace(/\p{Pd}/gu, '-'));
}

export function findPlatforms(platforms: readonly Platform[], references: readonly string[]): Platform[] {
  const names = splitNames(references, (name) => matchTyped(platforms, name).length > 0);
  return names.map((name) => findPlatform(platforms, name));
}

/** As `findPlatform`, which describes every platform, and so is asked only where the id is not plain. */
export function findPlatformKey({ catalog }: LibraryCore, reference: string): PlatformKey {
  const [only, other] = matchPlatforms(catalog.ids(), reference);
  return (only && !other ? only : findPlatform(catalog.platforms(), reference)).platformKey;
}

function findPlatform(platforms: readonly Platform[], reference: string): Platform {
  const [match, ...others] = matchTyped(platforms, reference);
  const lake = LAKES.find((each) => each === normalizeLake(reference));
  if (!match && lake)
    throw new SeicheError(
      'invalid-input',
      `"${reference}" is a lake, not a platform. Give it as --lake ${lake}.`,
    );
  if (!match) {
    const hint = suggest(
      reference,
      platforms,
      ({ id, name }) => [id, name, id.replace(/^.*?:/, '')],
      ({ id, name }) => `${id} (${name})`,
    );
    throw new SeicheError(
      'invalid-input',
      `No platform has the id "${reference}". ${hint ?? 'See seiche platforms.'}`,
    );
  }
  if (others.length === 0) return match;
  const choices = [match, ...others].map(({ platformKey, name }) => `${platformKey} (${name})`);
  throw new SeicheError(
    'invalid-input',
    `"${reference}" matches several datasets. Name one: ${choices.join(', ')}.`,
  );
}

export function findLakes(platforms: readonly Platform[], words: readonly string[]): string[] {
  const known = new Set<string>([...LAKES, ...platforms.flatMap((platform) => platform.lake ?? [])]);
  const isKnown = (name: string): boolean => known.has(normalizeLake(name));
  const names = splitNames(words, isKnown);
  const unknown = names.find((name) => !isKnown(name));
  if (unknown === undefined) return [...new Set(names.map(normalizeLake))];
  throw new SeicheError(
    'invalid-input',
    `There is no lake "${unknown}". Choose from: ${[...known].join(', ')}.`,
  );
}

export function findTypes(platforms: readonly Platform[], words: readonly string[]): string[] {
  const typeOf = (name: string): string | undefined => platforms.find((each) => isOfType(each, name))?.type;
  const types = splitNames(words, (name) => typeOf(name) !== undefined).map((name) => {
    const type = typeOf(name);
    if (type !== undefined) return typeWord(isOfType({ type: 'buoy' }, name) ? 'buoy' : type);
    const known = [...new Set(platforms.map((each) => typeWord(each.type)))].sort().join(', ');
    throw new SeicheError('invalid-input', `No platform is of the type "${name}". Choose from: ${known}.`);
  });
  return [...new Set(types)];
}
