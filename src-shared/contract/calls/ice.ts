import { z } from 'zod';
import { filedReportSchema, iceReportSchema } from '../../domain/ice.ts';
import { savedFileSchema } from '../../domain/model.ts';
import { command, query } from '../call.ts';

const id = z.int();
const one = z.object({ id });
const reports = z.array(filedReportSchema);

/** A call that sends resolves once the attempt is over, with the report as it then stands. */
export const iceCalls = {
  /** The user's own reports, most recently observed first. */
  'ice.list': query({ output: reports, staleOn: ['ice', 'user'] }),
  /** A report that the user has already filed is not filed twice. `user-changed` means that it was filed. */
  'ice.submit': command({
    input: z.object({ report: iceReportSchema, replaces: id.optional() }),
    output: filedReportSchema,
    isCounted: true,
  }),
  /** Sends a report that is waiting, was refused, or may not have arrived. */
  'ice.send': command({ input: one, output: filedReportSchema }),
  /** Keeps a report from being sent while it is corrected. The hold lapses unless it is made again. */
  'ice.hold': command({ input: one }),
  'ice.release': command({ input: one }),
  /** The ids, and no more, of reports that wait for their author to sign in. None for a portal user. */
  'ice.stranded': query({ output: z.array(id), staleOn: ['ice', 'user'] }),
  /** Records that the user has confirmed the arrival of a report whose outcome was unknown. */
  'ice.markSent': command({ input: one }),
  'ice.discard': command({ input: one }),
  /** The local profile's reports, which a portal user may have made while unable to sign in. */
  'ice.listLocal': query({ output: reports, staleOn: ['ice', 'user'] }),
  /** Moves one of the local profile's reports to the portal user, and sends it. */
  'ice.adopt': command({ input: one, output: filedReportSchema }),
  /** Null when the user cancels the save dialog. */
  'ice.export': command({ output: z.object({ file: savedFileSchema, reports: z.int() }).nullable() }),
};
