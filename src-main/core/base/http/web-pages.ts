// A hotel's or campus's network answers every request with its own sign-in page until the user has signed in.

const PAGE_START = /^\s*<(!--|(!doctype html|html|head|body|meta|title|script|h1)\b)/i;
const SNIFFED_BYTES = 1024;

export function isLabeledHtml(headers: Headers): boolean {
  return /^(text\/html|application\/xhtml)/i.test(headers.get('content-type') ?? '');
}

/** Goes by the body, since some servers label their JSON as HTML, and some pages have no label. */
export function isWebPage(headers: Headers, bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
  return isLabeledHtml(headers) ? /^\s*</.test(start) : PAGE_START.test(start);
}
