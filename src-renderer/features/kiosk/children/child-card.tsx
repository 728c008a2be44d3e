import { makeStyles } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { INK } from '../look.ts';

const useStyles = makeStyles({
  card: {
    flexShrink: 0,
    display: 'flex',
    alignItems: 'center',
    gap: '16px',
    padding: '8px 14px 8px 8px',
    borderRadius: '16px',
    backgroundColor: '#142c3e',
  },
  picture: { flexShrink: 0, width: '150px', borderRadius: '10px', backgroundColor: INK.night },
  question: { fontSize: '21px', lineHeight: 1.15, fontWeight: 600 },
  answer: { marginTop: '4px', fontSize: '17px', lineHeight: 1.2, color: INK.soft },
});

interface ChildCardProps {
  question: string;
  answer: string;
  /** SVG shapes for a picture 160 wide and 100 high. The answer must say what they show. */
  children?: ReactNode;
}

/** The one thing at a stop that a child can follow. */
export function ChildCard({ question, answer, children }: ChildCardProps): ReactElement {
  const styles = useStyles();
  return (
    <figure data-for-children className={styles.card}>
      {children && (
        <svg className={styles.picture} viewBox="0 0 160 100" aria-hidden>
          {children}
        </svg>
      )}
      <figcaption>
        <p className={styles.question}>{question}</p>
        <p className={styles.answer}>{answer}</p>
      </figcaption>
    </figure>
  );
}
