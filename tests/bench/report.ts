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
