import { Badge, Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DataLineRegular } from '@fluentui/react-icons';
import { useDeferredValue, useState, type ReactElement } from 'react';
import type { Workspace } from '#shared/contract/calls/workspaces.ts';
import type { ChartPeriod, Plot } from '#shared/domain/plot/plot.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';
import { periodChanges, PeriodChoice, readPeriod } from '#renderer/ui/chart/period-choice.tsx';
import { TimeChart } from '#renderer/ui/chart/time-chart.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { DraftNote } from '#renderer/ui/forms/form.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyLibrary, EmptyState, Loading } from '#renderer/ui/page/states.tsx';
import {
  entryChanges,
  entryOf,
  MAX_WORKSPACE_SERIES,
  readEntries,
  type Entry,
} from '#renderer/ui/platform/workspace-query.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { AddData } from './add-data.tsx';
import { SavedWorkspaces } from './saved-workspaces.tsx';
import { SeriesCard } from './series-card.tsx';
import { useMembers, type Member } from './use-members.ts';
import { useUnsavedWorkspace, type UnsavedWorkspace } from './use-unsaved-workspace.ts';

const DEFAULT_PERIOD = '7d';
const NARROW = '@media (max-width: 1100px)';

const useStyles = makeStyles({
  badge: { marginRight: '8px' },
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 300px',
    alignItems: 'start',
    gap: '16px',
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  graph: { padding: '14px 16px', [MOBILE]: { padding: '12px 10px' } },
  layout: { marginLeft: 'auto' },
  periodLabel: { fontSize: '13px', color: tokens.colorNeutralForeground2 },
  // On a narrow screen the blank chart is above the cards, and must not push their button out of view.
  blank: { height: 'clamp(260px, 50vh, 900px)', [NARROW]: { height: '180px' } },
  drawerHead: { justifyContent: 'space-between' },
  cards: { gap: '8px', margin: 0, padding: 0, listStyleType: 'none' },
});

export function WorkspacePage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [query, updateQuery] = useUrlState();
  const unsaved = useUnsavedWorkspace();
  const [isAdding, setAdding] = useState(false);
  const [plot, setPlot] = useState<Plot>();
  const [{ syncedAt }, { data: platforms }] = [useSyncStatus(), useCall('platforms.described')];
  const hasCatalog = syncedAt !== null || Boolean(platforms?.length);

  const period = readPeriod(query, DEFAULT_PERIOD);
  const isStacked = query.get('layout') === 'stacked';
  const { entries, problems: malformed } = readEntries(query);
  const { members, problems: unknown, isPending } = useMembers(entries, plot);
  const hasBadDays = typeof period === 'string' && (query.has('startDate') || query.has('endDate'));
  const problems = [
    ...malformed,
    ...unknown,
    ...(hasBadDays ? ['The dates must be a first and a last day, as YYYY-MM-DD.'] : []),
  ];
  const series = members.map(({ plotted }) => plotted);
  // The chart asks for its data first, and the cards are laid out while it waits.
  const hasCards = useDeferredValue(series.length > 0 && !isPending) || plot !== undefined;
  const { data: saved = [] } = useCall('workspaces.list');
  const current = saved.find(({ id }) => String(id) === query.get('saved'));

  const entriesOf = (some: Member[]): Entry[] =>
    some.map((member) => entryOf(member.platform.platformKey, member.series));
  const show = (next: Entry[]): void =>
    unsaved.edit({ ...entryChanges(next), ...periodChanges(period), zoom: query.get('zoom') });
  const setPeriod = (next: ChartPeriod): void => unsaved.edit(periodChanges(next));
  const open = (workspace: Workspace | null): void => {
    const named =
      workspace?.plot.series.map(({ platformKey, name }) => ({ platformKey, parameter: name })) ?? [];
    updateQuery(
      {
        ...entryChanges(named),
        ...periodChanges(workspace?.plot.period ?? DEFAULT_PERIOD),
        layout: workspace?.plot.isStacked ? 'stacked' : null,
        saved: workspace && String(workspace.id),
      },
      'push',
    );
  };

  if (!hasCatalog && members.length === 0) return <EmptyLibrary />;
  return (
    <Page
      isWide
      title={current ? `Workspace: ${current.name}` : 'Workspace'}
      subtitle={
        <>
          <Badge appearance="tint" className={styles.badge}>
            Beta
          </Badge>
          <span>
            Use this workspace to plot and compare data across platforms. Stay tuned for more features.
          </span>
        </>
      }
      actions={
        <SavedWorkspaces
          all={saved}
          current={current}
          plot={
            series.length > 0
              ? {
                  series: series.map(({ platformKey, name }) => ({ platformKey, name })),
                  period,
                  ...(isStacked && { isStacked }),
                }
              : null
          }
          onOpen={open}
          onSaved={unsaved.forgetShown}
          onBelong={(id) => {
            unsaved.forgetShown();
            updateQuery({ saved: id === null ? null : String(id) });
          }}
        />
      }
    >
      <UnsavedNote unsaved={unsaved} />
      {problems.length > 0 && (
        <Note
          intent="warning"
          actions={
            <Button size="small" onClick={() => show(entriesOf(members))}>
              Dismiss
            </Button>
          }
        >
          Part of this link was left out. {problems.join(' ')}
        </Note>
      )}
      <div className={styles.columns}>
        <section aria-label="Graph" className={mergeClasses(common.card, common.stack, styles.graph)}>
          <div className={common.row}>
            <span className={styles.periodLabel}>Last available:</span>
            <PeriodChoice period={period} onChange={setPeriod} />
            {(series.length > 1 || isStacked) && (
              <div className={styles.layout}>
                <Segmented
                  label="Layout"
                  options={{ overlaid: 'Overlaid', stacked: 'Stacked' }}
                  value={isStacked ? 'stacked' : 'overlaid'}
                  onChange={(layout) =>
                    unsaved.edit({ layout: layout === 'stacked' ? layout : null, zoom: query.get('zoom') })
                  }
                />
              </div>
            )}
          </div>
          {series.length > 0 && !(isPending && !plot) ? (
            <TimeChart
              title={current?.name ?? 'Workspace'}
              series={series}
              period={period}
              isStacked={isStacked}
              onPlot={setPlot}
            />
          ) : (
            <div className={styles.blank}>
              {isPending ? (
                <Loading />
              ) : (
                <EmptyState
                  icon={<DataLineRegular />}
                  title="It's empty in here. Add platform data to begin."
                />
              )}
            </div>
          )}
        </section>
        <aside aria-label="Graph Data" className={common.stack}>
          <div className={mergeClasses(common.row, styles.drawerHead)}>
            <h2 className={common.heading}>Graph Data</h2>
            <Button
              appearance="primary"
              disabledFocusable={members.length >= MAX_WORKSPACE_SERIES}
              onClick={() => setAdding(true)}
            >
              + Add Data
            </Button>
          </div>
          {members.length === 0 && (
            <p className={common.caption}>Each series that you add gets a card here.</p>
          )}
          {members.length >= MAX_WORKSPACE_SERIES && (
            <p className={common.caption}>A workspace takes up to {MAX_WORKSPACE_SERIES} series.</p>
          )}
          <ul className={mergeClasses(common.stack, styles.cards)}>
            {hasCards &&
              members.map((member) => (
                <SeriesCard
                  key={`${member.platform.platformKey} ${member.series.name}`}
                  {...{ member, plot, period }}
                  onPeriod={setPeriod}
                  onRemove={() => show(entriesOf(members.filter((other) => other !== member)))}
                />
              ))}
          </ul>
        </aside>
      </div>
      {isAdding && (
        <AddData
          period={period}
          plotted={series}
          onAdd={(entry) => show([...entriesOf(members), entry])}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}

function UnsavedNote({ unsaved }: { unsaved: UnsavedWorkspace }): ReactElement {
  if (!unsaved.isElsewhere) return <DraftNote draft={unsaved} />;
  const actions = (
    <>
      <Button size="small" onClick={unsaved.reopen}>
        Reopen
      </Button>
      <Button size="small" onClick={unsaved.discard}>
        Discard
      </Button>
    </>
  );
  return (
    <Note intent="info" actions={actions}>
      You have another workspace that is not saved. Changing this one replaces it.
    </Note>
  );
}
