import { z } from 'zod';

/** How many values were kept out of means, by the reason. */
export const leftOutSchema = z.object({
  failed: z.int(),
  /** Directions whose speed was zero. */
  calm: z.int(),
  /** Of a sensor that was rehung within an interval, those from the depth that fills less of it. */
  otherDepth: z.int(),
  /** Directions that cancelled each other out, so that their interval has no mean. */
  cancelled: z.int(),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

export function nothingLeftOut(): LeftOut {
  return { failed: 0, calm: 0, otherDepth: 0, cancelled: 0 };
}
