import type { Map as MapLibre } from 'maplibre-gl';
import { useState } from 'react';
import { standingAt, type WarningReport } from '#shared/domain/warnings.ts';
import { useCall } from '#renderer/data/queries.ts';
import { reportOf, WATCHED } from '#renderer/data/warnings.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useWarningLayer } from '#renderer/ui/warnings/use-warning-layer.ts';

export interface MapWarnings {
  /** Null until there is an answer. It has no warning that has ended. */
  report: WarningReport | null;
  isShaded: boolean;
  setIsShaded: (isShaded: boolean) => void;
}

/** Shades the warned zones, as of the forecast's time if that is still to come. */
export function useMapWarnings(map: MapLibre | null, isWanted: boolean, forecastTime = 0): MapWarnings {
  const query = useCall('warnings.map', undefined, { ...WATCHED, enabled: isWanted });
  const [isShaded, setIsShaded] = useState(true);
  const [report, now] = [reportOf(query), useNow()];
  useWarningLayer(map, isWanted && isShaded ? query.data : undefined, Math.max(now, forecastTime));
  return {
    report: report && { ...report, warnings: standingAt(report.warnings, now) },
    isShaded,
    setIsShaded,
  };
}
