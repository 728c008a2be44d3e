import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { withCore } from '../library.ts';
import { print, tell, warn } from '../output.ts';

export function sync(flags: CommonFlags): Promise<number> {
  if (flags.offline)
    throw new SeicheError('invalid-input', 'sync needs the portal, so it cannot run with --offline.');
  return withCore(flags, async (core) => {
    const status = await core.syncer.sync({ force: true });
    const failures = [...status.failures, ...(await fetchFollowed(core, { withRecords: true }))];
    status.warnings.forEach(warn);
    for (const { message } of failures) tell(`error: ${message}`);

    const platforms = core.catalog.platforms();
    const active = platforms.filter((platform) => platform.status === 'activated').length;
    const holdings = `${plural(platforms.length, 'platform')}, ${active} active`;
    print(failures.length > 0 ? `Sync incomplete. The library has ${holdings}.` : `Synced ${holdings}.`);
    return failures.length > 0 ? EXIT.failed : EXIT.done;
  });
}
