import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FigureButtons } from '#renderer/ui/figure/figure-buttons.tsx';
import { FigureView } from '#renderer/ui/figure/figure-view.tsx';
import { useFigureEdits } from '#renderer/ui/figure/use-figure-edits.ts';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { InputsPanel } from './inputs-panel.tsx';
import { MethodsPanel } from './methods-panel.tsx';
import { SaveBundle } from './save-bundle.tsx';
import { ReviewLinks } from './review-links.tsx';
import type { AnalysisView, ResultProps } from './view.ts';

export const useAnswerStyles = makeStyles({
  cards: { gap: '20px' },
  lead: { padding: '16px 18px' },
  headline: {
    textWrap: 'pretty',
    margin: 0,
    maxWidth: '900px',
    fontSize: '17px',
    lineHeight: '25px',
    fontWeight: 600,
    overflowWrap: 'anywhere',
  },
});

interface AnswerCardsProps extends ResultProps, Pick<AnalysisView, 'Result'> {
  onRefresh: () => void;
}

export function AnswerCards({ Result, onRefresh, ...props }: AnswerCardsProps): ReactElement {
  const [styles, common] = [useAnswerStyles(), useCommonStyles()];
  const { headline, figure, warnings, methods, command, citations, inputs } = props.answer;
  const editing = useFigureEdits(figure);
  return (
    <div className={mergeClasses(common.stack, styles.cards)}>
      {warnings.map((warning) => {
        const doubted = props.answer.unreviewed.find((each) => each.warning === warning);
        return (
          <Note key={warning} intent="warning" actions={doubted && <ReviewLinks {...doubted} />}>
            {warning}
          </Note>
        );
      })}
      <section aria-label="Answer" className={mergeClasses(common.card, common.stack, styles.lead)}>
        <p role="status" className={styles.headline}>
          {headline}
        </p>
        <FigureView figure={figure} isBare />
        <div className={common.row}>
          <FigureButtons
            {...{ figure, command, citations, editing }}
            series={inputs.map(({ platformKey, name }) => ({ platformKey, name }))}
          />
          <SaveBundle
            request={props.request}
            figure={editing.settings}
            command={command}
            onSaved={onRefresh}
          />
        </div>
      </section>
      <Result {...props} />
      <PanelPairs>
        <InputsPanel answer={props.answer} />
        <MethodsPanel methods={methods} />
      </PanelPairs>
      <Panel title="The same from the command line">
        <CopyLine text={command} />
      </Panel>
    </div>
  );
}
