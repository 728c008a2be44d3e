import { plural } from '#shared/text/text.ts';
import type { Log } from '../log.ts';
import type { Listing } from '#core/model/records.ts';

const LOGGED_REJECTIONS = 20;

/** Logs why records were skipped, and returns what to tell the user. */
export function noteRejections(noun: string, { rejections }: Listing<unknown>, log: Log): string[] {
  for (const reason of rejections.slice(0, LOGGED_REJECTIONS)) log.warn(`Skipped one ${noun}, ${reason}`);
  if (rejections.length === 0) return [];
  return [`Skipped ${plural(rejections.length, `${noun} record`)} from the portal that could not be read.`];
}
