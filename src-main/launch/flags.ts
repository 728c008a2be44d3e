import { InvalidArgumentError, Option } from 'commander';
import { servicesSchema, serviceUrlSchema, type Services } from '#shared/domain/label.ts';
import { routeOf } from '#shared/domain/links.ts';
import { listOption, parsePath, singleOption, unquote } from './typed-words.ts';

export type ServiceAddress = [key: keyof Services, url: string];

/** The flags that every command and the desktop app take. */
export interface CommonFlags {
  demo?: boolean;
  offline?: boolean;
  dataDir?: string;
  label?: string;
  apiUrl?: string;
  erddapUrl?: string;
  service?: ServiceAddress[];
}

export interface AppFlags extends CommonFlags {
  open?: string;
  kiosk?: boolean;
  supervised?: boolean;
}

/** A supervisor restarts a kiosk on any code but `done`. On `updating` it first waits for the installer. */
export const EXIT = { done: 0, failed: 1, usage: 2, updating: 75 } as const;

export function appOptions(): Option[] {
  return [
    new Option('--demo', 'use a simulated portal, with a data folder of its own').conflicts([
      'apiUrl',
      'erddapUrl',
      'service',
    ]),
    new Option('--offline', 'use only what the library holds'),
    singleOption('--data-dir <dir>', 'keep the library and profile in this folder', parsePath),
    singleOption('--label <name|file>', 'a shipped label (default, erie) or a label file', parsePath),
    singleOption('--api-url <url>', "the portal's API; every service not also given is off", parseUrl),
    singleOption('--erddap-url <url>', "the portal's ERDDAP archive", parseUrl),
    listOption('--service <key=url>', "the address of any of the label's services, such as coops", (text) => [
      parseService(text),
    ]),
    new Option('--kiosk', 'run the app, or serve it, as a locked exhibit for visitors'),
    new Option('--supervised', 'a kiosk that its supervisor starts again after an update').implies({
      kiosk: true,
    }),
    singleOption(
      '--open <route>',
      'the screen or shared link that the app opens on, such as /data-console',
      routeOf,
    ),
  ];
}

function parseService(text: string): ServiceAddress {
  const keys = servicesSchema.keyof().options;
  const [, name = '', url = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const key = keys.find((each) => each.toLowerCase() === name.toLowerCase().replace(/[^a-z]/g, ''));
  if (!key) throw new InvalidArgumentError(`Expected KEY=URL, where KEY is one of ${keys.join(', ')}.`);
  return [key, parseUrl(unquote(url))];
}

function parseUrl(text: string): string {
  const result = serviceUrlSchema.safeParse(text);
  if (result.success) return result.data;
  throw new InvalidArgumentError(
    'Expected an http:// or https:// address with no password, query or fragment.',
  );
}
