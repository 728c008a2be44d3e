import type { AppEvent, Bridge } from '#shared/contract/contract.ts';
import { decodeMessage, HTTP_PATHS } from '#shared/contract/transport.ts';
import { failed, type Result } from '#shared/domain/errors.ts';

/** The bridge in a browser, to `seiche serve`. Its addresses are relative to the page's secret base. */
export function createHttpBridge(): Bridge {
  const listeners = new Set<(event: AppEvent) => void>();
  const announce = (event: AppEvent): void => listeners.forEach((listener) => listener(event));

  // A browser allows six connections to a host, so tabs in the background give theirs up.
  let stream: EventSource | undefined;
  const followVisibility = (): void => {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(HTTP_PATHS.events);
    stream.onopen = () => announce({ type: 'reconnected' });
    stream.onmessage = ({ data }: MessageEvent<string>) => announce(decodeMessage(data) as AppEvent);
  };
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();

  return {
    call: async (name, input) => {
      try {
        const response = await fetch(HTTP_PATHS.call, {
          method: 'POST',
          body: JSON.stringify({ name, input }),
        });
        return decodeMessage(await response.text()) as Result<unknown>;
      } catch {
        return failed(
          'core-unavailable',
          'Seiche has stopped. Start it again, and open the address that it prints.',
        );
      }
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
