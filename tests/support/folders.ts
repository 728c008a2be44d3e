import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { updateFolder } from '#core/features/downloads/update/update-folder.ts';
import { filesUnder } from './releases.ts';

export const update = (core, folder, options = {}) =>
  updateFolder(core, folder, { signal: core.signal, onProgress() {}, ...options });

/** Each file's identity on the disk, which any writing changes. */
export const stampsIn = (folder) =>
  Object.fromEntries(
    filesUnder(folder).map((name) => {
      const { ino, size, mtimeMs } = statSync(join(folder, name));
      return [name, `${ino} ${size} ${mtimeMs}`];
    }),
  );

export const logIn = (folder) => readFileSync(join(folder, 'updates.log'), 'utf8');

export function editPackage(folder, edit) {
  const path = join(folder, 'datapackage.json');
  const content = JSON.parse(readFileSync(path, 'utf8'));
  content.resources.forEach(edit);
  writeFileSync(path, JSON.stringify(content));
}
