// Installs Seiche as a user would, from a tarball and from git, under Node 20. It needs the npm registry.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { onDisplay } from '../../scripts/lib/tools.ts';
import { makeFolder, readCsv, removeFolder, ROOT } from '../support/files.ts';

const PATIENCE = 15 * MINUTE;
const folder = makeFolder();
const source = join(folder, 'source');
// Nothing of this checkout's, or of the npm script that runs the test, may help.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_ENV)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((entry) => !entry.includes('node_modules'))
    .join(delimiter),
  XDG_CACHE_HOME: join(folder, 'cache'),
};

const run = (command, args, cwd = folder) => promisify(execFile)(command, args, { cwd, env });
const lastLine = ({ stdout }) => stdout.trim().split('\n').at(-1);

/** In a group of its own, so that all that it starts ends with the test. */
function start([command, ...args]) {
  const child = spawn(command, args, { cwd: folder, env, detached: true });
  const closed = once(child, 'close');
  child.stderr.resume();
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
  });
  return child;
}

const SOURCES = {
  'a tarball': async () => [join(source, lastLine(await run('npm', ['pack'], source)))],
  git: async () => ['--install-links', `git+${pathToFileURL(source).href}`],
};

describe.skipIf(process.platform === 'win32')('under Node 20', () => {
  beforeAll(async () => {
    const node = await run('npm', [
      'exec',
      '--yes',
      '--package=node@20',
      '--',
      'node',
      '-p',
      'process.execPath',
    ]);
    env.PATH = [dirname(lastLine(node)), env.PATH].join(delimiter);

    // The working tree rather than a clone, so that what is not yet committed is tested too.
    const { stdout } = await run(
      'git',
      ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
      ROOT,
    );
    for (const file of stdout.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
      cpSync(join(ROOT, file), join(source, file));
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '--quiet', '--message=Test']])
      await run('git', args, source);
  }, PATIENCE);
  afterAll(() => removeFolder(folder), PATIENCE);

  test.for(Object.keys(SOURCES))(
    'an install from %s downloads, serves and opens',
    { timeout: PATIENCE },
    async (name) => {
      const prefix = join(folder, name);
      await run('npm', ['install', '--global', '--prefix', prefix, ...(await SOURCES[name]())]);
      const seiche = join(prefix, 'bin/seiche');
      const demo = (data) => ['--demo', '--data-dir', join(prefix, data)];
      expect(readdirSync(join(prefix, 'lib/node_modules/seiche'))).not.toContain('src-main');

      const days = ['--from', '2024-07-01', '--to', '2024-07-02'];
      const download = await run(seiche, ['download', 'SIM-S02', ...days, '--out', prefix, ...demo('data')]);
      expect(download.stderr).toMatch(/this is v20.*running under Node 24 from npm/);
      expect(readCsv(lastLine(download)).length).toBeGreaterThan(24);

      const [line] = await once(start([seiche, 'serve', ...demo('data')]).stdout, 'data');
      expect(await (await fetch(String(line).trim())).text()).toContain('<script');

      start(onDisplay([seiche, '--open', '/about', ...demo('app')]));
      const isOpen = () =>
        ['shell', 'library.sqlite'].every((file) => existsSync(join(prefix, 'app/demo', file)));
      await expect.poll(isOpen, { timeout: PATIENCE / 3, interval: 500 }).toBe(true);
    },
  );
});
