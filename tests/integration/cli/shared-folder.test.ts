import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { resourcesIn } from '../../support/files.ts';
import {
  account,
  ANN,
  BOB,
  folderWithMode,
  lacksOtherAccounts,
  NO_OTHER_ACCOUNTS,
} from '../../support/other-accounts.ts';

test.for([
  ['anyone may change', 0o777, 0o022],
  ['lets each delete only their own, and whose files are private', 0o1777, 0o077],
])('two accounts download at once into a folder that %s', async ([, mode, umask], { skip }) => {
  skip(lacksOtherAccounts(), NO_OTHER_ACCOUNTS);
  const portal = await startDemoPortal({ clock: () => Date.UTC(2026, 6, 15) });
  onTestFinished(portal.close);
  const out = folderWithMode(mode);
  const before = process.umask(umask);
  onTestFinished(() => void process.umask(before));
  const [ann, bob] = [ANN, BOB].map(account).map(
    ({ run, home }) =>
      (platforms) =>
        run(
          ...`download ${platforms} --from 2025-07-01 --to 2025-07-02 --parameter wind_speed --format parquet`.split(
            ' ',
          ),
          ...['--api-url', portal.services.api, '--erddap-url', portal.services.erddap],
          ...['--out', out, '--data-dir', join(home, 'data')],
        ),
  );
  const expectAllListed = (runs) => {
    expect(runs.map(({ code, stderr }) => code && stderr)).toEqual(runs.map(() => 0));
    const printed = [
      ...new Set(
        runs.flatMap(({ stdout }) =>
          stdout
            .trim()
            .split('\n')
            .map((path) => basename(path)),
        ),
      ),
    ].sort();
    expect(
      resourcesIn(out)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(printed);
    expect(
      readdirSync(out)
        .filter((name) => name !== '_replaced')
        .sort(),
    ).toEqual([...printed, 'datapackage.json']);
    return printed;
  };

  const both = await Promise.all([ann('SIM-S01,SIM-S02'), bob('SIM-S03,SIM-S04')]);
  expect(expectAllListed(both)).toHaveLength(4);

  // Each now repeats a request of the other's.
  const again = await Promise.all([ann('SIM-S03'), bob('SIM-S01')]);
  expect(expectAllListed([...both, ...again])).toHaveLength(umask === 0o077 ? 6 : 4);
  expect(again[0].stderr.includes("is another account's, and stays")).toBe(umask === 0o077);
});
