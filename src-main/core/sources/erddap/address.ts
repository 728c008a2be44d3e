// Which server an address leads to. The demo has only simulated datasets, and a real library none of them.
import {
  DEMO_EXAMPLE,
  DEMO_SERVER,
  parseDatasetAddress,
  type DatasetAddress,
} from '#shared/domain/added-sources.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Environment } from '#core/base/environment.ts';

type World = Pick<Environment, 'label' | 'isSimulated'>;

/** The typed address as it is stored. Throws unless its values can go into this library. */
export function admitAddress(typed: string, { label, isSimulated }: World): DatasetAddress {
  const address = parseDatasetAddress(typed);
  const isOfDemo =
    address.server === DEMO_SERVER || (isSimulated && address.server === label.services.erddap);
  if (isOfDemo === isSimulated) return isOfDemo ? { ...address, server: DEMO_SERVER } : address;
  throw new SeicheError(
    'invalid-input',
    isSimulated
      ? `The demo's values are simulated, so it takes no real dataset. Leave the demo to add this one, or try ${DEMO_EXAMPLE.address}`
      : 'That dataset is simulated, and can be added only in the demo.',
  );
}

/** Where a stored address's requests go in this run. */
export function rootOf({ server }: DatasetAddress, { label, isSimulated }: World): string {
  return isSimulated ? (label.services.erddap ?? DEMO_SERVER) : server;
}
