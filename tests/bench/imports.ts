// `seiche import` beside pandas, on a logger's one-minute record. Every target is a ratio within this run.
import { execFile } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { makeFolder, removeFolder } from '../support/files.ts';
import { seiche } from '../support/processes.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { judge, peakIn, quantile, REPORT_PEAK, show, timed } from './report.ts';

const MILLION = 1_000_000;
const ROUNDS = 5;
const PEER = `import sys, pandas
pandas.read_csv(sys.argv[1], parse_dates=[0]).to_parquet(sys.argv[1] + ".parquet")
print(open("/proc/self/status").read())`;

const problem = pythonProblem('pyarrow');
if (problem) {
  console.error(`The benchmark ${problem}.`);
  process.exit(1);
}

function writeRecord(path, rows) {
  writeFileSync(path, 'Date Time (UTC),Temp (°C),DO (mg/L),Battery (V)\n');
  for (let from = 0; from < rows; from += MILLION / 10) {
    const lines = Array.from({ length: MILLION / 10 }, (_, index) => {
      const row = from + index;
      const time = new Date(Date.UTC(2005, 0) + row * 60_000).toISOString().slice(0, 19).replace('T', ' ');
      const water = 10 + 8 * Math.sin(row / 83_000) + Math.random() / 5;
      return `${time},${water.toFixed(3)},${(8 + Math.random()).toFixed(3)},${(3.5 - row / rows / 3).toFixed(2)}\n`;
    });
    appendFileSync(path, lines.join(''));
  }
}

/** Medians. */
async function compare(rows, rounds) {
  const folder = makeFolder();
  const path = join(folder, 'record.csv');
  writeRecord(path, rows);
  const runs = { pandas: [], seiche: [] };
  for (let round = 0; round < rounds; round++) {
    runs.pandas.push(
      await timed(async () => peakIn((await promisify(execFile)(PYTHON, ['-c', PEER, path])).stdout)),
    );
    const args = [
      'import',
      path,
      '--name',
      'record',
      '--json',
      '--offline',
      '--data-dir',
      join(folder, `${round}`),
    ];
    runs.seiche.push(
      await timed(async () => {
        const { stdout, stderr } = await seiche(args, REPORT_PEAK);
        if (JSON.parse(stdout).added !== 3 * rows)
          throw new Error(`Seiche did not import everything: ${stderr}`);
        return peakIn(stderr);
      }),
    );
  }
  removeFolder(folder);
  const medians = (all) =>
    Object.fromEntries(
      ['seconds', 'mib'].map((key) => [
        key,
        quantile(
          all.map((run) => run[key]),
          0.5,
        ),
      ]),
    );
  return { pandas: medians(runs.pandas), seiche: medians(runs.seiche) };
}

const [one, ten] = [await compare(MILLION, ROUNDS), await compare(10 * MILLION, 1)];
show({
  'pandas, a million rows': one.pandas,
  'Seiche, a million rows': one.seiche,
  'pandas, ten million': ten.pandas,
  'Seiche, ten million': ten.seiche,
});
judge([
  ["times pandas' speed, a million rows", one.pandas.seconds / one.seiche.seconds, 'at least', 1],
  ['time, ten times the rows', ten.seiche.seconds / one.seiche.seconds, 'at most', 12],
  ['memory, ten times the rows', ten.seiche.mib / one.seiche.mib, 'at most', 2],
]);
