import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import type { Directory } from './directory.ts';

/** Sends a group's images so that a retry never adds one twice, though the first reply was lost. */
export class ImageUploads {
  readonly #directory: Directory;
  readonly #inTurn = pLimit(1);
  /** By group: the last image that failed, and how many the group had before it. */
  readonly #doubts = new Map<number, { key: string; countBefore: number }>();
  /** The images whose upload seemed to fail, but which did arrive. */
  readonly #arrived = new Set<string>();

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  add(groupId: number, base64: string, send: () => Promise<unknown>): Promise<void> {
    return this.#inTurn(async () => {
      // Nothing more is sent until this succeeds, so one image at most can account for a rise.
      await this.#directory.refreshOne(groupId);
      const count = this.#directory.find(groupId)?.imageIds.length ?? 0;
      const doubt = this.#doubts.get(groupId);
      if (doubt && count > doubt.countBefore) this.#arrived.add(doubt.key);
      this.#doubts.delete(groupId);

      const key = `${groupId} ${createHash('sha256').update(base64).digest('hex')}`;
      if (this.#arrived.delete(key)) return;
      await send().catch((error: unknown) => {
        this.#doubts.set(groupId, { key, countBefore: count });
        throw error;
      });
    });
  }
}
