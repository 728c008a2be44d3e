/** The words of a command line that give services these addresses. */
export function serviceFlags(addresses: Record<string, string | null>): string[] {
  return Object.entries(addresses).flatMap(([key, url]) => {
    if (url === null) return [];
    return key === 'api' || key === 'erddap' ? [`--${key}-url`, url] : ['--service', `${key}=${url}`];
  });
}
