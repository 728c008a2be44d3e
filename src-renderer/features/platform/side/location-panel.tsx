import { makeStyles, tokens } from '@fluentui/react-components';
import { MapRegular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import { formatPlatformPosition, isPossiblePosition } from '#shared/domain/coordinates.ts';
import { lakeTitle } from '#shared/domain/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';

const LocationMap = lazy(async () => ({ default: (await import('./location-map.tsx')).LocationMap }));

const useStyles = makeStyles({
  frame: {
    height: '200px',
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground3,
  },
});

export function LocationPanel({ platform }: { platform: Platform }): ReactElement {
  const [styles, isPlaced] = [useStyles(), isPossiblePosition(platform)];
  return (
    <Panel title="Location">
      {isPlaced && (
        <div className={styles.frame}>
          <Suspense>
            <LocationMap platform={platform} />
          </Suspense>
        </div>
      )}
      <FactList facts={{ Water: lakeTitle(platform.lake), Position: formatPlatformPosition(platform) }} />
      {isPlaced && (
        <LinkButton
          to={`${ROUTES.map}?platform=${encodeURIComponent(platform.platformKey)}`}
          icon={<MapRegular />}
        >
          Show on map
        </LinkButton>
      )}
    </Panel>
  );
}
