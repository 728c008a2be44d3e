import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { CopyButton, CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FigureView } from '#renderer/ui/figure/figure-view.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { InputsPanel } from './inputs-panel.tsx';
import type { AnalysisView, ResultProps } from './view.ts';

const useStyles = makeStyles({
  cards: { gap: '20px' },
  lead: { padding: '16px 18px' },
  headline: {
    margin: 0,
    maxWidth: '900px',
    fontSize: '17px',
    lineHeight: '25px',
    fontWeight: 600,
    overflowWrap: 'anywhere',
  },
  methods: { margin: 0, fontSize: '13px', overflowWrap: 'anywhere' },
});

interface AnswerCardsProps extends ResultProps, Pick<AnalysisView, 'Result'> {
  onRefresh: () => void;
}

export function AnswerCards({ Result, onRefresh, ...props }: AnswerCardsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { headline, figure, warnings, methods, command } = props.answer;
  return (
    <div className={mergeClasses(common.stack, styles.cards)}>
      {warnings.map((warning) => (
        <Note key={warning} intent="warning">
          {warning}
        </Note>
      ))}
      <section aria-label="Answer" className={mergeClasses(common.card, common.stack, styles.lead)}>
        <p role="status" className={styles.headline}>
          {headline}
        </p>
        <FigureView figure={figure} isBare />
      </section>
      <Result {...props} />
      <PanelPairs>
        <InputsPanel answer={props.answer} />
        <Panel title="Methods">
          <p className={styles.methods}>{methods}</p>
          <div className={common.row}>
            <CopyButton size="small" copy={() => navigator.clipboard.writeText(methods)}>
              Copy the paragraph
            </CopyButton>
          </div>
        </Panel>
      </PanelPairs>
      <Panel title="The same from the command line">
        <CopyLine text={command} />
      </Panel>
    </div>
  );
}
