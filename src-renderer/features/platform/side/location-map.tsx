import { useQuery } from '@tanstack/react-query';
import type { FeatureCollection, Polygon } from 'geojson';
import { useMemo, type ReactElement } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import { BASEMAP_CREDIT, DARK_MAP, LIGHT_MAP } from '#renderer/ui/map/basemap-style.ts';
import { SHAPE_SIZE, STATUS_SHAPES } from '#renderer/ui/style/status-shapes.ts';
import { useIsDark } from '#renderer/ui/style/theme.ts';
import labelsUrl from '#resources/basemap/labels.json?url';
import waterUrl from '#resources/basemap/water.json?url';
import { REACH, sketchTowns, sketchWaters, type Labels } from './sketch.ts';

async function loadBasemap(): Promise<{ water: FeatureCollection<Polygon>; labels: Labels }> {
  // eslint-disable-next-line no-restricted-globals -- the app's own files, which must stay out of the bundle
  const load = async (url: string): Promise<unknown> => (await fetch(url)).json();
  const [water, labels] = await Promise.all([load(waterUrl), load(labelsUrl)]);
  return { water: water as FeatureCollection<Polygon>, labels: labels as Labels };
}

/** Plain SVG, so that it costs little and needs no WebGL. */
export function LocationMap({ platform }: { platform: Platform }): ReactElement | null {
  const { name, status, latitude, longitude } = platform;
  const palette = useIsDark() ? DARK_MAP : LIGHT_MAP;
  const { data } = useQuery({ queryKey: ['basemap'], queryFn: loadBasemap, structuralSharing: false });
  const sketch = useMemo(() => {
    const center = { latitude, longitude };
    return data && { waters: sketchWaters(data.water, center), towns: sketchTowns(data.labels, center) };
  }, [data, latitude, longitude]);
  if (!sketch) return null;

  const marker = STATUS_SHAPES[status];
  return (
    <svg
      role="img"
      aria-label={`Location of ${name}`}
      width="100%"
      height="100%"
      viewBox={`${-REACH.x} ${-REACH.y} ${2 * REACH.x} ${2 * REACH.y}`}
      preserveAspectRatio="xMidYMid slice"
      style={{ backgroundColor: palette.land }}
    >
      <g
        fill={palette.water}
        fillRule="evenodd"
        stroke={palette.shore}
        strokeWidth={0.6}
        strokeLinejoin="round"
      >
        {sketch.waters.map((path, index) => (
          <path key={index} d={path} />
        ))}
      </g>
      <g
        fill={palette.town}
        fontSize={10}
        textAnchor="middle"
        stroke={palette.land}
        strokeWidth={2}
        paintOrder="stroke"
      >
        {sketch.towns.map(({ name: town, x, y }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <circle r={2} />
            <text y={-5}>{town}</text>
          </g>
        ))}
        <text y={REACH.y - 4} fontSize={8}>
          {BASEMAP_CREDIT}
        </text>
      </g>
      <path
        d={marker.path}
        fill={marker.color}
        stroke="#fff"
        strokeWidth={2}
        transform={`translate(${-SHAPE_SIZE / 2} ${-SHAPE_SIZE / 2})`}
      />
    </svg>
  );
}
