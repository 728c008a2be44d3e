// Runs work on other threads, so that it has a second core and the core goes on answering. The pools on npm
// each start a script from their own package's folder, which a bundle does not have.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { Worker, type Transferable } from 'node:worker_threads';
import pLimit from 'p-limit';
import { SeicheError } from '#shared/domain/errors.ts';
import { SECOND } from '#shared/time/time.ts';
import { abortable } from './abortable.ts';
import type { Answer, Task } from './tasks-worker.ts';

/** A thread is kept this long for the next task, since a new one must compile its code again. */
const IDLE_LIFETIME = 5 * SECOND;
/** Threads beyond the spare cores would only take memory, and compile the same code again. */
const BUSY_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 3);
/** A task that has run for this long no longer counts among them, so that it holds up no others. */
const LONG_TASK = 0.25 * SECOND;
const MOST_THREADS = BUSY_THREADS + 2;
/**
 * Tasks keep their data in buffers, outside the heap, so V8's default would only waste memory. With much less, a
 * file's first rows would fill it, and V8 would take all later ones to be as long-lived.
 */
const YOUNG_GENERATION_MEBIBYTES = 24;

export interface TaskOptions {
  /** Stops the task wherever it is, by ending its thread. */
  signal?: AbortSignal | undefined;
  /** Buffers and ports among the arguments that move instead of being copied. They are useless here afterwards. */
  transfer?: readonly Transferable[];
}

type Functions<Module> = Record<keyof Module, (...args: never[]) => unknown>;
type RunTask<Module extends Functions<Module>, Options = TaskOptions> = <Name extends keyof Module & string>(
  name: Name,
  args: Parameters<Module[Name]>,
  options?: Options,
) => Promise<Awaited<ReturnType<Module[Name]>>>;

const [amongAll, amongBusy] = [pLimit(MOST_THREADS), pLimit(BUSY_THREADS)];
/** The threads that have no task, each with the timer that will end it. */
const idle = new Map<Worker, NodeJS.Timeout>();

/**
 * Gives the means to call the functions of a `NAME-worker.ts` in `folder` on another thread. Arguments and results
 * are plain data, and a `Buffer` arrives as a `Uint8Array`. A task must keep no buffer of either.
 */
export function workerTasks<Module extends Functions<Module>>(
  folder: string,
  module: `${string}-worker`,
): RunTask<Module> {
  const script = scriptPath(folder, module);
  return (name, args, options = {}) => {
    const result = amongAll(() => inTurn(() => run({ script, name, args }, options)));
    return (options.signal ? abortable(result, options.signal) : result) as Promise<never>;
  };
}

/**
 * As `workerTasks`, for work of any size. A task that `isSmall` is done sooner than a thread would start, so it
 * runs on this one, from `functions`, and keeps its buffers.
 */
export function tasksOfAnySize<Module extends Functions<Module>>(
  folder: string,
  module: `${string}-worker`,
  functions: Module,
): RunTask<Module, Pick<TaskOptions, 'transfer'> & { isSmall: boolean }> {
  const inWorker = workerTasks<Module>(folder, module);
  return async (name, args, options): Promise<never> =>
    (await (options?.isSmall ? functions[name](...args) : inWorker(name, args, options))) as never;
}

/** Has a thread ready for the first task, which would otherwise wait for it to start. */
export function prepareThread(): void {
  rest(takeThread());
}

/** The build puts every such module beside the bundled code, under the same extension. */
function scriptPath(folder: string, module: string): string {
  return join(folder, module + extname(import.meta.filename));
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  return new Promise((resolve) => {
    void amongBusy(async () => {
      const result = work();
      resolve(result);
      await abortable(result, AbortSignal.timeout(LONG_TASK)).catch(() => undefined);
    });
  });
}

async function run(task: Task, { signal, transfer }: TaskOptions): Promise<unknown> {
  signal?.throwIfAborted();
  const thread = takeThread();
  let answer: Answer;
  try {
    thread.postMessage(task, transfer);
    [answer] = (await once(thread, 'message', { signal })) as [Answer];
  } catch (cause) {
    void thread.terminate();
    throw new SeicheError('internal', 'The work stopped unexpectedly. Memory may have run out.', { cause });
  }
  rest(thread);
  if ('value' in answer) return answer.value;
  const { error, fields } = answer;
  throw Object.assign(
    fields.name === 'SeicheError' ? new SeicheError('internal', error.message) : error,
    fields,
  );
}

/** The one that worked last, whose code is the most likely to be compiled. */
function takeThread(): Worker {
  const thread = [...idle.keys()].at(-1) ?? startThread();
  forget(thread);
  thread.ref();
  return thread;
}

function startThread(): Worker {
  const thread = new Worker(scriptPath(import.meta.dirname, 'tasks-worker'), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MEBIBYTES },
  });
  return thread.on('error', () => forget(thread));
}

/** An idle thread does not keep a command from ending. */
function rest(thread: Worker): void {
  const end = (): void => {
    forget(thread);
    void thread.terminate();
  };
  idle.set(thread, setTimeout(end, IDLE_LIFETIME).unref());
  thread.unref();
}

function forget(thread: Worker): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}
