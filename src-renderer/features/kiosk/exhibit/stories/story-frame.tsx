import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { INK, useLook } from '../../look.ts';
import { PORTRAIT } from '../../stage.tsx';

const useStyles = makeStyles({
  frame: {
    height: '100%',
    display: 'grid',
    gridTemplateAreas: '"heading picture" "words picture" "card picture"',
    gridTemplateColumns: '450px minmax(0, 1fr)',
    gridTemplateRows: 'auto minmax(0, 1fr) auto',
    gap: '16px 36px',
    [PORTRAIT]: {
      gridTemplateAreas: '"heading" "picture" "words" "card"',
      gridTemplateColumns: 'minmax(0, 1fr)',
      gridTemplateRows: 'auto minmax(0, 1fr) auto auto',
      rowGap: '24px',
    },
  },
  heading: { gridArea: 'heading' },
  headline: { maxHeight: '3lh', paddingTop: '4px' },
  words: { gridArea: 'words' },
  sentence: { fontSize: '26px', lineHeight: 1.25, paddingBottom: '10px' },
  note: { fontSize: '16px', color: INK.soft },
  caution: { fontSize: '18px', fontWeight: 600, color: INK.caution },
  card: { gridArea: 'card' },
  picture: { gridArea: 'picture', display: 'flex', flexDirection: 'column', gap: '8px', minHeight: 0 },
});

interface StoryFrameProps {
  overline: string;
  headline: string;
  sentence: string;
  /** What the story rests on. */
  note: string;
  /** The note says that something is old or missing. */
  isCaution?: boolean;
  /** The `ChildCard`. */
  card: ReactElement;
  /** The large picture. */
  children: ReactNode;
}

export function StoryFrame(props: StoryFrameProps): ReactElement {
  const { overline, headline, sentence, note, isCaution, card, children } = props;
  const [styles, look] = [useStyles(), useLook()];
  return (
    <div className={styles.frame}>
      <header className={styles.heading}>
        <p className={look.overline}>{overline}</p>
        <h2 className={mergeClasses(look.headline, styles.headline)}>{headline}</h2>
      </header>
      <div className={styles.words}>
        <p className={styles.sentence}>{sentence}</p>
        <p className={isCaution ? styles.caution : styles.note}>{note}</p>
      </div>
      <figure className={styles.picture}>{children}</figure>
      <div className={styles.card}>{card}</div>
    </div>
  );
}
