import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { SeicheError } from '#shared/domain/errors.ts';
import { describeFault } from '#shared/domain/usage.ts';
import { call, useCall } from './queries.ts';

/** A fault in a drawing loop would otherwise call the core sixty times a second. */
const MOST_FAULTS = 50;
const faultsSeen = new Set<string>();

/** The core sends it on only if the user has opted in. An error with a message for users is no crash. */
export function reportPageError(error: unknown): void {
  if (error instanceof SeicheError) return;
  const fault = describeFault(error);
  const key = JSON.stringify(fault);
  if (faultsSeen.has(key) || faultsSeen.size >= MOST_FAULTS) return;
  faultsSeen.add(key);
  call('usage.crash', { source: 'page', ...fault }).catch(() => undefined);
}

export function reportUncaughtErrors(): void {
  // A browser's own notices, such as of a ResizeObserver loop, come with no error.
  addEventListener('error', ({ error }) => error !== null && reportPageError(error));
  addEventListener('unhandledrejection', ({ reason }) => reportPageError(reason));
}

export function useCountVisits(): void {
  const { pathname } = useLocation();
  const isCounted = useCall('usage.settings').data?.events === true;
  useEffect(() => {
    if (isCounted) call('usage.visit', { path: pathname }).catch(() => undefined);
  }, [isCounted, pathname]);
}
