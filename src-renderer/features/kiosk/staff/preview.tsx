import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { noop } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { KioskSettings } from '#shared/domain/kiosk.ts';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Exhibit } from '../exhibit/exhibit.tsx';
import { VisitorLanguage } from '../language/visitor-language.tsx';
import { INK } from '../look.ts';
import { Recovery } from '../recovery.tsx';
import { Stage } from '../stage.tsx';

const WAYS_UP = { landscape: 'Landscape', portrait: 'Portrait' };

const useStyles = makeStyles({
  bar: { justifyContent: 'space-between' },
  screen: {
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: INK.night,
    outline: `1px solid ${tokens.colorNeutralStroke2}`,
    boxShadow: tokens.shadow8,
  },
  landscape: { aspectRatio: '16 / 9' },
  portrait: { alignSelf: 'center', aspectRatio: '9 / 16', width: '270px' },
  content: { height: '100%' },
});

/** The exhibit itself, made small. */
export function Preview({ settings }: { settings: KioskSettings }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [wayUp, setWayUp] = useState<keyof typeof WAYS_UP>('landscape');
  return (
    <>
      <div className={mergeClasses(common.row, styles.bar)}>
        <h2 className={common.heading}>Preview</h2>
        <Segmented label="Preview’s orientation" options={WAYS_UP} value={wayUp} onChange={setWayUp} />
      </div>
      <div
        role="img"
        aria-label="Preview of the exhibit"
        className={mergeClasses(styles.screen, styles[wayUp])}
      >
        <div className={styles.content} inert aria-hidden>
          <Stage>
            <VisitorLanguage settings={settings}>
              <Recovery>
                <Exhibit settings={settings} isExploring={false} onExploringChange={noop} />
              </Recovery>
            </VisitorLanguage>
          </Stage>
        </div>
      </div>
    </>
  );
}
