export const LINK_SCHEME = 'seiche';

/** Longer than any link that Seiche or the portal makes. */
const LONGEST_LINK = 32_768;

export function isAppLink(text: string): boolean {
  return text.toLowerCase().startsWith(`${LINK_SCHEME}:`);
}

/** Gets the route from a route or a shared link. It starts with one slash, so it can name no host. */
export function routeOf(text: string): string {
  const path = text.replace(/\p{Cc}/gu, '').trim();
  return `/${path.replace(/^(seiche:|https?:\/\/[^/?#]*)?[/\\]*/i, '')}`;
}

/** Null unless the whole text is a link of Seiche's or into one of these portals. */
export function routeOfLink(text: string, portals: readonly string[]): string | null {
  if (text.length > LONGEST_LINK) return null;
  // Mail programs put angle brackets around a link.
  const link = text.trim().replace(/^<(.*)>$/, '$1');
  if (/\s/.test(link)) return null;
  if (isAppLink(link)) return routeOf(link);

  const address = withoutScheme(link);
  const portal = portals
    .map((each) => withoutScheme(each).toLowerCase())
    .find((each) => address.toLowerCase().startsWith(each) && /^($|[/?#])/.test(address.slice(each.length)));
  return portal === undefined ? null : routeOf(address.slice(portal.length));
}

function withoutScheme(address: string): string {
  return address.replace(/^(https?:\/\/)?(www\.)?/i, '');
}
