import { Link, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { isImported } from '#shared/domain/imports.ts';
import type { Platform } from '#shared/domain/model.ts';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { erddapPageOf, organizationTitle, typeTitle, isWholeLake } from '#shared/domain/platforms.ts';
import { groupRoute, platformRoute } from '#shared/domain/routes.ts';
import { useAppInfo, useSourceOf } from '#renderer/data/app-info.ts';
import { useKept } from '#renderer/data/queries.ts';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';
import { When } from '#renderer/ui/platform/reading.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { PlatformCredit } from './platform-credit.tsx';

const useStyles = makeStyles({
  summary: {
    margin: 0,
    maxHeight: '240px',
    overflowY: 'auto',
    fontSize: '13px',
    overflowWrap: 'anywhere',
    whiteSpace: 'pre-line',
  },
  link: { fontSize: 'inherit' },
});

export function AboutPlatform({ platform }: { platform: Platform }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { label, isSimulated } = useAppInfo();
  const { platformKey, id, type, organization, latestAt } = platform;
  const portal = isOfGlos(platformKey) && label.services.portal;
  const source = useSourceOf(platformKey);
  const erddap = erddapPageOf(source, platformKey);
  const { data } = useKept('platforms.about', { platformKey });
  return (
    <Panel title="About">
      {data?.summary ? (
        <p tabIndex={0} className={styles.summary}>
          {data.summary}
        </p>
      ) : (
        data?.problem && <p className={common.caption}>{data.problem}</p>
      )}
      <FactList
        facts={{
          ID: id,
          ...(isOfGlos(platformKey) ? { Dataset: platformKey } : source && { Source: source.shortTitle }),
          Type: typeTitle(type),
          ...(organization && { Owner: <Owner organization={organization} /> }),
          ...(latestAt !== null && {
            [isImported(platformKey) ? 'Last reading' : 'Last report']: (
              <When time={latestAt} isDaily={isWholeLake(platform)} isBrief />
            ),
          }),
        }}
      />
      {portal && <ExternalLink href={portal + platformRoute(platformKey)}>View on the portal</ExternalLink>}
      {erddap && !isSimulated && <ExternalLink href={erddap}>View in ERDDAP</ExternalLink>}
      {isImported(platformKey) ? (
        <p className={common.caption}>
          From your own files{isSimulated && ", and not simulated. It is kept in the demo's library"}.
        </p>
      ) : isSimulated ? (
        <p className={common.caption}>This platform and its values are simulated.</p>
      ) : (
        <PlatformCredit platformKey={platformKey} />
      )}
    </Panel>
  );
}

function Owner({ organization }: { organization: NonNullable<Platform['organization']> }): ReactElement {
  return (
    <Link {...useLinkProps(groupRoute(organization.id))} className={useStyles().link}>
      {organizationTitle(organization)}
    </Link>
  );
}
