import { BLANK_REQUEST, lakesOf, type DownloadRequest, type FileRequest } from '#shared/domain/downloads.ts';
import { GLOS, type PlatformKey } from '#shared/domain/platform-key.ts';
import { referenceTo } from '#shared/domain/platforms.ts';
import { formatDepthRange } from '#shared/domain/geography/typed-places.ts';
import { commandLine } from '#core/base/command-line.ts';
import { sourceOf, type Library } from '#core/library/library.ts';
import { usualLabel } from '#core/model/label/check-label.ts';
import { serviceFlags } from '#core/model/label/service-flags.ts';
import type { DownloadContext } from './context.ts';

const PLAIN_WORD = /^\w[\w.-]*$/;

/** The `seiche download` line that makes the same request of the same library. */
export function commandFor(context: DownloadContext, request: DownloadRequest, folder: string): string {
  return commandLine([...downloadWords(context, request), '--out', folder, ...context.launchFlags]);
}

/**
 * The line that a platform's file carries. Files get passed on, so it says only what decides their
 * content: no folder, no other platform of the job, and nothing of how or where it was run.
 */
export function portableCommand(library: Library, request: FileRequest, platformKey: PlatformKey): string {
  const alone = { ...BLANK_REQUEST, ...request, platformKeys: [platformKey], lake: null, oneFile: null };
  return portableCommandOf(library, alone, [platformKey]);
}

/** The same for a file that has all of a request's platforms. */
export function portableCommandOf(
  library: Library,
  request: DownloadRequest,
  platformKeys: readonly PlatformKey[],
): string {
  const words = downloadWords(library, { ...request, refresh: false });
  return commandLine([...words, '--out', '.', ...serverFlags(library, platformKeys)], 'linux');
}

function serverFlags(library: Library, platformKeys: readonly PlatformKey[]): string[] {
  if (library.isSimulated) return ['--demo'];
  const servers = platformKeys.flatMap((key) => Object.entries(sourceOf(library, key).credit(key).servers));
  const usual: Partial<Record<string, unknown>> = usualLabel().services;
  // An added source's dataset is no service of the label, and has no flag.
  const services = servers.filter(([service]) => service in usual);
  const areUsual = services.every(([service, url]) => url === null || url === usual[service]);
  return areUsual ? [] : serviceFlags(Object.fromEntries(services));
}

function flag(name: string, value: string | null | undefined, usual?: string): string[] {
  return value === null || value === undefined || value === usual ? [] : [`--${name}`, value];
}

function downloadWords({ catalog }: Library, request: DownloadRequest): string[] {
  const { platformKeys, parameters, from, to, months, qartod, mean, format, layout, units } = request;
  const platforms = catalog.ids();
  const references = platformKeys.map((platformKey) => {
    const reference = referenceTo(catalog.platform(platformKey), platforms);
    return PLAIN_WORD.test(reference) ? reference : platformKey;
  });
  return [
    'download',
    ...references,
    ...lakesOf(request).flatMap((lake) => flag('lake', lake)),
    ...(request.lake === null ? [] : flag('source', request.sources.join(), GLOS)),
    ...(request.lake === null ? [] : flag('type', request.types?.join())),
    ...flag('from', from),
    ...flag('to', to),
    ...flag('months', months?.join(',')),
    ...(parameters ?? []).flatMap((name) => flag('parameter', name)),
    ...flag('depth', request.depth && formatDepthRange(request.depth)),
    ...flag('format', format, 'csv'),
    ...(request.oneFile === null ? flag('layout', layout, 'wide') : flag('one-file', request.oneFile)),
    ...flag('units', units, 'metric'),
    ...flag('qartod', qartod?.join(',')),
    ...flag('mean', mean),
    ...flag('statistic', request.statistic, 'mean'),
    ...(request.includeFailed ? ['--include-failed'] : []),
    ...(request.providerFlags ? ['--provider-flags'] : []),
    ...(request.refresh ? ['--refresh'] : []),
  ];
}
