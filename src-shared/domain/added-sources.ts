// The ERDDAP datasets that a user adds as sources: their names, their addresses and their stations' keys.
import { SeicheError } from './errors.ts';
import { BUILT_IN_SOURCES, platformKeySchema, type PlatformKey } from './platform-key.ts';

export interface DatasetAddress {
  /** The server's root, such as `https://example.org/erddap`. */
  server: string;
  datasetId: string;
}

/** Stands for the demo's ERDDAP, whose real port changes at every start. No host can have this name. */
export const DEMO_SERVER = 'https://demo.invalid/erddap';
export const DEMO_EXAMPLE = { name: 'harbors', address: `${DEMO_SERVER}/tabledap/harborStations.html` };

/** `--source all` means every source. */
const RESERVED_NAMES = [...BUILT_IN_SOURCES, 'all'];
const MAX_NAME_LENGTH = 30;
/** What a mail, a chat or a shell leaves around a pasted word. */
const WRAPPING = /^[\s<("'“„‘]+|[\s>)"'”“’.,;]+$/g;
const DATASET_PATH = /^(.*)\/(tabledap|griddap|wms|info|files)\/([\w.-]+)(\/.*)?$/;
/** A translated page has its language after the root. */
const LANGUAGE = /(?<=\/erddap)\/[a-z]{2}(-[A-Z]{2})?$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])[:/]/i;

function refuse(message: string): never {
  throw new SeicheError('invalid-input', message);
}

/** A name as keys have it, whatever case it was typed in. */
export function normalizeSourceName(typed: string): string {
  return typed
    .replace(WRAPPING, '')
    .replace(/:$/, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}

export function parseSourceName(typed: string): string {
  const name = normalizeSourceName(typed);
  if (name === '') refuse('Give the source a short name, such as buoys.');
  if (name.includes('/')) refuse('The name comes first, and then the address.');
  if (!/^[a-z][a-z\d_-]*$/.test(name) || name.length > MAX_NAME_LENGTH)
    refuse(`A name begins with a letter, and has up to ${MAX_NAME_LENGTH} letters (a to z), digits, - or _.`);
  if (RESERVED_NAMES.includes(name)) refuse(`The name "${name}" is reserved for Seiche's own sources.`);
  return name;
}

/** Takes the address of any of a dataset's pages or files. A query is dropped: the whole dataset is meant. */
export function parseDatasetAddress(typed: string): DatasetAddress {
  const text = typed.replace(/\p{Cf}/gu, '').replace(WRAPPING, '');
  if (text === '') refuse("Paste the address of the dataset's page.");
  const scheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? '' : LOOPBACK.test(text) ? 'http://' : 'https://';
  const url = URL.parse(scheme + text);
  if (!url || !/^https?:$/.test(url.protocol)) refuse('That is not a web address.');
  if (url.username || url.password)
    refuse('That address has a user name or password, and Seiche reads only public datasets.');

  const [, root = '', kind, file = ''] = DATASET_PATH.exec(url.pathname.replace(/\/{2,}/g, '/')) ?? [];
  const isFolder = (kind === 'info' || kind === 'files') && !file.startsWith('index.');
  const datasetId = isFolder ? file : file.replace(/\.\w+$/, '');
  if (['', 'index', 'documentation', 'allDatasets'].includes(datasetId))
    refuse(
      'That is not the page of one ERDDAP dataset. Open the dataset and copy its address, which has /tabledap/ or /info/ and then its id.',
    );
  if (kind === 'griddap' || kind === 'wms') refuse(notATimeSeries(datasetId, 'it is a grid'));
  return { server: url.origin + root.replace(LANGUAGE, ''), datasetId };
}

export function notATimeSeries(datasetId: string, reason: string): string {
  return `The dataset ${datasetId} is not a time series: ${reason}.`;
}

/** The one spelling under which a dataset is stored and compared. */
export function formatDatasetAddress({ server, datasetId }: DatasetAddress): string {
  return `${server}/tabledap/${datasetId}.html`;
}

/**
 * Writes `~` and two hex digits for what a key cannot hold or a link would lose: commas, control
 * characters, percent signs and spaces at either end. Null for a station whose id is empty or too long.
 */
export function stationKey(sourceName: string, station: string): PlatformKey | null {
  const escaped = station.replace(
    /[,%~\p{Cc}]|^ | $/gu,
    (character) => `~${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
  return platformKeySchema.safeParse(`${sourceName}:${escaped.toWellFormed()}`).data ?? null;
}

export function stationOf(key: PlatformKey): string {
  return key
    .slice(key.indexOf(':') + 1)
    .replace(/~([\dA-F]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
