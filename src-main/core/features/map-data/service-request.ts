import { SeicheError } from '#shared/domain/errors.ts';
import type { Core } from '#core/app/core.ts';
import { exchange, type ExchangeOptions, type Reply, type Service } from '#core/base/http/exchange.ts';

interface ServiceRequest extends Pick<ExchangeOptions, 'service' | 'request'> {
  maxBytes: number;
}

/** One try. It follows no redirect, which could lead to a host that the label does not name. */
export function askService(
  { fetch, httpPolicy, signal, label, apiLimit }: Core,
  url: string,
  { service, maxBytes, request }: ServiceRequest,
): Promise<Reply> {
  const limits = { ...httpPolicy, maxBytes };
  const send = (): Promise<Reply> =>
    exchange(url, { fetch, service, limits, signal, request: { ...request, redirect: 'manual' } });
  return url.startsWith(`${label.services.api}/`) ? apiLimit(send) : send();
}

export function requireSuccess({ status }: Reply, service: Service): void {
  if (status >= 500) throw new SeicheError('portal-failed', `The ${service} had an error (HTTP ${status}).`);
  if (status < 200 || status >= 300)
    throw new SeicheError('portal-refused', `The ${service} refused the request (HTTP ${status}).`);
}

export function requireAddress(address: string | null, service: Service): string {
  if (address === null) throw new SeicheError('not-found', `No ${service} is configured.`);
  return address;
}
