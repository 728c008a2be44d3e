import { calls, type CallName } from '#shared/contract/contract.ts';
import { failed, type Result } from '#shared/domain/errors.ts';
import type { Core } from './core.ts';
import { createHandlers } from './handlers.ts';
import type { Host } from '#core/base/host.ts';
import { Kiosk } from '#core/features/kiosk/kiosk.ts';
import { requireFeatureOf } from './feature-gates.ts';
import { inPreferredUnits } from '#core/features/preferences/apply-units.ts';
import { describeIssues } from '#core/base/issues.ts';

/** Answers a call from outside, trusting neither argument. It never throws: errors come back as data. */
export type Dispatch = (name: unknown, input: unknown) => Promise<Result<unknown>>;

export function createDispatch(core: Core, host: Host, kiosk = new Kiosk(core, false)): Dispatch {
  const handlers = inPreferredUnits(core, createHandlers(core, host, kiosk));
  return async (name, input) => {
    if (!isCallName(name)) return failed('invalid-input', 'There is no such call.');
    const parsed = calls[name].input.safeParse(input);
    if (!parsed.success) return failed('invalid-input', `${name}: ${describeIssues(parsed.error)}`);
    try {
      kiosk.admit(name);
      requireFeatureOf(name, core.label);
      // The contract ties each name to its input, which the compiler cannot follow through a union.
      const value = await handlers[name](parsed.data as never);
      core.usage.countCall(name);
      // Parsing the output drops whatever the contract does not name, such as the library's own keys.
      return { ok: true, value: calls[name].output.parse(value) };
    } catch (error) {
      return { ok: false, failure: core.report(error) };
    }
  };
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}
