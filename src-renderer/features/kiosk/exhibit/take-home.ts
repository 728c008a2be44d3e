import type { AppInfo, Platform } from '#shared/domain/model.ts';
import { platformRoute } from '#shared/domain/routes.ts';

export interface TakeHome {
  /** What the QR code holds. */
  content: string;
  caption: string;
}

/** A simulated platform has no page, and its number is a real one's, so its code holds plain words instead. */
export function takeHomeOf(
  { platformKey }: Pick<Platform, 'platformKey'>,
  { isSimulated, label }: Pick<AppInfo, 'isSimulated' | 'label'>,
): TakeHome | null {
  if (isSimulated)
    return { content: 'This station is simulated and has no web page.', caption: 'Sample code (simulated)' };
  const { portal } = label.services;
  return portal === null
    ? null
    : { content: portal + platformRoute(platformKey), caption: 'Scan to take it home' };
}
