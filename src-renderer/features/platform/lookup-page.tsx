import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link, Navigate, useLocation, useParams } from 'react-router-dom';
import type { Platform } from '#shared/domain/model.ts';
import { matchPlatforms, isWholeLake } from '#shared/domain/platforms.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { PlatformFacts } from '#renderer/ui/platform/platform-facts.tsx';
import { CONSOLE_CRUMB, PlatformNotFound, WithPlatforms } from '#renderer/ui/platform/platform-route.tsx';
import { When } from '#renderer/ui/platform/reading.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({ match: { gap: '4px', maxWidth: '640px', padding: '14px 16px' } });

/** Leads from an owner's id for a platform to its page. */
export function LookupPage(): ReactElement {
  const { reference = '' } = useParams();
  return (
    <WithPlatforms>{(platforms) => <Matches matches={matchPlatforms(platforms, reference)} />}</WithPlatforms>
  );
}

function Matches({ matches }: { matches: readonly Platform[] }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { search } = useLocation();
  const [first] = matches;
  if (!first) return <PlatformNotFound />;
  if (matches.length === 1) return <Navigate to={platformRoute(first.platformKey) + search} replace />;
  return (
    <Page
      title="Choose a platform"
      trail={[CONSOLE_CRUMB]}
      subtitle={`${matches.length} datasets have the ID ${first.id}.`}
    >
      <div className={common.stack}>
        {matches.map((platform) => (
          <Link
            key={platform.platformKey}
            to={platformRoute(platform.platformKey) + search}
            className={mergeClasses(common.card, common.stack, common.plainLink, styles.match)}
          >
            <h2 className={common.heading}>{platform.name}</h2>
            <PlatformFacts platform={platform} />
            <div className={common.caption}>
              {platform.platformKey} ·{' '}
              {platform.latestAt === null ? (
                'No recent report'
              ) : (
                <When time={platform.latestAt} isDaily={isWholeLake(platform)} />
              )}
            </div>
          </Link>
        ))}
      </div>
    </Page>
  );
}
