import { Button } from '@fluentui/react-components';
import {
  CloudOffRegular,
  EditRegular,
  PauseRegular,
  SearchInfoRegular,
  WarningRegular,
} from '@fluentui/react-icons';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { isOutage, toFailure } from '#shared/domain/errors.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call, keyOf } from '#renderer/data/queries.ts';
import { AnswerCards } from './answer-cards.tsx';
import { StateCard } from './state-card.tsx';
import { useTicket } from './ticket.ts';
import type { AnalysisView, ResultProps } from './view.ts';
import { Working } from './working.tsx';

/** Puts a whole question to the core, and shows the answer or why there is none. */
export function Answering(props: Omit<ResultProps, 'answer'> & Pick<AnalysisView, 'Result'>): ReactElement {
  const { request } = props;
  const [[fraction, follow], client, { isOffline }] = [useTicket(), useQueryClient(), useAppInfo()];
  const queryKey = keyOf('analyze.run', { request });
  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => follow(signal, (ticket) => call('analyze.run', { request, ticket })),
    // Each visit asks again, since the library may have gained values. Answers are large, too.
    gcTime: 0,
    structuralSharing: false,
  });
  const again = (): void => void refetch();

  if (data && !error) return <AnswerCards {...props} answer={data} onRefresh={again} />;
  if (isFetching)
    return <Working fraction={fraction} onStop={() => void client.cancelQueries({ queryKey })} />;
  if (!error) {
    return (
      <StateCard icon={<PauseRegular />} title="Stopped" actions={<Button onClick={again}>Go on</Button>}>
        What has arrived is in the library, and need not be fetched again.
      </StateCard>
    );
  }
  const { code, message } = toFailure(error);
  const isOfQuestion = code === 'invalid-input' || code === 'not-found';
  const [icon, title] = isOfQuestion
    ? [<EditRegular key="icon" />, 'The question needs a change']
    : code === 'no-data'
      ? [
          isOffline ? <CloudOffRegular key="icon" /> : <SearchInfoRegular key="icon" />,
          isOffline ? 'What the library holds cannot answer this' : 'The data cannot answer this',
        ]
      : isOutage(code)
        ? [<CloudOffRegular key="icon" />, 'The source cannot be reached']
        : [<WarningRegular key="icon" />, 'The analysis failed'];
  return (
    <StateCard
      icon={icon}
      title={title}
      actions={!isOfQuestion && !isOffline && <Button onClick={again}>Try again</Button>}
    >
      {message}
    </StateCard>
  );
}
