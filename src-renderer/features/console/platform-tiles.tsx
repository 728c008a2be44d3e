import { makeStyles } from '@fluentui/react-components';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import type { Choices } from '#renderer/ui/platform-table/ticks.tsx';
import { PlatformTile } from './platform-tile.tsx';

const [LEAST_WIDTH, HEIGHT, GAP] = [280, 196, 12];

const useStyles = makeStyles({
  scroller: { flex: 1, minHeight: 0, overflowY: 'auto' },
  tiles: { position: 'relative' },
  row: { position: 'absolute', display: 'grid', gap: `${GAP}px`, width: '100%', gridAutoRows: `${HEIGHT}px` },
});

/** Only the rows of tiles in view exist. */
export function PlatformTiles({
  platforms,
  choices,
}: {
  platforms: readonly PlatformSummary[];
  choices: Choices;
}): ReactElement {
  const styles = useStyles();
  const scroller = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const fit = (): void =>
      setColumns(Math.max(1, Math.floor((element.offsetWidth + GAP) / (LEAST_WIDTH + GAP))));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, []);
  // eslint-disable-next-line react-hooks/incompatible-library -- matters only to React Compiler, which is not in use
  const rows = useVirtualizer({
    count: Math.ceil(platforms.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => HEIGHT,
    gap: GAP,
    overscan: 1,
  });

  return (
    <section ref={scroller} aria-label="Platforms" className={styles.scroller}>
      <div className={styles.tiles} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            className={styles.row}
            style={{ top: start, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          >
            {platforms.slice(index * columns, (index + 1) * columns).map((platform) => (
              <PlatformTile
                key={platform.platformKey}
                platform={platform}
                choices={choices}
                isPassing={rows.isScrolling}
              />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
