import { z } from 'zod';

/** One platform's data, as a paper cites it. */
export const citationSchema = z.object({ text: z.string(), bibtex: z.string(), license: z.string() });
export type Citation = z.infer<typeof citationSchema>;
