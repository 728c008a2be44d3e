import { MapRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { formatDecimalDegrees } from '#shared/coordinates.ts';
import { lakeTitle } from '#shared/lakes.ts';
import type { Platform } from '#shared/model.ts';
import { dataServerPage, datasetKey, typeTitle } from '#shared/platforms.ts';
import { platformRoute, ROUTES } from '#shared/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { ExternalLink } from '#renderer/ui/external-link.tsx';
import { LinkButton } from '#renderer/ui/link-button.tsx';
import { FactList, Panel } from '#renderer/ui/panel.tsx';
import { When } from '#renderer/ui/reading.tsx';

export function AboutPlatform({ platform }: { platform: Platform }): ReactElement {
  const { label, isSimulated } = useAppInfo();
  const { portal, erddap } = label.services;
  const { datasetId, id, type, lake, latestAt } = platform;
  const key = datasetKey(datasetId);
  return (
    <Panel title="About">
      <FactList
        facts={{
          ID: id,
          Dataset: key,
          Type: typeTitle(type),
          Water: lakeTitle(lake),
          Location: formatDecimalDegrees(platform),
          'Last report': latestAt === null ? 'None lately' : <When time={latestAt} isBrief />,
        }}
      />
      <LinkButton to={`${ROUTES.map}?platform=${key}`} icon={<MapRegular />}>
        Show on map
      </LinkButton>
      {portal && <ExternalLink href={portal + platformRoute(datasetId)}>View on the portal</ExternalLink>}
      {erddap && !isSimulated && (
        <ExternalLink href={dataServerPage(erddap, datasetId)}>View in ERDDAP</ExternalLink>
      )}
      <p className={useCommonStyles().caption}>
        {isSimulated
          ? 'This platform and its values are simulated.'
          : "Data from the platform's owner, through the Great Lakes Observing System (GLOS)."}
      </p>
    </Panel>
  );
}
