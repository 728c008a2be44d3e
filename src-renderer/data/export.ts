import type { CallInput, CallOutput } from '#shared/contract.ts';
import { call } from './bridge.ts';

/** Null when the user cancels the save dialog. In a browser, the file goes to its downloads. */
export async function exportCsv(request: CallInput<'export.csv'>): Promise<CallOutput<'export.csv'>> {
  const saved = await call('export.csv', request);
  if (saved?.file.place === 'browser') {
    Object.assign(document.createElement('a'), { href: saved.file.url, download: saved.file.name }).click();
  }
  return saved;
}
