import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Label } from '#shared/domain/label.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({
  card: {
    display: 'flex',
    alignItems: 'center',
    gap: '12px',
    padding: '14px 18px',
    overflowWrap: 'anywhere',
    '--logo': '48px',
  },
  compact: { gap: '8px', padding: '5px 7px', fontSize: '12px', '--logo': '28px' },
  words: { gap: 0, lineHeight: 1.35, fontWeight: 600, '& p:nth-of-type(2)': { fontWeight: 400 } },
  // Logos are drawn for white paper.
  logo: {
    flexShrink: 0,
    width: 'var(--logo)',
    height: 'var(--logo)',
    padding: '2px',
    objectFit: 'contain',
    borderRadius: '6px',
    backgroundColor: '#fff',
  },
});

export function SponsorSlot({ slot }: { slot: keyof Label['sponsors'] }): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { features, sponsors } = useAppInfo().label;
  const { showsAds } = useAccount();
  const sponsor = sponsors[slot];
  if (!sponsor || !features.sponsors || !showsAds) return null;

  const { name, text, url, logo } = sponsor;
  const isCompact = slot === 'navigation';
  const card = mergeClasses(common.card, styles.card, isCompact && styles.compact);
  const content = (
    <>
      {logo && <img className={styles.logo} src={logo} alt="" />}
      <div className={mergeClasses(common.stack, styles.words)}>
        <p className={common.overline}>Sponsor</p>
        {name}
        {text && !isCompact && <p className={common.caption}>{text}</p>}
      </div>
    </>
  );
  return (
    <section aria-label={`Sponsor: ${name}`} title={isCompact && text ? text : undefined}>
      {url ? (
        <a
          className={mergeClasses(card, common.plainLink)}
          href={url}
          target="_blank"
          rel="noreferrer sponsored"
        >
          {content}
        </a>
      ) : (
        <div className={card}>{content}</div>
      )}
    </section>
  );
}
