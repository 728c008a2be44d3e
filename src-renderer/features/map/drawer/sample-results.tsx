import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { BeakerRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useCall } from '#renderer/data/queries.ts';
import { EmptyState, Loaded } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { failedNote } from '../omics/failed-note.ts';
import { SampleSummary } from '../popups/sample-summary.tsx';

const useStyles = makeStyles({ results: { gap: '10px', padding: '14px 18px', fontSize: '13px' } });

/** An omics sample has results, and no latest readings. */
export function SampleResults({ platformKey }: { platformKey: PlatformKey }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Loaded query={useCall('omics.list')}>
      {({ samples, terms, failed, problem }) => {
        const own = samples.filter((sample) => sample.platformKey === platformKey);
        const note = failedNote(failed.filter((each) => each.platformKey === platformKey));
        return own.length === 0 ? (
          <EmptyState icon={<BeakerRegular />} title="No results">
            {problem ?? note}
          </EmptyState>
        ) : (
          <div className={mergeClasses(common.stack, styles.results)}>
            <SampleSummary samples={own} terms={terms} />
            {note && <p className={common.caption}>{note}</p>}
          </div>
        );
      }}
    </Loaded>
  );
}
