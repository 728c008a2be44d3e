import { join } from 'node:path';
import { vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { isEnded } from '#shared/domain/jobs.ts';

export const findJob = async (call, id) => (await call('downloads.list')).jobs.find((job) => job.id === id);

export const jobWhen = (call, id, isReady) =>
  vi.waitUntil(
    async () => {
      const job = await findJob(call, id);
      return isReady(job) && job;
    },
    { timeout: 55_000, interval: 10 },
  );

export const pathsOf = ({ items, folder }) =>
  items.flatMap(({ files }) => files.map((name) => join(folder, name)));

/** Queues a download as the dialog does, and waits for its end. */
export async function download(call, request) {
  const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...request });
  const job = await jobWhen(call, id, (each) => isEnded(each) && each.progress === null);
  return { ...job, ...job.items[0], state: job.state, path: pathsOf(job)[0] };
}

/** The span that a request to the archive asks for, or null for any other request. */
export function windowOf(url) {
  const [, start, end] = /time>=(.+)&time<(.+)$/.exec(decodeURIComponent(url.search)) ?? [];
  return start ? { start: Date.parse(start), end: Date.parse(end) } : null;
}
