import { createHash } from 'node:crypto';
import { shareImageSchema } from '#shared/domain/map-data.ts';
import { json, type Reply } from '../reply.ts';

/** Names the image for its content, and keeps nothing. */
export function uploadFile(body: string): Reply {
  try {
    const { png } = shareImageSchema.parse(JSON.parse(body));
    return json({ message: [createHash('sha256').update(png).digest('hex').slice(0, 32)] });
  } catch {
    return json({ message: 'Expected a png data URL.' }, 400);
  }
}
