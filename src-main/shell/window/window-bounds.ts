export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

const DEFAULT_SIZE = { width: 1360, height: 860 };
/** How much of the top edge must be on a screen for the user to get hold of it. */
const GRIP = 80;

/** Where the window opens: as it was left, unless that was on a screen that has since gone. */
export function restoreBounds(
  saved: Bounds | undefined,
  screens: readonly Bounds[],
  primary: Bounds,
): Partial<Bounds> {
  const isReachable = ({ x, y, width }: Bounds): boolean =>
    screens.some(
      (screen) =>
        x + width >= screen.x + GRIP &&
        x <= screen.x + screen.width - GRIP &&
        y > screen.y - GRIP / 2 &&
        y <= screen.y + screen.height - GRIP,
    );
  if (saved && isReachable(saved))
    return { x: saved.x, y: saved.y, width: saved.width, height: saved.height };
  const { width, height } = saved ?? DEFAULT_SIZE;
  return { width: Math.min(width, primary.width), height: Math.min(height, primary.height) };
}
