import { createContext, use } from 'react';
import type { AppInfo } from '#shared/domain/model.ts';

export const AppInfoContext = createContext<AppInfo | null>(null);

/** Every screen renders inside the provider, once the core has answered. */
export function useAppInfo(): AppInfo {
  const info = use(AppInfoContext);
  if (!info) throw new Error('useAppInfo needs AppInfoContext');
  return info;
}
