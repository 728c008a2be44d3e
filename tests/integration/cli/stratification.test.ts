import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';
import { lacksRecordings, NO_RECORDINGS, readRecordedText } from '../../support/replay.ts';

/** rLakeAnalyzer's, with its defaults: the metalimnion's top and bottom, and Schmidt stability. */
const REFERENCE = {
  '2009-05-21': [7.978, 9.149, 99.98],
  '2009-06-30': [5.656, 10.755, 342.63],
  '2009-08-09': [7.274, 11.966, 344.44],
  '2009-10-18': [14.044, 14.272, 24.07],
};

const recorded = (name) => readRecordedText(`lake-analyzer/${name}`);

test("Sparkling Lake's layers, stability and turnover are rLakeAnalyzer's", async ({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const folder = tempFolder();
  const [temperatures, hypsography] = ['Sparkling.daily.wtr', 'Sparkling.bth'].map((name) => {
    writeFileSync(join(folder, name), recorded(name));
    return join(folder, name);
  });
  const run = async (...words) => {
    const ended = await seiche([...words, '--offline', '--data-dir', join(folder, 'data')]);
    expect(ended.code, ended.stderr).toBe(0);
    return ended;
  };
  await run('import', temperatures, '--name', 'sparkling', '--zone', 'UTC');
  const analyze = ['analyze', 'stratification', 'mine:sparkling', '--json'];
  const rows = JSON.parse((await run(...analyze, '--hypsography', hypsography)).stdout);

  for (const [key, file] of [
    ['thermocline_m', 'sparkling.thermod.tsv'],
    ['seasonal_thermocline_m', 'Sparkling.sthermod.tsv'],
  ]) {
    const lines = recorded(file).trim().split('\n').slice(1);
    expect(lines).toHaveLength(200);
    expect(rows.map((row) => [row.time_utc, row[key]])).toEqual(
      lines.map((line) => {
        const [time, depth] = line.trim().split('\t');
        return [`${time.replace(' ', 'T')}Z`, depth === 'NA' ? null : expect.closeTo(Number(depth), 3)];
      }),
    );
  }
  for (const [day, [top, bottom, stability]] of Object.entries(REFERENCE)) {
    expect(rows.find(({ time_utc }) => time_utc.startsWith(day))).toMatchObject({
      metalimnion_top_m: expect.closeTo(top, 2),
      metalimnion_bottom_m: expect.closeTo(bottom, 2),
      schmidt_j_m2: expect.closeTo(stability, 1),
    });
  }

  const seasons = await run(...analyze, '--seasons');
  expect(JSON.parse(seasons.stdout)).toEqual([
    { year: 2009, onset_utc: null, turnover_utc: '2009-11-02T10:00:00Z', days: null },
  ]);
  expect(seasons.stderr).toContain('already stratified on 2009-05-02');
});
