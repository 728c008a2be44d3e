// A workspace of decades against Chart.js with the same raw points. Every target is a ratio within this run.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findGaps } from '#shared/gaps.ts';
import { findBrowser } from '../../scripts/lib/find-browser.ts';
import { makeFolder, removeFolder, ROOT } from '../support/files.ts';
import { seiche, serve } from '../support/processes.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';

const ROUNDS = 5;
const DECADES = ['2002-01-01', '2023-12-31'];
const MONTH = ['2023-10-01', '2023-10-30'];
const LEAST_COLORED_PIXELS = 2000;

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
    datasetId: 9004,
    name,
    times,
    gaps: [...findGaps(Float64Array.from(times))],
    values: own.map((row) => row[index + 1]),
  };
});
series.push({ ...series.find(({ name }) => name === 'air_temperature'), datasetId: 9005 });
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
  await page.addInitScript(() => {
    globalThis.finish = (canvas, startedAt) => {
      const pen = canvas.getContext('2d');
      pen.getImageData(0, 0, 1, 1);
      const ms = performance.now() - startedAt;
      const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
      let colored = 0;
      for (let i = 0; i < data.length; i += 4)
        if (data[i + 3] > 100 && Math.abs(data[i] - data[i + 2]) > 60) colored++;
      return { ms, colored, width: canvas.width, height: canvas.height };
    };
  });
  const result = await work(page);
  await page.close();
  if (result.colored < LEAST_COLORED_PIXELS) throw new Error('Next to nothing was drawn.');
  return result;
}

/** From the change of address to the pixels, in a new process and a new page: nothing has been read before. */
async function drawWorkspace([startDate, endDate], expectedCount?) {
  const server = await serve(['serve', '--offline', ...flags]);
  const query = new URLSearchParams({
    datasetIds: series.map(({ datasetId }) => datasetId).join(),
    parameterIds: series.map(({ name }) => name).join(),
    startDate,
    endDate,
  });
  try {
    return await inNewPage(async (page) => {
      await page.goto(`${server.url}workspace-beta`);
      await page.getByText("It's empty in here.").waitFor();
      await page.waitForTimeout(500);
      const result = await page.evaluate(async (search) => {
        const drawn = new Promise((resolve) =>
          new MutationObserver(() => {
            // The surface gets its size when the chart has been painted.
            if (parseFloat(document.querySelector<HTMLElement>('[role=application]')?.style.width) > 0)
              resolve(null);
          }).observe(document.body, { subtree: true, childList: true, attributes: true }),
        );
        const startedAt = performance.now();
        history.pushState(null, '', `${location.pathname}?${search}`);
        dispatchEvent(new PopStateEvent('popstate'));
        await drawn;
        return globalThis.finish(document.querySelector('canvas'), startedAt);
      }, query.toString());
      if (expectedCount)
        await page.getByRole('img', { name: `${expectedCount.toLocaleString('en-US')} values` }).waitFor();
      return result;
    });
  } finally {
    await server.stop();
  }
}

/**
 * With the settings that its manual gives for much data, and the points already in the page in its own format.
 * To draw the same picture, it breaks lines at gaps and shows bearings as dots. `bare` gives both up, for its
 * fastest path, and `decimated` also has it thin the points.
 */
function drawChartJs({ width, height }, variant: 'same' | 'bare' | 'decimated') {
  return inNewPage(async (page) => {
    await page.goto('about:blank');
    await page.addScriptTag({ path: join(ROOT, 'node_modules/chart.js/dist/chart.umd.min.js') });
    return page.evaluate(
      ({ json, width, height, variant }) => {
        const datasets = JSON.parse(json).map(({ name, times, values, gaps }) => ({
          data: times.flatMap((x, i) =>
            variant === 'same' && gaps[i]
              ? [
                  { x: x - 1, y: NaN },
                  { x, y: values[i] },
                ]
              : { x, y: values[i] },
          ),
          ...(variant === 'same' &&
            name.includes('direction') && {
              showLine: false,
              pointRadius: 1,
              pointBorderWidth: 0,
              pointStyle: 'rect',
            }),
          backgroundColor: '#0e6fad',
          yAxisID: `y ${name.replace(/.*temperature|_of_gust/, '')}`,
          borderColor: '#0e6fad',
        }));
        const canvas = document.body.appendChild(
          Object.assign(document.createElement('canvas'), { width, height }),
        );
        const startedAt = performance.now();
        new globalThis.Chart(canvas, {
          type: 'line',
          data: { datasets },
          options: {
            responsive: false,
            animation: false,
            parsing: false,
            normalized: true,
            spanGaps: variant !== 'same',
            elements: { point: { radius: 0 }, line: { borderWidth: 1 } },
            scales: { x: { type: 'linear' } },
            plugins: {
              legend: { display: false },
              decimation: { enabled: variant === 'decimated', algorithm: 'min-max' },
            },
          },
        });
        return globalThis.finish(canvas, startedAt);
      },
      { json: JSON.stringify(series), width, height, variant },
    );
  });
}

const rounds = [];
try {
  for (let round = 0; round < ROUNDS; round++) {
    const decades = await drawWorkspace(DECADES, points);
    const month = await drawWorkspace(MONTH);
    rounds.push({
      decades,
      month,
      raw: await drawChartJs(decades, 'same'),
      bare: await drawChartJs(decades, 'bare'),
      decimated: await drawChartJs(decades, 'decimated'),
    });
  }
} finally {
  await browser.close();
  removeFolder(folder);
}

const median = (name) => rounds.map((round) => round[name].ms).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
console.log(`${series.length} series, ${points.toLocaleString('en-US')} points`);
console.table({
  'Seiche, 22 years, from the library': { ms: Math.round(median('decades')) },
  'Seiche, 30 days, from the library': { ms: Math.round(median('month')) },
  'Chart.js, 22 years, from memory': { ms: Math.round(median('raw')) },
  'Chart.js, lines only and no gaps': { ms: Math.round(median('bare')) },
  'Chart.js, the same with its decimation': { ms: Math.round(median('decimated')) },
});

const targets = [
  ['Times as fast as Chart.js with the raw points', median('raw') / median('decades'), 'at least', 5],
  ['22 years over 30 days', median('decades') / median('month'), 'at most', 3],
];
for (const [name, figure, side, bound] of targets) {
  const isMet = side === 'at least' ? figure >= bound : figure <= bound;
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${name}: ${figure.toFixed(2)} (${side} ${bound})`);
  if (!isMet) process.exitCode = 1;
}
