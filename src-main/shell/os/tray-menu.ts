import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Glance } from '#shared/contract/calls/desktop.ts';
import type { Label } from '#shared/domain/label.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { plural } from '#shared/text/text.ts';

export interface TrayActions {
  open: (route?: string) => void;
  syncNow: () => void;
}

const SEPARATOR: Item = { type: 'separator' };
const MOST_FAVORITES = 8;
const MOST_PLACES = 8;

/** `glance` is null until the core has answered. */
export function trayMenu(glance: Glance | null, { features }: Label, { open, syncNow }: TrayActions): Item[] {
  // A lone ampersand would mark the next letter as a shortcut, and vanish.
  const link = (label: string, route?: string): Item => ({
    label: label.replaceAll('&', '&&'),
    click: () => open(route),
  });
  const note = (label: string): Item[] => [{ label, enabled: false }, SEPARATOR];
  const favorites = glance?.favorites ?? [];
  const places = glance?.places ?? [];
  const unlisted = favorites.length - MOST_FAVORITES;

  return [
    ...(glance?.isSimulated ? note('Simulated data') : []),
    ...places.slice(0, MOST_PLACES).map(({ text, route }) => link(text, route)),
    ...(places.length > MOST_PLACES
      ? [link(plural(places.length - MOST_PLACES, 'more place'), ROUTES.place)]
      : []),
    ...(places.length > 0 ? [SEPARATOR] : []),
    ...favorites
      .slice(0, MOST_FAVORITES)
      .flatMap(({ name, route, readings }) => [
        link(name, route),
        ...readings.map((reading) => link(`    ${reading.text}`, reading.route)),
        SEPARATOR,
      ]),
    ...(glance && features.favorites && favorites.length === 0 ? note('Your favorites show here') : []),
    ...(unlisted > 0 ? [link(plural(unlisted, 'more favorite'), ROUTES.favorites)] : []),
    link('Open Seiche'),
    ...(features.alerts ? [link('Alerts', `${ROUTES.alerts}#manage`)] : []),
    { label: 'Sync Now', click: syncNow },
    SEPARATOR,
    { label: 'Quit Seiche', role: 'quit' },
  ];
}
