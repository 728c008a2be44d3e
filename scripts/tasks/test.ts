// `npm test` runs every suite; `npm test -- unit browser` runs those named.
import { findElectron, hasDisplay } from '#main/launch/find-electron.ts';
import { findBrowser } from '../lib/find-browser.ts';
import { runAside } from '../lib/run-aside.ts';
import { build, findOnPath, onDisplay, ROOT, run, tool, type CommandLine } from '../lib/tools.ts';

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

const SOURCES = ['src-main', 'src-preload', 'src-renderer', 'src-shared'];

/** These each keep one core busy, so they run beside the suites and report last. */
const CHECKS: Record<string, CommandLine[]> = {
  lint: [
    tool('prettier', '--check', '.'),
    tool('eslint', '--max-warnings=0', '.'),
    tool('depcruise', ...SOURCES),
    tool('knip'),
  ],
  types: ['.', ...SOURCES].map((project) => tool('tsc', '-p', project)),
};

const SUITES: Record<string, () => Outcome> = {
  unit: () => run(tool('vitest', 'run', 'tests/unit')),
  integration: () => built() && run(tool('vitest', 'run', 'tests/integration')),
  browser: browserSuite,
  desktop: desktopSuite,
};

const names = [...Object.keys(CHECKS), ...Object.keys(SUITES)];
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

const isCi = !['', '0', 'false'].includes(process.env.CI?.toLowerCase() ?? '');
const isWanted = ([name]: [string, unknown]): boolean => wanted.length === 0 || wanted.includes(name);
const summary: string[] = [];

async function report(name: string, suite: () => Outcome | Promise<Outcome>): Promise<void> {
  console.log(`\n=== ${name} ===`);
  const outcome = await suite();
  const isFailure = typeof outcome === 'boolean' ? !outcome : isCi;
  if (isFailure) process.exitCode = 1;
  const verdict = isFailure ? 'FAILED' : outcome === true ? 'passed' : 'skipped';
  summary.push(`${name.padEnd(12)} ${verdict}${typeof outcome === 'boolean' ? '' : `: ${outcome.problem}.`}`);
}

const checks = Object.entries(CHECKS)
  .filter(isWanted)
  .map(([name, commands]) => [name, commands.map(runAside)] as const);
for (const [name, suite] of Object.entries(SUITES).filter(isWanted)) await report(name, suite);
for (const [name, endings] of checks)
  await report(name, async () => (await Promise.all(endings.map((ending) => ending()))).every(Boolean));
console.log(`\n${summary.join('\n')}`);
