import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { tempFolder } from '../support/core.ts';
import { downloadArguments, VALUES } from '../support/east-superior.ts';
import { seiche } from '../support/processes.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { cacheReplies, lacksRecordings, NO_RECORDINGS, startReplay } from '../support/replay.ts';

const timeout = 30 * MINUTE;
const run = promisify(execFile);
let replay;

beforeAll(async () => {
  if (!lacksRecordings) replay = await startReplay({ intercept: cacheReplies() });
});
afterAll(() => replay?.close());
beforeEach(({ skip }) => skip(lacksRecordings, NO_RECORDINGS));

test(
  "pandas, pyarrow and ncdump read every format back, and pandas' own means agree",
  { timeout },
  async ({ skip }) => {
    const problem = pythonProblem('pandas', 'pyarrow', 'xarray', 'netCDF4');
    skip(problem !== null, problem);
    const folder = tempFolder();
    const write = async (options) =>
      (await seiche([...downloadArguments(replay, folder), ...options.split(' ')])).stdout.trim().split('\n');
    const files = [];
    for (const format of ['csv', 'excel-csv', 'parquet']) {
      for (const layout of ['wide', 'long']) files.push(await write(`--format ${format} --layout ${layout}`));
    }
    files.push(await write('--format netcdf'));

    const { rows, parameters } = replay.data.tables.get(9004);
    const plan = join(folder, 'plan.json');
    const means = await write('--mean day --layout long');
    writeFileSync(
      plan,
      JSON.stringify({ rows, names: parameters.map((row) => row.parameter_name), files, means }),
    );
    const { stdout } = await run(PYTHON, [join(import.meta.dirname, 'read_back.py'), plan]);
    expect(JSON.parse(stdout)).toEqual({ counts: Array(7).fill(VALUES), means_agree: true });

    const header = await run(isAbsolute(PYTHON) ? join(dirname(PYTHON), 'ncdump') : 'ncdump', [
      '-h',
      files.at(-1)[0],
    ]);
    expect(header.stdout).toMatch(/:Conventions = "CF-1\.8"/);
    expect(header.stdout).toMatch(/:featureType = "timeSeries"/);
  },
);
