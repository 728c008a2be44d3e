import { isOutage, toFailure, type Failure } from '#shared/domain/errors.ts';
import { isNeverPage, streamExchange, WebPage, type Incoming } from '#core/base/http/exchange.ts';
import { isLabeledHtml } from '#core/base/http/web-pages.ts';
import type { DownloadContext } from './context.ts';

/**
 * A network that wants a sign-in may refuse every request or leave it unanswered, as one server could by
 * itself. So the portal is tried too, and the network is taken for lost only if that gets no further.
 */
export async function findLostNetwork(
  { fetch, http, label }: DownloadContext,
  failures: readonly Failure[],
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const has = (wanted: Failure['code']): boolean => failures.some(({ code }) => code === wanted);
  if (!has('refused') && !has('timeout')) return undefined;
  const service = 'portal';
  const checkHead = ({ status, headers }: Incoming): Promise<void> =>
    isNeverPage(status, service) && isLabeledHtml(headers)
      ? Promise.reject(new WebPage(service))
      : Promise.resolve();
  try {
    const url = `${label.services.api}/v1/parameter-configurations`;
    await streamExchange(url, { fetch, service, limits: http.policy, signal }, checkHead);
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = toFailure(error);
    // A real refusal stands even if the portal happens to be down.
    const isLost = error instanceof WebPage || (has('timeout') && isOutage(code));
    return isLost ? { code: 'unreachable', message } : undefined;
  }
}
