import { makeStyles } from '@fluentui/react-components';
import { createContext, use, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useResize } from '#renderer/ui/hooks/resize.ts';

const [LONG_SIDE, SHORT_SIDE] = [1280, 720];

/** For `makeStyles`, within a stage. */
export const PORTRAIT = '@container stage (orientation: portrait)';

interface StageSize {
  width: number;
  height: number;
  /** The screen's pixels for each of the stage's. */
  scale: number;
}

const useStyles = makeStyles({
  screen: { position: 'relative', height: '100%', overflow: 'clip' },
  stage: { position: 'absolute', transformOrigin: '0 0', overflow: 'clip', container: 'stage / size' },
});

const StageContext = createContext<StageSize>({ width: LONG_SIDE, height: SHORT_SIDE, scale: 1 });

export function useStage(): StageSize {
  return use(StageContext);
}

/**
 * Gives its content at least 1280 by 720 pixels, either way up, and scales that to the room there is. So one
 * layout, with the map's names and markers, serves a 4K wall and the setup screen's preview alike.
 */
export function Stage({ children }: { children: ReactNode }): ReactElement {
  const styles = useStyles();
  const screen = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<StageSize | null>(null);
  useResize(screen, ({ clientWidth: width, clientHeight: height }) => {
    const scale = Math.min(Math.max(width, height) / LONG_SIDE, Math.min(width, height) / SHORT_SIDE);
    if (scale > 0) setSize({ width: width / scale, height: height / scale, scale });
  });

  return (
    <div ref={screen} className={styles.screen}>
      {size && (
        <div className={styles.stage} style={{ ...size, scale: String(size.scale) }}>
          <StageContext value={size}>{children}</StageContext>
        </div>
      )}
    </div>
  );
}
