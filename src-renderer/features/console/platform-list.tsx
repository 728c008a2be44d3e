import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { UseQueryResult } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { useFromWidth } from '#renderer/ui/hooks/resize.ts';
import { EmptyLibrary, Loaded } from '#renderer/ui/page/states.tsx';
import { PlatformTable } from '#renderer/ui/platform-table/platform-table.tsx';
import type { Choices } from '#renderer/ui/platform-table/ticks.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { PlatformTile } from './platform-tile.tsx';
import type { View } from './use-console-state.ts';

const [LEAST_WIDTH, HEIGHT, GAP] = [280, 196, 12];

const useStyles = makeStyles({
  card: { flex: 1, minHeight: 0, overflow: 'hidden' },
  scroller: { flex: 1, minHeight: 0, overflowY: 'auto' },
  tiles: { position: 'relative' },
  row: { position: 'absolute', display: 'grid', gap: `${GAP}px`, width: '100%', gridAutoRows: `${HEIGHT}px` },
});

interface PlatformListProps {
  all: UseQueryResult<PlatformSummary[]>;
  shown: readonly PlatformSummary[];
  /** For when the library has platforms but none is shown. */
  whenNone: ReactElement;
  view: View;
  choices: Choices;
}

/** The table or tiles, or the reason that there are none. */
export function PlatformList({ all, shown, whenNone, view, choices }: PlatformListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  if (view === 'tiles' && shown.length > 0) return <PlatformTiles platforms={shown} choices={choices} />;

  return (
    <div className={mergeClasses(common.card, styles.card)}>
      <Loaded query={all} empty={<EmptyLibrary />}>
        {() => (shown.length === 0 ? whenNone : <PlatformTable platforms={shown} choices={choices} />)}
      </Loaded>
    </div>
  );
}

/** Only the rows of tiles in view exist. */
function PlatformTiles(props: { platforms: readonly PlatformSummary[]; choices: Choices }): ReactElement {
  const { platforms, choices } = props;
  const styles = useStyles();
  const scroller = useRef<HTMLDivElement>(null);
  const columns = useFromWidth(
    scroller,
    (width) => Math.max(1, Math.floor((width + GAP) / (LEAST_WIDTH + GAP))),
    1,
  );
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
