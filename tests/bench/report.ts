export const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

const rounded = (row) =>
  Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(2))]));

export const show = (rows) =>
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));

/** Each target is a name, a figure, `at least` or `at most`, and a bound. A miss fails the run. */
export function judge(targets) {
  for (const [name, figure, side, bound] of targets) {
    const isMet = side === 'at least' ? figure >= bound : figure <= bound;
    console.log(`${isMet ? 'met   ' : 'MISSED'} ${name}: ${figure.toFixed(2)} (${side} ${bound})`);
    if (!isMet) process.exitCode = 1;
  }
}

// From Linux's /proc, because getrusage would count the memory of the process that runs the benchmark.
const ON_EXIT = `import { readFileSync } from 'node:fs';
process.on('exit', () => console.error(readFileSync('/proc/self/status', 'ascii')));`;

/** An environment in which Node ends by printing what `peakIn` reads. */
export const REPORT_PEAK = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(ON_EXIT)}` };
export const peakIn = (status) => Number(/VmHWM:\s*(\d+)/.exec(status)[1]);

/** `work` resolves with its peak memory in KiB. */
export async function timed(work) {
  const startedAt = performance.now();
  const peakKib = await work();
  return { seconds: (performance.now() - startedAt) / 1000, mib: peakKib / 1024 };
}
