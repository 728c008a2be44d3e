import { renameSync } from 'node:fs';
import { join } from 'node:path';
import Store from 'electron-store';
import { z } from 'zod';
import { messageOf } from '#shared/domain/errors.ts';
import type { Log } from '#core/base/log.ts';

const stateSchema = z.object({
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() })
    .optional()
    .catch(undefined),
  exportFolder: z.string().optional().catch(undefined),
  keepsRunning: z.boolean().optional().catch(undefined),
});
export type ShellState = z.infer<typeof stateSchema>;

const NAME = 'settings';

/** What the shell remembers between runs. None of it is worth failing for, so trouble is only logged. */
export class ShellStore {
  readonly #log: Log;
  readonly #store: Store | undefined;

  constructor(folder: string, log: Log) {
    this.#log = log;
    const open = (): Store => new Store({ cwd: folder, name: NAME });
    this.#store =
      this.#attempt(open) ??
      this.#attempt(() => {
        const file = join(folder, `${NAME}.json`);
        renameSync(file, `${file}.damaged`);
        return open();
      });
  }

  read(): ShellState {
    return this.#attempt(() => stateSchema.parse(this.#store?.store ?? {})) ?? {};
  }

  update(changes: ShellState): void {
    this.#attempt(() => this.#store?.set(changes));
  }

  #attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.#log.warn(`Settings: ${messageOf(error)}`);
      return undefined;
    }
  }
}
