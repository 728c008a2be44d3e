// No real `/v2/obs` reply is recorded. Its specification names only `timestamps` and `parameter_obs.values`.
import { z } from 'zod';
import { type PlatformKey, obsDatasetIdOf } from '#shared/domain/platform-key.ts';

const column = z.array(z.unknown());

const replySchema = z.object({
  obs_dataset_id: z.int().optional(),
  timestamps: column.default([]),
  parameter_obs: z.union([
    z
      .object({ values: z.record(z.string(), column) })
      .transform(({ values }) =>
        Object.entries(values).map(([id, own]) => ({ id, values: own, timestamps: undefined })),
      ),
    z
      .record(z.string(), z.object({ values: column, timestamps: column.optional() }))
      .transform((byId) => Object.entries(byId).map(([id, own]) => ({ id, ...own }))),
  ]),
});

/** Accepts each shape that the specification could mean, and gives the rows that `/v1/obs` would. */
export function columnsSchema(platformKey: PlatformKey): z.ZodType<unknown[]> {
  return z.union([z.array(replySchema), replySchema.transform((reply) => [reply])]).transform((replies) =>
    replies.map((reply) => ({
      obs_dataset_id: reply.obs_dataset_id ?? obsDatasetIdOf(platformKey),
      parameters: reply.parameter_obs.map(({ id, values, timestamps = reply.timestamps }) => ({
        parameter_id: Number(id),
        observations: values.map((value, index) => ({ value, timestamp: timestamps[index] })),
      })),
    })),
  );
}
