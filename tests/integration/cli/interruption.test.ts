import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../support/files.ts';

/** A command that is slow to stop. */
const LINGERING = `
  const { watchForInterruption } = await import('#main/cli/interruption.ts');
  const { signal, unwatch } = watchForInterruption('Stopped.');
  signal.onabort = () => (unwatch(), console.log('stopping'));
  process.stdin.on('data', () => console.log('alive'));
  console.log('ready');`;

test.skipIf(process.platform === 'win32')(
  "a launcher's echo of Ctrl+C leaves a command to stop by itself, and a second press ends it",
  async () => {
    const child = spawn(process.execPath, ['--input-type=module', '--eval', LINGERING], { cwd: ROOT });
    onTestFinished(() => void child.kill('SIGKILL'));
    const ended = once(child, 'exit');
    const heard = async () => String(await Promise.race([once(child.stdout, 'data'), ended])).trim();
    await heard();
    child.kill('SIGINT');
    expect(await heard()).toBe('stopping');
    child.kill('SIGINT');
    await sleep(700);
    child.stdin.write('\n');
    expect(await heard()).toBe('alive');
    child.kill('SIGINT');
    expect(await ended).toEqual([null, 'SIGINT']);
  },
);
