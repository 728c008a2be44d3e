import type { DownloadRequest } from '#shared/downloads.ts';
import { datasetKey, referenceTo } from '#shared/platforms.ts';
import type { Core } from '../core.ts';

const PLAIN_WORD = /^\w[\w.-]*$/;

/** The `seiche download` line that makes the same request of the same library. */
export function commandFor({ catalog, launchFlags }: Core, request: DownloadRequest, folder: string): string {
  const { datasetIds, lake, parameters, from, to, months, qartod, mean, format, layout, units } = request;
  const platforms = catalog.platforms();
  const references = datasetIds.map((datasetId) => {
    const reference = referenceTo(catalog.platform(datasetId), platforms);
    return PLAIN_WORD.test(reference) ? reference : datasetKey(datasetId);
  });
  const flag = (name: string, value: string | null | undefined, usual?: string): string[] =>
    value === null || value === undefined || value === usual ? [] : [`--${name}`, value];

  const words = [
    ...references,
    ...flag('lake', lake),
    ...flag('from', from),
    ...flag('to', to),
    ...flag('months', months?.join(',')),
    ...(parameters ?? []).flatMap((name) => flag('parameter', name)),
    ...flag('format', format, 'csv'),
    ...flag('layout', layout, 'wide'),
    ...flag('units', units, 'metric'),
    ...flag('qartod', qartod?.join(',')),
    ...flag('mean', mean),
    ...(request.includeFailed ? ['--include-failed'] : []),
    ...(request.providerFlags ? ['--provider-flags'] : []),
    ...(request.refresh ? ['--refresh'] : []),
    ...flag('out', folder),
    ...launchFlags,
  ];
  return ['seiche', 'download', ...words].map((word) => quoteWord(word, process.platform)).join(' ');
}

/** One word for the system's shell, with nothing in it that the shell would run. On Windows that is PowerShell. */
export function quoteWord(word: string, system: NodeJS.Platform): string {
  if (/^[\w:,./-]+$/.test(word)) return word;
  if (system !== 'win32') return `'${word.replaceAll("'", "'\\''")}'`;
  // Double quotes suit cmd.exe too, but PowerShell expands some characters inside them.
  return /["“”„$`%]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`;
}
