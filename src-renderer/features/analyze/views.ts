import type { AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import type { AnalysisView } from './frame/view.ts';

export const VIEWS: Partial<Record<AnalysisKind, AnalysisView>> = {
  // trend: trendView,
};
