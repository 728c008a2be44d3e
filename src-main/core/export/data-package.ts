import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { readJson } from '#core/base/json.ts';
import { MAX_FILE_BYTES } from '#core/base/limits.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import type { Drafts } from './drafts.ts';
import { renameOver, requireClosed } from './open-files.ts';
import { withoutFolders } from './provenance.ts';
import { isOutOfReach, shareWithWriters, writeInPlace } from './shared-folder.ts';

const FILE_NAME = 'datapackage.json';

// Loose, so that whatever the user or another tool has added survives.
const resourceSchema = z.looseObject({
  path: z.unknown().optional(),
  seiche: z.looseObject({ request: z.unknown().optional(), command: z.unknown().optional() }).optional(),
});
const packageSchema = z.looseObject({ resources: z.array(resourceSchema) });

export type Resource = z.infer<typeof resourceSchema> & { path: string };

/** The Frictionless `datapackage.json` of a folder, which each download adds to. */
export class DataPackage {
  readonly #folder: string;
  readonly #content: z.infer<typeof packageSchema>;

  /** For a writer, who must know that it can be saved before any file is named. */
  static async open(folder: string): Promise<DataPackage> {
    await requireClosed([join(folder, FILE_NAME)]);
    return new DataPackage(folder);
  }

  /** Throws if the folder has one that cannot be added to. */
  constructor(folder: string) {
    this.#folder = folder;
    const file = join(folder, FILE_NAME);
    try {
      this.#content = packageSchema.parse(
        existsSync(file)
          ? readJson(readSmallFile(file, MAX_FILE_BYTES.dataPackage))
          : { name: 'seiche-download', profile: 'data-package', resources: [] },
      );
    } catch (cause) {
      if (cause instanceof Error && 'syscall' in cause) throw explainFileError(cause, `read ${file}`);
      const message = `${file} is not a data package that Seiche can add to. Move it, or choose another folder.`;
      throw new SeicheError('file-failed', message, { cause });
    }
  }

  get resources(): readonly z.infer<typeof resourceSchema>[] {
    return this.#content.resources;
  }

  /** Adds `added`, replacing entries of the same name in place, and removes the files named in `gone`. */
  async save(added: readonly Resource[], gone: readonly string[], drafts: Drafts): Promise<void> {
    // Read again, since a writer that was suspended has lost its turn to others meanwhile.
    const content = new DataPackage(this.#folder).#content;
    const byPath = new Map<unknown, Resource>(added.map((resource) => [resource.path, resource]));
    const kept = content.resources
      .filter(({ path }) => byPath.has(path) || !gone.some((name) => name === path))
      .map((resource) => byPath.get(resource.path) ?? resource);
    const resources = [...new Set([...kept, ...added])];
    // Seiche 0.1.0 wrote the whole command.
    for (const { seiche } of resources)
      if (typeof seiche?.command === 'string') seiche.command = withoutFolders(seiche.command);

    const text = `${JSON.stringify({ ...content, resources }, null, 2)}\n`;
    const path = join(this.#folder, FILE_NAME);
    // The draft also shows that the disk has room, before another account's file is written in place.
    await (await drafts.open()).writeFile(text);
    const [draft = ''] = await drafts.finish();
    if (isOutOfReach(path)) return rm(draft).then(() => writeInPlace(path, text));
    await shareWithWriters(draft);
    await renameOver(draft, path);
  }
}
