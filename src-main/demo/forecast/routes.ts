import type { DemoRequest, Reply } from '../reply.ts';

/** Each service loads at its first request, so that its encoders do not slow the start. */
export async function answerForecast(request: DemoRequest): Promise<Reply> {
  switch (request.url.pathname.split('/')[1]) {
    case 'thredds':
      return (await import('./thredds.ts')).answerThredds(request);
    case 'geomet':
      return (await import('./geomet.ts')).answerGeomet(request);
    default:
      return (await import('./file-store.ts')).answerFileStore(request);
  }
}
