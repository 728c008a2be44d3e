import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import { recordedFiles, serveGlerl } from '../../support/glerl.ts';
import { seiche } from '../../support/processes.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../../support/replay.ts';

const dateOf = (year, day) => new Date(Date.UTC(Number(year), 0, Number(day))).toISOString().slice(0, 10);
const rowsOf = (text, separator) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().split(separator));

/** Erie's `parameter date value` lines, read from the recordings with none of Seiche's code. */
function recordedLines(files) {
  const [winters, ...dates] = rowsOf(files['eri.txt'], / +/);
  const history = dates.flatMap(([label, ...cells]) =>
    cells.map((cell, i) => {
      const date = new Date(`${label.replace('-', ' ')} ${winters[i] - Number(/Nov|Dec/.test(label))} UTC`);
      return [date.toISOString().slice(0, 10), cell];
    }),
  );
  const seasons = ['2021_2022', '2022_2023', '2023_2024'].flatMap((name) =>
    rowsOf(files[`g${name}_ice.dat`], / +/)
      .slice(8)
      .map((row) => [dateOf(row[0], row[1]), row[5]]),
  );
  const [years, ...days] = rowsOf(files['all_year_glsea_avg_e_C.csv'], ',');
  const temperatures = days.flatMap((row) =>
    row.map((cell, i) => i > 0 && [dateOf(years[i], row[0]), cell]).slice(1),
  );
  const linesOf = (name, pairs) =>
    pairs
      .filter(([, cell]) => !['', 'NA'].includes(cell))
      .map(([date, cell]) => `${name} ${date}T00:00:00Z ${Number(cell)}`);
  return [
    ...linesOf('sea_ice_area_fraction', [...history, ...seasons]),
    ...linesOf('sea_surface_temperature', temperatures),
  ];
}

test("GLERL's recordings come out exactly, in a zone far from UTC", async ({ skip, onTestFinished }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const [folder, replay, { files, asked, services }] = [
    tempFolder(),
    await startReplay(),
    await serveGlerl(recordedFiles()),
  ];
  onTestFinished(() => replay.close());
  const flags = Object.entries(services).flatMap(([key, url]) => ['--service', `${key}=${url}`]);
  const download = async (out, ...args) => {
    const place = ['--out', join(folder, out), '--data-dir', folder, '--api-url', replay.apiUrl, ...flags];
    const { code, stdout, stderr } = await seiche(
      ['download', 'glerl:erie', '--layout', 'long', ...place, ...args],
      {
        TZ: 'Pacific/Honolulu',
      },
    );
    expect(code, stderr).toBe(0);
    return readCsv(stdout.trim());
  };

  const all = await download('all');
  expect(all.map((row) => `${row.parameter} ${row.time_utc} ${row.value}`).sort()).toEqual(
    recordedLines(files).sort(),
  );
  expect(JSON.stringify(resourcesIn(join(folder, 'all')))).toMatch(/GLERL/);

  const day = ['--parameter', 'sea_ice_area_fraction', '--from', '2014-03-06', '--to', '2014-03-06'];
  for (const more of [['--offline'], ['--mean', 'day']])
    expect(await download(more.join(''), ...day, ...more)).toMatchObject([
      {
        platform: 'glerl:erie',
        obs_dataset_id: '',
        time_utc: '2014-03-06T00:00:00Z',
        value: '96.1',
        unit: '%',
      },
    ]);
  expect(asked).toEqual([...new Set(asked)]);
});
