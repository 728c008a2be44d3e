import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { edit, textOf } from '../../support/bundles.ts';
import { tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';
import { lacksRecordings, replayFlags, startReplay } from '../../support/replay.ts';

test.skipIf(lacksRecordings)(
  'a recorded storm is bundled, reproduced offline, and refused once edited',
  async ({ onTestFinished }) => {
    const [replay, folder] = [await startReplay(), tempFolder()];
    onTestFinished(replay.close);
    const [bundle, empty] = [join(folder, 'bundle'), join(folder, 'empty')];
    const words =
      'analyze events 45004 --parameter wave-height --top 2 --with wind-speed --from 2007-11 --to 2007-11';
    const outputs = [
      '--json',
      '--bundle',
      bundle,
      '--figure',
      join(folder, 'storm.svg'),
      '--figure-width',
      'single',
    ];
    const made = await seiche([
      ...words.split(' '),
      ...outputs,
      '--data-dir',
      join(folder, 'data'),
      ...replayFlags(replay),
    ]);
    expect(made).toMatchObject({ code: 0, stdout: textOf(bundle, 'result.json') });
    expect(JSON.parse(made.stdout)[0]).toMatchObject({ peak: 5.75, peak_utc: '2007-11-06T11:00:00Z' });
    expect(textOf(bundle, 'figure.svg')).toBe(textOf(folder, 'storm.svg'));

    const reproduce = (...flags) => seiche(['reproduce', bundle, '--data-dir', empty, ...flags]);
    expect(await reproduce('--offline', '--json')).toMatchObject({
      code: 0,
      stdout: made.stdout,
      stderr: expect.stringContaining('Reproduced exactly'),
    });
    expect(existsSync(empty)).toBe(false);
    expect(await reproduce('--latest', ...replayFlags(replay))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Nothing has changed at the sources. The result is the same.'),
    });

    edit(bundle, 'result.json', (text) => text.replace('5.75', '6.75'));
    expect(await reproduce('--offline')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('result.json has been changed'),
    });
  },
);
