import { readFileSync, statSync } from 'node:fs';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { SeicheError } from '#shared/errors.ts';
import { labelSchema, type Label } from '#shared/label.ts';
import { humanize } from '#shared/text.ts';
import defaultLabel from '#resources/labels/default.json' with { type: 'json' };
import erieLabel from '#resources/labels/erie.json' with { type: 'json' };
import { errorCodeOf, fileCauseOf } from '../system/file-errors.ts';
import { describeIssues } from '../system/issues.ts';

const SHIPPED = new Map<string, unknown>([
  ['default', defaultLabel],
  ['erie', erieLabel],
]);
const MAX_FILE_BYTES = 256 * 1024;

/** Loads a shipped label by name, or a file. Whatever a label leaves out comes from the default one. */
export function loadLabel(nameOrFile = 'default'): Label {
  const refuse = (reason: string): never => {
    throw new SeicheError('invalid-input', `Cannot use the label "${nameOrFile}": ${reason}.`);
  };
  const written = SHIPPED.get(nameOrFile.trim().toLowerCase()) ?? readLabelFile(nameOrFile, refuse);
  if (!isRecord(written)) return refuse('expected a JSON object');

  // Services are replaced as a set: one portal's dataset ids mean nothing to another's archive.
  const result = labelSchema.safeParse({
    ...defaultLabel,
    ...written,
    nest: overlay(defaultLabel.nest, written.nest),
    features: overlay(defaultLabel.features, written.features),
    forecast: overlay(defaultLabel.forecast, written.forecast),
    links: overlay(defaultLabel.links, written.links),
  });
  return result.success ? result.data : refuse(describeIssues(result.error));
}

function readLabelFile(file: string, refuse: (reason: string) => never): unknown {
  let bytes: Buffer | null;
  try {
    bytes = statSync(file).size > MAX_FILE_BYTES ? null : readFileSync(file);
  } catch (error) {
    const names = [...SHIPPED.keys()].join(', ');
    const isMissing = errorCodeOf(error) === 'ENOENT';
    return refuse(isMissing ? `it is neither a file nor a shipped label (${names})` : fileCauseOf(error));
  }
  if (!bytes) return refuse(`the file is over ${MAX_FILE_BYTES / 1024} KB`);

  const text = decode(bytes);
  const errors: ParseError[] = [];
  let written: unknown;
  try {
    written = parse(text, errors, { allowTrailingComma: true });
  } catch {
    return refuse('it is nested too deeply');
  }
  const [first] = errors;
  if (!first) return written;
  const problem = humanize(printParseErrorCode(first.error).replace(/[A-Z]/g, ' $&')).toLowerCase();
  return refuse(`${problem} on line ${text.slice(0, first.offset).split('\n').length}`);
}

/** Windows editors and shells also save as UTF-16 or Windows-1252. Decoding drops a byte order mark. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function overlay(base: object, written: unknown): unknown {
  return written === undefined || isRecord(written) ? { ...base, ...written } : written;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
