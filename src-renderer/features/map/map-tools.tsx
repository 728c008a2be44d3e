import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  FilterRegular,
  InfoRegular,
  SearchRegular,
  ShareRegular,
  StarFilled,
  StarRegular,
} from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { BarButton } from './bar-button.tsx';
import { useChromeStyles } from './chrome-styles.ts';
import { describeFilters } from './filters/apply-filters.ts';
import type { Panel } from './filters/filter-drawer.tsx';
import { Legend } from './legend.tsx';
import { restrictionsOf } from './map-query.ts';
import type { FilterState } from './use-map-filters.ts';

const useStyles = makeStyles({
  tools: { alignItems: 'flex-end', gap: '8px', minHeight: 0, maxHeight: '100%', marginLeft: 'auto' },
  legend: { width: '222px', minHeight: 0, padding: '10px 12px 12px', overflowY: 'auto' },
  recovered: { flexShrink: 0, padding: '5px 10px', fontSize: '12px', boxShadow: tokens.shadow8 },
});

interface MapToolsProps {
  state: FilterState;
  /** The platforms that pass every filter but status. */
  matching: readonly PlatformSummary[];
  panel: Panel | null;
  /** The legend then stays closed until it is asked for. */
  isCrowded: boolean;
  /** Whether there is room to offer the recovered platforms. */
  hasOffer: boolean;
  onPanel: (panel: Panel | null) => void;
  onShare: () => void;
  /** The offer's button goes away, so the focus needs another home. */
  onOfferTaken: () => void;
}

/** The buttons at the map's top right, and the legend under them. */
export function MapTools(props: MapToolsProps): ReactElement {
  const { state, matching, panel, isCrowded, hasOffer, onPanel, onShare, onOfferTaken } = props;
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const { filters, defaults, toggle } = state;
  const { label } = useAppInfo();
  const [wantsLegend, setWantsLegend] = useState<boolean | null>(null);
  const hasLegend = wantsLegend ?? (!isCrowded && panel === null);

  const [first, ...others] = describeFilters(filters, defaults);
  const summary =
    first === undefined ? 'Filters' : `${first}${others.length > 0 ? ` +${others.length}` : ''}`;
  const recovered = matching.filter(({ status }) => status === 'recovered').length;
  const onlyFavorites = filters.only.includes('favorites');
  const panelProps = (own: Panel): { isPressed: boolean; onClick: () => void } => ({
    isPressed: panel === own,
    onClick: () => onPanel(panel === own ? null : own),
  });

  return (
    <div className={mergeClasses(common.stack, styles.tools)}>
      <div className={mergeClasses(common.floating, chrome.buttonBar)}>
        <BarButton
          title="Find a platform"
          text={null}
          icon={<SearchRegular />}
          {...panelProps('platforms')}
        />
        <BarButton title="Filters" text={summary} icon={<FilterRegular />} {...panelProps('filters')} />
        {restrictionsOf(label).includes('favorites') && (
          <BarButton
            title="Only favorites"
            text={null}
            icon={onlyFavorites ? <StarFilled /> : <StarRegular />}
            isPressed={onlyFavorites}
            onClick={() => toggle('only', 'favorites')}
          />
        )}
        <BarButton title="Share" text={null} icon={<ShareRegular />} onClick={onShare} />
        <BarButton
          title="Legend"
          text={null}
          icon={<InfoRegular />}
          isPressed={hasLegend}
          onClick={() => setWantsLegend(!hasLegend)}
        />
      </div>
      {hasLegend && (
        <section aria-label="Legend" className={mergeClasses(common.floating, chrome.solid, styles.legend)}>
          <Legend platforms={matching} state={state} />
        </section>
      )}
      {hasOffer && recovered > 0 && !filters.statuses.includes('recovered') && (
        <Button
          className={mergeClasses(chrome.solid, styles.recovered)}
          onClick={() => {
            toggle('statuses', 'recovered');
            onOfferTaken();
          }}
        >
          Show {recovered} recovered for the season
        </Button>
      )}
    </div>
  );
}
