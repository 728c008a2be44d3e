import type { Bridge, CallInput, CallName, CallOutput } from '#shared/contract/contract.ts';
import { unwrap } from '#shared/domain/errors.ts';
import { createHttpBridge } from './http-bridge.ts';

declare global {
  interface Window {
    /** Put there by the preload script, in the desktop app only. */
    seiche?: Bridge;
  }
}

const bridge = window.seiche ?? createHttpBridge();

export const subscribe: Bridge['subscribe'] = (listener) => bridge.subscribe(listener);

export type Arguments<N extends CallName> = CallInput<N> extends undefined ? [] : [CallInput<N>];

/** Rejects with a `SeicheError`. */
export async function call<N extends CallName>(name: N, ...[input]: Arguments<N>): Promise<CallOutput<N>> {
  return unwrap(await bridge.call(name, input)) as CallOutput<N>;
}
