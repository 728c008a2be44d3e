import type { AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import type { Analysis } from './frame/definition.ts';

/** Each is loaded when it is used, so that its libraries slow nothing else. */
export const DEFINITIONS: Record<AnalysisKind, () => Promise<Analysis>> = {
  trend: async () => (await import('./trend/trend.ts')).trend,
  events: async () => (await import('./events/events.ts')).events,
  stratification: async () => (await import('./stratification/stratification.ts')).stratification,
  spectrum: async () => (await import('./spectrum/spectrum.ts')).spectrum,
  compare: async () => (await import('./compare/compare.ts')).compare,
};
