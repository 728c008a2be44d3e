import {
  ArrowTrendingLinesRegular,
  DataScatterRegular,
  LayerRegular,
  PulseRegular,
  WeatherSquallsRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AnalysisKind } from '#shared/domain/analysis/kinds.ts';

export const ICONS: Record<AnalysisKind, ReactElement> = {
  trend: <ArrowTrendingLinesRegular />,
  events: <WeatherSquallsRegular />,
  stratification: <LayerRegular />,
  spectrum: <PulseRegular />,
  compare: <DataScatterRegular />,
};
