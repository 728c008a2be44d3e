import { useEffect, useEffectEvent, useRef } from 'react';
import { isStuck } from '#shared/domain/ice.ts';
import { plural } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useToast } from '#renderer/ui/page/toasts.tsx';

/**
 * What a banner should say of ice reports that are not sent yet. A report goes later, when its author may be
 * on any screen, so a toast tells of that. The ice page lists a signed-in user's itself.
 */
export function useIceNews(isOnIcePage: boolean): { text: string; canReview: boolean } | null {
  const isSignedIn = useAccount().kind === 'portal';
  const { data: reports = [] } = useCall('ice.list', undefined, { enabled: isSignedIn });
  const { data: stranded = [] } = useCall('ice.stranded');
  const waiting = isOnIcePage ? [] : reports.filter(({ state }) => state === 'waiting');

  const toast = useToast();
  const awaited = useRef(new Set<number>());
  const tell = useEffectEvent(() => {
    for (const id of [...stranded, ...waiting.map((each) => each.id)]) awaited.current.add(id);
    const sent = reports.filter(({ id, state }) => state === 'sent' && awaited.current.delete(id)).length;
    if (sent > 0) toast({ intent: 'success', title: `Submitted ${plural(sent, 'waiting ice report')}` });
  });
  useEffect(() => tell(), [reports, stranded]);

  if (stranded.length > 0) {
    const text = `${plural(stranded.length, 'ice report')} will be sent when the author signs in again.`;
    return { text, canReview: false };
  }
  const stuck = isOnIcePage ? 0 : reports.filter(isStuck).length;
  if (stuck > 0)
    return { text: `${plural(stuck, 'ice report')} could not be confirmed as submitted.`, canReview: true };
  return waiting.length > 0
    ? {
        text: `${plural(waiting.length, 'ice report')} will be sent when the portal can be reached.`,
        canReview: true,
      }
    : null;
}
