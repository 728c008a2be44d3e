import { Button, Field, Input, makeStyles, mergeClasses } from '@fluentui/react-components';
import { BoxCheckmarkRegular, FolderOpenRegular, ShieldErrorRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Reproduction } from '#shared/contract/calls/analyze.ts';
import { hasCode } from '#shared/domain/errors.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FigureView } from '#renderer/ui/figure/figure-view.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useAnswerStyles } from '../frame/answer-cards.tsx';
import { MethodsPanel } from '../frame/methods-panel.tsx';
import { StateCard } from '../frame/state-card.tsx';
import { useStoppable } from '../frame/ticket.ts';
import { Working } from '../frame/working.tsx';
import { LatestPanel } from './latest-panel.tsx';

const useStyles = makeStyles({
  form: { alignItems: 'flex-end' },
  path: { flex: '1 1 240px', maxWidth: '640px' },
  list: {
    display: 'grid',
    gap: '4px',
    margin: 0,
    paddingLeft: '18px',
    fontSize: '13px',
    overflowWrap: 'anywhere',
  },
});

export function ReproducePage(): ReactElement {
  const [styles, common, { isDesktop }] = [useStyles(), useCommonStyles(), useAppInfo()];
  const [typed, setTyped] = useState('');
  const { task, stop } = useStoppable(async (ticket) => {
    const folder = await call('analyze.chooseBundle', { typed });
    return folder === null ? null : { folder, ...(await call('analyze.reproduce', { folder, ticket })) };
  });
  const { data, error, isPending } = task;
  return (
    <Page
      title="Does a saved result still hold?"
      trail={[{ title: 'Analyze', to: ROUTES.analyze }]}
      subtitle="Seiche checks every file of a bundle, and computes its result again from the values that it holds. That needs no network."
    >
      <form
        className={mergeClasses(common.row, styles.form)}
        onSubmit={(event) => {
          event.preventDefault();
          task.mutate();
        }}
      >
        {!isDesktop && (
          <Field label="The bundle's folder" className={styles.path}>
            <Input required value={typed} onChange={(_, { value }) => setTyped(value)} />
          </Field>
        )}
        <Button type="submit" appearance="primary" icon={<FolderOpenRegular />}>
          Open bundle
        </Button>
      </form>
      {isPending ? (
        <Working fraction={undefined} onStop={stop} />
      ) : data ? (
        <Reproduced {...data} />
      ) : error ? (
        <StateCard
          icon={<ShieldErrorRegular />}
          title={hasCode(error, 'file-failed') ? 'Not reproduced' : 'It could not be opened'}
        >
          {error.message}
        </StateCard>
      ) : (
        <StateCard icon={<BoxCheckmarkRegular />} title="Open a bundle">
          A bundle is the folder in which an answer was saved, here or on a co-author&apos;s computer.
        </StateCard>
      )}
    </Page>
  );
}

function Reproduced(props: Reproduction & { folder: string }): ReactElement {
  const { folder, verdict, headline, figure, inputs, warnings, notes, methods, isSimulated } = props;
  const [styles, answer, common] = [useStyles(), useAnswerStyles(), useCommonStyles()];
  return (
    <>
      <Note intent="success" role="status">
        {verdict}
      </Note>
      {[...(isSimulated ? ['Its values are simulated, and are not observations.'] : []), ...warnings].map(
        (warning) => (
          <Note key={warning} intent="warning">
            {warning}
          </Note>
        ),
      )}
      <section aria-label="Answer" className={mergeClasses(common.card, common.stack, answer.lead)}>
        <p className={answer.headline}>{headline}</p>
        <FigureView figure={figure} isBare />
        <CopyLine text={props.command} />
      </section>
      <LatestPanel folder={folder} command={props.latestCommand} />
      <PanelPairs>
        <Panel title="What went in">
          <ul className={styles.list}>
            {[...inputs, ...notes].map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Panel>
        <MethodsPanel methods={methods} />
      </PanelPairs>
    </>
  );
}
