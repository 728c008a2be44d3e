// Apart from the arithmetic of zones, which is slow to load and which most commands do not need.
export const UTC = 'UTC';

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
