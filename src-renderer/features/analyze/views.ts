import type { AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import { eventsView } from './events/events-view.tsx';
import { compareView } from './compare/compare-view.tsx';
import type { AnalysisView } from './frame/view.ts';
import { spectrumView } from './spectrum/spectrum-view.tsx';
import { stratificationView } from './stratification/stratification-view.tsx';
import { trendView } from './trend/trend-view.tsx';

export const VIEWS: Record<AnalysisKind, AnalysisView> = {
  trend: trendView,
  events: eventsView,
  stratification: stratificationView,
  spectrum: spectrumView,
  compare: compareView,
};
