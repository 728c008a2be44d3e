import type { HandlersOf } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { AnalysisContext } from './context.ts';
import type { Fetching } from './runner/fetch-series.ts';

/** The runner is loaded when it is first used. */
export function analyzeHandlers(context: AnalysisContext): HandlersOf<'analyze'> {
  const running = new Map<string, AbortController>();
  const withTicket = async <T>(
    ticket: string,
    work: (how: Omit<Fetching, 'fetch'>) => Promise<T>,
  ): Promise<T> => {
    const controller = new AbortController();
    running.set(ticket, controller);
    try {
      return await work({
        signal: AbortSignal.any([controller.signal, context.signal]),
        onProgress: (_activity, fraction) => context.emit({ type: 'analysis-progress', ticket, fraction }),
      });
    } finally {
      running.delete(ticket);
    }
  };

  return {
    'analyze.run': ({ request, ticket }) =>
      withTicket(ticket, async (how) => {
        const { runAnalysis } = await import('./runner/run.ts');
        const { answerOf } = await import('./runner/answer.ts');
        return answerOf(context, await runAnalysis(context, request, { ...how, fetch: 'lacking' }));
      }),
    'analyze.cancel': ({ ticket }) =>
      running.get(ticket)?.abort(new SeicheError('canceled', 'It was canceled.')),
  };
}
