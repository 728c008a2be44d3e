// The damaged file is only read until its replacement is whole on disk. A note then says that the two are to change
// places, so that the next start can finish whatever a kill cuts short.
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { formatUtc } from '#shared/time/time.ts';
import { writeWhole } from '#core/base/write-whole.ts';
import type { Schema } from '../schema.ts';
import { rebuild } from './rebuild.ts';
import type { SalvageRules } from './rules.ts';

const noteSchema = z.object({ ending: z.string(), outcome: z.string() });

const draftOf = (file: string): string => `${file}.salvaged`;
const noteOf = (file: string): string => `${file}.salvaged.json`;

export function isSalvageUnfinished(file: string): boolean {
  return existsSync(noteOf(file));
}

/** Replaces a damaged file that nobody has open, and keeps it beside the new one. Gives the notice for the user. */
export function salvage(file: string, schema: Schema, rules: SalvageRules, now: number): string {
  const draft = draftOf(file);
  if (!isSalvageUnfinished(file)) {
    try {
      rmSync(draft, { force: true });
      const outcome = rebuild(file, draft, schema, rules);
      writeWhole(noteOf(file), JSON.stringify({ ending: unusedEnding(file, now), outcome }));
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }

  const { ending, outcome } = noteSchema.parse(JSON.parse(readFileSync(noteOf(file), 'utf8')));
  if (existsSync(draft)) {
    for (const suffix of ['-wal', '-shm', '']) {
      if (existsSync(file + suffix)) renameSync(file + suffix, file + ending + suffix);
    }
    renameSync(draft, file);
  }
  rmSync(noteOf(file));
  return `${basename(file)} was damaged, and Seiche has rebuilt it. ${outcome} The damaged file is kept as ${file}${ending}.`;
}

function unusedEnding(file: string, now: number): string {
  const dated = `.damaged-${formatUtc(now).replaceAll(':', '')}`;
  let ending = dated;
  for (let number = 2; existsSync(file + ending); number++) ending = `${dated}-${number}`;
  return ending;
}
