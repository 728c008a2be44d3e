import { classTitles, describeRose, formatShare, sectorName, totalOf } from '#shared/charts/rose-text.ts';
import { readWindRose } from '#core/features/analysis/analyses.ts';
import { describeRange, type Drawer } from './drawing.ts';

export const drawRose: Drawer = async ({ library, first, range, units, zone, choices }) => {
  const { platformKey, name } = first;
  const rose = await readWindRose(library, { platformKey, name, period: range, units }, choices);
  const total = totalOf(rose);
  if (total === 0) return null;
  const sectors = rose.counts.map((counts, sector) => ({
    name: sectorName(sector),
    shares: counts.map((count) => (100 * count) / total),
  }));
  const hub = rose.unit === null ? [] : ['Calm', formatShare(rose.calm, total)];
  return {
    title: `Wind rose at ${library.catalog.platform(platformKey).name}`,
    x: { label: '' },
    panels: [{ y: { label: '' }, marks: [{ kind: 'rose', sectors, classes: classTitles(rose), hub }] }],
    notes: [describeRange(range, zone), ...describeRose(rose, first)],
  };
};
