import { messageOf } from '#shared/domain/errors.ts';
import { createPacer } from '#core/base/pacer.ts';
import { VERSION } from '#core/base/version.ts';
import type { Report } from '../runner/run.ts';
import { digestOf, fingerprintOf } from './checksums.ts';
import { derivedFiles, reportOf } from './derived-files.ts';
import { FILES, jsonContent, type Bundle, type Content } from './format.ts';
import { linesIn, readBundle, refusal } from './read-bundle.ts';

export interface Reproduced {
  bundle: Bundle;
  report: Report;
  /** That the result is the same, and what identifies the bundle. */
  verdict: string;
  remarks: string[];
}

/** Computes a bundle's result again from its own values. It needs no library, and rejects unless all is the same. */
export async function reproduce(folder: string, signal: AbortSignal): Promise<Reproduced> {
  const pace = createPacer(signal);
  const { bundle, checksums, remarks, savedResult } = await readBundle(folder, pace);
  const { manifest, analysis, inputs, settings } = bundle;
  const { seicheVersion, createdUtc, request } = manifest;
  const fingerprint = fingerprintOf(manifest.inputs, checksums);

  const differing: string[] = [];
  let report: Report;
  try {
    const { from, to, months } = request;
    report = reportOf(
      bundle,
      await analysis.compute(inputs, settings, { period: { from, to, months }, pace }),
    );
    for await (const [name, content] of derivedFiles(manifest, report, fingerprint))
      if ((await digestOf(content, pace)) !== checksums.get(name)) differing.push(name);
  } catch (error) {
    signal.throwIfAborted();
    throw refusal(folder, [`Its values and settings give no result. ${messageOf(error)}`]);
  }

  const isOwnVersion = seicheVersion === VERSION;
  const versions = `Seiche ${seicheVersion} made it, and this is ${VERSION}`;
  if (differing.includes(FILES.result)) {
    const difference = await firstDifference(
      linesIn(savedResult),
      jsonContent(analysis.json(report.outcome)),
      pace,
    );
    throw refusal(folder, [
      `Its values do not give the result in ${FILES.result}: ${difference}.`,
      ...(isOwnVersion ? [] : [`${versions}.`]),
    ]);
  }
  // Another version may word and draw the same result in another way.
  if (differing.length > 0 && isOwnVersion)
    throw refusal(folder, [`Its values and settings do not give its ${differing.join(', ')}.`]);
  const unconfirmed = `${versions}, which writes ${differing.join(', ')} differently. Those match their checksums, but are not confirmed.`;
  return {
    bundle,
    report,
    verdict: `Reproduced exactly. Seiche ${seicheVersion} made this bundle on ${createdUtc.slice(0, 10)}, and the fingerprint of its values is ${fingerprint}.`,
    remarks: [...remarks, ...(differing.length > 0 ? [unconfirmed] : [])],
  };
}

async function firstDifference(
  saved: Content,
  computed: Content,
  pace: () => Promise<void>,
): Promise<string> {
  const [old, fresh] = [eachLine(saved, 'latin1'), eachLine(computed, 'utf8')];
  const quote = (line: string | undefined): string =>
    line === undefined ? 'nothing' : line.trim().replace(/,$/, '').slice(0, 80);
  for (let number = 1; ; number++) {
    const [a, b] = [old.next().value, fresh.next().value];
    if (a === undefined && b === undefined) return 'its last line ends otherwise';
    if (a !== b) return `line ${number} has ${quote(a)}, and they give ${quote(b)}`;
    if (number % 1000 === 0) await pace();
  }
}

function* eachLine(content: Content, encoding: BufferEncoding): Generator<string, undefined> {
  let rest = '';
  for (const text of content) {
    const lines = (rest + Buffer.from(text, encoding).toString()).split('\n');
    rest = (lines.pop() ?? '').slice(0, 1000);
    yield* lines;
  }
  if (rest !== '') yield rest;
}
