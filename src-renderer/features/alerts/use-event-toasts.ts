import { useEffect, useEffectEvent, useRef } from 'react';
import type { AlertEvent } from '#shared/domain/account.ts';
import { plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useToast } from '#renderer/ui/page/toasts.tsx';

/** The system's own notification can fail, and a browser has none. What was there at the start is not news. */
export function useEventToasts(active: readonly AlertEvent[] | undefined): void {
  const { isSimulated } = useAppInfo();
  const toast = useToast();
  const known = useRef<Set<string> | null>(null);
  const announce = useEffectEvent((events: readonly AlertEvent[]) =>
    toast({
      intent: 'warning',
      title: `${plural(events.length, 'new alert')}${isSimulated ? ' (simulated)' : ''}`,
      body: [...new Set(events.flatMap(({ alertName }) => alertName ?? []))].slice(0, 3).join(', '),
    }),
  );
  useEffect(() => {
    const fresh = active?.filter(({ id, isNews }) => isNews && known.current?.has(id) === false) ?? [];
    known.current = active ? new Set(active.map(({ id }) => id)) : null;
    if (fresh.length > 0) announce(fresh);
  }, [active]);
}
