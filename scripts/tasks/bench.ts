// `npm run bench` runs every benchmark; `npm run bench -- map` runs those named.
import { join } from 'node:path';
import { build, onDisplay, ROOT, run } from '../lib/tools.ts';

const BENCHMARKS = ['downloads', 'imports', 'analyses', 'map', 'charts', 'scale'];

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

const passes = (name: string): boolean => {
  console.log(`\n=== ${name} ===`);
  return run(onDisplay([process.execPath, join(ROOT, 'tests/bench', `${name}.ts`)]));
};
process.exitCode = build() && (wanted.length > 0 ? wanted : BENCHMARKS).map(passes).every(Boolean) ? 0 : 1;
