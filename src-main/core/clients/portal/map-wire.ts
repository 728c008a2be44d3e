// Wire shapes that only the portal's specification describes, so each is read as leniently as is safe.
import { z } from 'zod';
import type { Trajectory } from '#shared/domain/map-data.ts';
import { glosKeySchema } from '#shared/domain/platform-key.ts';
import type { SampleValueRecord } from '#core/model/records.ts';
import { latitude, longitude, measurement, timestamp } from './wire.ts';

type Line = Trajectory['lines'][number];

const list = z.array(z.unknown());

/** A receiver with no fix reports 0, 0. */
const fixSchema = z.tuple([longitude, latitude], z.unknown()).refine(([x, y]) => x !== 0 || y !== 0);

/** A position that cannot be read breaks the line, rather than bending it or costing the whole track. */
function stretchesOf(positions: unknown[]): Line[] {
  const stretches: Line[] = [[]];
  for (const position of positions) {
    const fix = fixSchema.safeParse(position).data;
    if (fix) stretches.at(-1)?.push([fix[0], fix[1]]);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

export const trajectorySchema = z
  .object({
    geometry: z.discriminatedUnion('type', [
      z.object({ type: z.literal('LineString'), coordinates: list.transform((line) => [line]) }),
      z.object({ type: z.literal('MultiLineString'), coordinates: z.array(list) }),
    ]),
    properties: z.object({ obs_dataset_id: glosKeySchema }),
  })
  .transform(({ geometry, properties }): Trajectory => ({
    platformKey: properties.obs_dataset_id,
    lines: geometry.coordinates.flatMap(stretchesOf),
  }))
  .refine(({ lines }) => lines.length > 0, 'expected a line of two positions or more');

/** Observations may each name their parameter, as specified, or be grouped by it, as on other endpoints. */
export const sampleSchema = z.union([
  z.object({ obs_dataset_id: glosKeySchema, observations: list }),
  z
    .object({
      obs_dataset_id: glosKeySchema,
      parameters: z.array(z.object({ parameter_id: z.unknown(), observations: list.catch([]) })),
    })
    .transform(({ obs_dataset_id, parameters }) => ({
      obs_dataset_id,
      observations: parameters.flatMap(({ parameter_id, observations }) =>
        observations.map((observation): unknown => Object.assign({ parameter_id }, observation)),
      ),
    })),
]);

/** Null for a missing value. */
export const sampleValueSchema = z
  .union([
    z.object({ parameter_id: z.int(), obs_timestamp: timestamp, value: measurement }),
    z.object({ parameter_id: z.int(), timestamp, value: measurement }),
  ])
  .transform(({ parameter_id: parameterId, value, ...row }): Omit<SampleValueRecord, 'platformKey'> | null =>
    value === null
      ? null
      : { parameterId, value, time: 'timestamp' in row ? row.timestamp : row.obs_timestamp },
  );
