// A workspace of decades against Chart.js with the same raw points. Every target is a ratio within this run.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findGaps } from '#shared/time/gaps.ts';
import { findBrowser } from '../../scripts/lib/find-browser.ts';
import { makeFolder, removeFolder, ROOT } from '../support/files.ts';
import { seiche, serve } from '../support/processes.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { judge } from './report.ts';

const ROUNDS = 3;
const DECADES = ['2002-01-01', '2023-12-31'];
const MONTH = ['2023-10-01', '2023-10-30'];
const ONE_DAY = ['2015-08-01', '2015-08-01'];
const LEAST_COLORED_PIXELS = 500;

const found = lacksRecordings ? { problem: `It ${NO_RECORDINGS}` } : findBrowser();
if ('problem' in found) {
  console.error(`The chart benchmark cannot run. ${found.problem}.`);
  process.exit(1);
}

// All eight series of buoy 45004, and the air temperature of a copy of it.
const replay = await startReplay({ copies: 2 });
const { rows, parameters } = replay.data.tables.get(9004);
const series = parameters.map(({ parameter_name: name }, index) => {
  const own = rows.filter((row) => row[index + 1] !== null);
  const times = own.map((row) => row[0] * 1000);
  return {
    platformKey: 'obs_9004',
    name,
    times,
    gaps: [...findGaps(Float64Array.from(times))],
    values: own.map((row) => row[index + 1]),
  };
});
series.push({ ...series.find(({ name }) => name === 'air_temperature'), platformKey: 'obs_9005' });
const points = series.reduce((sum, { times }) => sum + times.length, 0);

const folder = makeFolder();
const flags = ['--data-dir', folder, ...replayFlags(replay)];
const days = ['--from', DECADES[0], '--to', DECADES[1]];
const download = await seiche([
  'download',
  'obs_9004',
  'obs_9005',
  ...days,
  '--out',
  join(folder, 'out'),
  ...flags,
]);
await replay.close();
if (download.code !== 0) throw new Error(`The library could not be filled: ${download.stderr}`);

const browser = await chromium.launch({ executablePath: found.path });

/** Reading the pixels back makes the browser finish drawing, which both sides have to wait for. */
async function inNewPage(work) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
  await page.addInitScript((leastColored) => {
    globalThis.finish = (canvas, startedAt) => {
      const pen = canvas.getContext('2d');
      pen.getImageData(0, 0, 1, 1);
      const ms = performance.now() - startedAt;
      const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
      let colored = 0;
      for (let i = 0; i < data.length; i += 4)
        if (data[i + 3] > 100 && Math.abs(data[i] - data[i + 2]) > 60) colored++;
      if (colored < leastColored) throw new Error('Next to nothing was drawn.');
      return { ms, width: canvas.width, height: canvas.height };
    };
  }, LEAST_COLORED_PIXELS);
  const result = await work(page);
  await page.close();

  return result;
}

/** Times each period in turn, from the change of address to the pixels, in one new process and page. */
async function drawWorkspace(...periods) {
  const server = await serve(['serve', '--offline', ...flags]);
  const pairs = {
    datasetIds: series.map(({ platformKey }) => platformKey).join(),
    parameterIds: series.map(({ name }) => name).join(),
  };
  const draw = async (search) => {
    const rangeNow = () => document.querySelector('[aria-label="Range in view"]')?.textContent;
    const before = rangeNow();
    // The range is written in the same pass that paints the chart.
    const drawn = new Promise((resolve) =>
      new MutationObserver(
        () => document.querySelector('canvas') && rangeNow() !== before && resolve(null),
      ).observe(document.body, { subtree: true, childList: true, characterData: true }),
    );
    const startedAt = performance.now();
    history.pushState(null, '', `${location.pathname}?${search}`);
    dispatchEvent(new PopStateEvent('popstate'));
    await drawn;
    return globalThis.finish(document.querySelector('canvas'), startedAt);
  };
  try {
    return await inNewPage(async (page) => {
      await page.goto(`${server.url}workspace-beta`);
      await page.getByText("It's empty in here.").waitFor();
      const results = [];
      for (const period of periods) {
        await page.waitForTimeout(300);
        results.push(
          await page.evaluate(
            draw,
            new URLSearchParams({ ...pairs, startDate: period[0], endDate: period[1] }).toString(),
          ),
        );
        await page.locator('table[aria-busy=false]').waitFor();
        if (period === DECADES)
          await page.getByRole('img', { name: `${points.toLocaleString('en-US')} values` }).waitFor();
      }
      return results;
    });
  } finally {
    await server.stop();
  }
}

/**
 * With the settings that its manual gives for much data, and the points already in the page in its own format.
 * To draw the same picture, it breaks lines at gaps and shows bearings as dots. `bare` gives both up, and
 * `decimated` also has it thin the points. Only the first drawing finds its code cold.
 */
function drawChartJs({ width, height }) {
  const draw = async ({ json, width, height }) => {
    const all = JSON.parse(json);
    const results = [];
    for (const variant of ['same', 'same', 'bare', 'decimated']) {
      const isSame = variant === 'same';
      const datasets = all.map(({ name, times, values, gaps }) => {
        const data = [];
        times.forEach((x, i) => {
          if (isSame && gaps[i]) data.push({ x: x - 1, y: NaN });
          data.push({ x, y: values[i] });
        });
        const dots = { showLine: false, pointRadius: 1, pointBorderWidth: 0, pointStyle: 'rect' };
        const yAxisID = `y ${name.replace(/.*temperature|_of_gust/, '')}`;
        return {
          data,
          yAxisID,
          borderColor: '#0e6fad',
          backgroundColor: '#0e6fad',
          ...(isSame && name.includes('direction') && dots),
        };
      });
      const canvas = document.body.appendChild(
        Object.assign(document.createElement('canvas'), { width, height }),
      );
      await new Promise((resolve) => setTimeout(resolve, 300));

      const startedAt = performance.now();
      const chart = new globalThis.Chart(canvas, {
        type: 'line',
        data: { datasets },
        options: {
          responsive: false,
          animation: false,
          parsing: false,
          normalized: true,
          spanGaps: !isSame,
          elements: { point: { radius: 0 }, line: { borderWidth: 1 } },
          scales: { x: { type: 'linear' } },
          plugins: {
            legend: { display: false },
            decimation: { enabled: variant === 'decimated', algorithm: 'min-max' },
          },
        },
      });
      results.push(globalThis.finish(canvas, startedAt));
      chart.destroy();
      canvas.remove();
    }
    return results;
  };
  return inNewPage(async (page) => {
    await page.goto('about:blank');
    await page.addScriptTag({ path: join(ROOT, 'node_modules/chart.js/dist/chart.umd.min.js') });
    return page.evaluate(draw, { json: JSON.stringify(series), width, height });
  });
}

const rounds = [];
try {
  for (let round = 0; round < ROUNDS; round++) {
    const [opening] = await drawWorkspace(DECADES);
    const [, decades, month] = await drawWorkspace(ONE_DAY, DECADES, MONTH);
    const [rawFirst, raw, bare, decimated] = await drawChartJs(decades);
    rounds.push({ opening, decades, month, rawFirst, raw, bare, decimated });
  }
} finally {
  await browser.close();
  removeFolder(folder);
}

const median = (name) => rounds.map((round) => round[name].ms).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
const ROWS = {
  decades: 'Seiche, 22 years',
  month: 'Seiche, 30 days',
  opening: 'Seiche, 22 years, as the first chart after a start',
  raw: 'Chart.js, 22 years',
  rawFirst: 'Chart.js, 22 years, as its first chart',
  bare: 'Chart.js, lines only and no gaps',
  decimated: 'Chart.js, the same with its decimation',
};
console.log(`${series.length} series, ${points.toLocaleString('en-US')} points`);
console.table(
  Object.fromEntries(Object.entries(ROWS).map(([name, title]) => [title, { ms: Math.round(median(name)) }])),
);
console.log(
  `As a first chart, times as fast as Chart.js: ${(median('rawFirst') / median('opening')).toFixed(2)}`,
);

// Chart.js counts at its better time, since its second drawing can pay for the garbage of its first.
judge([
  [
    'Times as fast as Chart.js with the raw points',
    Math.min(median('raw'), median('rawFirst')) / median('decades'),
    'at least',
    5,
  ],
  ['22 years over 30 days', median('decades') / median('month'), 'at most', 3],
]);
