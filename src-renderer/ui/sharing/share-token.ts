import { z } from 'zod';
import { fromBase64 } from '#shared/contract/transport.ts';

/** The portal's own names: `t` is the title of what is shared, and `i` the id of an uploaded image. */
const tokenSchema = z.object({ t: z.string(), i: z.string().optional() });
const LONGEST_TOKEN = 2000;

/** The value of a link's `share` parameter, as base64url JSON. */
export function formatShareToken(title: string, imageId: string | undefined): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ t: title, i: imageId }));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** How the portal encodes its own tokens is not known, so plain JSON and both kinds of base64 are read. */
export function titleInShareToken(token: string | null): string | null {
  if (token === null || token.length > LONGEST_TOKEN) return null;
  try {
    return tokenSchema.parse(JSON.parse(token.startsWith('{') ? token : decodeText(token))).t.toWellFormed();
  } catch {
    return null;
  }
}

function decodeText(text: string): string {
  return new TextDecoder().decode(fromBase64(text.replace(/[- ]/g, '+').replaceAll('_', '/')));
}
