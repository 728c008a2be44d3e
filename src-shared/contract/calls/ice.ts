import { z } from 'zod';
import { filedReportSchema, iceReportSchema } from '../../domain/ice.ts';
import { savedFileSchema } from '../../domain/model.ts';

const id = z.int();
const one = z.object({ id });
const reports = z.array(filedReportSchema);

/** A call that sends resolves once the attempt is over, with the report as it then stands. */
export const iceCalls = {
  /** The user's own, last observed first. */
  'ice.list': { input: z.undefined(), output: reports },
  /** A report that the user has already filed is not filed twice. */
  'ice.submit': {
    input: z.object({ report: iceReportSchema, replaces: id.optional() }),
    output: filedReportSchema,
  },
  /** One that is waiting, refused or of unknown fate. */
  'ice.send': { input: one, output: filedReportSchema },
  /** The user's word that a report of unknown fate did arrive. */
  'ice.markSent': { input: one, output: z.void() },
  'ice.discard': { input: one, output: z.void() },
  /** The local profile's, which a portal user may have made while unable to sign in. */
  'ice.listLocal': { input: z.undefined(), output: reports },
  /** Moves one of those to the portal user, and sends it. */
  'ice.adopt': { input: one, output: filedReportSchema },
  /** Null when the user cancels the save dialog. */
  'ice.export': {
    input: z.undefined(),
    output: z.object({ file: savedFileSchema, reports: z.int() }).nullable(),
  },
} as const;
