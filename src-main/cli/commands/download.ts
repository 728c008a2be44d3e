import { resolve } from 'node:path';
import type { CsvLayout } from '#shared/csv-layouts.ts';
import { SeicheError } from '#shared/errors.ts';
import type { Platform, Series } from '#shared/model.ts';
import { fold, plural } from '#shared/text.ts';
import { formatUtcDay } from '#shared/time.ts';
import type { FileUnitSystem } from '#shared/units/systems.ts';
import type { StoredSeries } from '#main/core/catalog/describe-series.ts';
import type { Core } from '#main/core/core.ts';
import { Downloader } from '#main/core/export/download.ts';
import { API_WINDOW_DAYS } from '#main/core/portal/portal-client.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { commandLine, type Invocation } from '../invocation.ts';
import { findPlatform, platformsOfLake, withLibrary } from '../library.ts';
import { print, tell } from '../output.ts';

interface DownloadFlags extends CommonFlags {
  lake?: string;
  out: string;
  from?: number;
  to?: number;
  parameter?: string[];
  layout: CsvLayout;
  units: FileUnitSystem;
  refresh?: boolean;
}

interface Target {
  platform: Platform;
  series: StoredSeries[];
}

export function download(
  flags: DownloadFlags,
  references: string[],
  invocation: Invocation,
): Promise<number> {
  const { from = null, to = null, layout, units, refresh = false } = flags;
  if (references.length === 0 && flags.lake === undefined) {
    throw new SeicheError('invalid-input', 'Name at least one platform, or a lake with --lake.');
  }
  if (from !== null && to !== null && from > to) {
    throw new SeicheError('invalid-input', `--from ${formatUtcDay(from)} is after --to ${formatUtcDay(to)}.`);
  }

  return withLibrary(flags, async (core) => {
    if (!core.catalog.hasSeries()) throw new SeicheError('no-data', 'The library has no parameters yet.');
    const targets = chooseTargets(core, references, flags);
    const options = {
      folder: resolve(flags.out),
      from,
      to,
      layout,
      units,
      refresh,
      command: commandLine(invocation),
    };
    const downloader = new Downloader(core, options);
    if (from === null)
      tell(`Downloading the last ${API_WINDOW_DAYS} days, and anything older that the library holds.`);

    let incomplete = 0;
    for (const [index, { platform, series }] of targets.entries()) {
      const { file, shortfalls } = await downloader
        .download(platform, series)
        .catch((error: unknown) => ({ file: null, shortfalls: [core.report(error).message] }));
      const outcome = file
        ? plural(file.values, 'value')
        : shortfalls.length > 0
          ? 'failed'
          : 'no data in this range';
      tell(`[${index + 1}/${targets.length}] ${platform.id}: ${outcome}`);
      for (const shortfall of shortfalls) tell(`  ${shortfall}`);
      if (file) print(file.path);
      if (shortfalls.length > 0) incomplete++;
    }
    if (incomplete === 0) return EXIT.done;
    tell(`error: The download is incomplete for ${plural(incomplete, 'platform')}.`);
    return EXIT.failed;
  });
}

/** A named platform must have something that was asked for; a lake's platforms that do not are skipped. */
function chooseTargets(
  { catalog }: Core,
  references: string[],
  { lake, parameter }: DownloadFlags,
): Target[] {
  const all = catalog.platforms();
  const named = references.map((reference) => findPlatform(all, reference));
  const platforms = new Set([...named, ...(lake === undefined ? [] : platformsOfLake(all, lake))]);

  const targets = [...platforms].map((platform) => ({
    platform,
    series: catalog
      .series(platform.datasetId)
      .filter((series) => parameter?.some((name) => isNamed(series, name)) ?? true),
  }));
  const unknown = parameter?.find(
    (name) => !targets.some(({ series }) => series.some((each) => isNamed(each, name))),
  );
  if (unknown !== undefined) {
    throw new SeicheError(
      'invalid-input',
      `No chosen platform has a parameter "${unknown}". See seiche parameters.`,
    );
  }
  const lacking =
    parameter && targets.find(({ platform, series }) => series.length === 0 && named.includes(platform));
  if (lacking) throw new SeicheError('invalid-input', `${lacking.platform.id} has none of these parameters.`);
  return targets.filter(({ platform, series }) => series.length > 0 || named.includes(platform));
}

function isNamed({ name, standardName }: Series, wanted: string): boolean {
  return [name, standardName ?? name].some((candidate) => fold(candidate) === fold(wanted));
}
