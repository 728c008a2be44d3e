// Seiche's Parquet writer beside pyarrow's, and the library's size beside the file's. Every target is a ratio
// within this run. Each writer starts from the same table, whole in memory in its own form, and ends with a file
// that is closed but not flushed. Its time is the median CPU time of all its threads. The command's is by the
// clock, and adds its start, reading the library, flushing and the data package.
import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BLANK_REQUEST, LAYOUTS } from '#shared/domain/downloads.ts';
import { ALL_TIME } from '#shared/time/time.ts';
import { openLibraryCore } from '#core/app/library-core.ts';
import { FILE_FORMATS } from '#core/export/formats/formats.ts';
import { openTable } from '#core/export/table/open-table.ts';
import { fileColumns } from '#core/features/downloads/report/file-columns.ts';
import { readSettings } from '#main/cli/settings.ts';
import { startCore } from '#main/launch/start-core.ts';
import { makeFolder, removeFolder } from '../support/files.ts';
import { seiche } from '../support/processes.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { startShapesPortal } from '../support/shapes-portal.ts';
import { buoy, glider, lastDays, profiler, string } from '../support/shapes.ts';
import { PROVENANCE } from '../support/tables.ts';
import { judge, quantile, show, timed } from './report.ts';

const ROUNDS = 3;
const PEER = join(import.meta.dirname, 'parquet_peer.py');

const shaped = (shape) => async () => ({ ...(await startShapesPortal([shape])), key: 'obs_1' });
const PLATFORMS = {
  'noisy buoy': shaped(buoy(lastDays(2000))),
  'string of 84, 3 decimals': shaped(string(lastDays(43), { decimals: 3 })),
  glider: shaped(glider(lastDays(60))),
  profiler: shaped(profiler(lastDays(180))),
  'buoy 45004': async () => {
    const replay = await startReplay();
    return { flags: replayFlags(replay), close: replay.close, key: 'obs_9004' };
  },
};

const problem = lacksRecordings ? NO_RECORDINGS : pythonProblem('pyarrow');
if (problem) {
  console.error(`The benchmark ${problem}.`);
  process.exit(1);
}

async function run(args) {
  const { code, stderr } = await seiche(args);
  if (code !== 0) throw new Error(`seiche ${args.join(' ')} exited with ${code}: ${stderr}`);
  return 0;
}

/** The table of a download, with every batch already read. */
async function tableIn(dataDir, key) {
  const core = await startCore(openLibraryCore, await readSettings({ dataDir, offline: true }), {
    emit() {},
  });
  const request = {
    platform: core.catalog.platform(key),
    ranges: [ALL_TIME],
    mean: null,
    signal: core.signal,
  };
  const table = openTable(core, fileColumns(core, key, BLANK_REQUEST, request.ranges), request);
  const batches = await Array.fromAsync(table.batches());
  await core.close();
  return {
    ...table,
    async *batches() {
      yield* batches;
    },
  };
}

async function write(table, format, layout, path) {
  const [times, parts] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    const file = await open(path, 'w');
    const context = { layout, provenance: PROVENANCE, openPart: async () => file };
    parts.push(...(await FILE_FORMATS[format].write(table, context)));
    await file.close();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  return { ...parts[0], seconds: quantile(times, 0.5), bytes: statSync(path).size };
}

const [files, sizes] = [{}, {}];
for (const [name, start] of Object.entries(PLATFORMS)) {
  const [folder, { flags, close, key }] = [makeFolder(), await start()];
  const seicheOn = (...args) => run([...args, ...flags, '--data-dir', folder]);
  const download = (layout, out) =>
    seicheOn('download', key, '--format', 'parquet', '--layout', layout, '--out', join(folder, out));
  const libraryBytes = () => statSync(join(folder, 'library.sqlite')).size;
  await seicheOn('sync');
  const catalogBytes = libraryBytes();
  await download('wide', 'first');
  const table = await tableIn(folder, key);

  const written = {};
  for (const layout of LAYOUTS) {
    const path = join(folder, `${layout}.parquet`);
    const own = (written[layout] = await write(table, 'parquet', layout, path));
    const peer = JSON.parse((await promisify(execFile)(PYTHON, [PEER, path, String(ROUNDS)])).stdout);
    if (peer.rows !== own.rows) throw new Error(`pyarrow read ${peer.rows} of ${own.rows} rows.`);
    files[`${name}, ${layout}`] = {
      'pyarrow s': peer.seconds,
      'Seiche s': own.seconds,
      'time ratio': own.seconds / peer.seconds,
      'size ratio': own.bytes / peer.bytes,
      'command s': (await timed(() => download(layout, layout))).seconds,
    };
  }
  const { values } = written.wide;
  const netcdf = await write(table, 'netcdf', 'wide', join(folder, 'table.nc'));
  sizes[name] = {
    'million values': values / 1e6,
    'library bytes a value': (libraryBytes() - catalogBytes) / values,
    'wide Parquet': written.wide.bytes / values,
    'long Parquet': written.long.bytes / values,
    NetCDF: netcdf.bytes / values,
    'NetCDF s': netcdf.seconds,
  };
  await close();
  removeFolder(folder);
}

show(files);
show(sizes);
judge([
  ...Object.entries(files).flatMap(([name, row]) => [
    [`Time over pyarrow's, ${name}`, row['time ratio'], 'at most', 3],
    [`Size over pyarrow's, ${name}`, row['size ratio'], 'at most', 1.25],
  ]),
  ...Object.entries(sizes).map(([name, row]) => [
    `Library over the smaller Parquet file, ${name}`,
    row['library bytes a value'] / Math.min(row['wide Parquet'], row['long Parquet']),
    'at most',
    1.25,
  ]),
]);
