import { createHash } from 'node:crypto';
import { DAY, formatUtc } from '#shared/time/time.ts';
import { drift } from '../noise.ts';
import type { DemoRequest, Reply } from '../reply.ts';

/** One season of one quantity, which goes from `low` in spring to `high` in late summer. */
export interface Table {
  column: string;
  low: number;
  high: number;
  interval: number;
  year: number;
}

/** With no table, it is a short note. */
export interface DemoFile {
  name: string;
  table?: Table;
}

const SEASON = 200 * DAY;
const contents = new WeakMap<DemoFile, Buffer>();

export function bytesOf(file: DemoFile): Buffer {
  const bytes = contents.get(file) ?? Buffer.from(textOf(file));
  contents.set(file, bytes);
  return bytes;
}

function textOf({ name, table }: DemoFile): string {
  if (!table) return `${name}\n\nThis dataset is simulated for Seiche's demo. Nothing in it was measured.\n`;
  const { column, low, high, interval, year } = table;
  const seed = createHash('sha256').update(name).digest().readInt32BE();
  const start = Date.UTC(year, 3, 15);
  const rows = Array.from({ length: Math.floor(SEASON / interval) }, (_, row) => {
    const elapsed = row * interval;
    const share =
      Math.sin((0.8 * Math.PI * elapsed) / SEASON) * (0.85 + 0.15 * drift(seed, elapsed, 2 * DAY));
    return `${formatUtc(start + elapsed)},${(low + (high - low) * share).toFixed(2)}\n`;
  });
  return `time_utc,simulated_${column}\n${rows.join('')}`;
}

/** As an object store does: a part for a `Range`, unless `If-Range` names another version. */
export function sendFile(file: DemoFile, { headers }: DemoRequest, allowsRanges: boolean): Reply {
  const bytes = bytesOf(file);
  const etag = `"${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}"`;
  const reply = (status: number, body: Buffer, more: Record<string, string> = {}): Reply => ({
    status,
    type: file.table ? 'text/csv' : 'text/plain',
    body,
    headers: {
      'content-length': String(body.length),
      ...(allowsRanges && { 'accept-ranges': 'bytes', etag }),
      ...more,
    },
  });

  const [, from, to] = /^bytes=(\d+)-(\d+)?$/.exec(headers.range ?? '') ?? [];
  if (!allowsRanges || from === undefined || (headers['if-range'] ?? etag) !== etag) return reply(200, bytes);
  const [first, last] = [Number(from), Math.min(Number(to ?? Infinity), bytes.length - 1)];
  if (first > last) return reply(416, Buffer.alloc(0), { 'content-range': `bytes */${bytes.length}` });
  return reply(206, bytes.subarray(first, last + 1), {
    'content-range': `bytes ${first}-${last}/${bytes.length}`,
  });
}
