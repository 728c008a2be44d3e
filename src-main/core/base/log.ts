import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withoutTokens } from '#shared/domain/errors.ts';
import { formatUtc, type Clock } from '#shared/time/time.ts';

export type Log = Record<'warn' | 'error', (message: string) => void>;

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_MESSAGE_LENGTH = 4000;

/** Writes one line an entry. A full file becomes `seiche.log.1`, so the log stays under twice `maxBytes`. */
export function openLog(dataFolder: string, clock: Clock, maxBytes = MAX_FILE_BYTES): Log {
  const file = join(dataFolder, 'logs', 'seiche.log');
  const writer = (level: string) => (message: string) => {
    const text = withoutTokens(message)
      .slice(0, MAX_MESSAGE_LENGTH)
      .replace(/\s*\p{Cc}+\s*/gu, ' | ');
    const line = `${formatUtc(clock())} ${level} ${text}\n`;
    try {
      mkdirSync(dirname(file), { recursive: true });
      // Measured each time, because the app and the command line share the file.
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      if (size > 0 && size + Buffer.byteLength(line) > maxBytes) renameSync(file, `${file}.1`);
      appendFileSync(file, line);
    } catch {
      // A log that cannot be written must not fail the work it describes.
    }
  };
  return { warn: writer('WARN'), error: writer('ERROR') };
}

export function traceOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
