import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import { recordedGaugeReply, serveRecordedGauges } from '../../support/gauges.ts';
import { deadApiUrl, seiche } from '../../support/processes.ts';
import { lacksRecordings } from '../../support/replay.ts';

describe.skipIf(lacksRecordings)("NOAA's recorded gauges, through the command", () => {
  async function serve(files) {
    const [{ origin, requests }, folder] = [await serveRecordedGauges(files), tempFolder()];
    const flags = ['--api-url', await deadApiUrl(), '--service', `coops=${origin}`, '--data-dir', folder];
    const run = (words, ...more) => seiche([...words.split(' '), ...more, ...flags]);
    return { run, folder, products: () => requests.flatMap((query) => query.get('product') ?? []) };
  }

  test('a month of six-minute levels is whole, names its datum, and waits for no other gauge', async () => {
    const month = 'water_level_9447130_30days.json.gz';
    const { run, folder, products } = await serve({ '9063085 water_level': month });
    const out = join(folder, 'out');
    const words = 'download coops:9063085 --from 2015-01-01 --to 2015-01-31 --layout long';
    expect(await run(words, '--out', out)).toMatchObject({ code: 0 });

    const [resource] = resourcesIn(out);
    const rows = readCsv(join(out, resource.path));
    const recorded = JSON.parse(recordedGaugeReply(month)).data;
    expect(rows).toHaveLength(7201);
    expect(rows.map(({ time_utc, value }) => [Date.parse(time_utc), Number(value)])).toEqual(
      recorded.map(({ t, v }) => [Date.parse(`${t}Z`), Number(v)]),
    );
    expect(rows[0]).toMatchObject({
      platform: 'coops:9063085',
      obs_dataset_id: '',
      parameter: 'water_level_igld1985',
      standard_name: 'water_surface_height_above_reference_datum',
      unit: 'm',
      qartod: '1',
    });
    expect(JSON.stringify(resource)).toContain('"datum":"IGLD 1985","chart_datum_m":173.5');
    expect(products()).toHaveLength(5);

    expect(await run(words, '--out', out)).toMatchObject({ code: 0 });
    expect(await run(words, '--out', out, '--offline')).toMatchObject({ code: 0 });
    expect(products()).toHaveLength(5);
  });

  test('doctor tries three gauges', async () => {
    const { run, products } = await serve({ '8311030 water_level': 'water_level_9063063_igld_cut.json' });
    expect((await run('doctor')).stdout).toMatch(/NOAA gauges .* 52 platforms, 1 latest reading/);
    expect(products()).toHaveLength(3);
  });

  test('platforms lists 52 and asks for no reading, and latest asks one gauge', async () => {
    const { run, products } = await serve({ '9063020 water_level': 'water_level_9063020_igld_latest.json' });
    const listed = JSON.parse((await run('platforms --source coops --json')).stdout);
    expect(listed.map(({ status }) => status)).toEqual(Array(52).fill('activated'));
    expect(products()).toEqual([]);

    const { stdout } = await run('latest coops:9063020');
    expect(stdout).toMatch(/Water level \(IGLD 1985\) +0\.87 m above chart datum +174\.37 m/);
    expect(products()).toHaveLength(5);
  });
});
