import { failed, toFailure, unwrap, type Result } from '#shared/domain/errors.ts';

type Methods<M> = { [Name in keyof M]: (...args: never[]) => unknown };

export type RpcMessage =
  | { kind: 'request'; id: number; method: string; args: unknown[] }
  | { kind: 'reply'; id: number; result: Result<unknown> };

/** One end of a two-way line between our own processes: it serves `Local` and calls `Remote`. */
export class Rpc<Local extends Methods<Local>, Remote extends Methods<Remote>> {
  readonly #local: Local;
  readonly #post: (message: RpcMessage) => void;
  readonly #waiting = new Map<number, (result: Result<unknown>) => void>();
  #nextId = 0;
  #isClosed = false;

  constructor(local: Local, post: (message: RpcMessage) => void) {
    this.#local = local;
    this.#post = post;
  }

  async call<Name extends keyof Remote & string>(
    method: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    const id = this.#nextId++;
    const reply = new Promise<Result<unknown>>((resolve) => this.#waiting.set(id, resolve));
    if (this.#isClosed) this.close();
    else this.#post({ kind: 'request', id, method, args });
    return unwrap(await reply) as Awaited<ReturnType<Remote[Name]>>;
  }

  receive(message: RpcMessage): void {
    if (message.kind === 'request') {
      void this.#serve(message.method, message.args).then((result) => {
        if (!this.#isClosed) this.#post({ kind: 'reply', id: message.id, result });
      });
    } else {
      this.#waiting.get(message.id)?.(message.result);
      this.#waiting.delete(message.id);
    }
  }

  /** Fails every call that is waiting, and all later ones. */
  close(): void {
    this.#isClosed = true;
    const result = failed('core-unavailable', 'Seiche is restarting its data service.');
    for (const settle of this.#waiting.values()) settle(result);
    this.#waiting.clear();
  }

  async #serve(method: string, args: unknown[]): Promise<Result<unknown>> {
    try {
      return { ok: true, value: await this.#local[method as keyof Local](...(args as never[])) };
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    }
  }
}
