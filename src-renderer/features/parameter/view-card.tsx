import { makeStyles, mergeClasses, Tab, TabList, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { PeriodChoice, periodChanges } from '#renderer/ui/chart/period-choice.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ChartView } from './chart/chart-view.tsx';
import { HeatMapView } from './heat-map/heat-map-view.tsx';
import { OptionsMenu } from './options-menu.tsx';
import { VIEW_TITLES, type View, type ViewProps } from './page-state.ts';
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
          <TabList
            aria-label="View"
            className={styles.tabs}
            selectedValue={view}
            onTabSelect={(_, { value }) => updateQuery({ view: String(value) }, 'push')}
          >
            {views.map((each) => (
              <Tab key={each} value={each}>
                {VIEW_TITLES[each]}
              </Tab>
            ))}
          </TabList>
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
