import { randomUUID } from 'node:crypto';
import { createReadStream, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { HTTP_PATHS } from '#shared/contract/transport.ts';
import type { SavedFile } from '#shared/domain/model.ts';

/** A browser has no save dialog that we can open, so an export waits here until the browser collects it. */
export class BrowserFiles {
  readonly #names = new Map<string, string>();
  #folder: string | undefined;

  async save(name: string, write: (path: string) => Promise<void>): Promise<SavedFile> {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'seiche-'));
    const token = randomUUID();
    await write(join(this.#folder, token));
    this.#names.set(token, name);
    return { place: 'browser', name, url: HTTP_PATHS.files + token };
  }

  /** Sends a file once, then forgets it. */
  async send(token: string, response: ServerResponse): Promise<void> {
    const name = this.#names.get(token);
    if (name === undefined || this.#folder === undefined) {
      response.writeHead(404).end('Not found');
      return;
    }
    const path = join(this.#folder, token);
    response.writeHead(200, {
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    });
    await pipeline(createReadStream(path), response);
    this.#names.delete(token);
    await rm(path, { force: true });
  }

  async clear(): Promise<void> {
    if (this.#folder !== undefined) await rm(this.#folder, { recursive: true, force: true });
  }
}
