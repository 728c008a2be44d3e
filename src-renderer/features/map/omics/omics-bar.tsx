import { Button, makeStyles, mergeClasses, Spinner } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { OMICS_COLOR } from '#renderer/ui/map/markers/marker-images.ts';
import { GlyphIcon } from '#renderer/ui/platform/platform-glyphs.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useChromeStyles } from '../chrome-styles.ts';
import { failedNote } from './failed-note.ts';
import { ALL_TERMS, type OmicsFilter } from './omics-filter.ts';
import type { Samples } from './use-samples.ts';

const useStyles = makeStyles({
  bar: { flexWrap: 'nowrap' },
  key: {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    width: '26px',
    height: '26px',
    borderRadius: '50%',
    color: '#ffffff',
    backgroundColor: OMICS_COLOR,
  },
});

interface OmicsBarProps {
  samples: Samples;
  filter: OmicsFilter;
  onEdit: () => void;
}

export function describeSamples({ choice }: Samples, { from, to }: OmicsFilter): string {
  if (!choice) return 'Showing every sample site';
  if (!from || !to) return 'Choose a start date and an end date to see samples';
  return `Showing samples${choice.term ? ` containing ${choice.term.title}` : ''} from ${from} to ${to}`;
}

export function OmicsBar({ samples, filter, onEdit }: OmicsBarProps): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const { omics, choice, sites } = samples;
  const isTermUnknown = choice?.term === null && filter.term !== ALL_TERMS;
  const remarks = [
    `${plural(sites.length, 'site')}.`,
    isTermUnknown && 'No sample was tested for the term in this link.',
    omics && failedNote(omics.failed),
    omics?.problem,
  ];
  return (
    <section
      aria-label="Omics"
      className={mergeClasses(common.floating, common.row, chrome.overlayBar, styles.bar)}
    >
      {omics ? (
        <>
          <span className={styles.key}>
            <GlyphIcon glyph="omics" />
          </span>
          <div role="status">
            {describeSamples(samples, filter)}
            <p className={common.caption}>{remarks.filter(Boolean).join(' ')}</p>
          </div>
          {choice && (
            <Button size="small" onClick={onEdit}>
              Change
            </Button>
          )}
        </>
      ) : (
        <Spinner size="extra-tiny" label="Loading samples..." />
      )}
    </section>
  );
}
