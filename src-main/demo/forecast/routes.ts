import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { DemoRequest, Reply } from '../reply.ts';

const oneAtATime = pLimit(1);

/** The demo shares the core's thread, so it lets other work in between replies that take computing. */
export function answerForecast(request: DemoRequest): Promise<Reply> {
  return oneAtATime(async () => {
    await setImmediate();
    return route(request);
  });
}

/** Each service loads at its first request, so that its encoders do not slow the start. */
async function route(request: DemoRequest): Promise<Reply> {
  switch (request.url.pathname.split('/')[1]) {
    case 'thredds':
      return (await import('./thredds.ts')).answerThredds(request);
    case 'geomet':
      return (await import('./geomet.ts')).answerGeomet(request);
    default:
      return (await import('./file-store.ts')).answerFileStore(request);
  }
}
