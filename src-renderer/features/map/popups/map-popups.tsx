import type { Map as MapLibre } from 'maplibre-gl';
import { useState, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { Forecast } from '../forecast/use-forecast.ts';
import type { MapFilters } from '../map-query.ts';
import type { MapContent } from '../use-map-content.ts';
import { usePointer, type Finding } from '../use-pointer.ts';
import type { Selection } from '../use-selection.ts';
import { FindingPopup } from './finding-popup.tsx';
import { PlatformPopup } from './platform-popup.tsx';

interface MapPopupsProps {
  map: MapLibre;
  content: MapContent;
  forecast: Forecast;
  selection: Selection;
  /** The drawer already says it all, and as a sheet or beside a panel leaves no room for more. */
  hasRoom: boolean;
  filters: MapFilters;
}

/** Answers the pointer, and shows what it rests on and what it last chose. */
export function MapPopups(props: MapPopupsProps): ReactElement {
  const {
    map,
    content,
    forecast,
    selection: { selected, select },
    hasRoom,
    filters,
  } = props;
  const { marked, samples, clusters, hasForecastAt } = content;
  const byId = (id: PlatformKey | null): PlatformSummary | undefined =>
    id === selected?.platformKey ? selected : marked.find(({ platformKey }) => platformKey === id);

  // A finding lasts until another platform is chosen, or the filters put others on the map.
  const [found, setFound] = useState<{ finding: Finding | null; scene: string } | null>(null);
  const scene = `${selected?.platformKey ?? ''} ${JSON.stringify(filters)}`;
  if (found && found.scene !== scene) setFound(null);
  const finding = found?.finding;
  const setFinding = (next: Finding | null): void => setFound({ finding: next, scene });
  const close = (): void => {
    setFound(null);
    map.getCanvas().focus({ preventScroll: true });
  };
  const hovered = byId(
    usePointer(map, { clusters, hasForecastAt, onFind: setFinding, onSelect: (id) => select(byId(id)) }),
  );
  const described = [hasRoom && !finding ? selected : undefined, hovered === selected ? undefined : hovered];

  return (
    <>
      {described.map(
        (platform) =>
          platform && (
            <PlatformPopup key={platform.platformKey} map={map} platform={platform} samples={samples} />
          ),
      )}
      {finding && (
        <FindingPopup
          map={map}
          finding={finding}
          forecast={forecast}
          onClose={close}
          onChoose={(platform) => {
            close();
            select(byId(platform.platformKey));
          }}
        />
      )}
    </>
  );
}
