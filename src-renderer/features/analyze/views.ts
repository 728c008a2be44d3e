import type { AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import { eventsView } from './events/events-view.tsx';
import type { AnalysisView } from './frame/view.ts';
import { trendView } from './trend/trend-view.tsx';

export const VIEWS: Partial<Record<AnalysisKind, AnalysisView>> = {
  trend: trendView,
  events: eventsView,
};
