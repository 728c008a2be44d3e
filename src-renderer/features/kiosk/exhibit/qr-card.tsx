import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import type { AppInfo, Platform } from '#shared/domain/model.ts';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { INK, useLook } from '../look.ts';

export interface TakeHome {
  /** What the QR code holds. */
  content: string;
  caption: string;
}

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

const useStyles = makeStyles({
  card: { flexShrink: 0, width: '128px', overflow: 'hidden', textAlign: 'center' },
  code: { display: 'block', backgroundColor: 'white' },
  caption: { padding: '5px 14px 7px', fontSize: '14px', lineHeight: 1.15, fontWeight: 600 },
});

export function QrCard({ platform }: { platform: Platform }): ReactElement | null {
  const [styles, look] = [useStyles(), useLook()];
  const takeHome = takeHomeOf(platform, useAppInfo());
  const content = takeHome?.content;
  const code = useMemo(() => {
    if (content === undefined) return null;
    const { size, data } = encode(content, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
    );
    return { size, path: squares.join('') };
  }, [content]);
  if (!takeHome || !code) return null;
  return (
    <figure className={mergeClasses(look.plate, styles.card)}>
      <svg
        role="img"
        aria-label={`QR code: ${takeHome.content}`}
        className={styles.code}
        viewBox={`0 0 ${code.size} ${code.size}`}
      >
        <path d={code.path} fill={INK.night} shapeRendering="crispEdges" />
      </svg>
      <figcaption className={styles.caption}>{takeHome.caption}</figcaption>
    </figure>
  );
}

/** A simulated platform has no page and shares a real one's number, so its code holds plain words. */
export function takeHomeOf(
  { platformKey }: Pick<Platform, 'platformKey'>,
  { isSimulated, label }: Pick<AppInfo, 'isSimulated' | 'label'>,
): TakeHome | null {
  if (isSimulated)
    return { content: 'This station is simulated and has no web page.', caption: 'Sample code (simulated)' };
  const { portal } = label.services;
  return portal === null || !isOfGlos(platformKey)
    ? null
    : { content: portal + platformRoute(platformKey), caption: 'Scan to take it home' };
}
