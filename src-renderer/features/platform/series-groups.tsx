import { makeStyles, mergeClasses, shorthands, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { bearingSense } from '#shared/directions.ts';
import type { Observations, Series } from '#shared/model.ts';
import { parameterRoute } from '#shared/routes.ts';
import { isMeta, latestMetaOf } from '#shared/samples.ts';
import { formatPlacement } from '#shared/units/format.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { LatestValue, When } from '#renderer/ui/reading.tsx';
import { groupSeries } from '#renderer/ui/series-groups.ts';
import { Sparkline } from '#renderer/ui/sparkline.tsx';
import { AssayNotes } from './assay-notes.tsx';
import { CardGroup, useCardStyles } from './card-group.tsx';

const useStyles = makeStyles({
  link: { ':hover': shorthands.borderColor(tokens.colorBrandStroke1) },
  placement: { color: tokens.colorNeutralForeground3 },
});

interface SeriesGroupsProps {
  datasetId: number;
  series: readonly Series[];
  /** Absent where cards have no line. */
  lines?: readonly Observations[];
  /** What a card with no reading says. */
  absence?: string;
  /** The query that each card hands on to its chart. */
  search: string;
}

/** A card for each series, by group and from the top down. */
export function SeriesGroups(props: SeriesGroupsProps): ReactElement[] {
  return groupSeries(props.series.filter((each) => !isMeta(each))).map(([title, members]) => (
    <CardGroup key={title} title={title}>
      {members.map((each) => (
        <SeriesCard key={each.name} {...props} shown={each} />
      ))}
    </CardGroup>
  ));
}

function SeriesCard({
  datasetId,
  series,
  lines,
  absence,
  search,
  shown,
}: SeriesGroupsProps & { shown: Series }): ReactElement {
  const [styles, card, common] = [useStyles(), useCardStyles(), useCommonStyles()];
  const { name, title, latest, standardName } = shown;
  const line = lines?.find((each) => each.name === name);
  return (
    <Link
      to={parameterRoute(datasetId, shown) + search}
      className={mergeClasses(common.card, common.stack, common.plainLink, card.card, styles.link)}
    >
      <div className={card.title}>
        {title} <span className={styles.placement}>{formatPlacement(shown, useUnitSystem())}</span>
      </div>
      <LatestValue series={shown} siblings={series} className={card.value} />
      {latest && <AssayNotes series={shown} value={latest.value} meta={latestMetaOf(shown, series)} />}
      {lines && latest && <Sparkline observations={line} isBearing={bearingSense(standardName) !== null} />}
      <div className={mergeClasses(common.caption, card.time)}>
        {latest ? <When time={latest.time} /> : absence}
      </div>
    </Link>
  );
}
