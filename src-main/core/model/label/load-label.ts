import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { labelSchema, type Label, type Sponsor } from '#shared/domain/label.ts';
import { errorCodeOf, fileCauseOf } from '#core/base/file-errors.ts';
import { describeIssues } from '#core/base/issues.ts';
import { MAX_FILE_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import { isRecord, parseTypedJson } from '#core/base/typed-json.ts';
import defaultLabel from '#resources/labels/default.json' with { type: 'json' };
import erieLabel from '#resources/labels/erie.json' with { type: 'json' };

export type Refuse = (reason: string) => never;

const SHIPPED = new Map<string, unknown>([
  ['default', defaultLabel],
  ['erie', erieLabel],
]);

/** These merge key by key. Services do not, since one portal's ids mean nothing to another's archive. */
export const MERGED_SECTIONS = ['nest', 'features', 'forecast', 'links', 'support', 'sponsors'] as const;

const NO_APPEAL = { ...defaultLabel.support, recipient: null, tiers: [], benefits: [], giveaway: null };

/** Whoever names the feed chooses the code that runs, which a file given at run time must not. */
const FEED_KEY = /^(auto)?(updates?|feed)/i;

/** Loads a shipped label by name, or a file. Whatever a label leaves out comes from the default one. */
export function loadLabel(nameOrFile = 'default'): Label {
  const refuse: Refuse = (reason) => {
    throw new SeicheError('invalid-input', `Cannot use the label "${nameOrFile}": ${reason}.`);
  };
  const whenMissing = `it is neither a file nor a shipped label (${[...SHIPPED.keys()].join(', ')})`;
  const written =
    SHIPPED.get(nameOrFile.trim().toLowerCase()) ?? readLabelFile(nameOrFile, whenMissing, refuse);
  if (!isRecord(written)) refuse('expected a JSON object');

  // Compiling a check would take far longer than its one use.
  const { data: label, error } = labelSchema.safeParse(overDefault(written), {
    error: explainUnknownKeys,
    jitless: true,
  });
  if (!label) refuse(describeIssues(error));

  const withLogo = (slot: keyof Label['sponsors']): Sponsor | null => {
    const sponsor = label.sponsors[slot];
    if (!sponsor?.logo) return sponsor;
    const file = resolve(dirname(nameOrFile), sponsor.logo);
    return { ...sponsor, logo: readLogo(file, (reason) => refuse(`sponsors.${slot}.logo: ${reason}`)) };
  };
  return { ...label, sponsors: { navigation: withLogo('navigation'), platform: withLogo('platform') } };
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

function readLabelFile(file: string, whenMissing: string, refuse: Refuse): unknown {
  return parseTypedJson(readBytes(file, whenMissing, refuse), refuse);
}

/** As a `data:` address, so that showing it takes no network and tells the sponsor nothing. */
function readLogo(file: string, refuse: Refuse): string {
  const bytes = readBytes(file, `expected a file on this computer, and there is no ${file}`, refuse);
  const type = mediaTypeOf(bytes);
  if (!type?.startsWith('image/')) refuse('expected a PNG, JPEG or GIF file');
  if (hasTooManyPixels(bytes)) refuse(`the picture ${TOO_MANY_PIXELS}`);
  return `data:${type};base64,${bytes.toString('base64')}`;
}

function readBytes(file: string, whenMissing: string, refuse: Refuse): Buffer {
  try {
    return readSmallFile(file, MAX_FILE_BYTES.label);
  } catch (error) {
    return refuse(errorCodeOf(error) === 'ENOENT' ? whenMissing : fileCauseOf(error));
  }
}
