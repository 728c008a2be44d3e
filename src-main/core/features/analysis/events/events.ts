// The highest peaks of a series, its periods beyond a limit, or its sudden falls.
import type { EventsResult } from '#shared/domain/analysis/events.ts';
import { formatUtc } from '#shared/time/time.ts';
import { mainNeed, type Analysis, type Need } from '../frame/definition.ts';
import { computeEvents } from './compute.ts';
import { figureOf } from './figure.ts';
import { settingsOf, settingsSchema, type Settings } from './settings.ts';
import { headlineOf, methodsOf, notesOf, textOf } from './wording.ts';

export const events: Analysis<Settings, EventsResult> = {
  settings: settingsSchema,
  settingsOf,
  needs: (request, settings) => [
    { ...mainNeed(request), takesLowest: settings.rule === 'below' },
    ...settings.with.map((parameter): Need => ({
      role: 'with',
      platformKey: request.platformKey,
      parameter,
      take: 'companion',
    })),
  ],
  compute: computeEvents,
  json: ({ settings, result }) =>
    result.events.map((event) => ({
      from_utc: formatUtc(event.from),
      to_utc: formatUtc(event.to),
      peak_utc: formatUtc(event.peakTime),
      peak: event.peak,
      with: Object.fromEntries(settings.with.map((name, index) => [name, event.with[index] ?? null])),
      ...(event.fall !== null && { fall: event.fall }),
    })),
  text: textOf,
  headline: headlineOf,
  notes: notesOf,
  figure: figureOf,
  methods: methodsOf,
};
