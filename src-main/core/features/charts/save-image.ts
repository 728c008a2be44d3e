import type { CallInput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import type { Core } from '#core/app/core.ts';
import type { Host } from '#core/base/host.ts';
import { chartStem } from '#core/export/file-names.ts';
import { saveWhole } from '#core/export/save-whole.ts';

const SIGNATURES = { png: Buffer.from('89504e470d0a1a0a', 'hex'), svg: Buffer.from('<svg ') };

export async function saveChartImage(
  core: Core,
  host: Host,
  { series, format, content }: CallInput<'plot.saveImage'>,
): Promise<SavedFile | null> {
  const bytes =
    format === 'png' ? Buffer.from(content.slice(PNG_DATA_URL.length), 'base64') : Buffer.from(content);
  if (!bytes.subarray(0, SIGNATURES[format].length).equals(SIGNATURES[format]))
    throw new SeicheError('invalid-input', `The image is not in ${format.toUpperCase()} format.`);
  return saveWhole(core, host, `${chartStem(series, core.clock())}.${format}`, (draft) =>
    draft.writeFile(bytes),
  );
}
