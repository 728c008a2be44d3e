/** Windows refuses to open a longer link. */
const MOST_LINK_CHARACTERS = 2000;

/** What the reader needs to know. It names no platform or search, and the user sees it before it goes. */
export function feedbackDetails(facts: {
  version: string;
  isSimulated: boolean;
  screen: string | null;
  problem: string | undefined;
}): string {
  const { version, isSimulated, screen, problem } = facts;
  return [
    `Seiche ${version}, an independent client${isSimulated ? ', on simulated data' : ''}`,
    ...(screen === null ? [] : [`Screen: ${screen}`]),
    ...(problem === undefined ? [] : [`Error: ${problem.slice(0, 200)}`]),
  ].join('\n');
}

/** A draft in the user's mail program. Null for a web address, or a message that no link can carry. */
export function mailDraft(address: string, subject: string, body: string): string | null {
  const url = new URL(address);
  if (url.protocol !== 'mailto:') return null;
  const fields = new URLSearchParams(url.search.replaceAll('+', '%2B'));
  if (!fields.has('subject')) fields.set('subject', subject);
  fields.set('body', body.replace(/\r?\n/g, '\r\n'));
  // A mail link reads a plus literally, so spaces must be percent-encoded.
  url.search = fields.toString().replaceAll('+', '%20');
  return url.href.length <= MOST_LINK_CHARACTERS ? url.href : null;
}

export function recipientOf(address: string): string {
  const { host, pathname } = new URL(address);
  return host || pathname;
}
