import { z } from 'zod';
import { collectionStatusSchema } from '../../domain/collection.ts';
import { platformDetailSchema, platformSummarySchema, readingSchema } from '../../domain/model.ts';
import { platformKeySchema } from '../../domain/platform-key.ts';
import { samplesSchema } from '../../domain/samples.ts';

const dataset = z.object({ platformKey: platformKeySchema });

/** Why what the library holds may be old or missing. Null when it is current. */
const problem = z.string().nullable();

/** Null where there is none, or none can be had. */
const image = z.object({ type: z.string(), bytes: z.instanceof(Uint8Array<ArrayBufferLike>) }).nullable();

const weatherDaySchema = z.object({
  /** `YYYY-MM-DD`, at the platform. */
  day: z.string(),
  sky: z.enum(['sunny', 'cloudy', 'rainy', 'snowy']),
  /** °C */
  high: z.number(),
  low: z.number(),
});
export type WeatherDay = z.infer<typeof weatherDaySchema>;

export const platformCalls = {
  'platforms.list': { input: z.undefined(), output: z.array(platformSummarySchema) },
  'platforms.get': { input: dataset, output: platformDetailSchema },
  /** From here on, each gives what the library keeps, after asking its service if that is old. */
  'platforms.about': { input: dataset, output: z.object({ summary: z.string().nullable(), problem }) },
  'platforms.picture': { input: dataset, output: image },
  /** `partner` is a position in the platform's list. */
  'platforms.logo': { input: dataset.extend({ partner: z.int().min(0) }), output: image },
  'platforms.weather': {
    input: dataset,
    output: z.object({ days: z.array(weatherDaySchema), fetchedAt: z.number().nullable(), problem }),
  },
  /** The latest readings under another collection status, by series name. They never join the ordinary ones. */
  'platforms.collection': {
    input: dataset.extend({ collectionStatus: collectionStatusSchema }),
    output: z.object({ readings: z.record(z.string(), readingSchema), problem }),
  },
  /** Every sample taken at a sampling location. With `isHeldOnly` it asks nobody, and answers at once. */
  'platforms.samples': {
    input: dataset.extend({ isHeldOnly: z.boolean() }),
    output: samplesSchema.extend({ problem }),
  },
} as const;
