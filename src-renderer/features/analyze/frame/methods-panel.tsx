import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { CopyButton } from '#renderer/ui/controls/copy-line.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({ text: { margin: 0, fontSize: '13px', overflowWrap: 'anywhere' } });

export function MethodsPanel({ methods }: { methods: string }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Panel title="Methods">
      <p className={styles.text}>{methods}</p>
      <div className={common.row}>
        <CopyButton size="small" copy={() => navigator.clipboard.writeText(methods)}>
          Copy the paragraph
        </CopyButton>
      </div>
    </Panel>
  );
}
