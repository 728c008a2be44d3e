import type { Forecasts } from '#core/features/forecast/forecasts.ts';
import type { Warnings } from '#core/features/warnings/warnings.ts';
import type { Library } from '#core/library/library.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';
import type { Syncer } from '#core/library/syncer.ts';

export interface PlaceContext extends Library, ServiceContext {
  forecasts: Forecasts;
  syncer: Syncer;
  warnings: Warnings;
}
