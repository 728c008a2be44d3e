import { noop } from '@tanstack/react-query';
import { useEffect } from 'react';
import { z } from 'zod';
import { isCorrectable, type FiledReport } from '#shared/domain/ice.ts';
import { SECOND } from '#shared/time/time.ts';
import { useDraft } from '#renderer/data/drafts.ts';
import { call } from '#renderer/data/queries.ts';

const RENEWAL_INTERVAL = 20 * SECOND;

export interface Correction {
  /** The report that is open for correction. */
  filed: FiledReport | null;
  /** It was sent while the page was away. */
  isTooLate: boolean;
  /** Null closes the one that is open, which lets it go. */
  open: (id: number | null) => void;
}

/** Keeps a report from being sent while it is corrected. Coming back to the page opens it again. */
export function useCorrection(reports: readonly FiledReport[]): Correction {
  const opened = useDraft('ice report being corrected', z.int().nullable(), null);
  const found = reports.find(({ id }) => id === opened.value);
  const filed = found && isCorrectable(found.state) ? found : null;

  const id = filed?.id;
  useEffect(() => {
    if (id === undefined) return;
    const hold = (): void => void call('ice.hold', { id }).catch(noop);
    hold();
    const timer = setInterval(hold, RENEWAL_INTERVAL);
    return () => clearInterval(timer);
  }, [id]);

  const open = (next: number | null): void => {
    if (id !== undefined) call('ice.release', { id }).catch(noop);
    opened.set(() => next);
  };
  return { filed, isTooLate: found !== undefined && filed === null, open };
}
