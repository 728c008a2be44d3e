import { json, type DemoRequest, type Reply } from './reply.ts';

/** Everything under /control. */
export function answerControl({ url }: DemoRequest): Reply {
  return json({ message: `There is no ${url.pathname}.` }, 404);
}
