// Passes a long task's results from its thread part by part, so that one is used while the next is made.
import { on } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { buffersIn, freeBuffersIn } from './buffers.ts';

/** The sender waits once this many parts are unused, so memory does not grow with the work. */
const MOST_UNUSED = 3;

/** For the task. It moves each part's buffers, and ends once every part is used or the receiver has given up. */
export async function sendParts(port: MessagePort, parts: AsyncIterable<unknown>): Promise<void> {
  const receipts = messagesUntilClosed(port);
  let unused = 0;
  for await (const part of parts) {
    port.postMessage(part, buffersIn(part));
    if (++unused < MOST_UNUSED) continue;
    if ((await receipts.next()).done) return;
    unused--;
  }
  for (; unused > 0; unused--) await receipts.next();
}

/** Gives the task's result. It never settles while `use` is running, and `use` must keep no buffer of a part. */
export async function receiveParts<Result>(
  startTask: (port: MessagePort) => Promise<Result>,
  use: (part: never) => Promise<void>,
): Promise<Result> {
  const { port1: port, port2 } = new MessageChannel();
  const task = startTask(port2);
  const close = (): void => port.close();
  task.then(close, close);
  try {
    for await (const [part] of messagesUntilClosed(port)) {
      await use(part as never);
      freeBuffersIn(part);
      port.postMessage(null);
    }
  } finally {
    close();
  }
  return task;
}

function messagesUntilClosed(port: MessagePort): AsyncIterableIterator<unknown[]> {
  const messages = on(port, 'message');
  port.once('close', () => void messages.return?.());
  return messages;
}
