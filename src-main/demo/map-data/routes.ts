import { json, type DemoRequest, type Reply } from '../reply.ts';

export function answerMapData(request: DemoRequest): Reply | Promise<Reply> {
  return json({}, 404);
}
