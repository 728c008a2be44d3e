import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { figureSvg } from '#shared/figure/figure-svg.ts';
import { rangeOfDays } from '#shared/time/time.ts';
import { openDemoWorld, tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';

test("the dialog's command writes the dialog's figure, and prints its citations", async () => {
  const [folder, file] = [tempFolder(), join(tempFolder(), 'new', 'figure.svg')];
  const { call, portal } = await openDemoWorld({ withArchive: true, folder });
  await call('sync.now');
  const series = [
    { platformKey: 'obs_1', name: 'air_temperature' },
    { platformKey: 'obs_2', name: 'wind_speed' },
  ];
  await call('plot.fetch', { series, period: { from: '2024-07-01', to: '2024-07-03' } });
  const { start, end } = rangeOfDays('2024-07-01', '2024-07-03');
  const { figure, command, citations } = await call('figure.chart', {
    series,
    view: 'stacked',
    range: { start: start + 1234.5, end: end - 5_000_001 },
    hidden: ['suspect', 'failed'],
    units: 'imperial',
    zone: 'America/Detroit',
    style: 'dots',
  });
  const settings = { width: 'single', title: '', xLabel: 'When', yLimits: ['', '-1..60'] };
  const options = await call('figure.options', settings);
  const words = `${command} ${options}`.replace(/['"]/g, '').split(' ').slice(1);

  const where = ['--offline', '--api-url', portal.services.api, '--data-dir', folder];
  const { code, stdout, stderr } = await seiche([...words, '--figure', file, '--bibtex', ...where]);
  expect(code, stderr).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(figureSvg(figure, settings));
  expect(stdout.trim()).toBe(citations.map(({ bibtex }) => bibtex).join('\n\n'));
});
