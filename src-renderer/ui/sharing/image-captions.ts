import type { AppInfo } from '#shared/domain/model.ts';

export interface Captions {
  title: string;
  credit: string;
}

/** Gives a saved picture its title and notes, since it lacks the screen's notices. */
export function captionsOf(
  title: string,
  owners: readonly (string | null | undefined)[],
  { isSimulated, label }: AppInfo,
): Captions {
  if (isSimulated)
    return {
      title: `Simulated: ${title}`,
      credit: `These values are simulated, not observed · ${label.title}`,
    };
  const sources = new Set(['Great Lakes Observing System (GLOS)', ...owners.filter(Boolean)]);
  return { title, credit: `Data: ${[...sources].join(', ')} · ${label.title}` };
}
