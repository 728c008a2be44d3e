import type { CallInput, CallOutput } from '#shared/contract.ts';
import type { SavedFile } from '#shared/model.ts';
import { call } from './bridge.ts';

/** In a browser, a saved file has yet to be taken into its downloads. */
export function collectFile(file: SavedFile): void {
  if (file.place === 'browser')
    Object.assign(document.createElement('a'), { href: file.url, download: file.name }).click();
}

/** Null when the user cancels the save dialog. */
export async function exportCsv(request: CallInput<'export.csv'>): Promise<CallOutput<'export.csv'>> {
  const saved = await call('export.csv', request);
  if (saved) collectFile(saved.file);
  return saved;
}
