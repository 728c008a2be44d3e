import type { LayerSpecification, Map as MapLibre, SourceSpecification } from 'maplibre-gl';

interface Addition {
  id: string;
  source: SourceSpecification;
  layers: LayerSpecification[];
  under: string;
}

/** Adds a source with its layers. What it returns takes them off again, if the map is still there. */
export function addLayers(map: MapLibre, { id, source, layers, under }: Addition): () => void {
  map.addSource(id, source);
  for (const layer of layers) map.addLayer(layer, under);
  return () => {
    if (!map.getSource(id)) return;
    for (const layer of layers) map.removeLayer(layer.id);
    map.removeSource(id);
  };
}
