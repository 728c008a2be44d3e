import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useState, type ReactElement, type RefObject } from 'react';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { erddapPageOf } from '#shared/domain/platforms.ts';
import { useAppInfo, useSourceOf } from '#renderer/data/app-info.ts';
import { PeriodChoice, periodChanges } from '#renderer/ui/chart/period-choice.tsx';
import type { Picture } from '#renderer/ui/chart/use-chart-files.ts';
import { TabRow } from '#renderer/ui/controls/inputs.tsx';
import { useChartFigure } from '#renderer/ui/figure/use-chart-figure.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ActionsMenu, type Action } from '#renderer/ui/support/actions-menu.tsx';
import { ChartView } from './chart/chart-view.tsx';
import { HeatMapView } from './heat-map/heat-map-view.tsx';
import { ImageDialog } from './images/image-dialog.tsx';
import { pageLink } from './links.ts';
import { VIEW_TITLES, type Subject, type View, type ViewProps } from './page-state.ts';
import { RoseView } from './rose/rose-view.tsx';
import { YearsView } from './years/years-view.tsx';

const VIEWS: Record<View, (props: ViewProps) => ReactElement> = {
  chart: ChartView,
  rose: RoseView,
  depths: HeatMapView,
  years: YearsView,
};

const NARROW = '@media (max-width: 1000px)';

const useStyles = makeStyles({
  card: { padding: '14px 20px', [MOBILE]: { padding: '12px 10px' } },
  // A narrow window has the period on a line of its own.
  head: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gridAutoFlow: 'column',
    alignItems: 'center',
    columnGap: '8px',
    marginTop: '-10px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr) auto', borderBottomStyle: 'none' },
  },
  tabs: { marginLeft: '-10px', '& button': { paddingBlock: '14px', [MOBILE]: { paddingInline: '8px' } } },
  onlyView: { paddingBlock: '13px' },
  period: { columnGap: '8px', [NARROW]: { gridArea: '2 / 1 / 3 / -1', marginTop: '8px' } },
});

/** The choice of view and period, and that view. */
export function ViewCard(props: ViewProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [, updateQuery] = useUrlState();
  const { subject, state, picture } = props;
  const { views } = subject;
  const { view, period } = state;
  const Shown = VIEWS[view];
  return (
    <section aria-label="Chart" className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={styles.head}>
        {views.length > 1 ? (
          <TabRow
            aria-label="View"
            className={styles.tabs}
            selectedValue={view}
            options={views.map((each) => [each, VIEW_TITLES[each]])}
            onChange={(value) => updateQuery({ view: value }, 'push')}
          />
        ) : (
          <h2 className={mergeClasses(common.heading, styles.onlyView)}>{VIEW_TITLES[view]}</h2>
        )}
        {view !== 'years' && (
          <div className={mergeClasses(common.row, styles.period)}>
            <PeriodChoice
              period={period}
              onChange={(next) => updateQuery({ ...periodChanges(next), date: null })}
            />
          </div>
        )}
        <OptionsMenu subject={subject} picture={picture} />
      </div>
      <Shown {...props} />
    </section>
  );
}

interface OptionsMenuProps {
  subject: Subject;
  picture: RefObject<Picture | null>;
}

function OptionsMenu({ subject, picture }: OptionsMenuProps): ReactElement {
  const { features, services } = useAppInfo().label;
  const [query] = useUrlState();
  const [dialog, setDialog] = useState<{ purpose: Action; picture: Picture | null } | null>(null);
  const figure = useChartFigure(() => picture.current?.request ?? null);
  const { platform, series } = subject;
  return (
    <>
      <ActionsMenu
        label="Options"
        offered={{ Preview: true, Download: true, Share: features.timeSeriesSharing }}
        onAction={(purpose) => setDialog({ purpose, picture: picture.current })}
        issue={
          isOfGlos(platform.platformKey)
            ? {
                title: `${series.title} at ${platform.name} (${platform.id})`,
                link: pageLink(services.portal, subject, query),
              }
            : null
        }
        erddapLink={erddapPageOf(useSourceOf(platform.platformKey), platform.platformKey)}
      >
        {figure.items}
      </ActionsMenu>
      {figure.dialog}
      {dialog && <ImageDialog subject={subject} {...dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
