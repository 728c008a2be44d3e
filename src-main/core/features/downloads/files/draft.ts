// A dataset's file grows under a hidden name. Unlike an export's draft, it outlasts a pause or a kill.
import { lstatSync, rmSync } from 'node:fs';
import { link, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileItem, FileJob } from '#shared/domain/downloads.ts';
import { messageOf } from '#shared/domain/errors.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import { factsOf } from '#core/export/drafts.ts';
import type { DownloadContext } from '../context.ts';
import { localName } from './local-name.ts';

export function draftPath({ folder }: FileJob, { draftId }: FileItem): string {
  return join(folder, `.seiche-${draftId}.download`);
}

/** Gives a whole draft the first name that is free, or that already holds the same bytes. */
export async function nameDraft(job: FileJob, item: FileItem): Promise<{ name: string; isNew: boolean }> {
  const draft = draftPath(job, item);
  let hash: string | undefined;
  for (let copy = 1; ; copy++) {
    const name = localName(item.name, copy);
    const path = join(job.folder, name);
    const occupant = lstatSync(path, { throwIfNoEntry: false });
    if (!occupant && (await claim(draft, path))) return { name, isNew: true };
    if (!occupant?.isFile() || occupant.size !== item.received) continue;
    hash ??= (await factsOf(draft)).hash;
    if (hash !== (await factsOf(path).catch(() => null))?.hash) continue;
    await rm(draft);
    return { name, isNew: false };
  }
}

/** A link, unlike a rename, fails if the name has just been taken. Some disks, such as FAT ones, have no links. */
async function claim(draft: string, path: string): Promise<boolean> {
  try {
    await link(draft, path);
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return false;
    await rename(draft, path);
  }
  await rm(draft, { force: true });
  return true;
}

export function discardDrafts({ log }: DownloadContext, job: FileJob, items = job.items): void {
  for (const item of items.filter(({ state }) => state !== 'done')) {
    item.received = 0;
    try {
      rmSync(draftPath(job, item), { force: true });
    } catch (error) {
      log.warn(`A part of a download could not be removed: ${messageOf(error)}`);
    }
  }
}
