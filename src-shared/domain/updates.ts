import { z } from 'zod';

const version = z.string();

export const updateStatusSchema = z.discriminatedUnion('state', [
  /** With no reason, this copy simply has no feed. */
  z.object({ state: z.literal('off'), reason: z.string().optional() }),
  z.object({ state: z.literal('unchecked') }),
  z.object({ state: z.literal('checking') }),
  z.object({ state: z.literal('current'), checkedAt: z.number() }),
  z.object({ state: z.literal('downloading'), version, fraction: z.number() }),
  z.object({ state: z.literal('ready'), version }),
  z.object({ state: z.literal('installing'), version }),
  z.object({ state: z.literal('failed'), message: z.string() }),
]);
export type UpdateStatus = z.infer<typeof updateStatusSchema>;

export type UpdateAction = 'status' | 'check' | 'install';
