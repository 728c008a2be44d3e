import { expect, test } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { describeTwins } from '#shared/domain/jobs.ts';
import { draftJob } from '#core/features/downloads/jobs.ts';
import { openDemoWorld } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { resourcesIn } from '../../support/files.ts';

const [BUOY, RELAYED] = ['obs_92', 'ndbc:sim-e11'];

test("a lake's download gives a station once unless asked, and says what it left out", async () => {
  const { core, call, folder } = await openDemoWorld({ sources: ['ndbc'] });
  await core.syncer.sync({ force: true });
  const draft = (request) =>
    draftJob(core, { ...BLANK_REQUEST, lake: 'erie', sources: ['glos', 'ndbc'], ...request }, folder, 'app');
  const given = (request) =>
    draft(request)
      .items.map(({ platformKey }) => platformKey)
      .filter((key) => key === BUOY || key === RELAYED);

  expect(given({})).toEqual([BUOY]);
  expect(describeTwins(draft({}))).toMatch(/ndbc:sim-e11 \(same as SIM-E11\).* name it/);
  expect(given({ platformKeys: [RELAYED] })).toEqual([RELAYED, BUOY]);
  expect(given({ sources: ['ndbc'] })).toEqual([RELAYED]);
  expect(describeTwins(draft({ sources: ['ndbc'] }))).toBeNull();
  // Only one of them has this parameter.
  expect(given({ parameters: ['dew_point_temperature'] })).toEqual([RELAYED]);

  const from = new Date(core.clock()).toISOString().slice(0, 10);
  const job = await download(call, {
    lake: 'erie',
    sources: ['glos', 'ndbc'],
    parameters: ['wind_speed'],
    from,
  });
  const naming = resourcesIn(job.folder).filter((each) =>
    JSON.stringify(each).includes(`${RELAYED} (same as`),
  );
  expect(naming.map(({ path }) => path)).toEqual(
    job.items.find(({ platformKey }) => platformKey === BUOY).files,
  );
});
