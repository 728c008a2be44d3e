import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { labelSchema, type Label } from '#shared/domain/label.ts';
import { describeIssues } from '#core/base/issues.ts';
import { isRecord } from '#core/base/json.ts';
import defaultLabel from '#resources/labels/default.json' with { type: 'json' };

export type Refuse = (reason: string) => never;

/** These merge key by key. Services do not, since one portal's ids mean nothing to another's archive. */
export const MERGED_SECTIONS = ['nest', 'features', 'forecast', 'links', 'support', 'sponsors'] as const;

const NO_APPEAL = { ...defaultLabel.support, recipient: null, tiers: [], benefits: [], giveaway: null };

/** Whoever names the feed chooses the code that runs, which a file given at run time must not. */
const FEED_KEY = /^(auto)?(updates?|feed)/i;

export function refusalOf(nameOrFile: string): Refuse {
  return (reason) => {
    throw new SeicheError('invalid-input', `Cannot use the label "${nameOrFile}": ${reason}.`);
  };
}

/** The default label, which is in use unless another is named. */
export function usualLabel(): Label {
  return checkLabel({}, refusalOf('default'));
}

/** Whatever a label leaves out comes from the default one. */
export function checkLabel(written: unknown, refuse: Refuse): Label {
  if (!isRecord(written)) refuse('expected a JSON object');

  // Compiling a check would take far longer than its one use.
  const { data: label, error } = labelSchema.safeParse(overDefault(written), {
    error: explainUnknownKeys,
    jitless: true,
  });
  return label ?? refuse(describeIssues(error));
}

function overDefault(written: Record<string, unknown>): unknown {
  const donate = isRecord(written.links) ? written.links.donate : undefined;
  // GLOS's name and tiers must not stand beside a button that gives to someone else.
  const givesElsewhere = donate !== undefined && donate !== defaultLabel.links.donate;
  const base = givesElsewhere ? { ...defaultLabel, support: NO_APPEAL } : defaultLabel;
  const sections = MERGED_SECTIONS.map((name) => [name, overlay(base[name], written[name])] as const);
  const { $schema, ...merged } = { ...base, ...written, ...Object.fromEntries(sections) };
  return merged;
}

function explainUnknownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
  const feed = issue.keys.find((key) => FEED_KEY.test(key));
  if (feed)
    return `"${feed}" is not allowed: the update feed is fixed at build time, and a label cannot set it`;
  const unknown = issue.keys.slice(0, 5).map((key) => JSON.stringify(key.slice(0, 60)));
  return `unknown key ${unknown.join(', ')}, expected one of ${Object.keys(issue.inst.shape).join(', ')}`;
}

function overlay(base: object, written: unknown): unknown {
  return written === undefined || isRecord(written) ? { ...base, ...written } : written;
}
