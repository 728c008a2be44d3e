import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  group: { gap: '8px' },
  cards: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(clamp(216px, 8vw, 300px), 1fr))',
    gap: '12px',
    [MOBILE]: { gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))', gap: '8px' },
  },
});

export const useCardStyles = makeStyles({
  card: { gap: '6px', padding: '14px', [MOBILE]: { padding: '10px' } },
  time: { fontSize: '11px' },
  title: { flex: 1, fontSize: '13px', lineHeight: '18px' },
  value: {
    fontSize: '26px',
    lineHeight: '32px',
    [MOBILE]: { fontSize: '21px', lineHeight: '26px', whiteSpace: 'normal' },
  },
});

export function CardGroup({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <section className={mergeClasses(common.stack, styles.group)}>
      <h2 className={common.heading}>{title}</h2>
      <div className={styles.cards}>{children}</div>
    </section>
  );
}
