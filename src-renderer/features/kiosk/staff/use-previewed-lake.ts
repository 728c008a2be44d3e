import { noop } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import type { KioskSettings } from '#shared/domain/kiosk.ts';
import { lakesToTell } from '#shared/domain/lake-stories.ts';
import { SECOND } from '#shared/time/time.ts';
import { call } from '#renderer/data/queries.ts';

/** So that passing over the lakes on the way to one does not fetch them all. */
const SETTLED_AFTER = 2 * SECOND;

/** Has the core prepare the stories of the home's lake or the chosen lake. Those of all lakes are left to the kiosk. */
export function usePreviewedLake({ home, lake }: KioskSettings): void {
  const [only, another] = useMemo(() => lakesToTell({ home, lake, platformKeys: [] }, []), [home, lake]);
  const chosen = another ? undefined : only;
  useEffect(() => {
    if (!chosen) return;
    // The preview goes on without a story that cannot be had, as the kiosk does.
    const timer = setTimeout(() => void call('stories.prepare', { lake: chosen }).catch(noop), SETTLED_AFTER);
    return () => clearTimeout(timer);
  }, [chosen]);
}
