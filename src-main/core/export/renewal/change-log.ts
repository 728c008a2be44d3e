import { lstatSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { showControls } from '#shared/text/text.ts';
import { formatUtc, SECOND } from '#shared/time/time.ts';
import { shareWithWriters } from '../shared-folder.ts';

const LOG_NAME = 'updates.log';

/** Adds what became of a file to the folder's log, a line for each thing. */
export async function logChanges(
  folder: string,
  time: number,
  name: string,
  lines: readonly string[],
): Promise<void> {
  if (lines.length === 0) return;
  const path = join(folder, LOG_NAME);
  const found = lstatSync(path, { throwIfNoEntry: false });
  // A link could lead to any file of this account.
  if (found && (!found.isFile() || found.nlink > 1))
    throw new SeicheError('file-failed', `${path} is not a plain file. Move it, and try again.`);
  const text = lines
    .map((line) => `${showControls(`${formatUtc(time - (time % SECOND))}  ${name}  ${line}`)}\n`)
    .join('');
  await appendFile(path, text, { flush: true });
  if (!found) await shareWithWriters(path);
}
