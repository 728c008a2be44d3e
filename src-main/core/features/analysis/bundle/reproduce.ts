import { messageOf } from '#shared/domain/errors.ts';
import { createPacer } from '#core/base/pacer.ts';
import { VERSION } from '#core/base/version.ts';
import { wholeJson } from '../frame/json.ts';
import type { Report } from '../runner/run.ts';
import { BUILD } from './build.ts';
import { digestOf, fingerprintOf } from './checksums.ts';
import { derivedFiles, reportOf } from './derived-files.ts';
import { FILES, type Bundle } from './format.ts';
import { readBundle, refusal } from './read-bundle.ts';
import { compareResults } from './same-result.ts';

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
  const { bundle, checksums, remarks, bytesOf } = await readBundle(folder, pace);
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

  const isOwnBuild = manifest.build === BUILD && seicheVersion === VERSION;
  const maker =
    seicheVersion === VERSION
      ? `Another build of Seiche ${VERSION} made it`
      : `Seiche ${seicheVersion} made it, and this is ${VERSION}`;
  const { difference, isExact } = differing.includes(FILES.result)
    ? await compareResults(savedJson(bytesOf(FILES.result)), wholeJson(analysis.json(report.outcome)), pace)
    : { difference: null, isExact: true };
  if (difference !== null)
    throw refusal(folder, [
      `Its values do not give the result in ${FILES.result}: ${difference}.`,
      ...(isOwnBuild ? [] : [`${maker}.`]),
    ]);
  // In any build's words, these two name the values. A changed value need not change the result.
  const forged = isOwnBuild
    ? differing
    : [FILES.methods, FILES.readMe].filter((name) => !bytesOf(name).includes(fingerprint));
  if (forged.length > 0)
    throw refusal(folder, [`Its values and settings do not give its ${forged.join(', ')}.`]);

  const reworded = differing.filter((name) => name !== FILES.result);
  const closeness = isExact ? 'exactly' : 'to nine digits, as closely as two builds round alike';
  const unconfirmed = `${maker}. This one writes ${reworded.join(', ')} differently: the saved text matches its checksum, but is not confirmed.`;
  return {
    bundle,
    report,
    verdict: `Reproduced ${closeness}. Seiche ${seicheVersion} made this bundle on ${createdUtc.slice(0, 10)}, and the fingerprint of its values is ${fingerprint}.`,
    remarks: [...remarks, ...(reworded.length > 0 ? [unconfirmed] : [])],
  };
}

/** A result may be longer than `readJson` allows. What is no JSON is nothing, which no result equals. */
function savedJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
