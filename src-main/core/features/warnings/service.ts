// The two routes of api.weather.gov that Seiche uses.
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Outline } from '#shared/domain/warnings.ts';
import { parseJson } from '#core/base/http/exchange.ts';
import type { Listing } from '#core/base/http/listing.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import { geometrySchema } from './geometry.ts';
import { readAlerts, type Alert } from './read-alerts.ts';

/** The kind of the kept replies. As the service's key, it has them dropped when its address changes. */
export const NWS = 'nws';

const REQUEST = { headers: { accept: 'application/geo+json' } };
const zoneSchema = z.object({ geometry: geometrySchema });

/** It asks for the whole country, because the lakes' own list leaves out the beaches. */
export function fetchAlerts(client: SourceClient): Promise<Listing<Alert>> {
  return client.get('/alerts/active?status=actual', REQUEST, (reply) =>
    readAlerts(parseJson(reply, client.name)),
  );
}

export async function fetchOutline(client: SourceClient, zone: string): Promise<Outline> {
  const outline = zoneSchema.safeParse(await client.json(`/zones/forecast/${zone}`, REQUEST)).data?.geometry;
  if (!outline) throw new SeicheError('not-found', `The ${client.name} has no outline of zone ${zone}.`);
  return outline;
}
