import { dirname } from 'node:path';
import type { CallInput, CallOutput } from '#shared/contract.ts';
import { SeicheError } from '#shared/errors.ts';
import type { Core } from '../core.ts';
import type { Host } from '../host.ts';
import { fetchSelection, resolveSelection } from '../series/selections.ts';
import { Drafts } from './drafts.ts';
import { exportStem } from './file-names.ts';
import { FILE_FORMATS } from './formats/formats.ts';
import { provenanceOf } from './provenance.ts';
import { openTable } from './table/open-table.ts';

/** Saves what a screen shows as one CSV file, wherever the host's save dialog says. */
export async function saveSelection(
  core: Core,
  host: Host,
  { layout, units, ...selection }: CallInput<'export.csv'>,
): Promise<CallOutput<'export.csv'>> {
  const platform = core.catalog.platform(selection.datasetId);
  let warnings: string[];
  let fetchError: unknown;
  try {
    warnings = await fetchSelection(core, selection, 0);
  } catch (error) {
    fetchError = error;
    warnings = [`${core.report(error).message} The file has only what the library already held.`];
  }

  const { series, range } = resolveSelection(core, selection);
  const { signal } = core;
  const table = openTable(core.storage.observations, {
    platform,
    series,
    ranges: [range],
    units,
    qartod: null,
    mean: null,
    signal,
  });
  if (!table) {
    if (fetchError instanceof Error) throw fetchError;
    throw new SeicheError(
      'no-data',
      'No data available for selected date range. Try selecting a different date range.',
    );
  }

  let values = 0;
  const file = await host.saveFile(`${exportStem(platform, range, core.isSimulated)}.csv`, (path) =>
    Drafts.in(dirname(path), core.lockFolder, signal, async (drafts) => {
      const provenance = provenanceOf(core, platform, '');
      const [part] = await FILE_FORMATS.csv.write(table, { layout, provenance, openPart: drafts.open });
      values = part?.values ?? 0;
      await drafts.finishAs(path);
    }),
  );
  return file && { file, values, warnings };
}
