import { Badge, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  AlertRegular,
  ArrowDownloadRegular,
  ArrowUploadRegular,
  BeakerRegular,
  BookOpenRegular,
  DatabaseRegular,
  DataLineRegular,
  HeartRegular,
  InfoRegular,
  LiveRegular,
  LocationRegular,
  MapRegular,
  PeopleCommunityRegular,
  PeopleRegular,
  PersonRegular,
  PlugConnectedRegular,
  SettingsRegular,
  StarRegular,
  TableRegular,
  SubtractSquareRegular,
  TvRegular,
  WaterRegular,
  WeatherSnowflakeRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { Label } from '#shared/domain/label.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

export interface Destination {
  to: string;
  title: string;
  icon: ReactElement;
  isBeta?: boolean;
  /** The part of the list that it is in. */
  section?: string;
  /** The paths that count as this destination, where there are more than its own. */
  covers?: string[];
}

const MAP: Destination = { to: ROUTES.map, title: 'Map', icon: <MapRegular />, covers: [ROUTES.landing] };
const LAKES: Destination = { to: ROUTES.lakes, title: 'Lakes', icon: <WaterRegular /> };
const PLATFORMS: Destination = {
  to: ROUTES.console,
  title: 'Observing Platforms',
  icon: <TableRegular />,
  covers: [ROUTES.compare],
};
const SUPPORT: Destination = { to: ROUTES.support, title: 'Support', icon: <HeartRegular /> };

export const TOP_NAVIGATION: Destination[] = [
  MAP,
  LAKES,
  { ...PLATFORMS, title: 'Console', covers: [ROUTES.compare, ROUTES.datasets] },
  SUPPORT,
];

export function hasAlertsPage({ alerts, notifications }: Label['features']): boolean {
  return alerts || notifications;
}

/** The screens about the user. */
export function usePersonalDestinations(): Destination[] {
  const { features } = useAppInfo().label;
  return [
    features.profile && { to: ROUTES.profile, title: 'Profile', icon: <PersonRegular /> },
    hasAlertsPage(features) && { to: ROUTES.alerts, title: 'Notifications', icon: <AlertRegular /> },
    features.userPlatforms && { to: ROUTES.myPlatforms, title: 'My Platforms', icon: <LiveRegular /> },
    features.favorites && { to: ROUTES.favorites, title: 'My Favorites', icon: <StarRegular /> },
    { to: ROUTES.myGroups, title: 'My Groups', icon: <PeopleRegular /> },
    features.preferences && { to: ROUTES.preferences, title: 'Preferences', icon: <SettingsRegular /> },
  ].filter((destination) => destination !== false);
}

function inSection(section: string, destinations: (Destination | false)[]): Destination[] {
  return destinations.filter((each) => each !== false).map((each) => ({ ...each, section }));
}

export function useDestinations(): Destination[] {
  const { features } = useAppInfo().label;
  return [
    MAP,
    LAKES,
    { to: ROUTES.place, title: 'Places', icon: <LocationRegular /> },
    ...inSection('Console', [
      PLATFORMS,
      { to: ROUTES.datasets, title: 'Datasets', icon: <BookOpenRegular /> },
      { to: ROUTES.groups, title: 'Groups', icon: <PeopleCommunityRegular /> },
    ]),
    ...inSection('Tools', [
      { to: ROUTES.analyze, title: 'Analyze', icon: <BeakerRegular /> },
      { to: ROUTES.workspace, title: 'Workspace', icon: <DataLineRegular />, isBeta: true },
      { to: ROUTES.ice, title: 'Report Ice', icon: <WeatherSnowflakeRegular /> },
    ]),
    ...inSection('This computer', [
      { to: ROUTES.library, title: 'Library', icon: <DatabaseRegular /> },
      { to: ROUTES.exclusions, title: 'Exclusions', icon: <SubtractSquareRegular /> },
      { to: ROUTES.sources, title: 'Sources', icon: <PlugConnectedRegular /> },
      features.downloadData && { to: ROUTES.downloads, title: 'Downloads', icon: <ArrowDownloadRegular /> },
      features.imports && { to: ROUTES.import, title: 'Import', icon: <ArrowUploadRegular /> },
      { to: ROUTES.kioskSetup, title: 'Kiosk', icon: <TvRegular /> },
    ]),
    ...inSection('You', usePersonalDestinations()),
    ...inSection('More', [SUPPORT, { to: ROUTES.about, title: 'About', icon: <InfoRegular /> }]),
  ];
}

/** The longest address wins, because one can begin with another. */
function destinationAt(pathname: string, destinations: readonly Destination[]): Destination | undefined {
  return destinations
    .filter(({ to, covers = [] }) => [to, ...covers].some((path) => `${pathname}/`.startsWith(`${path}/`)))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

const useStyles = makeStyles({
  nav: { display: 'flex', flexDirection: 'column', gap: '6px' },
  list: { display: 'flex', flexDirection: 'column' },
  horizontal: { flexDirection: 'row', gap: '4px' },
  title: { margin: '2px 10px', fontWeight: 600 },
  link: {
    display: 'flex',
    alignItems: 'center',
    gap: '9px',
    padding: '6px 12px 6px 10px',
    borderRadius: '8px',
    whiteSpace: 'nowrap',
    color: tokens.colorNeutralForeground2,
    '& svg': { flexShrink: 0, fontSize: '20px' },
    '&[aria-current]': {
      fontWeight: 600,
      color: tokens.colorBrandForeground2,
      backgroundColor: tokens.colorBrandBackground2,
    },
  },
});

interface NavListProps {
  label: string;
  destinations: Destination[];
  isHorizontal?: boolean;
  onChoose?: () => void;
}

export function NavList({ label, destinations, isHorizontal, onChoose }: NavListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const current = destinationAt(useLocation().pathname, destinations);
  const linkTo = ({ to, title, icon, isBeta }: Destination): ReactElement => (
    <Link
      key={to}
      to={to}
      aria-current={to === current?.to ? 'page' : undefined}
      className={mergeClasses(common.plainLink, styles.link)}
      onClick={onChoose}
    >
      {icon}
      {title}
      {isBeta && (
        <Badge appearance="tint" size="small">
          Beta
        </Badge>
      )}
    </Link>
  );
  return (
    <nav aria-label={label} className={styles.nav}>
      {[...Map.groupBy(destinations, ({ section = '' }) => section)].map(([title, members]) => (
        <div
          key={title}
          {...(title && { role: 'group', 'aria-label': title })}
          className={mergeClasses(styles.list, isHorizontal && styles.horizontal)}
        >
          {title && (
            <div aria-hidden className={mergeClasses(common.caption, styles.title)}>
              {title}
            </div>
          )}
          {members.map(linkTo)}
        </div>
      ))}
    </nav>
  );
}
