import type { z } from 'zod';

/** A schema's complaints in one line, each led by the key that it is about. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => {
      const complaint = message.replace(/^Invalid (input|option): /, '');
      return path.length > 0 ? `${path.join('.')}: ${complaint}` : complaint;
    })
    .join('; ');
}
