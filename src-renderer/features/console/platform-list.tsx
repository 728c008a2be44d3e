import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { EmptyLibrary, Loaded } from '#renderer/ui/page/states.tsx';
import { PlatformTable } from '#renderer/ui/platform-table/platform-table.tsx';
import type { Choices } from '#renderer/ui/platform-table/ticks.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { PlatformTiles } from './platform-tiles.tsx';
import type { View } from './use-console-state.ts';

const useStyles = makeStyles({ card: { flex: 1, minHeight: 0, overflow: 'hidden' } });

interface PlatformListProps {
  all: UseQueryResult<PlatformSummary[]>;
  shown: readonly PlatformSummary[];
  /** For when the library has platforms but none is shown. */
  whenNone: ReactElement;
  view: View;
  choices: Choices;
}

/** The table or tiles, or the reason that there are none. */
export function PlatformList({ all, shown, whenNone, view, choices }: PlatformListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  if (view === 'tiles' && shown.length > 0) return <PlatformTiles platforms={shown} choices={choices} />;

  return (
    <div className={mergeClasses(common.card, styles.card)}>
      <Loaded query={all} empty={<EmptyLibrary />}>
        {() => (shown.length === 0 ? whenNone : <PlatformTable platforms={shown} choices={choices} />)}
      </Loaded>
    </div>
  );
}
