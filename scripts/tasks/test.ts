// `npm test` runs every suite; `npm test -- unit browser` runs those named.
import { findElectron, hasDisplay } from '#main/launch/find-electron.ts';
import { findBrowser } from '../lib/find-browser.ts';
import { build, findOnPath, onDisplay, ROOT, run, tool } from '../lib/tools.ts';

/** Whether it passed, or why it could not run. */
type Outcome = boolean | { problem: string };

let isBuilt: boolean | undefined;
const built = (): boolean => (isBuilt ??= build());

function browserSuite(): Outcome {
  const browser = findBrowser();
  if ('problem' in browser) return browser;
  return built() && run(tool('playwright', 'test', '--project=browser'), { SEICHE_BROWSER: browser.path });
}

function desktopSuite(): Outcome {
  if (!hasDisplay() && !findOnPath('xvfb-run'))
    return { problem: 'There is no display, and no xvfb-run to make one' };
  const electron = findElectron(ROOT, () => console.log('Downloading Electron...'));
  if ('problem' in electron) return electron;
  return built() && run(onDisplay(tool('playwright', 'test', '--project=desktop')));
}

const SUITES: Record<string, () => Outcome> = {
  lint: () =>
    [run(tool('prettier', '--check', '.')), run(tool('eslint', '--max-warnings=0', '.'))].every(Boolean),
  types: () => run(tool('tsc')),
  unit: () => run(tool('vitest', 'run', 'tests/unit')),
  integration: () => built() && run(tool('vitest', 'run', 'tests/integration')),
  browser: browserSuite,
  desktop: desktopSuite,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

const isCi = !['', '0', 'false'].includes(process.env.CI?.toLowerCase() ?? '');
const summary = Object.entries(SUITES)
  .filter(([name]) => wanted.length === 0 || wanted.includes(name))
  .map(([name, suite]) => {
    console.log(`\n=== ${name} ===`);
    const outcome = suite();
    const isFailure = typeof outcome === 'boolean' ? !outcome : isCi;
    if (isFailure) process.exitCode = 1;
    const verdict = isFailure ? 'FAILED' : outcome === true ? 'passed' : 'skipped';
    return `${name.padEnd(12)} ${verdict}${typeof outcome === 'boolean' ? '' : `: ${outcome.problem}.`}`;
  });
console.log(`\n${summary.join('\n')}`);
