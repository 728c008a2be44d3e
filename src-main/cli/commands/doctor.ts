import { VERSION } from '#core/base/version.ts';
import { examine } from '#core/features/doctor/examine.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { withCore } from '../library.ts';
import { describeRoots, describeRoute } from '../network/describe-network.ts';
import { print, printTable } from '../output.ts';

export function doctor(flags: CommonFlags): Promise<number> {
  return withCore(flags, async (core) => {
    const { api, erddap } = core.label.services;
    print(`Seiche ${VERSION} on Node ${process.versions.node}, ${process.platform} ${process.arch}`);
    print(`API: ${api} (${describeRoute(api)})`);
    print(`ERDDAP: ${erddap ? `${erddap} (${describeRoute(erddap)})` : 'off'}`);
    if ([api, erddap].some((address) => address?.startsWith('https:')))
      print(`Certificates: ${describeRoots()}`);
    print('');

    const findings = await examine(core);
    printTable(
      ['CHECK', 'RESULT', 'DETAIL'],
      findings.flatMap(({ subject, verdict, details }) =>
        details.map((detail, index) => (index === 0 ? [subject, verdict, detail] : ['', '', detail])),
      ),
    );
    return findings.some(({ verdict }) => verdict === 'failed') ? EXIT.failed : EXIT.done;
  });
}
