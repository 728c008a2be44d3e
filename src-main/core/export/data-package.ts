import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { SeicheError } from '#shared/errors.ts';
import { explainFileError } from '../system/file-errors.ts';
import { hashOfFile, writeWholeFile } from './whole-file.ts';

const FILE_NAME = 'datapackage.json';

// Loose, so that whatever the user or another tool has added survives.
const resourceSchema = z.looseObject({
  path: z.unknown().optional(),
  seiche: z.looseObject({ request: z.unknown() }).optional(),
});
const packageSchema = z.looseObject({ resources: z.array(resourceSchema) });

export type Resource = z.infer<typeof resourceSchema> & { path: string };

/** The Frictionless `datapackage.json` of a folder, which each download adds to. */
export class DataPackage {
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, FILE_NAME);
    this.#read();
  }

  /** The file that this same request wrote before, if nobody has changed it, or else a name that nothing has. */
  async nameFor(stem: string, extension: string, request: unknown): Promise<string> {
    const { resources } = this.#read();
    for (let copy = 1; ; copy++) {
      const name = `${stem}${copy === 1 ? '' : `_${copy}`}.${extension}`;
      const path = join(this.#folder, name);
      if (!existsSync(path)) return name;
      const earlier = resources.find((resource) => resource.path === name);
      if (isDeepStrictEqual(earlier?.seiche?.request, request) && earlier?.hash === (await hashOfFile(path)))
        return name;
    }
  }

  async add(resource: Resource): Promise<void> {
    const current = this.#read();
    const resources = [...current.resources.filter(({ path }) => path !== resource.path), resource];
    await writeWholeFile(this.#file, [`${JSON.stringify({ ...current, resources }, null, 2)}\n`]);
  }

  #read(): z.infer<typeof packageSchema> {
    if (!existsSync(this.#file)) return { name: 'seiche-download', profile: 'data-package', resources: [] };
    let text: string;
    try {
      text = new TextDecoder().decode(readFileSync(this.#file));
    } catch (error) {
      throw explainFileError(error, `read ${this.#file}`);
    }
    try {
      return packageSchema.parse(JSON.parse(text));
    } catch (cause) {
      const message = `${this.#file} is not a data package that Seiche can add to. Move it, or choose another folder.`;
      throw new SeicheError('file-failed', message, { cause });
    }
  }
}
