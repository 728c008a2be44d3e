export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://seiche`;

const SYSTEM_PROTOCOLS = ['http:', 'https:', 'mailto:'];

/** The link in normal form if the system may be handed it, else null. Other schemes can run programs. */
export function externalLink(text: string): string | null {
  const url = URL.parse(text);
  return url && SYSTEM_PROTOCOLS.includes(url.protocol) ? url.href : null;
}

/** Compares parts, because a custom scheme's `origin` is "null" in Node. */
export function isOnOrigin(text: string, origin: string): boolean {
  const url = URL.parse(text);
  return url !== null && `${url.protocol}//${url.host}` === origin;
}
